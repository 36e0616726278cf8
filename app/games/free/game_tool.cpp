#include "app/games/free/track_controls.hpp"
#include "app/ui/panels/order_button.hpp"
#include "app/ui/panels/rule_file_panel.hpp"
#include "app/ui/widgets/choice_row.hpp"
#include "app/ui/widgets/gauges.hpp"
#include "app/ui/widgets/icons.hpp"
#include "app/ui/widgets/list_row.hpp"
#include "app/ui/widgets/panes.hpp"
#include "rules/free/bag.hpp"
#include "rules/free/setting_up.hpp"
#include "rules/free/turn.hpp"

namespace sandtable::free_table {
namespace {

bool trash_button(std::string_view what) {
    return ui::button(fmt::format("Take away {}", what),
                      {.width = ui::px(30), .icon = icons::trash, .icon_only = true, .flat = true});
}

void show_caption(std::string_view words, float width, Colour colour = colours::text) {
    ImGui::Dummy({width, ImGui::GetFrameHeight()});
    ui::draw_text(ui::last_box(), words, colour, ui::frame().fonts.body);
    ImGui::SameLine();
}

void show_shape(Side side) {
    ImGui::Dummy({ui::px(20), ImGui::GetFrameHeight()});
    ui::draw_side_shape(ui::last_box().centre(), 7, side);
    ImGui::SameLine();
}

void show_sides(ScreenSeat& seat) {
    ui::heading("Sides");
    const std::vector<Faction> before = factions_of(seat.view().table());
    std::vector<Faction> sides;
    for (Faction faction : before) {
        const std::string_view colour = title_of(faction.side);
        const ui::Scope scope(colour);
        show_shape(faction.side);
        if (const auto name =
                ui::text_field(fmt::format("{}'s name", colour), title_of(seat.view().table(), faction.side),
                               ui::share_of_row(1) - ui::px(142))) {
            faction.name = *name == colour ? "" : trimmed(*name);
        }
        ImGui::SameLine();
        if (const auto team =
                ui::dropdown(fmt::format("{}'s allies", colour), names("Alone", "Team A", "Team B", "Team C"),
                             faction.alliance.value_or(0), ui::px(98))) {
            faction.alliance = *team > 0 ? std::optional(static_cast<int>(*team)) : std::nullopt;
        }
        ImGui::SameLine();
        if (!trash_button(colour)) {
            sides.push_back(faction);
        }
    }
    const auto spare = std::ranges::find_if(
        six_sides, [&](Side side) { return std::ranges::count(before, side, &Faction::side) == 0; });
    if (spare != six_sides.end() &&
        ui::button("Add a side", {.width = ui::full_width, .icon = icons::plus})) {
        sides.push_back({*spare});
    }
    ui::note("A team shares its secrets and what it sees, and wins together.");
    if (sides != before) {
        seat.submit(command_of(SetSides{sides}));
    }
}

void show_turns(ScreenSeat& seat) {
    const State& state = state_in(seat);
    ui::heading("The turn");
    if (int turn = state.turn; ui::count_row("This is turn", turn, 1, highest_count)) {
        seat.submit(command_of(SetClock{turn}));
    }
    if (int turns = state.kit.turns.value_or(0); ui::count_row("Last turn", turns, 0, highest_count)) {
        seat.submit(command_of(SetKit{.turns = turns}));
    }
    ui::note("After it, the highest Score wins. With 0, you play until you stop.");
    if (double reach = state.kit.objectives.value_or(Length()).units();
        ui::number_row("Marker range", reach, 0, 1000)) {
        seat.submit(command_of(SetKit{.objectives = Length(reach)}));
    }
    ui::note("Each turn, a marker scores 1 for the only side within so many inches.");
    ui::note("Phases, as in: Move, Shoot, Fight");
    if (const auto phases = ui::text_field("Phases", joined(state.kit.phases))) {
        seat.submit(command_of(SetKit{.phases = listed_in(*phases)}));
    }
    if (!state.result) {
        command_button<State>(seat, "End the game now, on the score", Finish());
    }
}

std::string lots_text(std::span<const Lot> lots) {
    std::vector<std::string> items;
    std::ranges::transform(lots, std::back_inserter(items), [](const Lot& lot) {
        return lot.count == 1 ? lot.name : fmt::format("{} x {}", lot.count, lot.name);
    });
    return joined(items);
}

std::vector<Lot> playing_cards() {
    std::vector<Lot> cards;
    for (const std::string_view suit : {"Clubs", "Diamonds", "Hearts", "Spades"}) {
        for (const std::string_view rank :
             {"Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"}) {
            cards.push_back({fmt::format("{} of {}", rank, suit)});
        }
    }
    cards.push_back({"Joker", 2});
    return cards;
}

void show_bag_form(ScreenSeat& seat) {
    const Bag& before = state_in(seat).kit.bag;
    Bag bag = before;
    ui::heading("A bag or a deck");
    if (ui::checkbox("A die for each unit, in its side's colour", bag.each_unit > 0)) {
        bag.each_unit = bag.each_unit > 0 ? 0 : 1;
    }
    ui::note("Anything else, as in: 4 x Red, 3 x Blue, Tea break");
    if (const auto text = ui::text_field("In the bag", lots_text(bag.lots))) {
        seat.report(parse_lots(*text).map([&](std::vector<Lot> lots) { bag.lots = std::move(lots); }));
    }
    if (ui::button("Playing cards", {.width = ui::share_of_row(2)})) {
        bag = {0, playing_cards(), Bag::Refill::when_empty};
    }
    ImGui::SameLine();
    command_button<State>(seat, "Put all back", Refill());
    ui::choice_row("It is filled", bag.refill);
    if (bag != before) {
        seat.submit(command_of(SetKit{.bag = bag}));
    }
}

/// Who plays, and what they keep track of.
class GameTool final : public Tool {
public:
    Face face() const override { return {game_tool, icons::flag, SDLK_j}; }
    std::string hint(const ToolContext& /*context*/) const override {
        return "Set up the sides, turns, tracks, bag and counters. Escape goes back to the table.";
    }
    bool covers_map(const ToolContext& /*context*/) const override { return true; }

    void panel(ToolContext& context) override {
        ui::title("The game");
        show_rule_file(context);
    }

    void page(ToolContext& context) override {
        const ui::Compact compact;
        ui::columns(2, 440, [&](std::size_t column) {
            if (column == 0) {
                show_sides(context.seat);
                show_turns(context.seat);
                show_bag_form(context.seat);
            } else {
                show_counter_kinds(context.seat);
                show_track_kinds(context.seat);
            }
        });
    }

private:
    /// A name, and after a colon any words that it can be.
    static std::pair<std::string, std::vector<std::string>> parts_of(std::string_view typed) {
        const std::size_t colon = std::min(typed.find(':'), typed.size());
        return {std::string(trimmed(typed.substr(0, colon))),
                listed_in(typed.substr(std::min(colon + 1, typed.size())))};
    }

    void show_counter_kinds(ScreenSeat& seat) {
        const std::vector<CounterKind>& before = state_in(seat).kit.counters;
        const ui::Scope section("counters");
        ui::heading("Counters, for units");
        std::vector<CounterKind> kinds;
        for (CounterKind kind : before) {
            const ui::Scope scope(kind.name);
            show_caption(kind.choices.empty() ? kind.name
                                              : fmt::format("{}: {}", kind.name, joined(kind.choices)),
                         ui::share_of_row(1) - ui::px(186));
            const bool stays = !trash_button(kind.name);
            ImGui::SameLine();
            kind.clears = kind.clears != ui::checkbox("Clears each turn", kind.clears);
            if (stays) {
                kinds.push_back(kind);
            }
        }
        const bool entered = ui::live_text_field("New counter", counter_, "Ammo, or Mood: Calm, Shaken",
                                                 ui::share_of_row(1) - ui::px(186));
        const auto [name, choices] = parts_of(counter_);
        ImGui::SameLine();
        const bool adds = ui::button("Add", {.width = ui::px(52),
                                             .enabled = !name.empty(),
                                             .tip = "A number; or with a colon, a choice"}) ||
                          entered;
        ImGui::SameLine();
        const bool is_a_flag = ui::button(
            "As yes or no", {.width = ui::full_width, .enabled = !name.empty() && choices.empty()});
        using enum CounterKind::Form;
        if ((adds || is_a_flag) && !name.empty()) {
            kinds.push_back({name, is_a_flag ? flag : choices.empty() ? number : choice, choices});
        }
        if (kinds != before) {
            seat.submit(command_of(SetKit{kinds}), [this] { counter_.clear(); });
        }
    }

    void show_track_kinds(ScreenSeat& seat) {
        const State& state = state_in(seat);
        const ui::Scope section("tracks");
        ui::heading("Tracks, shown on the TV");
        std::vector<TrackKind> kinds;
        for (const TrackKind& kind : state.kit.tracks) {
            const ui::Scope scope(kind.name);
            show_caption(kind.name, ui::share_of_row(1) - ui::px(186));
            if (!trash_button(kind.name)) {
                kinds.push_back(kind);
            }
            for (int place = 0;
                 const Side side : kind.each_side ? sides_of(state.table) : std::vector{Side::neutral}) {
                if (!kind.each_side || place++ % 3 != 0) {
                    ImGui::SameLine();
                }
                if (kind.each_side) {
                    show_shape(side);
                }
                show_place(seat, kind, side);
            }
        }
        const bool entered = ui::live_text_field("New track", track_, "Orders, or Wind: North, South",
                                                 ui::share_of_row(1) - ui::px(186));
        const auto [name, steps] = parts_of(track_);
        ImGui::SameLine();
        const bool adds =
            ui::button("Add",
                       {.width = ui::px(52), .enabled = !name.empty(), .tip = "One for the whole game"}) ||
            entered;
        ImGui::SameLine();
        const bool for_each =
            ui::button("For each side", {.width = ui::full_width, .enabled = !name.empty()});
        if ((adds || for_each) && !name.empty()) {
            kinds.push_back({name, for_each, steps});
        }
        if (kinds != state.kit.tracks) {
            seat.submit(command_of(SetKit{.tracks = kinds}), [this] { track_.clear(); });
        }
    }

    std::string counter_;
    std::string track_;
};

} // namespace

std::unique_ptr<Tool> make_game_tool() {
    return std::make_unique<GameTool>();
}

} // namespace sandtable::free_table
