#include "app/games/platoon/aftermath_panel.hpp"
#include "app/games/platoon/briefing_page.hpp"
#include "app/games/platoon/choice_panel.hpp"
#include "app/games/platoon/ladder_scene.hpp"
#include "app/games/platoon/paperwork.hpp"
#include "app/games/platoon/plan_picker.hpp"
#include "app/games/platoon/troop_list.hpp"
#include "app/host/library.hpp"
#include "app/scene/piece_art.hpp"
#include "app/ui/panels/order_button.hpp"
#include "app/ui/projector/bulletin.hpp"
#include "app/ui/widgets/choice_row.hpp"
#include "app/ui/widgets/gauges.hpp"
#include "app/ui/widgets/icons.hpp"
#include "engine/terrain/landscape.hpp"
#include "rules/platoon/briefing.hpp"
#include "rules/platoon/rulings.hpp"

namespace sandtable::platoon {
namespace {

class CampaignTool final : public Tool {
public:
    Face face() const override { return {campaign_tool, icons::ladder, SDLK_j}; }

    bool is_home(const View& view) const override {
        const auto& state = view.as<State>();
        return state.campaign && state.campaign->stage != Stage::battle;
    }

    std::string hint(const ToolContext& context) const override {
        if (picker_.is_editing()) {
            return "Pick a part of the campaign, and change it on the right.";
        }
        if (!state_in(context.seat).campaign) {
            return "A campaign is a run of games between the same two platoons.";
        }
        return covers_map(context)
                   ? "Enter takes the next step; type real dice first if you have rolled them. Ctrl+Z goes "
                     "back."
                   : "Each rung is a battlefield, and its pips are its scenario's number. Click one to read "
                     "about it, or to change it.";
    }

    bool covers_map(const ToolContext& context) const override {
        const State& state = state_in(context.seat);
        return picker_.is_editing() || is_at(state, Stage::aftermath) || briefed_on(state);
    }

    bool shows_bulletin(const View& view) const override { return is_at(view.as<State>(), Stage::over); }
    bool replaces_log(const View& view) const override {
        const auto& state = view.as<State>();
        return is_at(state, Stage::aftermath) && state.campaign->step != Step::withdrawal;
    }

    void page(ToolContext& context) override {
        const State& state = state_in(context.seat);
        if (picker_.is_editing()) {
            picker_.page();
        } else if (const auto engagement = briefed_on(state)) {
            show_briefing(state, *engagement);
        } else if (is_at(state, Stage::aftermath)) {
            aftermath_.page(context);
            if (state.campaign->step == Step::withdrawal) {
                sheet_.show_both(context);
            }
        }
    }

    void panel(ToolContext& context) override {
        const State& state = state_in(context.seat);
        if (rung_ && state.campaign && !covers_map(context) && *rung_ < std::ssize(state.campaign->ladder)) {
            show_rung(context.seat, *rung_);
            rung_ = ui::button("Back", {.width = ui::full_width}) ? std::nullopt : rung_;
        } else if (!state.campaign || is_at(state, Stage::muster) || picker_.is_editing()) {
            picker_.panel(context);
        } else if (is_at(state, Stage::over)) {
            show_ending(context);
        } else if (is_at(state, Stage::battle)) {
            show_battle(context);
        } else if (is_at(state, Stage::aftermath)) {
            aftermath_.show(context);
        } else {
            choices_.show(context);
            if (next_engagement(*state.campaign)) {
                looks_ahead_ = looks_ahead_ != ui::button("The briefing", {.width = ui::full_width,
                                                                           .icon = icons::book,
                                                                           .lit = looks_ahead_});
            }
            return;
        }
        looks_ahead_ = false;
    }

    void press(ToolContext& context, const Pointer& pointer) override {
        const State& state = state_in(context.seat);
        rung_ = state.campaign ? LadderLayout(state.campaign->plan).rung_at(pointer.at) : std::nullopt;
    }

    void leave(ToolContext& /*context*/) override {
        supports_.shut();
        rung_.reset();
    }

    bool cancel(ToolContext& /*context*/) override {
        return dice_.clear() || choices_.cancel() || aftermath_.cancel() || picker_.cancel() ||
               supports_.shut() || std::exchange(rung_, std::nullopt).has_value() ||
               std::exchange(looks_ahead_, false);
    }

    void draw(const ToolContext& /*context*/, const Staging& stage) const override {
        const auto& campaign = stage.view.as<State>().campaign;
        if (rung_ && campaign && stage.for_host && campaign->shows_ladder() &&
            *rung_ < std::ssize(campaign->ladder)) {
            const LadderLayout layout(campaign->plan);
            stage.scene.marks.emplace_back(Plate{disc(layout.places[*rung_], layout.radius * 1.5),
                                                 colours::none, marking(colours::white)});
        }
    }

private:
    std::optional<Engagement> briefed_on(const State& state) const {
        return state.campaign && (looks_ahead_ || is_at(state, Stage::battle))
                   ? next_engagement(*state.campaign)
                   : std::nullopt;
    }

    void show_ending(ToolContext& context) {
        const Campaign& campaign = *state_in(context.seat).campaign;
        ui::text(campaign.ending + ".", colours::pale(campaign.winner), ui::frame().fonts.strong);
        show_bulletin_switch(context, "the result");
        show_diary_button(context, diary_);
        picker_.panel(context);
    }

    void show_battle(ToolContext& context) {
        if (supports_.show(context)) {
            return;
        }
        const State& state = state_in(context.seat);
        supports_.show_buttons(context.seat);
        if (!state.tallies.red.morale || !state.tallies.blue.morale) {
            show_morale_roll(context.seat);
        }
        ui::heading("The table");
        show_tables(context);
        const bool is_ready = state.tallies.red.morale && state.tallies.blue.morale;
        const bool is_patrolling = state.jump_off_points.empty() && state.figures.empty();
        if (order_button(context.seat,
                         {"Patrol phase", {}, is_ready && is_patrolling ? SDLK_RETURN : SDLK_UNKNOWN},
                         ui::share_of_row(2))) {
            context.requests.wanted_tool = patrol_tool;
        }
        ImGui::SameLine();
        context.requests.wanted_tool =
            ui::button("Troops", {.width = ui::full_width}) ? troops_tool : context.requests.wanted_tool;
        ui::heading("When it is over");
        show_result(context);
        show_bulletin_switch(context, "the briefing");
    }

    void show_morale_roll(ScreenSeat& seat) {
        ui::heading("Force Morale");
        ui::row_label("Core rules add");
        const float width = ui::share_of_row(2);
        for (const Side side : both_sides) {
            double modifier = morale_.modifier[side];
            if (ui::number_field(fmt::format("{}'s modifier", title_of(side)), modifier, width)) {
                morale_.modifier[side] = static_cast<int>(std::clamp(modifier, -9.0, 9.0));
            }
            ui::draw_side_shape(ui::slice(ui::last_box(), -24, 0).centre(), 5, side);
            ui::tooltip(fmt::format("To {}'s roll, besides the campaign's modifiers", title_of(side)));
            if (side == Side::red) {
                ImGui::SameLine();
            }
        }
        if (auto command = dice_.show("Roll both", seat.view(), command_of(morale_))) {
            seat.submit(std::move(*command));
        }
    }

    static void show_tables(ToolContext& context) {
        const auto lay = [&context](std::string_view name) {
            return load_map(name).and_then([&](const Map& map) {
                return check_table(map).map([&] { context.seat.submit(command_of(LayTable{map})); });
            });
        };
        std::vector<std::string> generated;
        for (const std::string_view country : enum_names<Country>) {
            if (unit_of(decode<Country>(country).value()) == MapUnit::inches) {
                generated.push_back(fmt::format("generated {}", country));
            }
        }
        std::vector<std::string_view> maps = assets_in("maps");
        maps.insert(maps.begin(), generated.begin(), generated.end());
        maps.insert(maps.begin(), {context.view().map().name, "From a file…"});
        if (const auto clicked = ui::dropdown("The table", maps, 0); clicked == 1) {
            context.requests.importing = {"a map", ".json",
                                          [lay](const Path& path) { return lay(to_text(path)); }};
        } else if (clicked > 1) {
            const std::string_view name = maps[*clicked];
            context.seat.report(
                names_a_landscape(name) ? lay(fmt::format("{} {}", name, Seed::fresh().bits())) : lay(name));
        }
    }

    PlanPicker picker_;
    ChoicePanel choices_;
    SupportPicker supports_;
    AftermathPanel aftermath_;
    TroopList sheet_;
    SlowExport diary_;
    RollMorale morale_;
    ui::DicePrompt dice_;
    std::optional<int> rung_;
    /// The briefing is wanted before the battle has been chosen.
    bool looks_ahead_ = false;
};

} // namespace

std::unique_ptr<Tool> make_campaign_tool() {
    return std::make_unique<CampaignTool>();
}

} // namespace sandtable::platoon
