#include "app/scene/art/loan.hpp"

namespace sandtable::art {
namespace {

Map converted(const Map& map, MapUnit unit, double factor, bool (*lent)(Terrain)) {
    Map result{.size = map.size * factor, .ground = map.ground, .unit = unit};
    for (const Feature& feature : map.features) {
        if (!lent(feature.kind)) {
            continue;
        }
        Feature copy = feature;
        for (Point& point : copy.points) {
            point *= factor;
        }
        if (copy.width) {
            copy.width = Length(copy.width->units() * factor);
        }
        result.features.push_back(std::move(copy));
    }
    return result;
}

} // namespace

Loan::Loan(const Map& map, const Box& view, MapUnit unit, double factor, bool (*lent)(Terrain))
    : factor_(factor), map_(converted(map, unit, factor, lent)),
      scene_(map_, {view.min * factor, view.max * factor}) {}

} // namespace sandtable::art
