#include "app/games/skirmish/stage_tools.hpp"
#include "app/ui/widgets/icons.hpp"

namespace sandtable::skirmish {
namespace {

constexpr Tool::Face battle_face{battle_tool, icons::flag, SDLK_j};

class BattleTool final : public Tool {
public:
    Face face() const override { return battle_face; }
    bool is_home(const View& view) const override {
        return view.as<State>().battle.stage != Stage::free_play;
    }

    std::string hint(const ToolContext& context) const override {
        return present(context.seat).hint(context);
    }
    bool covers_map(const ToolContext& context) const override {
        return present(context.seat).covers_map(context);
    }
    void page(ToolContext& context) override { present(context.seat).page(context); }
    double strip_height(const ToolContext& context) const override {
        return present(context.seat).strip_height(context);
    }
    void strip(ToolContext& context) override { present(context.seat).strip(context); }
    void draw(const ToolContext& context, const Staging& stage) const override {
        present(context.seat).draw(context, stage);
    }
    void press(ToolContext& context, const Pointer& pointer) override {
        present(context.seat).press(context, pointer);
    }
    void drag(ToolContext& context, const Pointer& pointer) override {
        present(context.seat).drag(context, pointer);
    }
    void release(ToolContext& context, const Pointer& pointer) override {
        present(context.seat).release(context, pointer);
    }
    bool cancel(ToolContext& context) override { return present(context.seat).cancel(context); }
    Value pending(const ToolContext& context) const override {
        return present(context.seat).pending(context);
    }
    void enter(ToolContext& /*context*/) override { stage_.reset(); }

    void panel(ToolContext& context) override {
        if (const Stage stage = state_in(context.seat).battle.stage; std::exchange(stage_, stage) != stage) {
            present(context.seat).enter(context);
        }
        present(context.seat).panel(context);
    }

private:
    Tool& present(const ScreenSeat& seat) const {
        Tool& tool = *row_for(by_stage_, state_in(seat).battle.stage);
        tool.hover = hover;
        return tool;
    }

    std::array<std::unique_ptr<StageTool>, enum_names<Stage>.size()> by_stage_{
        make_free_play_tool(), make_muster_tool(), make_deployment_tool(), make_fighting_tool(),
        make_aftermath_tool()};
    std::optional<Stage> stage_;
};

} // namespace

Tool::Face StageTool::face() const {
    return battle_face;
}

std::unique_ptr<Tool> make_battle_tool() {
    return std::make_unique<BattleTool>();
}

} // namespace sandtable::skirmish
