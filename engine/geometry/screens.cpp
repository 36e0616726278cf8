#include "engine/geometry/screens.hpp"

namespace sandtable {

std::optional<Screens::Hit> Screens::first_hit(const Segment& line) const {
    std::optional<Hit> first;
    grid_.walk(line, [&](Grid::Ids ids, double searched) {
        for (const Grid::Id id : ids) {
            const Segment& screen = lines_[id];
            const auto along = crossing(line, screen);
            if (along && (!first || std::pair(*along, id) < std::pair(first->along, first->screen)) &&
                !stands_on(line.from, screen) && !stands_on(line.to, screen)) {
                first = Hit{id, *along};
            }
        }
        return !first || first->along > searched;
    });
    return first;
}

bool stands_on(Point point, const Segment& segment) {
    return within(distance(point, nearest_on(segment, point)), Length());
}

} // namespace sandtable
