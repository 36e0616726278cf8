#include "app/games/skirmish/campaign_pages.hpp"

#include "app/games/skirmish/roster_row.hpp"
#include "app/ui/widgets/gauges.hpp"
#include "app/ui/widgets/icons.hpp"
#include "app/ui/widgets/panes.hpp"
#include "rules/skirmish/campaign.hpp"
#include "rules/skirmish/chronicle.hpp"

namespace sandtable::skirmish {
namespace {

void for_each_platoon(const Campaign& campaign, const std::function<void(Side)>& column) {
    ui::columns(both_sides.size(), 460, [&](std::size_t index) {
        const Side side = both_sides[index];
        ui::title(campaign.platoons[side].name, colours::pale(side));
        column(side);
    });
}

void draw_figures(const Box& box, std::span<const std::string> figures, Colour colour) {
    const double width = box.size().x / ui::frame().scale / static_cast<double>(figures.size());
    double from = 0;
    for (const std::string& figure : figures) {
        ui::draw_text(ui::slice(box, from, from + std::max(1.0, width - 4)), figure, colour,
                      ui::frame().fonts.small, 1);
        from += std::max(0.0, width);
    }
}

void show_honours(std::string_view heading, std::span<const Honour> honours, std::string_view icon) {
    ui::heading(heading);
    if (honours.empty()) {
        ui::note("Nobody yet.");
    }
    for (const Honour& honour : honours) {
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
        ui::text(fmt::format("{}  {}", icon, honour.service.soldier.name), colours::text,
                 ui::frame().fonts.strong);
        ImGui::PopStyleVar();
        ui::note(honour.citation);
    }
}

} // namespace

std::optional<PieceId> show_rosters(const Campaign& campaign, const std::optional<PieceId>& chosen) {
    std::optional<PieceId> clicked;
    for_each_platoon(campaign, [&](Side side) {
        const Platoon& platoon = campaign.platoons[side];
        const Box header = ui::row(12);
        ui::draw_text(
            ui::slice(header, 8, 226),
            fmt::format("{} CE in all; {} with {} CE or more", total_ce(platoon), fit_men(platoon), fit_ce),
            colours::quiet, ui::frame().fonts.small);
        draw_figures(ui::slice(header, 226, 0), std::array<std::string, 3>{"Battles", "Hits", "Kills"},
                     colours::quiet);
        for (const Service& service : service_of(campaign, side)) {
            const RosterRow row = show_roster_row(service.soldier, chosen == service.soldier.id);
            clicked = row.clicked ? service.soldier.id : clicked;
            if (service.battles > 0) {
                draw_figures(row.rest,
                             std::array{std::to_string(service.battles), std::to_string(service.hits),
                                        std::to_string(service.kills)},
                             colours::text);
            }
        }
    });
    return clicked;
}

void show_roll_of_honour(const Campaign& campaign) {
    for_each_platoon(campaign, [&](Side side) {
        show_honours("Mentioned for their deeds", the_distinguished(campaign, side), icons::star);
        show_honours("The fallen", the_fallen(campaign, side), "†");
    });
}

void show_story(const Campaign& campaign) {
    ui::columns(1, 680, [&](std::size_t) {
        if (campaign.battles.empty()) {
            ui::title("The story");
            ui::text("Each battle is written up here once the platoons have regrouped.");
        }
        for (std::size_t battle = 0; battle < campaign.battles.size(); ++battle) {
            const Chapter chapter = chapter_of(campaign, battle);
            ui::title(chapter.title);
            ui::text(chapter.outcome, colours::pale(campaign.battles[battle].verdict.winner),
                     ui::frame().fonts.strong);
            for (const std::string& paragraph : chapter.paragraphs) {
                ui::text(paragraph);
            }
            ui::gap(14);
        }
    });
}

} // namespace sandtable::skirmish
