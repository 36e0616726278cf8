#include "app/games/skirmish/campaign_chart.hpp"
#include "app/games/skirmish/setup_panel.hpp"
#include "app/games/skirmish/stage_tools.hpp"
#include "app/ui/widgets/controls.hpp"
#include "engine/data/text.hpp"
#include "rules/skirmish/campaign.hpp"
#include "rules/skirmish/deployment.hpp"
#include "rules/skirmish/ending.hpp"
#include "rules/skirmish/turn.hpp"
#include "rules/table/editing.hpp"

namespace sandtable::skirmish {
namespace {

void show_losses(const State& state) {
    for (const Side side : both_sides) {
        const Strength patrol = strength_of(state, side);
        ui::text(fmt::format("{} lost {} of {} CE; {} alive.", title_of(side), patrol.lost(),
                             patrol.starting_ce,
                             patrol.men == 1 ? "1 man is" : fmt::format("{} men are", patrol.men)),
                 colours::pale(side));
    }
}

/// With a new table, if there is to be another battle.
std::vector<Value> regrouping(const ScreenSeat& seat) {
    std::vector<Value> commands{command_of(Regroup())};
    const auto after = seat.view_of(Viewer::umpire).supposing(commands.front());
    if (after && after->as<State>().campaign.is_on()) {
        commands.push_back(table_for_battle(after->as<State>().campaign.battles.size()));
    }
    return commands;
}

/// A player may send nothing in the same step after a command whose outcome he cannot see.
void regroup(ToolContext& context) {
    const std::vector<Value> commands = regrouping(context.seat);
    for (const Value& command : context.seat.is_hosted() ? std::vector{as_one_step(commands)} : commands) {
        context.seat.submit(command, [&context] { context.settings.vantage.reset(); });
    }
}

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

    void panel(ToolContext& context) override {
        const State& state = state_in(context.seat);
        if (state.campaign.winner) {
            show_campaign_end(context);
            return;
        }
        const Verdict verdict = state.battle.verdict.value_or(Verdict());
        ui::title(fmt::format("{} wins the battle", title_of(verdict.winner)), colours::pale(verdict.winner));
        ui::text(fmt::format("{} in turn {}.", to_text(verdict), state.battle.turn));
        show_losses(state);
        ui::gap();
        if (state.campaign.exists()) {
            ui::note(fmt::format(
                "{}'s survivors must fight the next battle too. Those who sat this one out regain {} CE.",
                title_of(verdict.winner), state.options.recovery));
            if (next_button(context.seat, "Regroup")) {
                regroup(context);
            }
            return;
        }
        if (next_button(context.seat, "Another battle", ui::share_of_row(2))) {
            context.seat.submit(command_of(Deployment{.fresh = true}));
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
