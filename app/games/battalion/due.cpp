#include "app/games/battalion/due.hpp"

#include "engine/data/text.hpp"
#include "rules/battalion/deployment.hpp"

namespace sandtable::battalion {

Due due_in(const State& state) {
    using enum Due::Kind;
    if (!state.caught.empty()) {
        return {crossing, {}, counted(static_cast<int>(state.caught.size()), "crossing") + " to roll for"};
    }
    for (const Unit& unit : tests_due(state)) {
        if (!elements_of(state, unit).empty()) {
            return {test, unit, called(state, unit) + " must test"};
        }
    }
    if (state.ambushed) {
        return {ambush, {*state.ambushed}, called(state, *state.ambushed) + " is ambushed"};
    }
    if (needs_roll_off(state)) {
        return {roll_off, {}, "Both sides must deploy"};
    }
    for (const Battalion& battalion : state.battalions) {
        if (battalion.must_deploy && state.deploys_next != enemy_of(battalion.side)) {
            return {deployment,
                    {{battalion.id}},
                    fmt::format("{}'s {} must deploy", title_of(battalion.side), battalion.name)};
        }
    }
    const auto mover = std::ranges::find_if(state.battalions, &Battalion::free_move);
    return mover == state.battalions.end() ? Due()
                                           : Due{free_move, {{mover->id}}, mover->name + "'s HQ may move"};
}

} // namespace sandtable::battalion
