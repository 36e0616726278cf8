#include "app/ui/panels/rules_panel.hpp"
#include "app/ui/tools/common_tools.hpp"
#include "app/ui/widgets/icons.hpp"

namespace sandtable {
namespace {

class RulesTool final : public Tool {
public:
    Face face() const override { return {"Charts", icons::book, SDLK_r, false, Face::Group::occasional}; }
    std::string hint(const ToolContext& /*context*/) const override {
        return "Roll any table with no map. Nothing on the table changes.";
    }
    bool cancel(ToolContext& /*context*/) override { return panel_ && panel_->cancel(); }

    void panel(ToolContext& context) override {
        if (!panel_) {
            panel_.emplace(context.view().game());
        }
        panel_->show(context.view().game(), context.view().options());
    }

private:
    std::optional<RulesPanel> panel_;
};

} // namespace

std::unique_ptr<Tool> make_rules_tool() {
    return std::make_unique<RulesTool>();
}

} // namespace sandtable
