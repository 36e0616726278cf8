#include "rules/platoon/rulebook.hpp"

#include "rules/platoon/aftermath.hpp"
#include "rules/platoon/briefing.hpp"
#include "rules/platoon/enrolment.hpp"
#include "rules/platoon/firing.hpp"
#include "rules/platoon/ladder.hpp"
#include "rules/platoon/marking.hpp"
#include "rules/platoon/muster.hpp"
#include "rules/platoon/organising.hpp"
#include "rules/platoon/patrol.hpp"
#include "rules/platoon/phases.hpp"
#include "rules/platoon/pulling_out.hpp"
#include "rules/platoon/rule_tables.hpp"
#include "rules/platoon/rulings.hpp"
#include "rules/platoon/seats.hpp"
#include "rules/platoon/secrecy.hpp"
#include "rules/platoon/supports.hpp"
#include "rules/table/game_of.hpp"

namespace sandtable::platoon {

Rulebook rulebook() {
    using Game =
        GameOf<State, NextPhase, DeploySupport, MarkSupport, MoveMen, SetEntry, WriteAccount, Withdraw,
               PullOut, StartPatrol, Advance, PlaceJumpOff, EndPatrol, Deploy, SetTally, Kill, Shock,
               MarkLeader, SetPlatoon, Enrol, SetTeam, Assign, AmendMan, StartCampaign, Muster, RollOff,
               Choose, FreshPlatoon, PlayCard, ChooseSupport, RollMorale, LayTable, Decide, After,
               AmendStanding, AmendLadder, SetCellEffect, LoadRules, rule_file::Attack>;
    return {.name = State::name,
            .title = "Platoon",
            .credit = "After At the Sharp End, the campaign supplement to TooFatLardies' Chain of Command.",
            .from_snapshot = Game::from_snapshot,
            .tables = rule_tables(),
            .documents = {{"plan", "campaign",
                           [](std::string_view text) { return parse_plan(text).map(encode<Plan>); }},
                          ruleset_document()},
            .seating = seating()};
}

} // namespace sandtable::platoon
