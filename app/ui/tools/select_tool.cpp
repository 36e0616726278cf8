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

    std::string hint(const Desk& desk) const override {
        if (desk.selected().empty()) {
            return "Click a piece or drag a box round several. Right-drag pans; the wheel zooms.";
        }
        return "Drag to move. The white handle or Q and E turn; a brass corner wheels. Shift-click adds; "
               "Delete removes.";
    }

    void panel(Desk& desk) override {
        if (ui::pressed({.key = SDLK_a, .ctrl = true})) {
            desk.selection.clear();
            for (const Piece* piece : desk.view().pieces()) {
                desk.selection.push_back(piece->id);
            }
        }
        inspector_.show(desk);
    }

    void draw(const Desk& desk, const Staging& stage) const override { drag_.draw(desk, stage, hover); }
    void press(Desk& desk, const Pointer& pointer) override { drag_.press(desk, pointer); }
    void drag(Desk& /*desk*/, const Pointer& pointer) override { drag_.drag(pointer); }
    void release(Desk& desk, const Pointer& /*pointer*/) override { drag_.release(desk); }
    bool cancel(Desk& desk) override { return drag_.cancel() || !std::exchange(desk.selection, {}).empty(); }
    void turn(Desk& desk, Angle by) override { turn_selection(desk, by); }
    Value pending(const Desk& desk) const override { return drag_.pending(desk); }

    Value public_pending(const Desk& desk) const override { return drag_.pending(desk); }

private:
    GroupDrag drag_;
    Inspector inspector_;
};

} // namespace

std::unique_ptr<Tool> make_select_tool() {
    return std::make_unique<SelectTool>();
}

} // namespace sandtable
