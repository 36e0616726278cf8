#include "app/games/skirmish/setup_panel.hpp"

#include "app/host/file_kind.hpp"
#include "app/host/library.hpp"
#include "app/ui/widgets/form_editor.hpp"
#include "engine/data/text.hpp"
#include "rules/skirmish/briefing.hpp"
#include "rules/skirmish/deployment.hpp"
#include "rules/skirmish/mission_plans.hpp"
#include "rules/skirmish/turn.hpp"
#include "rules/table/editing.hpp"

namespace sandtable::skirmish {
namespace {

constexpr auto ready_tables = names("hamlet", "hedgerows", "mill", "abbey", "outpost");

/// The computer deploys at once, so a change of players would find one side's choice already made.
Value change_of_players(const State& state, const Players& players) {
    const auto& patrols = state.battle.patrols;
    const bool takes_over = std::ranges::any_of(both_sides, [&](Side side) {
        return state.computer[side] && !players[side] && patrols[side].deployed;
    });
    const Mission& mission = state.battle.mission;
    const SetMission afresh{mission.kind, mission.attacker, mission.seed};
    return takes_over && state.battle.stage == Stage::deployment
               ? as_one_step({command_of(players), command_of(afresh)})
               : command_of(players);
}

void choose_table(ToolContext& context, const ChooseField& order) {
    context.seat.submit(command_of(order), [&context] { context.settings.vantage.reset(); });
}

Result<> choose_map(ToolContext& context, std::string_view name) {
    return load_map(name).and_then(
        [&](const Map& map) { return check_field(map).map([&] { choose_table(context, {.map = map}); }); });
}

/// The player's tables are scenarios too. Each file is looked into once, and not in every frame.
bool is_a_map(const std::string& path) {
    static std::map<std::string, bool> known;
    const auto [entry, is_new] = known.try_emplace(path);
    entry->second = is_new ? kind_of_file(path_from(path)) == FileKind::map : entry->second;
    return entry->second;
}

/// The place of the table in play among the ready ones; past the end for any other.
std::size_t ready_place_of(const Map& map) {
    return std::ranges::find_if(ready_tables,
                                [&](std::string_view name) { return same_name(name, map.name); }) -
           ready_tables.begin();
}

} // namespace

void show_players(ToolContext& context) {
    const BySide<std::optional<Level>>& computer = state_in(context.seat).computer;
    const Level level = computer.blue.value_or(computer.red.value_or(Level::strong));
    const std::array<BySide<std::optional<Level>>, 4> seatings{
        {{std::nullopt, level}, {level, std::nullopt}, {}, {level, level}}};
    const auto seating = std::ranges::find_if(seatings, [&](const auto& each) {
        return each.red.has_value() == computer.red.has_value() &&
               each.blue.has_value() == computer.blue.has_value();
    });
    ui::row_label("Players");
    const std::size_t two_people = seatings.size();
    const std::size_t chosen =
        context.seat.is_hosted() ? static_cast<std::size_t>(seating - seatings.begin()) : two_people;
    const auto clicked = ui::dropdown(
        "Players", names("I play Red", "I play Blue", "a host, for both", "I only watch", "two people"),
        chosen);
    if (clicked && clicked != chosen) {
        const Value change = change_of_players(state_in(context.seat),
                                               {clicked == two_people ? seatings[2] : seatings[*clicked]});
        ScreenSeat& seat = context.seat;
        if (clicked == two_people) {
            seat.submit(change, [&seat] { seat.submit(command_of(SetHosting{Hosting::two_players})); });
        } else {
            seat.change_hosting(Hosting::hosted, [&seat, change] { seat.submit(change); });
        }
    }
    if (!computer.red && !computer.blue) {
        return;
    }
    ui::row_label("Computer");
    if (Level wanted = level; ui::choose(wanted) && wanted != level) {
        const auto at_level = [&](std::optional<Level> old) { return old ? std::optional(wanted) : old; };
        context.seat.submit(command_of(Players{{at_level(computer.red), at_level(computer.blue)}}));
    }
}

void show_table_choice(ToolContext& context) {
    const Map& map = context.view().map();
    std::vector<std::string> labels(ready_tables.begin(), ready_tables.end());
    std::vector<std::string> maps = labels;
    for (const std::string& path : context.settings.tables) {
        if (is_a_map(path)) {
            labels.push_back(sandtable::to_text(path_from(path).stem()));
            maps.push_back(path);
        }
    }
    std::vector<std::string_view> choices(labels.begin(), labels.end());
    choices.insert(choices.end(), {"a map from a file…", "a new one, made up"});
    std::size_t chosen = ready_place_of(map);
    if (chosen == ready_tables.size()) {
        chosen = choices.size();
        choices.emplace_back(map.name);
    }
    ui::row_label("Table");
    const std::size_t clicked = ui::dropdown("Table", choices, chosen).value_or(chosen);
    if (clicked != chosen && clicked < maps.size()) {
        context.seat.report(choose_map(context, maps[clicked]));
    } else if (clicked == maps.size()) {
        context.requests.importing = {"a map", ".json", [&context](const Path& path) {
                                          return choose_map(context, sandtable::to_text(path));
                                      }};
    } else if (clicked == maps.size() + 1) {
        choose_table(context, {.seed = any_seed()});
    }
}

void show_mission_choice(ScreenSeat& seat) {
    const Mission& mission = state_in(seat).battle.mission;
    std::vector<std::string_view> titles;
    for (std::size_t kind = 0; kind < enum_names<Mission::Kind>.size(); ++kind) {
        titles.push_back(mission_title(static_cast<Mission::Kind>(kind)));
    }
    ui::row_label("Mission");
    if (const auto clicked = ui::dropdown("Mission", titles, static_cast<std::size_t>(mission.kind))) {
        seat.submit(
            command_of(SetMission{static_cast<Mission::Kind>(*clicked), mission.attacker, any_seed()}));
    }
    if (mission.exists() && mission.kind != Mission::Kind::clash) {
        ui::row_label("Attacker");
        if (Side attacker = mission.attacker; ui::choose(attacker, both_sides.size())) {
            seat.submit(command_of(SetMission{mission.kind, attacker, mission.seed}));
        }
    }
}

void show_briefing(const View& view) {
    const auto& state = view.as<State>();
    if (state.battle.mission.exists()) {
        ui::text(mission_title(state.battle.mission.kind), colours::brass, ui::frame().fonts.strong);
        ui::text(orders_for(state, side_of(view.viewer())) + " Breaking the enemy wins too.", colours::text,
                 ui::frame().fonts.small);
    }
}

void show_secrecy(ScreenSeat& seat) {
    const Options& options = state_in(seat).options;
    if (ui::checkbox("Hide the men whom a side cannot see", options.fog)) {
        seat.submit(options_command(Value().set("fog", !options.fog)));
    }
    if (ui::checkbox("Grenades by eye", options.by_eye)) {
        seat.submit(options_command(Value().set("by_eye", !options.by_eye)));
    }
    ui::tooltip("No ruler and no hit chances: you point, and guess the range. It goes that far, and drifts "
                "to one side.");
}

void set_another_battle(ToolContext& context) {
    const Mission& last = state_in(context.seat).battle.mission;
    const std::size_t next = ready_place_of(context.view().map()) + 1;
    SetMission mission = mission_after(last, enemy_of(last.attacker));
    mission.seed = any_seed();
    const std::vector commands{command_of(Deployment{.fresh = true}),
                               command_of(next < ready_tables.size()
                                              ? ChooseField{.map = load_map(ready_tables[next]).value()}
                                              : ChooseField{.seed = any_seed()}),
                               command_of(mission)};
    // A player may send nothing in the same step after a command whose outcome he cannot see.
    for (const Value& command : context.seat.is_hosted() ? std::vector{as_one_step(commands)} : commands) {
        context.seat.submit(command, [&context] { context.settings.vantage.reset(); });
    }
}

int any_seed() {
    return static_cast<int>(Seed::fresh().bits() % 1'000'000'000);
}

} // namespace sandtable::skirmish
