#include "app/games/platoon/organisation.hpp"
#include "app/games/platoon/paperwork.hpp"
#include "app/games/platoon/standing_page.hpp"
#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/icons.hpp"

namespace sandtable::platoon {
namespace {

enum class Page { men, leaders, standing };
constexpr auto names_of(Page /*tag*/) {
    return names("men", "leaders", "standing");
}

class PlatoonsTool final : public Tool {
public:
    Face face() const override { return {platoons_tool, icons::users, SDLK_k}; }

    std::string hint(const ToolContext& /*context*/) const override {
        return std::string(row_for(
            names("Drag a man to another team, or a leader to another section. Click either to change it.",
                  "To change a leader, click him on the Men page.",
                  "Each cell shows what it adds to the Force Morale roll; × relieves him."),
            page_));
    }

    bool covers_map(const ToolContext& /*context*/) const override { return true; }
    bool cancel(ToolContext& /*context*/) override { return organisation_.unpick(); }

    void page(ToolContext& context) override {
        const State& state = state_in(context.seat);
        const Platoon& platoon = state.platoons[side_];
        if (platoon.men.empty()) {
            ui::title(fmt::format("{} has no platoon yet", title_of(side_)), colours::pale(side_));
            return;
        }
        const Man* leader =
            state.campaign ? find_man(platoon, state.campaign->standings[side_].reputation.leader) : nullptr;
        ui::title(page_ == Page::standing && leader ? title_of(platoon, *leader) : platoon.name,
                  colours::pale(side_));
        if (page_ == Page::men) {
            organisation_.page(context, side_);
        } else if (page_ == Page::leaders) {
            show_leaders(state, side_);
        } else {
            standing_.page(state, side_);
        }
    }

    void panel(ToolContext& context) override {
        if (ui::choose(side_, 2)) {
            organisation_.unpick();
        }
        ui::choose(page_);
        const ui::Scope scope(name_of(side_));
        if (state_in(context.seat).campaign) {
            show_sheet_button(context, side_, ui::share_of_row(2));
            ImGui::SameLine();
            show_diary_button(context, diary_);
        }
        page_ == Page::standing ? standing_.panel(context, side_) : organisation_.panel(context, side_);
    }

private:
    Side side_ = Side::red;
    Page page_ = Page::men;
    Organisation organisation_;
    StandingPage standing_;
    SlowExport diary_;
};

} // namespace

std::unique_ptr<Tool> make_platoons_tool() {
    return std::make_unique<PlatoonsTool>();
}

} // namespace sandtable::platoon
