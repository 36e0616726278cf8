#include "app/ui/tools/tool.hpp"
#include "app/scene/picking.hpp"

namespace sandtable {

View as_if(const View& view, const Value& pending) {
    return pending.is_null() ? view : view.supposing(pending).value_or(view);
}

const Piece* piece_at(const View& view, const std::optional<Pointer>& pointer,
                      const std::function<bool(const Piece&)>& wanted) {
    return pointer ? piece_near(view, pointer->at, pointer->reach, wanted) : nullptr;
}

} // namespace sandtable
