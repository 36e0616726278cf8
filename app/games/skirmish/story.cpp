#include "app/games/skirmish/story.hpp"

#include "app/games/skirmish/battle_art.hpp"
#include "app/games/skirmish/descriptor.hpp"
#include "app/paper/html/album.hpp"
#include "app/paper/html/html.hpp"
#include "app/paper/html/line_chart.hpp"
#include "app/ui/game_descriptor.hpp"
#include "engine/data/text.hpp"
#include "rules/skirmish/campaign.hpp"
#include "rules/skirmish/chronicle.hpp"
#include "rules/skirmish/mission_plans.hpp"
#include "rules/skirmish/rulebook.hpp"

namespace sandtable::skirmish {
namespace {

using html::escaped;
using html::side_by_side;

/// The prose speaks of Red and Blue, so every heading ties the colour to the platoon.
std::string name_of_side(const Campaign& campaign, Side side) {
    return fmt::format("{}: {}", title_of(side), campaign.platoons[side].name);
}

std::string heading_of(const Campaign& campaign, Side side) {
    return html::marker_of(side) + escaped(name_of_side(campaign, side));
}

std::string masthead(const Campaign& campaign) {
    const int battles = static_cast<int>(campaign.battles.size());
    return fmt::format("<header><p class=\"kicker\">The story of a skirmish campaign</p>\n"
                       "<h1>{} <small>against</small> {}</h1>\n"
                       "<p class=\"lead\">{}.</p><p class=\"note\">{}</p></header>\n",
                       escaped(campaign.platoons.red.name), escaped(campaign.platoons.blue.name),
                       campaign.winner ? escaped(outcome_of(campaign)) : "The campaign is in progress",
                       battles == 0
                           ? "No battle has been fought."
                           : counted(battles, "battle") + (campaign.winner ? " in all." : " so far."));
}

std::string overview(const Campaign& campaign, std::span<const Chapter> chapters) {
    html::LineChart chart{.caption = "Each platoon's total Combat Efficiency (CE).",
                          .axis = "After battle",
                          .steps = {"Start"}};
    std::string contents;
    for (const Chapter& chapter : chapters) {
        const std::size_t number = chart.steps.size();
        chart.steps.push_back(std::to_string(number));
        contents += fmt::format(
            "<li><a href=\"#battle-{}\">{}</a> <span>{}{}</span></li>\n", number, escaped(chapter.title),
            html::marker_of(campaign.battles[number - 1].verdict.winner), escaped(chapter.outcome));
    }
    for (const Side side : both_sides) {
        chart.series.push_back({side, name_of_side(campaign, side), ce_history(campaign, side)});
    }
    return fmt::format(
        "<section><h2>The course of the campaign</h2>\n{}<ol class=\"contents\">\n{}</ol></section>\n",
        html::figure_of(chart), contents);
}

/// With the usual options, so that no fog hides a battle that is over.
Scene last_scene(const Report& report) {
    State state{.table = {.map = report.map}};
    // Only for the zone that a crossing makes for.
    lay_mission(state, {report.mission.kind, report.mission.attacker, report.mission.seed});
    state.men = report.men;
    state.battle.stage = Stage::over;
    state.battle.mission = report.mission;
    state.battle.deeds = report.deeds;
    return rulebook()
        .from_snapshot(encode(state))
        .map([](const std::unique_ptr<Game>& game) {
            return scene_of(descriptor(), View(*game, Viewer::everyone), {});
        })
        .value_or(Scene());
}

std::string patrol_table(const Campaign& campaign, const Report& report, Side side) {
    std::vector<html::Row> rows;
    for (const Man& man : report.men) {
        if (man.side == side) {
            rows.push_back({{escaped(man.label()), std::to_string(man.tally.starting_ce.value_or(man.ce)),
                             man.is_dead() ? "dead" : std::to_string(man.ce)},
                            man.is_dead()});
        }
    }
    return html::table(heading_of(campaign, side), {"Man", "CE before", "After"}, rows);
}

std::string battle_section(const Campaign& campaign, std::size_t battle, const Chapter& chapter,
                           html::Album& album) {
    const Report& report = campaign.battles[battle];
    std::string text = fmt::format("<section class=\"chapter\" id=\"battle-{}\"><h2>{}</h2>\n"
                                   "<p class=\"lead\">{}.</p>\n",
                                   battle + 1, escaped(chapter.title), escaped(chapter.outcome));
    for (const std::string& paragraph : chapter.paragraphs) {
        text += fmt::format("<p>{}</p>\n", escaped(paragraph));
    }
    text += album.figure_of(*report.map, last_scene(report),
                            fmt::format("The table at the end of battle {}. {}", battle + 1,
                                        report.deeds.empty() ? "" : deeds_key));
    return text + side_by_side([&](Side side) { return patrol_table(campaign, report, side); }) +
           "</section>\n";
}

std::string roll_of(std::string_view heading, std::span<const Honour> honours) {
    std::string items;
    for (const Honour& honour : honours) {
        items += fmt::format("<li><b>{}.</b> {}</li>\n", escaped(honour.service.soldier.name),
                             escaped(honour.citation));
    }
    return fmt::format("<h4>{}</h4><ul class=\"roll\">\n{}</ul>\n", heading,
                       items.empty() ? R"(<li class="faint">None.</li>)" : items);
}

std::string roll_of_honour(const Campaign& campaign) {
    return fmt::format("<section class=\"chapter\"><h2>Roll of honour</h2>\n{}</section>\n",
                       side_by_side([&](Side side) {
                           return fmt::format("<h3>{}</h3>\n{}{}", heading_of(campaign, side),
                                              roll_of("Distinguished", the_distinguished(campaign, side)),
                                              roll_of("The fallen", the_fallen(campaign, side)));
                       }));
}

std::string roster(const Campaign& campaign, Side side) {
    const auto figure = [](int count) { return count == 0 ? "–" : std::to_string(count); };
    std::vector<html::Row> rows;
    for (const Service& service : service_of(campaign, side)) {
        const Soldier& soldier = service.soldier;
        rows.push_back({{escaped(soldier.name), figure(service.battles), figure(service.hits),
                         figure(service.kills), soldier.is_dead() ? "dead" : std::to_string(soldier.ce)},
                        soldier.is_dead()});
    }
    const Platoon& platoon = campaign.platoons[side];
    return html::table(heading_of(campaign, side), {"Man", "Battles", "Hits", "Kills", "CE"}, rows) +
           fmt::format("<p class=\"note\">{} CE in all, and {} of {} men at {} CE or more.</p>\n",
                       total_ce(platoon), fit_men(platoon), platoon.men.size(), fit_ce);
}

} // namespace

bool has_story(const View& view) {
    return view.game() == State::name && view.as<State>().campaign.exists();
}

std::string story_html(const View& view) {
    const Campaign& campaign = view.as<State>().campaign;
    if (!campaign.exists()) {
        return html::page("Skirmish", "<header><h1>No campaign has been started</h1></header>\n" +
                                          html::colophon(rulebook().credit));
    }
    std::vector<Chapter> chapters;
    html::Album album;
    std::string battles;
    for (std::size_t battle = 0; battle < campaign.battles.size(); ++battle) {
        chapters.push_back(chapter_of(campaign, battle));
        battles += battle_section(campaign, battle, chapters.back(), album);
    }
    std::string body = album.definitions() + masthead(campaign);
    if (!chapters.empty()) {
        body += overview(campaign, chapters) + battles + roll_of_honour(campaign);
    }
    body += fmt::format("<section><h2>The platoons</h2>\n{}</section>\n",
                        side_by_side([&](Side side) { return roster(campaign, side); }));
    return html::page(fmt::format("{} against {}", campaign.platoons.red.name, campaign.platoons.blue.name),
                      body + html::colophon(rulebook().credit));
}

} // namespace sandtable::skirmish
