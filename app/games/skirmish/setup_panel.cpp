#include "app/games/skirmish/setup_panel.hpp"

#include "app/host/library.hpp"
#include "app/ui/widgets/form_editor.hpp"
#include "rules/skirmish/deployment.hpp"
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
    const Deployment afresh{.red_zone = patrols.red.zone, .blue_zone = patrols.blue.zone};
    return takes_over && state.battle.stage == Stage::deployment && check(state, afresh)
               ? as_one_step({command_of(players), command_of(afresh)})
               : command_of(players);
}

} // namespace

void show_players(ToolContext& context) {
    const BySide<std::optional<Level>>& computer = state_in(context.seat).computer;
    const Level level = computer.blue.value_or(computer.red.value_or(Level::strong));
    const std::array<BySide<std::optional<Level>>, 4> seatings{
        {{std::nullopt, level}, {level, std::nullopt}, {}, {level, level}}};
    const auto* seating = std::ranges::find_if(seatings, [&](const auto& each) {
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
    std::vector<std::string_view> choices{context.view().map().name};
    choices.insert(choices.end(), ready_tables.begin(), ready_tables.end());
    choices.emplace_back("generate a new one");
    ui::row_label("Table");
    if (const auto clicked = ui::dropdown("Table", choices, 0); clicked > 0) {
        context.seat.submit(table_for_battle(*clicked - 1), [&context] { context.settings.vantage.reset(); });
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
    ui::tooltip("No ruler and no hit chances: you point, and guess the range. Otherwise dice scatter a "
                "throw, as they "
                "always do the computer's.");
}

Value table_for_battle(std::size_t battle) {
    return battle < ready_tables.size()
               ? command_of(ChooseField{.map = load_map(ready_tables[battle]).value()})
               : command_of(ChooseField{.seed = any_seed()});
}

int any_seed() {
    return static_cast<int>(Seed::fresh().bits() % 1'000'000'000);
}

} // namespace sandtable::skirmish
