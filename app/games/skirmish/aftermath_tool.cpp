#include "app/games/skirmish/campaign_chart.hpp"
#include "app/games/skirmish/result_sheet.hpp"
#include "app/games/skirmish/setup_panel.hpp"
#include "app/games/skirmish/stage_tools.hpp"
#include "app/ui/projector/bulletin.hpp"
#include "app/ui/widgets/controls.hpp"
#include "engine/data/text.hpp"
#include "rules/skirmish/briefing.hpp"
#include "rules/skirmish/campaign.hpp"
#include "rules/skirmish/turn.hpp"

namespace sandtable::skirmish {
namespace {

void show_campaign_end(ToolContext& context) {
    const Campaign& campaign = state_in(context.seat).campaign;
    ui::title(campaign.platoons[*campaign.winner].name + " wins", colours::pale(*campaign.winner));
    ui::text(fmt::format("{}, after {}.", outcome_of(campaign),
                         counted(static_cast<int>(campaign.battles.size()), "battle")));
    if (next_button(context.seat, "The roll of honour and the story")) {
        context.requests.wanted_tool = campaign_tool;
    }
    show_ce_chart(campaign);
}

class AftermathTool final : public StageTool {
public:
    std::string hint(const ToolContext& context) const override {
        return state_in(context.seat).campaign.is_on() ? "Enter regroups for the next battle."
                                                       : "Replay, on the left, goes back over the battle.";
    }

    double strip_height(const ToolContext& context) const override {
        return state_in(context.seat).battle.verdict ? result_sheet_height : 0;
    }
    void strip(ToolContext& context) override { show_result_sheet(context.view()); }

    void panel(ToolContext& context) override {
        const State& state = state_in(context.seat);
        if (state.campaign.winner) {
            show_campaign_end(context);
            return;
        }
        const Verdict verdict = state.battle.verdict.value_or(Verdict());
        ui::title(fmt::format("{} wins the battle", title_of(verdict.winner)), colours::pale(verdict.winner));
        if (state.battle.mission.exists()) {
            ui::text(
                fmt::format("{}. {}.", mission_title(state.battle.mission.kind), mission_progress(state)));
        }
        ui::note(deeds_key);
        show_bulletin_switch(context, "the result");
        ui::gap();
        if (state.campaign.exists()) {
            ui::note(fmt::format("{}'s survivors must hold the field against the next patrol. Those who sat "
                                 "this one out regain {} CE.",
                                 title_of(verdict.winner), state.options.recovery));
            if (next_button(context.seat, "Regroup")) {
                context.seat.submit(command_of(Regroup()), [&context] { context.settings.vantage.reset(); });
            }
            return;
        }
        if (next_button(context.seat, "Another battle", ui::share_of_row(2))) {
            set_another_battle(context);
        }
        ImGui::SameLine();
        command_button<State>(context.seat, "Free play", FreePlay(), ui::full_width);
    }
};

} // namespace

std::unique_ptr<StageTool> make_aftermath_tool() {
    return std::make_unique<AftermathTool>();
}

} // namespace sandtable::skirmish
