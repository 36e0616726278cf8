#include "app/games/platoon/plan_picker.hpp"

#include "app/host/library.hpp"
#include "app/ui/panels/order_button.hpp"
#include "app/ui/widgets/choice_row.hpp"
#include "app/ui/widgets/icons.hpp"
#include "engine/data/text.hpp"

namespace sandtable::platoon {
namespace {

Result<Plan> plan_named(std::string_view name) {
    Value command = Value().set("plan", name);
    return look_up_names(command).and_then([&] { return decode<Plan>(command["plan"]); });
}

Plan blank_plan() {
    return {.title = "A new campaign",
            .rungs = {{"Red's lines", Scenario::attack_on_an_objective, Side::red},
                      {"No man's land", Scenario::patrol, Side::neutral},
                      {"Blue's lines", Scenario::attack_on_an_objective, Side::blue}}};
}

} // namespace

void PlanPicker::panel(ToolContext& context) {
    if (is_editing_) {
        show_editor(context);
        return;
    }
    const State& state = state_in(context.seat);
    if (is_at(state, Stage::muster)) {
        ui::title(state.campaign->plan.title);
        if (ui::checkbox("Every man has a name", state.options.name_every_man)) {
            context.seat.submit(
                Value().set("do", "options").set("name_every_man", !state.options.name_every_man));
        }
        if (auto command = dice_.show("Muster", context.view(), command_of(Muster()))) {
            context.seat.submit(std::move(*command));
        }
        ui::heading("Or play another");
    } else {
        ui::heading(state.campaign ? "Another campaign" : "Start a campaign");
        if (!state.campaign) {
            ui::note("Two platoons fight along a ladder of tables. Choosing one clears this table.");
        }
        show_carrying(state);
    }
    show_sources(context);
    // It comes last, so that the buttons stay put while the player looks through the campaigns.
    if (is_at(state, Stage::muster)) {
        ui::note(state.campaign->plan.story);
    }
}

void PlanPicker::show_carrying(const State& state) {
    for (const Side side : both_sides) {
        const auto leader = leader_to_carry(state, side, {.nation = state.platoons[side].nation});
        if (!leader) {
            continue;
        }
        const ui::Scope scope(name_of(side));
        if (ui::checkbox(title_of(state.platoons[side], **leader) + " goes on to it",
                         carry_[side].has_value())) {
            carry_[side] = carry_[side] ? std::nullopt : std::optional(0);
        }
        if (carry_[side]) {
            ui::row_label("After a rest");
            const auto clicked =
                ui::dropdown("After a rest",
                             names("two rows up", "one row up", "as he was", "one row down", "two rows down"),
                             *carry_[side] + 2);
            carry_[side] = clicked ? static_cast<int>(*clicked) - 2 : carry_[side];
        }
    }
}

void PlanPicker::show_sources(ToolContext& context) {
    const auto take = [this, &context](std::string_view name) {
        return plan_named(name).map([&](Plan plan) {
            editor_.reset();
            start(context, std::move(plan));
        });
    };
    const std::vector<std::string_view> ready = assets_in("campaigns");
    std::vector<std::string> titles;
    std::ranges::transform(ready, std::back_inserter(titles),
                           [](std::string_view name) { return capitalised(spoken(name)); });
    if (const auto clicked =
            ui::button_grid(std::vector<std::string_view>(titles.begin(), titles.end()), std::nullopt, 2)) {
        context.seat.report(take(ready[*clicked]));
    }
    const float width = ui::share_of_row(3);
    if (ui::button("Open…", {.width = width, .icon = icons::open, .tip = "A campaign file"})) {
        context.requests.importing = {"a campaign", ".json",
                                      [take](const Path& path) { return take(to_text(path)); }};
    }
    ImGui::SameLine();
    const std::optional<Campaign>& campaign = state_in(context.seat).campaign;
    if (ui::button("Edit", {.width = width, .icon = icons::pencil, .enabled = campaign || editor_})) {
        editor_ = editor_ ? editor_ : PlanEditor(campaign->plan);
        is_editing_ = true;
    }
    ImGui::SameLine();
    if (ui::button("New", {.width = width, .icon = icons::plus, .tip = "Write a campaign of your own"})) {
        editor_.emplace(blank_plan());
        is_editing_ = true;
    }
}

void PlanPicker::show_editor(ToolContext& context) {
    const Result<> sound = check_plan(editor_->plan());
    const float width = ui::share_of_row(3);
    if (order_button(context.seat, {"Play it", sound, SDLK_UNKNOWN, true}, width)) {
        start(context, editor_->plan());
    }
    ImGui::SameLine();
    if (order_button(context.seat, {"Save as…", sound}, width)) {
        context.requests.exporting = {"the campaign", editor_->plan().title, ".json",
                                      [plan = editor_->plan()] { return plan_text(plan); }};
    }
    ImGui::SameLine();
    is_editing_ = !ui::button("Close", {.width = width});
    if (!sound) {
        ui::problem(sound.error().reason);
    }
    editor_->panel(context);
}

void PlanPicker::start(ToolContext& context, Plan plan) {
    const State& state = state_in(context.seat);
    StartCampaign order{std::move(plan), carry_};
    for (const Side side : both_sides) {
        // One who has been carried over, and has had his rest, stays through a second thought.
        if (is_at(state, Stage::muster) && leader_to_carry(state, side, order.plan.force(side))) {
            order.carry[side] = 0;
        }
    }
    context.seat.submit(command_of(order), [this] {
        carry_ = {};
        is_editing_ = false;
    });
}

} // namespace sandtable::platoon
