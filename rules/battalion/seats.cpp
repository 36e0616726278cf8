#include "rules/battalion/seats.hpp"

#include "engine/data/text.hpp"
#include "rules/battalion/artillery.hpp"
#include "rules/battalion/assault.hpp"
#include "rules/battalion/deployment.hpp"
#include "rules/battalion/due.hpp"
#include "rules/battalion/hits.hpp"
#include "rules/battalion/movement.hpp"
#include "rules/battalion/patrol.hpp"
#include "rules/battalion/planning.hpp"
#include "rules/battalion/standing_fire.hpp"
#include "rules/battalion/turn.hpp"
#include "rules/battalion/victory.hpp"
#include "rules/table/editing.hpp"

namespace sandtable::battalion {
namespace {

using Next = Floor::Next;

/// The usual place may be across a river from the HQ.
Point legal_place(const State& state, const CompanyId& company, const Element& hq, Point usual) {
    std::vector places{usual};
    for (int back = 1; back <= rounded_up(state.options.command_on_march); ++back) {
        for (const double across : {0, -2, 2, -4, 4, -6, 6}) {
            places.push_back(hq.at + rotated(Point(across, back), hq.facing));
        }
    }
    const bool is_waiting =
        find_battalion(state, company.battalion)->companies[company.company - 1].waiting > 0;
    const auto found = std::ranges::find_if(places, [&](Point at) {
        return !is_waiting || check(state, Deploy{company, at});
    });
    return found == places.end() ? usual : *found;
}

std::vector<Action> deploying(const State& state, const Battalion& battalion, bool anyway) {
    std::vector<Action> actions;
    for (int company = 1; company <= std::ssize(battalion.companies); ++company) {
        const CompanyId id{battalion.id, company};
        if (const Element* hq = hq_of(state, battalion.id)) {
            const Point usual = usual_place(state, battalion, company, hq->at, hq->facing);
            const Point at = anyway ? usual : legal_place(state, id, *hq, usual);
            actions.push_back({(anyway ? "Allow the usual place for " : "Deploy ") + called(state, id),
                               command_of(Deploy{id, at, {}, anyway}),
                               {"at"}});
        }
    }
    return actions;
}

std::vector<Action> settling(const State& state, const Due& due) {
    switch (due.kind) {
    case Due::Kind::crossing: return {{"Roll for the fire that was crossed", command_of(Crossing())}};
    case Due::Kind::test:
        return {{called(state, due.unit) + " tests its discipline", command_of(TestDiscipline{due.unit})}};
    case Due::Kind::ambush: return {{called(state, due.unit) + " reports", command_of(Patrol{due.unit})}};
    case Due::Kind::roll_off: return {{"Roll for who deploys first", command_of(RollOff())}};
    case Due::Kind::deployment: return deploying(state, *find_battalion(state, due.unit.battalion), false);
    case Due::Kind::free_move:
        return {{"Leave the HQ where it is", command_of(Relocate{due.unit.battalion}), {"to"}}};
    default: return {};
    }
}

std::vector<Action> orders_for(const State& state, const CompanyId& id) {
    const std::vector<const Element*> elements = elements_of(state, id);
    if (elements.empty()) {
        return {};
    }
    const Element& first = *elements.front();
    const std::string who = called(state, id);
    std::vector<Action> actions{{"Activate " + who, command_of(Activate{id})},
                                {"Patrol with " + who, command_of(Patrol{id})},
                                {"Rally " + who, command_of(Rally{first.id})}};
    if (const std::optional<Advance> advance = advance_on_objective(state, id)) {
        actions.push_back({"Advance " + who, command_of(*advance), {"moves"}});
    }
    if (const std::optional<Fire> fire = best_fire(state, first)) {
        actions.push_back({"Fire with " + who, command_of(*fire), {"at"}});
    }
    const std::vector<const Element*> enemies = known_enemies(state, first.side);
    if (!enemies.empty()) {
        const Element* nearest = std::ranges::min(
            enemies, {}, [&](const Element* enemy) { return distance(enemy->at, first.at); });
        actions.push_back({"Assault with " + who, command_of(Assault{{first.id, nearest->id}}), {"at"}});
    }
    return actions;
}

/// Each battery's first shoot of the turn, at the first enemy that its observer sees with no friend near.
std::vector<Action> shoots_for(const State& state, Side side) {
    std::vector<Action> actions;
    const std::vector<const Element*> enemies = known_enemies(state, side);
    for (const Battery& battery : state.batteries) {
        const auto mission_at = [&](const Element* enemy) {
            return Mission{.side = side, .salvos = {{battery, battery.name, enemy->at}}};
        };
        const auto is_fair = [&](const Element* enemy) {
            const auto shoot = check(state, mission_at(enemy));
            return shoot && !shoot->targets.empty() &&
                   std::ranges::none_of(shoot->targets, &Shoot::Target::friendly);
        };
        if (const auto target = battery.side == side && battery.requests == 0
                                    ? std::ranges::find_if(enemies, is_fair)
                                    : enemies.end();
            target != enemies.end()) {
            actions.push_back({"Call on " + battery.name, command_of(mission_at(*target)), {"templates"}});
        }
    }
    return actions;
}

/// A company whose usual place is not legal ground would otherwise stop the game.
std::vector<Action> host_actions(const State& state) {
    if (state.turn.number == 0) {
        const bool has_faults =
            std::ranges::any_of(both_sides, [&](Side side) { return !planning_faults(state, side).empty(); });
        return {
            {has_faults ? "Begin without routes and objectives" : "Begin", command_of(Begin{has_faults})}};
    }
    const Due due = due_in(state);
    return due.kind == Due::Kind::deployment
               ? deploying(state, *find_battalion(state, due.unit.battalion), true)
               : std::vector<Action>();
}

std::vector<Action> actions_for(const View& view, const Sender& sender) {
    const auto& state = view.as<State>();
    if (sender.seat.is_host()) {
        return host_actions(state);
    }
    const Floor floor = floor_in(view);
    if (floor.next == Next::beginning || floor.next == Next::over || are_enemies(floor.side, sender.side)) {
        return {};
    }
    if (floor.next == Next::settling) {
        return settling(state, due_in(state));
    }
    std::vector<Action> actions;
    const Battalion* acting = state.turn.acting ? find_battalion(state, *state.turn.acting) : nullptr;
    for (int company = 0; acting && company <= std::ssize(acting->companies); ++company) {
        std::ranges::move(orders_for(state, {acting->id, company}), std::back_inserter(actions));
    }
    if (acting) {
        std::ranges::move(shoots_for(state, sender.side), std::back_inserter(actions));
    }
    actions.push_back(floor.next == Next::card ? Action{"Turn the next card", command_of(TurnCard())}
                                               : Action{"End the turn", command_of(EndTurn())});
    return actions;
}

Prompt prompt_in(const View& view, Side /*first*/) {
    const auto& state = view.as<State>();
    const auto [side, next, due] = floor_in(view);
    if (next == Next::beginning) {
        return {side, state.battalions.empty() ? "" : "The first turn has yet to begin"};
    }
    if (next == Next::over) {
        return {side, "The battle is over"};
    }
    if (next == Next::settling) {
        return {side, fmt::format("{} {}", side == Side::neutral ? "Both sides" : title_of(side),
                                  names("", "must roll for crossing the shellfire", "must test discipline",
                                        "must settle an ambush", "must roll for who deploys first",
                                        "must deploy", "may move an HQ")[static_cast<std::size_t>(due)])};
    }
    if (side != Side::neutral) {
        return {side, fmt::format("{}'s card is up", title_of(side))};
    }
    return {side,
            fmt::format(fmt::runtime(next == Next::card ? "Turn {} waits for a card" : "Turn {} is over"),
                        state.turn.number)};
}

Result<> is_players_edit(const Petition& petition) {
    return petition.command["hidden"] == Value(true) ? refuse("only the host can hide an element")
                                                     : petition.owns("id");
}

/// Players who bring their own rules for direct fire mark its hits, on either side's elements.
Result<> has_own_fire_rules(const Petition& petition) {
    return petition.view.as<State>().options.direct_fire ? refuse("hits come from fire, and go by rallying")
                                                         : Result<>();
}

Result<> is_for_own_battalion(const Petition& petition) {
    const std::string* id = petition.command["battalion"].text();
    const Battalion* battalion = id ? find_battalion(petition.view.as<State>(), {*id}) : nullptr;
    return battalion && battalion->side == petition.sender.side
               ? Result<>()
               : refuse("that battalion is not one of yours");
}

template <Next Wanted>
Result<> has_the_floor(const Petition& petition) {
    const Floor floor = floor_in(petition.view);
    if (floor.next != Wanted) {
        return refuse("{}", names("the game has not been begun", "something must be settled first",
                                  "a card is to be turned next", "every card has turned, so the turn is over",
                                  "the battle is over")[static_cast<std::size_t>(floor.next)]);
    }
    return petition.is_turn_of(floor.side);
}

/// Guns that are described on the spot need no observer and spend no ammunition. They are the host's to
/// allow, unless there is no host and no battery.
Result<> is_by_own_batteries(const Petition& petition) {
    const Value::List* salvos = petition.command["templates"].list();
    const bool needs_batteries = petition.is_hosted || !petition.view.as<State>().batteries.empty();
    if (needs_batteries && salvos &&
        !std::ranges::all_of(*salvos, [](const Value& salvo) { return salvo["by"].text() != nullptr; })) {
        return refuse("a player's fire must come from one of his batteries");
    }
    return petition.is_own_side();
}

Result<> is_own_fire(const Petition& petition) {
    const std::vector<StandingFire>& fires = petition.view.as<State>().fires;
    const auto number =
        decode<int>(petition.command["number"], {.min = 1, .max = static_cast<double>(fires.size())});
    return number && fires[*number - 1].side == petition.sender.side
               ? Result<>()
               : refuse("a player can lift only his own fire");
}

Result<> is_due_to_test(const Petition& petition) {
    Value named = petition.command;
    std::erase_if(*named.object(), [](const Value::Member& member) {
        return std::ranges::count(keys_of<Unit>(), member.key) == 0;
    });
    return is_for_own_battalion(petition)
        .and_then([&] { return decode<Unit>(named); })
        .and_then([&](const Unit& unit) {
            return std::ranges::count(tests_due(petition.view.as<State>()), unit) > 0
                       ? Result<>()
                       : refuse("no test of that unit is due");
        });
}

} // namespace

Seating seating() {
    using enum Grant::Sight;
    std::vector<Grant> grants{{Mission::name, {"side", "kind", "templates", "target"}, is_by_own_batteries},
                              {LiftFire::name, {"number"}, is_own_fire},
                              {SetRoute::name, {"side", "regiment", "points", "width"}, is_for_own_side},
                              {SetObjectives::name, {"battalion", "points"}, is_for_own_battalion},
                              {Activate::name, {"battalion", "company"}, is_for_own_battalion},
                              {Advance::name, {"moves"}, moves_own_pieces},
                              {Fire::name, {"by", "at"}, is_by_own_piece},
                              {Assault::name, {"by", "at"}, is_by_own_piece},
                              {Rally::name, {"id"}, is_for_own_piece},
                              {EndBattle::name, {"side"}, is_for_own_side, blind},
                              {Deploy::name, {"battalion", "company", "at", "facing"}, is_for_own_battalion},
                              {Relocate::name, {"battalion", "to"}, is_for_own_battalion},
                              {TestDiscipline::name, {"battalion", "company", "echelon"}, is_due_to_test},
                              {Patrol::name, {"battalion", "company"}, is_for_own_battalion, blind},
                              {Crossing::name, {}, has_the_floor<Next::settling>, blind},
                              {RollOff::name, {}, has_the_floor<Next::settling>, blind},
                              {TurnCard::name, {}, has_the_floor<Next::card>, blind},
                              {EndTurn::name, {}, has_the_floor<Next::end_of_turn>, blind}};
    return with_table_grants(
        {.grants = std::move(grants),
         .unhosted = {{Begin::name, {}, nullptr, blind},
                      {edit_name, {"id", "cover", "hidden"}, is_players_edit},
                      {MarkHits::name, {"id", "add"}, has_own_fire_rules},
                      {TestDiscipline::name, {"battalion", "company", "echelon", "set"}, is_due_to_test}},
         .yields = {Begin::name, TurnCard::name, EndTurn::name, RollOff::name, Deploy::name, Relocate::name},
         .actions = actions_for,
         .prompt = prompt_in});
}

} // namespace sandtable::battalion
