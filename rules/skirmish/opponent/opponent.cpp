#include "rules/skirmish/opponent/opponent.hpp"

#include "rules/skirmish/deployment.hpp"
#include "rules/skirmish/fire.hpp"
#include "rules/skirmish/movement.hpp"
#include "rules/skirmish/muster.hpp"
#include "rules/skirmish/opponent/computer.hpp"
#include "rules/skirmish/turn.hpp"

namespace sandtable::skirmish {

Decision decide(const View& view, Side side, Level /*level*/, const std::atomic<bool>& /*hurry*/) {
    const auto& state = view.as<State>();
    if (state.battle.stage == Stage::muster) {
        return {command_of(ChoosePatrol{side}), {}, "Send out the usual patrol", "they are the fittest"};
    }
    if (state.battle.stage == Stage::deployment) {
        return {command_of(Deploy{side}), {}, "Stay in line", "it covers the whole edge"};
    }
    for (const Man& man : state.men) {
        for (const Man& target : state.men) {
            const Fire fire{man.id, target.id, 1};
            if (are_enemies(man.side, target.side) && check(state, fire)) {
                return {command_of(fire), man.id, man.label() + " fires at " + target.label(),
                        "he has a shot"};
            }
        }
    }
    for (const Man& man : state.men) {
        if (const auto way = way_to(state, man, state.table.map->size / 2.0); !way.empty()) {
            if (const Walk walk{{man.id, way.front().points.back()}}; check(state, walk)) {
                return {command_of(walk), man.id, man.label() + " advances", "he has no shot"};
            }
        }
    }
    return {command_of(EndPhase()), {}, "End the phase", "there is nothing more to do"};
}

Value explained(const Decision& decision) {
    if (!decision.man) {
        return decision.command;
    }
    return as_one_step({decision.command, command_of(Explain{decision.man, decision.why})});
}

} // namespace sandtable::skirmish
