#include "rules/skirmish/exposure.hpp"

namespace sandtable::skirmish {

Watchers watchers_of(const State& state, const Man& man, Point at) {
    const Footprint base = footprint_of(man.base, at, man.facing);
    Watchers watchers;
    for (const Man& enemy : state.men) {
        if (are_enemies(enemy.side, man.side) && !enemy.is_dead()) {
            const Sight sight = sight_between(sight_conditions_of(state), enemy.at, base).sight;
            watchers.in_the_open += sight == Sight::clear ? 1 : 0;
            watchers.in_cover += sight == Sight::cover ? 1 : 0;
        }
    }
    return watchers;
}

} // namespace sandtable::skirmish
