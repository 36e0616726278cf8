#include "rules/skirmish/seats.hpp"

#include "rules/skirmish/campaign.hpp"
#include "rules/skirmish/deployment.hpp"
#include "rules/skirmish/ending.hpp"
#include "rules/skirmish/fire.hpp"
#include "rules/skirmish/grenade.hpp"
#include "rules/skirmish/marching.hpp"
#include "rules/skirmish/mission_plans.hpp"
#include "rules/skirmish/movement.hpp"
#include "rules/skirmish/muster.hpp"
#include "rules/skirmish/opponent/computer.hpp"
#include "rules/skirmish/opponent/opponent.hpp"
#include "rules/skirmish/posture.hpp"
#include "rules/skirmish/turn.hpp"
#include "rules/table/editing.hpp"

namespace sandtable::skirmish {
namespace {

/// More would be no help to anyone, and each is tried.
constexpr std::size_t most_men_listed = 24;
constexpr std::size_t most_targets_listed = 6;

/// The living enemies that are known, the nearest first.
std::vector<const Man*> targets_for(const State& state, const Man& man) {
    std::vector<const Man*> enemies;
    for (const Man& other : state.men) {
        if (are_enemies(other.side, man.side) && !other.is_dead()) {
            enemies.push_back(&other);
        }
    }
    std::ranges::stable_sort(enemies, {}, [&](const Man* other) { return distance(man.at, other->at); });
    enemies.resize(std::min(enemies.size(), most_targets_listed));
    return enemies;
}

void add_actions_of(std::vector<Action>& actions, const State& state, const Man& man) {
    const auto offer = [&](std::string_view deed, Value command, std::vector<std::string> asks = {}) {
        actions.push_back({fmt::format("{} {}", man.label(), deed), std::move(command), std::move(asks)});
    };
    const std::vector<const Man*> targets = targets_for(state, man);
    for (const Man* target : targets) {
        offer("fires at " + target->label(), command_of(Fire{man.id, target->id, 1}), {"rounds"});
    }
    const Point goal = targets.empty() ? state.table.map->size / 2.0 : targets.front()->at;
    // A little short of a whole move, so that rounding cannot take it past one.
    const Length stride = pace_of(man.pose, state.options).move * 0.95;
    offer("moves", command_of(Move{man.id, man.at + heading(bearing(man.at, goal)) * stride.units()}),
          {"to"});
    offer("throws his grenade", command_of(Throw{man.id, goal}), {"at"});
    offer("loads", command_of(Load{man.id}));
    offer("takes out a grenade", command_of(TakeOut{man.id}));
    offer("pulls the pin", command_of(PullPin{man.id}));
    offer("rolls over", command_of(RollOver{man.id}));
    for (const auto& [pose, deed] : {std::pair(Pose::standing, "stands"), std::pair(Pose::kneeling, "kneels"),
                                     std::pair(Pose::prone, "goes prone")}) {
        offer(deed, command_of(ChangePose{man.id, pose}));
    }
}

std::vector<Action> fighting_actions(const State& state, Side side) {
    std::vector<Action> actions;
    std::size_t listed = 0;
    for (const Man& man : state.men) {
        if (man.side == side && !man.is_dead() && listed++ < most_men_listed) {
            add_actions_of(actions, state, man);
        }
    }
    actions.push_back({"March on", command_of(March{side})});
    actions.push_back({"End the phase", command_of(EndPhase())});
    actions.push_back({"Retreat", command_of(Retreat{side})});
    return actions;
}

std::vector<Action> actions_for(const View& view, const Sender& sender) {
    const auto& state = view.as<State>();
    const Stage stage = state.battle.stage;
    if (sender.seat.is_host()) {
        return stage == Stage::free_play ? std::vector<Action>{{"Begin a battle", command_of(Begin())}}
                                         : std::vector<Action>();
    }
    if (!awaits(state, sender.side)) {
        return {{"Begin the battle", command_of(Begin())},
                {"Regroup for the next battle", command_of(Regroup())}};
    }
    switch (stage) {
    case Stage::muster: return {{"Send out the patrol", command_of(ChoosePatrol{sender.side}), {"men"}}};
    case Stage::deployment: return {{"Deploy the patrol", command_of(Deploy{sender.side}), {"men"}}};
    default: return fighting_actions(state, sender.side);
    }
}

Prompt prompt_in(const View& view, Side first) {
    const auto& state = view.as<State>();
    for (const Side side : {first, enemy_of(first)}) {
        if (awaits(state, side)) {
            const Stage stage = state.battle.stage;
            const std::string_view what = stage == Stage::muster ? " must choose a patrol" : " must deploy";
            return {side, state.battle.is_on()
                              ? fmt::format("It is {}'s phase of turn {}", title_of(side), state.battle.turn)
                              : fmt::format("{}{}", title_of(side), what)};
        }
    }
    return {Side::neutral, state.battle.stage == Stage::deployment ? "Both sides have deployed" : ""};
}

/// Neither player changes the ground, or what can be seen on it, once the other has committed himself.
Result<> is_before_enemy_deploys(const Petition& petition) {
    const Battle& battle = petition.view.as<State>().battle;
    const Side enemy = enemy_of(petition.sender.side);
    return battle.is_on() || (battle.stage == Stage::deployment && battle.patrols[enemy].deployed)
               ? refuse("{} has deployed already", title_of(enemy))
               : Result<>();
}

Result<> is_enemy_ready(const Petition& petition) {
    const auto& state = petition.view.as<State>();
    const Side enemy = enemy_of(petition.sender.side);
    if (state.battle.is_on()) {
        return refuse("the battle has begun already");
    }
    return awaits(state, enemy) ? refuse("{} is not ready", title_of(enemy)) : Result<>();
}

/// To lift the fog would show a player what it hid.
Result<> keeps_secrets(const Petition& petition) {
    return petition.command["fog"] == Value(false) ? refuse("that would show both sides' men")
                                                   : is_before_enemy_deploys(petition);
}

Result<> is_computers(const Petition& petition) {
    if (!petition.view.as<State>().computer[petition.sender.side]) {
        return refuse("only the computer gives its reasons");
    }
    return petition.command["id"].is_null() ? Result<>() : petition.owns("id");
}

Result<> is_in_own_phase(const Petition& petition) {
    return petition.is_turn_of(petition.view.as<State>().battle.acting);
}

Result<> have_both_deployed(const Petition& petition) {
    const Battle& battle = petition.view.as<State>().battle;
    return battle.stage == Stage::deployment && battle.patrols.red.deployed && battle.patrols.blue.deployed
               ? Result<>()
               : refuse("a player can begin a battle only when both sides have deployed for it");
}

/// In a battle a man turns and leaves the table only as the rules have it.
Result<> is_own_in_free_play(const Petition& petition) {
    return petition.view.as<State>().battle.stage == Stage::free_play
               ? petition.owns("id")
               : refuse("only the host can do that in a battle");
}

} // namespace

Seating seating() {
    using enum Grant::Sight;
    std::vector<Grant> grants{{Turn::name, {"id", "facing"}, is_own_in_free_play},
                              {Remove::name, {"id"}, is_own_in_free_play},
                              {Fire::name, {"by", "at", "rounds"}, is_by_own_piece},
                              {Throw::name, {"by", "at", "guess"}, is_by_own_piece},
                              {Load::name, {"id"}, is_for_own_piece},
                              {TakeOut::name, {"id"}, is_for_own_piece},
                              {PullPin::name, {"id"}, is_for_own_piece},
                              {RollOver::name, {"id"}, is_for_own_piece},
                              {ChangePose::name, {"id", "pose"}, is_for_own_piece},
                              {ChoosePatrol::name, {"side", "men"}, is_for_own_side},
                              {Deploy::name, {"side", "men"}, is_for_own_side},
                              {SendTo::name, {"side", "men", "to"}, is_for_own_side},
                              {Halt::name, {"side"}, is_for_own_side},
                              {March::name, {"side"}, is_for_own_side, blind},
                              {Retreat::name, {"side"}, is_for_own_side, blind},
                              {Concede::name, {"side"}, is_for_own_side},
                              {Explain::name, {"id", "why"}, is_computers},
                              {EndPhase::name, {}, is_in_own_phase, blind},
                              {Begin::name, {}, have_both_deployed, blind},
                              {Regroup::name, {}, nullptr, blind}};
    return with_table_grants(
        {.grants = std::move(grants),
         .unhosted = {{Begin::name, {}, is_enemy_ready, blind},
                      {Deployment::name, {"fresh"}, is_before_enemy_deploys, blind},
                      {ChooseField::name, {"map", "seed"}, is_before_enemy_deploys, blind},
                      {SetMission::name, {"kind", "attacker", "seed"}, is_before_enemy_deploys, blind},
                      {options_name, {"fog", "by_eye"}, keeps_secrets, blind}},
         .yields = {ChoosePatrol::name, Deploy::name, Begin::name, EndPhase::name},
         .actions = actions_for,
         .prompt = prompt_in,
         .computer = opposition()});
}

} // namespace sandtable::skirmish
