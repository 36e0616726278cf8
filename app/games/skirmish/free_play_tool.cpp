#include "app/games/skirmish/setup_panel.hpp"
#include "app/games/skirmish/stage_tools.hpp"
#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/dice_prompt.hpp"
#include "rules/skirmish/deployment.hpp"
#include "rules/skirmish/turn.hpp"

namespace sandtable::skirmish {
namespace {

class FreePlayTool final : public StageTool {
public:
    std::string hint(const ToolContext& /*context*/) const override {
        return "Begin a battle to have turns, Action Factors and the break point kept for you.";
    }

    bool cancel(ToolContext& /*context*/) override { return dice_.clear(); }

    void panel(ToolContext& context) override {
        ui::title("Begin a battle");
        ui::text("Until then, anyone may act at any time.");
        show_players(context);
        show_secrecy(context.seat);
        ui::heading("With the men where they stand");
        // In fog a side may see no enemy at all, so it is for the real game to refuse.
        if (const auto allowed = check(state_in(context.seat), Begin()); allowed) {
            if (auto command = dice_.show("Begin", context.view(), command_of(Begin()))) {
                context.seat.submit(std::move(*command));
            }
        } else if (ui::button("Begin", {.width = ui::full_width, .tip = allowed.error().reason})) {
            context.seat.submit(command_of(Begin()));
        }
        ui::heading("Or deploy, and choose a mission");
        command_button<State>(context.seat, "These men", Deployment(), ui::share_of_row(2));
        ImGui::SameLine();
        command_button<State>(context.seat, "Fresh patrols", Deployment{.fresh = true}, ui::full_width);
    }

private:
    ui::DicePrompt dice_;
};

} // namespace

std::unique_ptr<StageTool> make_free_play_tool() {
    return std::make_unique<FreePlayTool>();
}

} // namespace sandtable::skirmish
