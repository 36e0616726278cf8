#include "app/games/platoon/plan_editor.hpp"

#include "app/host/library.hpp"
#include "app/ui/widgets/choice_row.hpp"
#include "app/ui/widgets/icons.hpp"
#include "app/ui/widgets/list_row.hpp"
#include "app/ui/widgets/panes.hpp"
#include "engine/data/text.hpp"

namespace sandtable::platoon {
namespace {

template <HasFields Item>
void edit_fields(ScreenSeat& seat, Item& item) {
    if (const Value change = ui::edit_form(form_of(item), encode(item)); !change.is_null()) {
        seat.report(
            decode<Item>(encode(item).merge(change)).map([&](Item changed) { item = std::move(changed); }));
    }
}

bool add_button(std::string_view label, bool enabled) {
    return ui::button(label,
                      {.width = ui::full_width, .icon = icons::plus, .flat = true, .enabled = enabled});
}

void edit_force(ScreenSeat& seat, Force& force) {
    edit_fields(seat, force);
    if (ui::checkbox("Replacements come as teams of their own", force.draft.has_value())) {
        force.draft = force.draft ? std::nullopt : std::optional(Draft());
    }
    if (force.draft) {
        edit_fields(seat, *force.draft);
    }
}

void edit_support(ScreenSeat& seat, Support& support, const Plan& plan) {
    edit_fields(seat, support);
    ui::heading("Only on these rungs, if any");
    for (int rung = 1; rung <= std::ssize(plan.rungs); ++rung) {
        const ui::Scope scope(static_cast<std::size_t>(rung));
        if (ui::checkbox(plan.rungs[rung - 1].name, std::ranges::count(support.rungs, rung) > 0) &&
            std::erase(support.rungs, rung) == 0) {
            support.rungs.push_back(rung);
        }
    }
}

} // namespace

void PlanEditor::show_part(Part part, std::string_view label, std::string_view aside, Colour colour) {
    const ui::Scope scope(part.index * 8 + static_cast<std::size_t>(part.kind));
    part_ = ui::list_row(label, aside, part_ == part, colour) ? part : part_;
}

void PlanEditor::page() {
    const ui::Compact compact;
    ui::columns(3, 400, [&](std::size_t column) {
        column == 0 ? list_ladder() : list_force(both_sides[column - 1]);
    });
}

void PlanEditor::list_ladder() {
    ui::title("The campaign");
    show_part({}, plan_.title, plan_.turns() == 0 ? "no limit" : counted(plan_.turns(), "turn"),
              colours::brass);
    ui::heading("Rungs, from Red's end");
    for (std::size_t index = 0; index < plan_.rungs.size(); ++index) {
        const Rung& rung = plan_.rungs[index];
        show_part({Kind::rung, Side::red, index}, rung.name,
                  fmt::format("{}, scenario {}", title_of(rung.side), static_cast<int>(rung.scenario)),
                  colours::pale(rung.side));
    }
    if (add_button("Add a rung", plan_.rungs.size() < most_rungs)) {
        part_ = {Kind::rung, Side::red, plan_.rungs.size()};
        plan_.rungs.push_back({fmt::format("Rung {}", plan_.rungs.size() + 1), Scenario::probe, Side::blue});
    }
}

void PlanEditor::list_force(Side side) {
    Force& force = plan_.force(side);
    ui::title(title_of(side), colours::pale(side));
    show_part({Kind::force, side},
              force.name.empty() ? fmt::format("{}'s platoon", title_of(side)) : force.name,
              counted(plan_.calls(side), "call"), colours::brass);
    ui::heading("Supports");
    for (std::size_t index = 0; index < force.supports.size(); ++index) {
        show_part({Kind::support, side, index}, force.supports[index].name,
                  std::to_string(force.supports[index].list));
    }
    if (add_button("Add a support", force.supports.size() < 200)) {
        part_ = {Kind::support, side, force.supports.size()};
        force.supports.push_back({fmt::format("Support {}", force.supports.size() + 1)});
    }
    ui::heading("Wild cards");
    for (std::size_t index = 0; index < force.wild_cards.size(); ++index) {
        show_part({Kind::card, side, index}, force.wild_cards[index].name,
                  with_sign(force.wild_cards[index].support));
    }
    if (add_button("Add a wild card", force.wild_cards.size() < 20)) {
        part_ = {Kind::card, side, force.wild_cards.size()};
        force.wild_cards.push_back({fmt::format("Wild card {}", force.wild_cards.size() + 1)});
    }
}

template <class Item>
void PlanEditor::rearrange(std::vector<Item>& items) {
    std::size_t& index = part_.index;
    const float width = ui::share_of_row(3);
    if (ui::button("Up", {.width = width, .icon = icons::up, .enabled = index > 0})) {
        std::swap(items[index], items[index - 1]);
        --index;
    }
    ImGui::SameLine();
    if (ui::button("Down", {.width = width, .icon = icons::down, .enabled = index + 1 < items.size()})) {
        std::swap(items[index], items[index + 1]);
        ++index;
    }
    ImGui::SameLine();
    if (ui::button("Remove", {.width = width, .icon = icons::trash})) {
        items.erase(items.begin() + static_cast<std::ptrdiff_t>(index));
        part_ = {};
    }
}

void PlanEditor::panel(ToolContext& context) {
    Force& force = plan_.force(part_.side);
    const ui::Compact compact;
    const ui::Scope scope(
        fmt::format("{} {} {}", static_cast<int>(part_.kind), name_of(part_.side), part_.index));
    switch (part_.kind) {
    case Kind::whole: return edit_whole(context);
    case Kind::force: force.calls = plan_.calls(part_.side); return edit_force(context.seat, force);
    case Kind::rung: edit_rung(context.seat, plan_.rungs[part_.index]); return rearrange(plan_.rungs);
    case Kind::support:
        edit_support(context.seat, force.supports[part_.index], plan_);
        return rearrange(force.supports);
    case Kind::card:
        edit_fields(context.seat, force.wild_cards[part_.index]);
        return rearrange(force.wild_cards);
    }
}

void PlanEditor::edit_whole(ToolContext& context) {
    // The form is of everything but the sketch, which is large.
    std::optional<Map> sketch = std::exchange(plan_.sketch, std::nullopt);
    const std::optional<int> given = std::exchange(plan_.turn_limit, plan_.turns());
    const int shown = *plan_.turn_limit;
    edit_fields(context.seat, plan_);
    plan_.turn_limit = plan_.turn_limit == shown ? given : plan_.turn_limit;
    plan_.sketch = std::move(sketch);

    ui::heading("Drawn over");
    ui::text(plan_.sketch ? plan_.sketch->name : "Nothing");
    const auto lay = [this](std::optional<Map> map) {
        plan_.sketch = std::move(map);
        for (Rung& rung : plan_.rungs) {
            rung.at.reset();
        }
    };
    const auto use = [lay](std::string_view name) {
        return load_map(name).and_then(
            [&](const Map& map) { return check_table(map).map([&] { lay(map); }); });
    };
    const std::vector<std::string_view> ready = assets_in("maps");
    if (const auto clicked = ui::dropdown("A ready map", ready, std::nullopt, ui::share_of_row(3))) {
        context.seat.report(use(ready[*clicked]));
    }
    ImGui::SameLine();
    if (ui::button("A map file…", {.width = ui::share_of_row(2)})) {
        context.requests.importing = {"a map", ".json",
                                      [use](const Path& path) { return use(to_text(path)); }};
    }
    ImGui::SameLine();
    if (ui::button("Nothing", {.width = ui::full_width})) {
        lay(std::nullopt);
    }
}

void PlanEditor::edit_rung(ScreenSeat& seat, Rung& rung) {
    edit_fields(seat, rung);
    if (plan_.sketch) {
        ui::row_label("On the sketch");
        if (Point at = rung.at.value_or(plan_.sketch->size / 2.0);
            ui::pair_fields("On the sketch", at, Units(), LengthOf::position)) {
            rung.at = at;
        }
    }
    for (const Side side : both_sides) {
        const ui::Scope scope(name_of(side));
        ui::heading(fmt::format("{}'s supports here", title_of(side)));
        edit_fields(seat, rung.support[side]);
    }
}

} // namespace sandtable::platoon
