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

    std::string hint(const Desk& desk) const override { return present(desk).hint(desk); }
    bool covers_map(const Desk& desk) const override { return present(desk).covers_map(desk); }
    void page(Desk& desk) override { present(desk).page(desk); }
    void draw(const Desk& desk, const Staging& stage) const override { present(desk).draw(desk, stage); }
    void press(Desk& desk, const Pointer& pointer) override { present(desk).press(desk, pointer); }
    void drag(Desk& desk, const Pointer& pointer) override { present(desk).drag(desk, pointer); }
    void release(Desk& desk, const Pointer& pointer) override { present(desk).release(desk, pointer); }
    bool cancel(Desk& desk) override { return present(desk).cancel(desk); }
    Value pending(const Desk& desk) const override { return present(desk).pending(desk); }
    void enter(Desk& /*desk*/) override { stage_.reset(); }

    void panel(Desk& desk) override {
        if (const Stage stage = state_in(desk).battle.stage; std::exchange(stage_, stage) != stage) {
            present(desk).enter(desk);
        }
        present(desk).panel(desk);
    }

private:
    Tool& present(const Desk& desk) const {
        Tool& tool = *row_for(by_stage_, state_in(desk).battle.stage);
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
