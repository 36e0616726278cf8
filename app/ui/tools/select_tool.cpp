#include "app/ui/panels/inspector.hpp"
#include "app/ui/tools/common_tools.hpp"
#include "app/ui/tools/group_drag.hpp"
#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/icons.hpp"

namespace sandtable {
namespace {

class SelectTool final : public Tool {
public:
    Face face() const override { return {select_tool, icons::arrow, SDLK_v, Face::measuring}; }

    std::string hint(const ToolContext& context) const override {
        if (context.selected().empty()) {
            return "Click a piece or drag a box round several. Right-drag pans; the wheel zooms.";
        }
        return "Drag to move. The white handle or Q and E turn; a brass corner wheels. Shift-click adds; "
               "Delete removes.";
    }

    void panel(ToolContext& context) override {
        if (ui::pressed({.key = SDLK_a, .ctrl = true})) {
            context.selection.ids.clear();
            for (const Piece* piece : context.view().pieces()) {
                context.selection.ids.push_back(piece->id);
            }
        }
        inspector_.show(context);
    }

    void draw(const ToolContext& context, const Staging& stage) const override {
        drag_.draw(context, stage, hover);
    }
    void press(ToolContext& context, const Pointer& pointer) override { drag_.press(context, pointer); }
    void drag(ToolContext& /*context*/, const Pointer& pointer) override { drag_.drag(pointer); }
    void release(ToolContext& context, const Pointer& /*pointer*/) override { drag_.release(context); }
    bool cancel(ToolContext& context) override {
        return drag_.cancel() || !std::exchange(context.selection.ids, {}).empty();
    }
    void turn(ToolContext& context, Angle by) override { turn_selection(context, by); }
    Value pending(const ToolContext& context) const override { return drag_.pending(context); }

    Value public_pending(const ToolContext& context) const override { return drag_.pending(context); }

private:
    GroupDrag drag_;
    Inspector inspector_;
};

} // namespace

std::unique_ptr<Tool> make_select_tool() {
    return std::make_unique<SelectTool>();
}

} // namespace sandtable
