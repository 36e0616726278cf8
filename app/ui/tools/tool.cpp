#include "app/ui/tools/tool.hpp"

namespace sandtable {

View as_if(const View& view, const Value& pending) {
    return pending.is_null() ? view : view.supposing(pending).value_or(view);
}

const Piece* piece_at(const View& view, const std::optional<Pointer>& pointer,
                      const std::function<bool(const Piece&)>& wanted) {
    if (!pointer) {
        return nullptr;
    }
    const Piece* best = nullptr;
    // Among pieces that overlap, the one whose centre is nearest is the one meant.
    std::pair nearest(pointer->reach, Length());
    for (const Piece* piece : view.pieces()) {
        const Length to_centre = distance(piece->at, pointer->at);
        if (to_centre > piece->base.width + piece->base.depth + pointer->reach ||
            (wanted && !wanted(*piece))) {
            continue;
        }
        const std::pair away(gap_between(piece->footprint(), footprint_of(pointer->at)).length, to_centre);
        if (away <= nearest) {
            nearest = away;
            best = piece;
        }
    }
    return best;
}

} // namespace sandtable
