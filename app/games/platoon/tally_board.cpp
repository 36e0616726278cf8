#include "app/games/platoon/screen.hpp"
#include "app/ui/render/texture.hpp"
#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/gauges.hpp"
#include "app/ui/widgets/icons.hpp"
#include "app/ui/widgets/list_row.hpp"
#include "engine/data/text.hpp"
#include "rules/platoon/marking.hpp"

namespace sandtable::platoon {
namespace {

constexpr double battle_height = 84;
constexpr double campaign_height = 62;
constexpr double middle_width = 176;

void draw_figure(const Box& box, std::string_view caption, std::string_view figure, Colour colour) {
    ui::draw_text(ui::band(box, 4, 20), caption, colours::quiet, ui::frame().fonts.small, 0.5);
    ui::draw_text(ui::band(box, 22, 50), figure, colour, ui::frame().fonts.title, 0.5);
}

/// − and + at the two ends of the box. Gives the change.
int nudge(const Box& box, const std::string& what, bool can_fall, bool can_rise) {
    const ui::Scope scope(what);
    const ui::Compact compact;
    int change = 0;
    for (const auto& [sign, by, left] :
         {std::tuple("−", -1, box.min.x), std::tuple("+", 1, box.max.x - ui::px(26))}) {
        ImGui::SetCursorScreenPos(to_imgui({left, box.min.y + ui::px(24)}));
        change += ui::button(sign, {.width = ui::px(26), .enabled = by < 0 ? can_fall : can_rise}) ? by : 0;
        ui::mark(fmt::format("{} {}", what, sign));
    }
    return change;
}

/// One click sets any value.
void show_morale(ScreenSeat& seat, Side side, const Box& box) {
    const Tally& tally = state_in(seat).tallies[side];
    const int morale = tally.morale.value_or(-1);
    const int top =
        std::clamp(std::max(morale + 1, tally.starting_morale.value_or(0)), usual_morale_track, most_morale);
    ui::draw_text(ui::slice(box, 0, 84), "Force Morale", colours::quiet, ui::frame().fonts.small);
    const Box track = ui::slice(box, 84, 0);
    const Point cell(track.size().x / (top + 1), track.size().y);
    for (int value = 0; value <= top; ++value) {
        const ui::Scope scope(static_cast<std::size_t>(value));
        ImGui::SetCursorScreenPos(to_imgui(glm::round(track.min + Point(cell.x * value, 0))));
        const bool is_clicked =
            ImGui::InvisibleButton("morale", to_imgui(glm::max(cell - Point(ui::px(2), 0), 1.0)));
        const Colour fill = morale <= 3 ? colours::bad : colours::pale(side);
        const Colour passed = value < morale ? fill.faded(0.3) : colours::backdrop;
        ui::draw_plate(ui::last_box(), value == morale ? fill : passed,
                       ImGui::IsItemHovered() ? colours::brass : colours::none);
        ui::draw_text(ui::last_box(), std::to_string(value), value == morale ? colours::ink : colours::text,
                      value == morale ? ui::frame().fonts.strong : ui::frame().fonts.small, 0.5);
        ui::mark(fmt::format("{}'s Force Morale {}", title_of(side), value));
        if (is_clicked && value != morale) {
            seat.submit(command_of(SetTally{.side = side, .morale = value}));
        }
    }
}

void show_command(ScreenSeat& seat, Side side, const Box& box) {
    const Tally& tally = state_in(seat).tallies[side];
    const Box points = ui::slice(box, 0, 130);
    ui::draw_text(ui::band(box, 4, 20), "Chain of Command", colours::quiet, ui::frame().fonts.small, 0.5);
    const int pips = tally.points % points_to_a_die;
    ui::draw_pips(points.min + Point(ui::px(36), ui::px(36)), pips, points_to_a_die - pips, 4.4,
                  colours::brass);
    int by = nudge(points, fmt::format("{}'s command", title_of(side)), tally.points > 0, tally.points < 99);
    const ui::Compact compact;
    ImGui::SetCursorScreenPos(to_imgui(ui::band(ui::slice(box, 134, 0), 24, 50).min));
    by -= ui::button(std::to_string(tally.dice()), {.width = ui::px(50),
                                                    .icon = icons::cubes,
                                                    .lit = true,
                                                    .enabled = tally.dice() > 0,
                                                    .tip = "Full Chain of Command dice. Click to spend one."})
              ? points_to_a_die
              : 0;
    if (by != 0) {
        seat.submit(command_of(SetTally{.side = side, .points = tally.points + by}));
    }
}

void draw_standing(const State& state, Side side, const Box& box) {
    const Reputation& reputation = state.campaign->standings[side].reputation;
    const auto tint = [](int opinion) {
        return std::abs(opinion) < 3 ? colours::text : (opinion > 0 ? colours::good : colours::bad);
    };
    draw_figure(ui::slice(box, 0, 44), "CO", with_sign(reputation.co), tint(reputation.co));
    draw_figure(ui::slice(box, 48, 96), "Men", with_sign(reputation.men), tint(reputation.men));
    draw_figure(ui::slice(box, 100, 0), "Outlook",
                reputation.outlook() ? word_for(*reputation.outlook()) : "–", colours::text);
}

void show_side(ScreenSeat& seat, Side side, const Box& box) {
    const State& state = state_in(seat);
    const Platoon& platoon = state.platoons[side];
    const ui::Scope scope(name_of(side));
    const bool is_playing = check_game_is_on(state).has_value();
    const double figures_width = is_playing ? 194 : 260;
    const Box words = ui::slice(box, 30, -figures_width - 4);
    ui::draw_plate(box, colours::of(side).faded(0.16));
    ui::draw_side_shape(box.min + Point(ui::px(16), ui::px(17)), 6.5, side);
    ui::draw_text(ui::band(words, 6, 28), platoon.name.empty() ? title_of(side) : platoon.name,
                  colours::pale(side), ui::frame().fonts.strong);
    ui::draw_text(
        ui::band(words, 30, 48),
        is_playing ? fmt::format("{} in play, {} killed", count_men(platoon, &Man::is_in_play),
                                 killed_of(state, side))
                   : fmt::format("{} present, {} away, {} lost", count_men(platoon, &Man::is_present),
                                 count_men(platoon, &Man::misses_a_turn), count_men(platoon, &Man::is_lost)),
        colours::text, ui::frame().fonts.small);
    const Box figures = ui::slice(box, -figures_width, -8);
    if (is_playing) {
        show_command(seat, side, figures);
        show_morale(seat, side, ui::band(ui::slice(box, 10, -8), 53, 73));
    } else {
        draw_standing(state, side, figures);
    }
}

void show_middle(ToolContext& context, const Box& box) {
    const State& state = state_in(context.seat);
    const bool is_playing = check_game_is_on(state).has_value();
    if (const Phase& phase = state.phase; is_playing && phase.number > 0) {
        ui::draw_text(ui::band(box, 0, 20), phase_text(phase), colours::pale(phase.side),
                      ui::frame().fonts.strong, 0.5);
        const auto count = static_cast<double>(phase.dice.size());
        const double step = std::min<double>(ui::px(27), box.size().x / std::max(1.0, count));
        Point corner(box.centre().x - step * count / 2, box.min.y + ui::px(22));
        for (const int face : phase.dice) {
            ui::draw_die({corner, corner + step * 0.88}, {face});
            corner.x += step;
        }
    } else {
        ui::draw_text(ui::band(box, 2, 20),
                      state.campaign ? turn_text(*state.campaign) : state.table.map->name, colours::quiet,
                      ui::frame().fonts.small, 0.5);
    }
    if (is_playing) {
        const ui::Compact compact;
        ImGui::SetCursorScreenPos(to_imgui(ui::band(box, 52, 76).min));
        if (ui::button("What if I pull out?", {.width = static_cast<float>(box.size().x), .tip = "Key: W"})) {
            context.requests.wanted_tool = withdrawal_tool;
        }
        return;
    }
    ui::draw_text(ui::band(box, 23, 50),
                  row_for(names("Not yet begun", "The initiative", "The choice", "The choice", "The defender",
                                "", "The bookkeeping", "It is over"),
                          state.campaign->stage),
                  colours::text, ui::frame().fonts.strong, 0.5);
}

class TallyBoard final : public TurnBar {
public:
    double height(const View& view) const override {
        const auto& state = view.as<State>();
        const bool keeps_count = std::ranges::any_of(both_sides, [&](Side side) {
            return !state.platoons[side].men.empty() || state.tallies[side].morale;
        });
        const double full_height = check_game_is_on(state) ? battle_height : campaign_height;
        return keeps_count ? full_height : 0;
    }

    void show(ToolContext& context) override {
        const Box whole = ui::pane_box({6, 2}, {10, 5});
        const double half = std::floor((whole.size().x / ui::frame().scale - middle_width) / 2) - 10;
        show_side(context.seat, Side::red, ui::slice(whole, 0, half));
        show_side(context.seat, Side::blue, ui::slice(whole, -half, 0));
        show_middle(context, ui::slice(whole, half + 10, -half - 10));
    }
};

} // namespace

std::unique_ptr<TurnBar> make_tally_board() {
    return std::make_unique<TallyBoard>();
}

} // namespace sandtable::platoon
