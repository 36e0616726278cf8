#include "app/ui/panels/rules_panel.hpp"
#include "app/ui/tools/common_tools.hpp"
#include "app/ui/widgets/icons.hpp"

namespace sandtable {
namespace {

class RulesTool final : public Tool {
public:
    Face face() const override { return {"Rules", icons::book, SDLK_r, false, Face::Group::occasional}; }
    std::string hint(const Desk& /*desk*/) const override {
        return "Roll any table with no map. Nothing on the table changes.";
    }
    bool cancel(Desk& /*desk*/) override { return panel_ && panel_->cancel(); }

    void panel(Desk& desk) override {
        if (!panel_) {
            panel_.emplace(desk.view().game());
        }
        panel_->show(desk.view().game(), desk.view().options());
    }

private:
    std::optional<RulesPanel> panel_;
};

} // namespace

std::unique_ptr<Tool> make_rules_tool() {
    return std::make_unique<RulesTool>();
}

} // namespace sandtable
