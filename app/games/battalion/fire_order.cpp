#include "app/games/battalion/fire_order.hpp"

#include "app/games/battalion/guns_form.hpp"
#include "app/ui/widgets/choice_row.hpp"
#include "app/ui/widgets/list_row.hpp"
#include "engine/data/text.hpp"
#include "rules/battalion/hit_and_extra.hpp"

namespace sandtable::battalion {

void FireOrder::take_side(Side side) {
    if (std::exchange(side_, side) != side) {
        batteries_.clear();
    }
}

void FireOrder::call_first_battery(const State& state) {
    const auto readiness = [&](const Battery& battery) {
        const bool is_with_the_card = battery.observer && battery.observer->battalion == state.turn.acting;
        return std::tuple(battery.side == side_, battery.ammunition > 0, battery.requests == 0,
                          is_with_the_card);
    };
    if (const auto best = std::ranges::max_element(state.batteries, {}, readiness);
        best != state.batteries.end() && best->side == side_) {
        batteries_ = {best->name};
    }
}

void FireOrder::show(ToolContext& context) {
    const State& state = state_in(context.seat);
    const ui::Compact compact;
    std::erase_if(batteries_,
                  [&](const std::string& name) { return !find_named(state.batteries, side_, name); });
    for (const Side side : both_sides) {
        if (are_enemies(side, context.seat.side())) {
            continue;
        }
        if (ui::button(title_of(side), {.width = ui::px(54.5), .lit = side == side_, .tip = "Who fires"})) {
            take_side(side);
            call_first_battery(state);
        }
        ImGui::SameLine();
    }
    show_mission(state);
    show_batteries(state);
    if (batteries_.empty()) {
        edit_guns(guns_, state.options);
        if (kind_ != MissionKind::shoot) {
            ui::count_row("Templates", templates_, 1, most_templates);
        }
    }
    if (Shape edited = shape(state); !is_single_ && ui::shape_rows("Template", edited)) {
        shape_ = decode<Shape>(encode(edited)).value_or(shape(state));
    }
    if (Length apart(apart_.value_or(stacks(kind_) ? 0 : shape(state).width.units()));
        !is_single_ && templates() > 1 &&
        ui::length_row("Apart", apart, ui::frame().units, LengthOf::position)) {
        apart_ = apart.units();
    }
}

void FireOrder::show_mission(const State& state) {
    constexpr std::size_t kinds = enum_names<MissionKind>.size();
    const auto clicked = ui::dropdown("Mission",
                                      names("a plain shoot", "harassing fire", "concentration",
                                            "time on target", "barrage", "a single target"),
                                      is_single_ ? kinds : static_cast<std::size_t>(kind_));
    if (!clicked) {
        return;
    }
    is_single_ = *clicked == kinds;
    kind_ = is_single_ ? MissionKind::shoot : static_cast<MissionKind>(*clicked);
    templates_ = stacks(kind_) ? std::max(2, templates_) : 1;
    apart_.reset();
    // A stack usually wants every gun that can fire.
    if (stacks(kind_) && batteries_.size() == 1) {
        batteries_.clear();
        for (const Battery& battery : state.batteries) {
            if (battery.side == side_ && battery.ammunition > 0 && batteries_.size() < most_templates) {
                batteries_.push_back(battery.name);
            }
        }
    }
}

void FireOrder::show_batteries(const State& state) {
    for (const Battery& battery : state.batteries) {
        if (battery.side != side_) {
            continue;
        }
        bool is_chosen = std::ranges::count(batteries_, battery.name) > 0;
        const std::string repeat =
            battery.requests > 0 ? fmt::format(", needs {}+", state.options.repeat_needs) : "";
        const ui::Scope scope(battery.name);
        bool toggles = ImGui::Checkbox("##fires", &is_chosen);
        ImGui::SameLine();
        toggles =
            toggles || ui::list_row(battery.name,
                                    fmt::format("{}, {} left{}", called(battery), battery.ammunition, repeat),
                                    is_chosen, battery.ammunition > 0 ? colours::text : colours::quiet);
        if (toggles && std::erase(batteries_, battery.name) == 0 && batteries_.size() < most_templates) {
            batteries_.push_back(battery.name);
        }
        ui::tooltip(
            fmt::format("{}{}",
                        battery.observer ? "Its observer is with " + called(state, *battery.observer)
                                         : "It needs no observer",
                        battery.requests > 0 ? ". It has been asked already, and may not answer." : "."));
    }
}

Mission FireOrder::mission(const State& state, Point at, Angle facing) const {
    Mission order{.kind = kind_, .side = side_, .anyway = anyway};
    const int count = templates();
    const double apart = apart_.value_or(stacks(kind_) ? 0 : shape(state).width.units());
    for (int number = 0; number < count; ++number) {
        Salvo salvo{guns_, std::nullopt, at + rotated({(number - (count - 1) / 2.0) * apart, 0}, facing),
                    shape(state), facing};
        if (!batteries_.empty() && find_named(state.batteries, side_, batteries_[number])) {
            salvo.by = batteries_[number];
        }
        order.salvos.push_back(std::move(salvo));
    }
    return order;
}

} // namespace sandtable::battalion
