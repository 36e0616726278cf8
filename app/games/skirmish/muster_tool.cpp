#include "app/games/skirmish/campaign_chart.hpp"
#include "app/games/skirmish/muster_page.hpp"
#include "app/games/skirmish/setup_panel.hpp"
#include "app/games/skirmish/stage_tools.hpp"
#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/hints.hpp"
#include "rules/skirmish/turn.hpp"

namespace sandtable::skirmish {
namespace {

std::optional<Side> side_to_choose(const ScreenSeat& seat) {
    for (const Side side : both_sides) {
        if (awaits(state_in(seat), side) && is_played_here(seat.view(), side)) {
            return side;
        }
    }
    return std::nullopt;
}

class MusterTool final : public StageTool {
public:
    std::string hint(const ToolContext& context) const override {
        return side_to_choose(context.seat) ? "Pick the patrol and its kit. Enter sends it out."
                                            : "The other side is choosing.";
    }

    bool covers_map(const ToolContext& context) const override {
        return side_to_choose(context.seat).has_value();
    }
    void page(ToolContext& context) override { page_.show(context, *side_to_choose(context.seat)); }

    void panel(ToolContext& context) override {
        const Campaign& campaign = state_in(context.seat).campaign;
        ui::title(fmt::format("Before battle {}", campaign.battles.size() + 1));
        show_briefing(context.view());
        ui::gap();
        show_players(context);
        if (campaign.battles.empty()) {
            show_table_choice(context);
        } else {
            ui::note(fmt::format("{} holds the field.", title_of(campaign.battles.back().verdict.winner)));
            show_ce_chart(campaign);
        }
        const std::array hints{ui::Hint{"skirmish-campaign", true,
                                        "You lose the campaign when no man has 50 Combat Efficiency (CE) "
                                        "left. Battles won count for nothing, "
                                        "and a winning patrol must fight again, wounds and all."}};
        ui::show_hint(context.settings, hints);
    }

private:
    MusterPage page_;
};

} // namespace

std::unique_ptr<StageTool> make_muster_tool() {
    return std::make_unique<MusterTool>();
}

} // namespace sandtable::skirmish
