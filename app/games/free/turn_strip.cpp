#include "app/games/free/track_controls.hpp"
#include "app/ui/render/texture.hpp"
#include "app/ui/widgets/frame.hpp"
#include "app/ui/widgets/gauges.hpp"
#include "app/ui/widgets/list_row.hpp"
#include "rules/free/bag.hpp"
#include "rules/free/turn.hpp"

namespace sandtable::free_table {
namespace {

constexpr double row_height = 32;

void show_words(std::string_view words, Colour colour, ImFont* font, Colour plate = colours::none) {
    const double padding = ui::px(plate.alpha > 0 ? 20 : 2);
    ImGui::Dummy({static_cast<float>(std::min<double>(ui::text_width(words, font), ui::px(260)) + padding),
                  ImGui::GetFrameHeight()});
    ui::mark(words);
    ui::draw_plate(ui::last_box(), plate);
    ui::draw_text(ui::last_box(), words, colour, font, 0.5);
    ImGui::SameLine();
}

void show_turn(ScreenSeat& seat, bool has_space_key) {
    const State& state = state_in(seat);
    if (state.result) {
        show_words(headline_of(state.table, *state.result), colours::brass, ui::frame().fonts.strong);
        if (ui::button("Play on", {.tip = "Takes back the result, for one more turn"})) {
            const std::optional<std::string> first =
                state.kit.phases.empty() ? std::nullopt : std::optional(state.kit.phases.front());
            seat.submit(command_of(SetClock{std::min(highest_count, state.turn + 1), first}));
        }
    } else {
        show_words(turn_text(state), colours::text, ui::frame().fonts.strong);
        const bool is_due =
            state.kit.bag.is_used() ? left_in_bag(state).empty() : state.kit.turns.has_value();
        if (ui::button(next_label(state),
                       {.lit = is_due, .tip = has_space_key ? "Key: Space" : "Key: Shift+Space"}) ||
            ui::pressed({.key = SDLK_SPACE, .shift = true}) || (has_space_key && ui::pressed({SDLK_SPACE}))) {
            seat.submit(command_of(Next()));
        }
    }
    ImGui::SameLine(0, ui::px(18));
}

void show_bag(ScreenSeat& seat) {
    const State& state = state_in(seat);
    const BagContents chits = check(state, Draw()).value_or(Drawing()).chits;
    std::vector<std::string> titles;
    std::ranges::transform(chits, std::back_inserter(titles), [&](const auto& each) {
        return fmt::format("{} ({})", title_of(state.table, each.first), each.second);
    });
    const std::string tip =
        fmt::format("Key: Space. In the bag: {}", chits.empty() ? "nothing" : joined(titles));
    if (ui::button(fmt::format("Draw ({} left)", count_in(left_in_bag(state))),
                   {.width = ui::px(128), .lit = !chits.empty(), .tip = tip}) ||
        ui::pressed({SDLK_SPACE})) {
        seat.submit(command_of(Draw()));
    }
    ImGui::SameLine(0, ui::px(2));
    if (const auto picked =
            ui::dropdown("From a real bag", std::vector<std::string_view>(titles.begin(), titles.end()),
                         std::nullopt, ImGui::GetFrameHeight())) {
        seat.submit(command_of(Draw{title_of(state.table, chits[*picked].first)}));
    }
    ui::tooltip("Say what came out of a real bag");
    ImGui::SameLine();
    if (const std::optional<Chit>& drawn = state.last_drawn) {
        show_words(title_of(state.table, *drawn), colours::on(drawn->side), ui::frame().fonts.strong,
                   colours::of(drawn->side));
    }
}

/// From the right, as many as there is room for. The Game page has them all.
void show_tracks(ScreenSeat& seat, double from, double y) {
    const State& state = state_in(seat);
    const std::vector<Side> sides = sides_of(state.table);
    double right = ui::pane_box().max.x - ui::px(10);
    for (const TrackKind& track : state.kit.tracks) {
        const ui::Scope scope(track.name);
        const double each = place_width(track) + ui::px(track.each_side ? 32 : 6);
        const double words = ui::text_width(track.name, ui::frame().fonts.body) + ui::px(10);
        const double left = right - words - each * static_cast<double>(track.each_side ? sides.size() : 1);
        if (left < from) {
            return;
        }
        ImGui::SetCursorScreenPos(to_imgui({left, y}));
        show_words(track.name, colours::quiet, ui::frame().fonts.body);
        for (double x = left + words;
             const Side side : track.each_side ? sides : std::vector{Side::neutral}) {
            if (track.each_side) {
                ui::draw_side_shape({x + ui::px(16), y + ImGui::GetFrameHeight() / 2}, 7, side);
            }
            ImGui::SetCursorScreenPos(to_imgui({(x += each) - place_width(track), y}));
            show_place(seat, track, side);
        }
        right = left - ui::px(18);
    }
}

/// The turn, the bag and the tracks, above the map.
class TurnStrip final : public TurnBar {
public:
    double height(const View& view) const override {
        return row_height * (has_two_rows(view.as<State>()) ? 2 : 1);
    }

    void show(ToolContext& context) override {
        const ui::Compact compact;
        const State& state = state_in(context.seat);
        const Point corner = ui::pane_box({10, 3}).min;
        ImGui::SetCursorScreenPos(to_imgui(corner));
        show_turn(context.seat, !state.kit.bag.is_used());
        if (state.kit.bag.is_used() && !state.result) {
            show_bag(context.seat);
        }
        const bool is_below = has_two_rows(state);
        show_tracks(context.seat, is_below ? corner.x : ImGui::GetCursorScreenPos().x,
                    corner.y + (is_below ? ui::px(row_height) : 0));
    }

private:
    static bool has_two_rows(const State& state) {
        std::size_t places = 0;
        for (const TrackKind& track : state.kit.tracks) {
            places += track.each_side ? sides_of(state.table).size() : 1;
        }
        return places > (state.kit.bag.is_used() ? 4 : 6);
    }
};

} // namespace

std::unique_ptr<TurnBar> make_turn_strip() {
    return std::make_unique<TurnStrip>();
}

} // namespace sandtable::free_table
