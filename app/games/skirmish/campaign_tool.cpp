#include "app/games/skirmish/campaign_chart.hpp"
#include "app/games/skirmish/campaign_pages.hpp"
#include "app/games/skirmish/setup_panel.hpp"
#include "app/games/skirmish/story.hpp"
#include "app/ui/panels/slow_export.hpp"
#include "app/ui/widgets/form_editor.hpp"
#include "app/ui/widgets/icons.hpp"
#include "rules/skirmish/campaign.hpp"
#include "rules/skirmish/secrecy.hpp"

namespace sandtable::skirmish {
namespace {

enum class Page { rosters, honours, story };

constexpr auto names_of(Page /*tag*/) {
    return names("rosters", "honours", "story");
}

void show_start(ToolContext& context) {
    const StartCampaign order{any_seed()};
    if (order_button(context.seat,
                     {"Start a new campaign", check(state_in(context.seat), order).map([](const auto&) {}),
                      SDLK_UNKNOWN, true},
                     ui::full_width)) {
        context.seat.submit(command_of(order), [&context] { context.requests.wanted_tool = battle_tool; });
    }
}

void show_soldier(ScreenSeat& seat, Side side, const Soldier& soldier) {
    const ui::Scope scope(soldier.id.text);
    ui::row_label("Man's name");
    if (auto name = ui::text_field("Man's name", soldier.name)) {
        seat.submit(command_of(Amend{.side = side, .id = soldier.id, .new_name = std::move(name)}));
    }
    if (int ce = soldier.ce; ui::count_row("CE", ce, 0, full_ce)) {
        seat.submit(command_of(Amend{.side = side, .id = soldier.id, .ce = ce}));
    }
}

void show_platoon(ScreenSeat& seat, Side side) {
    const Platoon& platoon = state_in(seat).campaign.platoons[side];
    const ui::Scope scope(name_of(side));
    ui::heading(fmt::format("{}'s platoon and stores", title_of(side)));
    ui::row_label("Name");
    if (auto name = ui::text_field("Platoon's name", platoon.name)) {
        seat.submit(command_of(Amend{.side = side, .new_name = std::move(name)}));
    }
    if (Value change = ui::edit_form(form_of<Stores>(), encode(platoon.stores)); !change.is_null()) {
        seat.submit(command_of(Amend{.side = side, .stores = std::move(change)}));
    }
}

class CampaignTool final : public Tool {
public:
    Face face() const override { return {campaign_tool, icons::users, SDLK_k}; }

    std::string hint(const ToolContext& context) const override {
        if (!covers_map(context)) {
            return "A campaign is a run of battles between two platoons.";
        }
        return page_ == Page::rosters && state_in(context.seat).campaign.is_on()
                   ? "Click a man to rename him or correct his CE. Escape goes back to the table."
                   : "Escape goes back to the table.";
    }

    void enter(ToolContext& context) override {
        page_ = state_in(context.seat).campaign.winner ? Page::honours : Page::rosters;
        chosen_.reset();
        conceding_.reset();
    }

    bool covers_map(const ToolContext& context) const override {
        return state_in(context.seat).campaign.exists();
    }

    void page(ToolContext& context) override {
        const Campaign& campaign = state_in(context.seat).campaign;
        const ui::Scope scope(name_of(page_));
        if (page_ != Page::rosters) {
            (page_ == Page::honours ? show_roll_of_honour : show_story)(campaign);
        } else if (const std::optional<PieceId> clicked = show_rosters(campaign, chosen_)) {
            chosen_ = clicked == chosen_ ? std::nullopt : clicked;
        }
    }

    void panel(ToolContext& context) override {
        const State& state = state_in(context.seat);
        const Campaign& campaign = state.campaign;
        if (!campaign.exists()) {
            ui::title("Campaign");
            ui::text("Two platoons of 19 send out patrols of six, with no resupply and no replacements, "
                     "until one has no man "
                     "left at 50 Combat Efficiency (CE). It clears this table of men.");
            show_players(context);
            show_start(context);
            return;
        }
        ui::choose(page_);
        for (const Side side : both_sides) {
            if (const Soldier* soldier =
                    chosen_ && campaign.is_on() ? campaign.platoons[side].find(*chosen_) : nullptr) {
                show_soldier(context.seat, side, *soldier);
            }
        }
        show_ce_chart(campaign);
        story_.show(
            context, "Export the story",
            {.width = ui::full_width,
             .icon = icons::save,
             .tip = "One HTML file, with a picture of each battle"},
            {"the story", state.table.title, ".html", [view = context.view()] { return story_html(view); }});
        if (campaign.winner) {
            show_start(context);
            return;
        }
        show_concession(context);
        for (const Side side : both_sides) {
            if (knows_secrets_of(side, context.view().viewer())) {
                show_platoon(context.seat, side);
            }
        }
    }

private:
    void show_concession(ToolContext& context) {
        if (conceding_) {
            ui::text(fmt::format("{} gives up the whole campaign.", title_of(*conceding_)), colours::wary);
            if (ui::button("Concede", {.width = ui::share_of_row(2)})) {
                context.seat.submit(command_of(Concede{*conceding_}),
                                    [&context] { context.requests.wanted_tool = battle_tool; });
            }
            ImGui::SameLine();
            conceding_ = ui::button("Fight on", {.width = ui::full_width}) ? std::nullopt : conceding_;
            return;
        }
        for (const Side side : both_sides) {
            if (is_played_here(context.view(), side) &&
                ui::button(fmt::format("{} concedes…", title_of(side)), {.width = ui::full_width})) {
                conceding_ = side;
            }
        }
    }

    Page page_ = Page::rosters;
    std::optional<PieceId> chosen_;
    std::optional<Side> conceding_;
    SlowExport story_;
};

} // namespace

std::unique_ptr<Tool> make_campaign_tool() {
    return std::make_unique<CampaignTool>();
}

} // namespace sandtable::skirmish
