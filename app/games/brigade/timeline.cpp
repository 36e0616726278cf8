#include "app/games/brigade/timeline.hpp"

#include "app/games/brigade/time_axis.hpp"
#include "app/ui/render/texture.hpp"
#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/gauges.hpp"
#include "app/ui/widgets/icons.hpp"
#include "app/ui/widgets/panes.hpp"
#include "rules/brigade/fire_plan.hpp"

namespace sandtable::brigade {
namespace {

constexpr double row_height = 17;
constexpr double name_width = 150;
constexpr double scale_height = 20;

bool has_plan(const State& state, const Piece& firer) {
    return std::ranges::count(state.shoots, firer.id, &Shoot::by) > 0;
}

/// Mortars and MGs have a row only once they have a plan.
std::vector<const Piece*> rows_of(const State& state, Side side) {
    std::vector<const Piece*> rows = firers_of(state, side);
    std::erase_if(rows, [&](const Piece* firer) {
        return find_piece(state.units, firer->id)->kind != Unit::Kind::battery && !has_plan(state, *firer);
    });
    return rows;
}

TimeAxis axis_for(const State& state, const std::optional<Shoot>& draft, const Box& box) {
    TimeAxis axis{state.begun.value_or(state.now), state.now + an_hour, box.min.x + ui::px(name_width),
                  box.max.x - ui::px(30)};
    const auto take_in = [&](const Shoot& shoot) {
        axis.last = shoot.has_times() ? std::max(axis.last, shoot.until() + 2 * slice_length) : axis.last;
    };
    std::ranges::for_each(state.shoots, take_in);
    if (draft) {
        take_in(*draft);
    }
    return axis;
}

Box bar_of(const TimeAxis& axis, const Box& row, const Shoot& shoot) {
    return {{axis.x_of(shoot.from), row.min.y + ui::px(1)},
            {axis.x_of(shoot.until()) - 1, row.max.y - ui::px(1)}};
}

/// What it has that is not on the clock, as signs after its name.
void draw_standing_tasks(const State& state, const Box& row, const Unit& firer) {
    const auto has = [&](Timing timing) {
        return std::ranges::any_of(
            state.shoots, [&](const Shoot& shoot) { return shoot.by == firer.id && shoot.timing == timing; });
    };
    const std::array<std::tuple<bool, std::string_view, std::string_view>, 3> tasks{
        {{has(Timing::preliminary) && !state.begun, icons::history,
          "It fires in the preliminary bombardment"},
         {has(Timing::contingency), icons::bell, "It has contingency fire to call for"},
         {firer.counter_battery.has_value(), icons::crosshairs,
          "It is on a counter-battery task all battle"}}};
    double right = name_width - 8;
    for (const auto& [is_its, sign, meaning] : tasks) {
        if (!is_its) {
            continue;
        }
        const Box place = ui::slice(row, right - 18, right);
        ui::draw_text(place, sign, colours::quiet, ui::frame().fonts.small, 0.5);
        ui::tooltip(place.contains(from_imgui(ImGui::GetIO().MousePos)) ? meaning : "");
        right -= 18;
    }
}

/// A notch in its bar at each lift.
void draw_lifts(const TimeAxis& axis, const Box& bar, const Shoot& shoot) {
    for (int lift = 1; lift < shoot.lifts() && bar.size().x / shoot.lifts() > ui::px(5); ++lift) {
        const double x = axis.x_of(shoot.from + shoot.every * lift);
        ImGui::GetWindowDrawList()->AddLine(to_imgui({x, bar.min.y}), to_imgui({x, bar.max.y}),
                                            colours::black.faded(0.35).packed());
    }
}

/// Gives the shoot under the pointer.
const Shoot* draw_row(const State& state, const TimeAxis& axis, const Box& row, const Unit& firer) {
    draw_standing_tasks(state, row, firer);
    const Shoot* pointed = nullptr;
    for (const Shoot& shoot : state.shoots) {
        if (shoot.by != firer.id || !shoot.has_times()) {
            continue;
        }
        const Box bar = bar_of(axis, row, shoot);
        ui::draw_plate(bar, shoot.timing == Timing::called
                                ? Colour{0x7A4E9E}
                                : colours::of(firer.side).faded(shoot.lifts() > 1 ? 1 : 0.7));
        draw_lifts(axis, bar, shoot);
        const std::string lifts =
            shoot.lifts() > 1 ? fmt::format(": {} every {}", in_metres(shoot.lift), to_text(shoot.every))
                              : "";
        const std::string sign = shoot.timing == Timing::called ? fmt::format("{} ", icons::bell) : "";
        ui::draw_text(ui::slice(bar, 4, -2), fmt::format("{}{}{}", sign, title_of(state, shoot), lifts),
                      colours::white, ui::frame().fonts.small);
        ui::frame().landmarks.push_back({title_of(state, shoot), bar});
        pointed = bar.contains(from_imgui(ImGui::GetIO().MousePos)) ? &shoot : pointed;
    }
    return pointed;
}

} // namespace

std::vector<const Piece*> firers_of(const State& state, Side side) {
    std::vector<const Piece*> firers;
    for (const Unit::Kind kind : {Unit::Kind::battery, Unit::Kind::mortar, Unit::Kind::mg}) {
        for (const Unit& unit : state.units) {
            if (unit.side == side && unit.kind == kind) {
                firers.push_back(&unit);
            }
        }
    }
    return firers;
}

double timeline_height(const State& state, Side side) {
    return scale_height + 18 +
           row_height * std::clamp<double>(static_cast<double>(rows_of(state, side).size()), 2, 9.5);
}

std::optional<TimelineClick> show_timeline(const State& state, Side side, const std::optional<Shoot>& draft,
                                           Time& time) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    const Box scale = ui::row(scale_height);
    const Box whole{scale.min, {scale.max.x, scale.max.y + ImGui::GetContentRegionAvail().y}};
    const TimeAxis axis = axis_for(state, draft, whole);
    axis.draw_scale(whole);
    axis.scrub({{axis.left, scale.min.y}, {axis.right, scale.max.y}}, time);
    std::optional<TimelineClick> click;
    ImGui::PushStyleColor(ImGuiCol_ChildBg, 0);
    ui::scroller("rows", 0, [&] {
        for (const Piece* firer : rows_of(state, side)) {
            const ui::Scope scope(firer->id.text);
            ImGui::InvisibleButton("row",
                                   {std::max(1.0F, ImGui::GetContentRegionAvail().x), ui::px(row_height)});
            const Box row = ui::last_box();
            const bool is_drafted = draft && draft->by == firer->id;
            ui::draw_text(ui::slice(row, 0, name_width - 44), firer->label(),
                          is_drafted ? colours::brass : colours::text, ui::frame().fonts.small);
            const Shoot* pointed = draw_row(state, axis, row, *find_piece(state.units, firer->id));
            if (is_drafted && draft->has_times()) {
                ui::draw_plate(bar_of(axis, row, *draft), colours::brass.faded(0.25), colours::brass);
            }
            const double x = ImGui::GetIO().MousePos.x;
            time = ImGui::IsItemActive() && x >= axis.left ? axis.time_at(x) : time;
            if (ImGui::IsItemActivated() && (pointed || x < axis.left)) {
                click = {firer->id, pointed};
            }
        }
        axis.draw_cursor(whole, time, colours::brass);
    });
    ImGui::PopStyleColor();
    if (state.begun) {
        axis.draw_cursor(whole, state.now, colours::quiet);
    }
    axis.draw_cursor(whole, time, colours::brass);
    ImGui::PopStyleVar();
    return click;
}

} // namespace sandtable::brigade
