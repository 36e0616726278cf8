#include "app/scene/picking.hpp"

namespace sandtable {

const Piece* piece_near(const View& view, Point at, Length reach,
                        const std::function<bool(const Piece&)>& wanted) {
    const Piece* best = nullptr;
    // Among pieces that overlap, the one whose centre is nearest is the one meant.
    std::pair nearest(reach, Length());
    for (const Piece* piece : view.pieces()) {
        const Length to_centre = distance(piece->at, at);
        if (to_centre > piece->base.width + piece->base.depth + reach || (wanted && !wanted(*piece))) {
            continue;
        }
        const std::pair away(gap_between(piece->footprint(), footprint_of(at)).length, to_centre);
        if (away <= nearest) {
            nearest = away;
            best = piece;
        }
    }
    return best;
}

} // namespace sandtable
