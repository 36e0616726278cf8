#include "rules/battalion/rulebook.hpp"

#include "rules/battalion/artillery.hpp"
#include "rules/battalion/assault.hpp"
#include "rules/battalion/deployment.hpp"
#include "rules/battalion/discipline.hpp"
#include "rules/battalion/hits.hpp"
#include "rules/battalion/movement.hpp"
#include "rules/battalion/patrol.hpp"
#include "rules/battalion/planning.hpp"
#include "rules/battalion/raising.hpp"
#include "rules/battalion/rule_tables.hpp"
#include "rules/battalion/seats.hpp"
#include "rules/battalion/standing_fire.hpp"
#include "rules/battalion/turn.hpp"
#include "rules/battalion/victory.hpp"
#include "rules/table/game_of.hpp"

namespace sandtable::battalion {

Rulebook rulebook() {
    using Game = GameOf<State, Artillery, Mission, Crossing, LiftFire, Raise, Attach, Organise,
                        AmendBattalion, SetBattery, SetRoute, SetObjectives, Begin, TurnCard, Activate,
                        SetPoints, EndTurn, Patrol, RollOff, Deploy, Relocate, TestDiscipline, Advance,
                        MoveElement, Fire, Assault, Rally, MarkHits, EndBattle, PlayOn>;
    return {.name = State::name,
            .title = "Battalion",
            .credit =
                "After a series of blog posts of September and October 2009, whose author is not named.",
            .from_snapshot = Game::from_snapshot,
            .tables = rule_tables(),
            .seating = seating()};
}

} // namespace sandtable::battalion
