#include "rules/skirmish/rulebook.hpp"

#include "rules/skirmish/action_factors.hpp"
#include "rules/skirmish/campaign.hpp"
#include "rules/skirmish/deployment.hpp"
#include "rules/skirmish/ending.hpp"
#include "rules/skirmish/fire.hpp"
#include "rules/skirmish/grenade.hpp"
#include "rules/skirmish/host_edits.hpp"
#include "rules/skirmish/marching.hpp"
#include "rules/skirmish/mission_plans.hpp"
#include "rules/skirmish/movement.hpp"
#include "rules/skirmish/muster.hpp"
#include "rules/skirmish/opponent/computer.hpp"
#include "rules/skirmish/posture.hpp"
#include "rules/skirmish/seats.hpp"
#include "rules/skirmish/secrecy.hpp"
#include "rules/skirmish/sightings.hpp"
#include "rules/skirmish/status.hpp"
#include "rules/skirmish/turn.hpp"
#include "rules/table/game_of.hpp"

namespace sandtable::skirmish {
namespace {

enum class Target { open, kneeling, prone, concealed };

constexpr auto names_of(Target /*tag*/) {
    return names("open", "kneeling", "prone", "concealed");
}

struct HitQuery {
    static constexpr std::string_view name = "skirmish.hit";
    static constexpr std::string_view title = "Chance to hit";
    static constexpr std::string_view outcome = "chance";
    Weapon weapon = Weapon::rifle;
    Length range;
    int rounds = 0;
    Target target = Target::open;

    static void fields(auto field) {
        field("weapon", &HitQuery::weapon, {.label = "Weapon", .required = true});
        field("range", &HitQuery::range, {.label = "Range", .required = true, .min = 0, .max = 100'000});
        field("rounds", &HitQuery::rounds, {.label = "Rounds", .min = 0, .max = most_rounds});
        field("target", &HitQuery::target, {.label = "Target"});
    }
};

Ruling look_up(const HitQuery& query, const Options& options, Dice& /*dice*/) {
    constexpr std::array exposures{Exposure{}, Exposure{Pose::kneeling}, Exposure{Pose::prone},
                                   Exposure{.concealed = true}};
    const HitSum sum =
        hit_sum(query.weapon, query.range, query.rounds, row_for(exposures, query.target), options);
    return {Value().set("chance", sum.chance), fmt::format("{}% to hit: {}", sum.chance, to_text(sum))};
}

struct WoundQuery {
    static constexpr std::string_view name = "skirmish.wound";
    static constexpr std::string_view title = "Wound and reaction";
    static constexpr std::string_view outcome = "reaction";
    int ce = full_ce;
    /// From a blast; a bullet's is rolled.
    int loss = 0;

    static void fields(auto field) {
        field("ce", &WoundQuery::ce, {.label = "CE before", .min = 1, .max = full_ce});
        field("loss", &WoundQuery::loss, {.label = "CE lost (0: roll it)", .min = 0, .max = 1000});
    }
};

Ruling look_up(const WoundQuery& query, const Options& options, Dice& dice) {
    int loss = query.loss;
    std::string working;
    if (loss == 0) {
        const WoundDice thrown = roll_wound("the target", options, dice);
        loss = thrown.loss();
        working = to_text(thrown, options) + "; ";
    }
    const Wound wound = suffer("the target", query.ce, loss, dice);
    return {Value().set("loss", loss).set("ce", wound.ce_left).set("reaction", encode(wound.reaction)),
            fmt::format("He loses {} CE and {}: {}{}", loss, to_text(wound.reaction), working,
                        reaction_working(wound))};
}

struct BlastQuery {
    static constexpr std::string_view name = "skirmish.blast";
    static constexpr std::string_view title = "Grenade blast";
    static constexpr std::string_view outcome = "loss";
    Length distance;

    static void fields(auto field) {
        field("distance", &BlastQuery::distance,
              {.label = "Distance", .required = true, .min = 0, .max = 100'000});
    }
};

Ruling look_up(const BlastQuery& query, const Options& /*options*/, Dice& /*dice*/) {
    const int loss = blast_loss(query.distance);
    return {Value().set("loss", loss),
            fmt::format("He loses {} CE: {}", loss, blast_working(query.distance))};
}

struct BreakQuery {
    static constexpr std::string_view name = "skirmish.break";
    static constexpr std::string_view title = "Break point";
    static constexpr std::string_view outcome = "loss";
    int ce = 0;

    static void fields(auto field) {
        field("ce", &BreakQuery::ce, {.label = "Starting CE", .required = true, .min = 1, .max = 1e6});
    }
};

Ruling look_up(const BreakQuery& query, const Options& /*options*/, Dice& /*dice*/) {
    return {Value().set("loss", break_loss(query.ce)),
            fmt::format("The patrol must retreat at a loss of {}, and tests its nerve past {}",
                        break_working(query.ce), steady_loss(query.ce))};
}

struct NerveQuery {
    static constexpr std::string_view name = "skirmish.nerve";
    static constexpr std::string_view title = "Nerve";
    static constexpr std::string_view outcome = "holds";
    int ce = 0;
    int left = 0;
    bool leader = false;

    static void fields(auto field) {
        field("ce", &NerveQuery::ce, {.label = "Starting CE", .required = true, .min = 1, .max = 1e6});
        field("left", &NerveQuery::left, {.label = "CE left", .required = true, .min = 0, .max = 1e6});
        field("leader", &NerveQuery::leader, {.label = "A sergeant or officer is alive"});
    }
};

Ruling look_up(const NerveQuery& query, const Options& options, Dice& dice) {
    const int chance = nerve_chance(query.left, query.ce, query.leader, options);
    const int roll = dice.roll({"nerve", 100, {chance}});
    return {Value().set("chance", chance).set("holds", roll <= chance),
            fmt::format("The patrol {}: d100 {}, needing {} or less (house rule)",
                        roll <= chance ? "holds" : "retreats", roll, chance)};
}

using Skirmish =
    GameOf<State, Fire, Load, Burst, Throw, TakeOut, PullPin, Walk, ChangePose, RollOver, Begin, EndPhase,
           Retreat, SetAf, FreePlay, Deployment, Deploy, ChooseField, StartCampaign, ChoosePatrol, Regroup,
           Concede, Amend, RemoveCounted, Players, Computer, Explain, SetMission, SendTo, March, Halt, Nudge>;

} // namespace

Rulebook rulebook() {
    return {.name = State::name,
            .title = "Skirmish",
            .credit = "After Walter Simon's campaign for the Potomac Wargamers (The Courier V/2, 1984).",
            .from_snapshot = Skirmish::from_snapshot,
            .tables = {rule_table<Options>(HitQuery{.range = inches(20), .rounds = 1}),
                       rule_table<Options>(WoundQuery{}), rule_table<Options>(BlastQuery{inches(2)}),
                       rule_table<Options>(BreakQuery{600}), rule_table<Options>(NerveQuery{600, 380, true})},
            .seating = seating()};
}

} // namespace sandtable::skirmish
