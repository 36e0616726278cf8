#include "rules/free/rulebook.hpp"

#include "rules/free/bag.hpp"
#include "rules/free/fighting.hpp"
#include "rules/free/setting_up.hpp"
#include "rules/free/turn.hpp"
#include "rules/free/units.hpp"
#include "rules/table/game_of.hpp"

namespace sandtable::free_table {

Rulebook rulebook() {
    using Game = GameOf<State, FormUnit, Disband, RemoveUnit, EditCard, SetCounter, Manoeuvre, Next, SetClock,
                        SetTrack, Draw, Refill, Finish, SetSides, SetKit, LoadRules, rule_file::Attack>;
    return {.name = State::name,
            .title = "Free table",
            .from_snapshot = Game::from_snapshot,
            .documents = {ruleset_document()},
            .seating = seating()};
}

} // namespace sandtable::free_table
