#include "rules/battalion/whereabouts.hpp"

#include "engine/geometry/grid.hpp"

namespace sandtable::battalion {
namespace {

Box room_of(const Element& element) {
    return Box{element.at, element.at}.grown((element.base.width + element.base.depth).units() / 2);
}

} // namespace

struct Whereabouts::Index {
    explicit Index(std::span<const Element> elements) {
        std::vector<Box> rooms;
        std::ranges::transform(elements, std::back_inserter(rooms), room_of);
        grid = Grid(rooms);
    }

    Grid grid;
};

std::vector<std::size_t> Whereabouts::close_to(std::span<const Element> elements, const Box& ground) const {
    std::vector<std::size_t> found;
    const auto consider = [&](std::size_t index) {
        if (room_of(elements[index]).overlaps(ground)) {
            found.push_back(index);
        }
    };
    if (index_) {
        const Segment across{{ground.min.x, ground.centre().y}, {ground.max.x, ground.centre().y}};
        std::ranges::for_each(index_->built_from(elements).grid.near(across, Length(ground.size().y / 2)),
                              consider);
    } else {
        for (std::size_t index = 0; index < elements.size(); ++index) {
            consider(index);
        }
    }
    return found;
}

} // namespace sandtable::battalion
