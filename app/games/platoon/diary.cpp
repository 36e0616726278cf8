#include "app/games/platoon/diary.hpp"

#include "app/games/platoon/brief.hpp"
#include "app/games/platoon/ladder_scene.hpp"
#include "app/games/platoon/standing_page.hpp"
#include "app/paper/html/album.hpp"
#include "app/paper/html/html.hpp"
#include "app/paper/html/line_chart.hpp"
#include "engine/data/text.hpp"
#include "rules/platoon/aftermath.hpp"
#include "rules/platoon/characters.hpp"
#include "rules/platoon/rulebook.hpp"

namespace sandtable::platoon {
namespace {

using html::escaped;

std::string banner_of(const Platoon& platoon, Side side) {
    return html::marker_of(side) + escaped(fmt::format("{}: {}", title_of(side), platoon.name));
}

std::string opinion_chart(const Campaign& campaign, std::string caption, int Fortunes::*past,
                          int Reputation::*present) {
    html::LineChart chart{.caption = std::move(caption), .axis = "After turn", .steps = {"Start"}};
    for (const Side side : both_sides) {
        chart.series.push_back(
            {side, std::string(title_of(side)), opinion_history(campaign, side, past, present)});
    }
    for (std::size_t turn = 1; turn < chart.series.front().values.size(); ++turn) {
        chart.steps.push_back(std::to_string(turn));
    }
    return html::figure_of(chart);
}

/// What the side went into the battle with, and its own account of it.
std::string preamble_of(const Fortunes& fortunes) {
    std::vector<std::string> facts;
    if (fortunes.starting_morale && fortunes.morale) {
        facts.push_back(fmt::format("Force Morale began at {} and ended at {}.", *fortunes.starting_morale,
                                    *fortunes.morale));
    }
    std::vector<std::string> supports;
    std::ranges::transform(fortunes.supports, std::back_inserter(supports), &Purchase::name);
    if (!supports.empty()) {
        facts.push_back(fmt::format("Supports: {}.", joined(supports, "; ")));
    }
    return (fortunes.account.empty()
                ? ""
                : fmt::format("<p class=\"account\">{}</p>\n", escaped(fortunes.account))) +
           (facts.empty() ? "" : fmt::format("<p class=\"note\">{}</p>\n", escaped(joined(facts, " "))));
}

std::string entries_of(const TurnRecord& turn, Side side) {
    std::string items;
    for (const Line& line : turn.lines) {
        if (line.side == side) {
            items += fmt::format("<li>{}.{}</li>\n", escaped(line.text),
                                 line.working.empty() ? ""
                                                      : fmt::format(R"( <span class="note">({})</span>)",
                                                                    escaped(line.working)));
        }
    }
    const std::string preamble = side == Side::neutral ? "" : preamble_of(turn.fortunes[side]);
    return items.empty() && preamble.empty()
               ? ""
               : fmt::format("<h4>{}{}</h4>{}<ul class=\"roll\">\n{}</ul>\n", html::marker_of(side),
                             title_of(side), preamble, items);
}

std::string turn_section(const Campaign& campaign, int number, html::Album& album) {
    const TurnRecord& turn = campaign.turns[number];
    std::string heading = number == 0 ? "The muster" : fmt::format("Turn {}", number);
    heading += turn.engagement ? ": " + heading_of(campaign, *turn.engagement) : "";
    std::string ladder;
    for (const Side holder : turn.holders) {
        ladder += html::marker_of(holder);
    }
    return fmt::format(
        "<section class=\"chapter\"><h2>{}</h2>\n{}{}{}{}</section>\n", escaped(heading),
        turn.table ? album.figure_of(**turn.table, {}, fmt::format("The table: {}.", (*turn.table)->name))
                   : "",
        html::side_by_side([&](Side side) { return entries_of(turn, side); }),
        entries_of(turn, Side::neutral),
        ladder.empty() ? "" : fmt::format("<p class=\"note\">The ladder: {}</p>\n", ladder));
}

std::string roll_call_of(const Platoon& platoon, Side side) {
    std::string leaders;
    std::vector<std::string> dead;
    for (const Man& man : platoon.men) {
        if (man.character) {
            const std::string medals = medals_text(man);
            leaders += fmt::format(
                "<li><b>{}.</b> {}{}{}</li>\n", escaped(title_of(platoon, man)),
                escaped(portrait_of(*man.character)),
                medals.empty() ? "" : fmt::format(" <b>{}.</b>", escaped(medals)),
                man.is_present() ? ""
                                 : fmt::format(" {} in turn {}.",
                                               capitalised(std::string(name_of(man.presence))), man.since));
        } else if (man.presence == Presence::dead && !man.name.empty()) {
            dead.push_back(title_of(platoon, man));
        }
    }
    return fmt::format(
        "<h3>{}</h3><p class=\"note\">{} present, {} away and {} lost.</p>\n<ul class=\"roll\">\n{}</ul>\n{}",
        banner_of(platoon, side), count_men(platoon, &Man::is_present),
        count_men(platoon, &Man::misses_a_turn), count_men(platoon, &Man::is_lost), leaders,
        dead.empty() ? "" : fmt::format("<p>Dead in the ranks: {}.</p>\n", escaped(joined(dead))));
}

std::string campaign_pages(const Campaign& campaign, const BySide<Platoon>& platoons, html::Album& album) {
    Scene ladder;
    add_ladder(ladder, campaign);
    // The page's own heading says what the ladder's would.
    std::erase_if(ladder.labels, [](const Label& label) { return label.kind == Label::Kind::result; });
    std::string body =
        fmt::format("<header><p class=\"kicker\">A campaign diary</p><h1>{}</h1>\n<p "
                    "class=\"lead\">{}.</p><p class=\"note\">{}</p></header>\n",
                    escaped(campaign.plan.title),
                    escaped(campaign.stage == Stage::over ? campaign.ending : turn_text(campaign)),
                    escaped(campaign.plan.story));
    body += album.figure_of(backdrop_of(campaign.plan), ladder,
                            "The ladder. Each rung's pips are its scenario's number.");
    body +=
        opinion_chart(campaign, "The CO's opinion of each platoon's leader.", &Fortunes::co, &Reputation::co);
    body += opinion_chart(campaign, "The men's opinion of him.", &Fortunes::men, &Reputation::men);
    for (int turn = 0; turn <= campaign.turn(); ++turn) {
        body += campaign.turns[turn].lines.empty() ? "" : turn_section(campaign, turn, album);
    }
    return body + fmt::format("<section class=\"chapter\"><h2>The platoons</h2>\n{}</section>\n",
                              html::side_by_side([&](Side side) {
                                  std::string rolls;
                                  for (const Platoon& earlier : campaign.standings[side].withdrawn) {
                                      rolls += roll_call_of(earlier, side);
                                  }
                                  return rolls + roll_call_of(platoons[side], side);
                              }));
}

} // namespace

bool has_diary(const View& view) {
    return view.game() == State::name && view.as<State>().campaign;
}

std::string diary_html(const View& view) {
    const auto& state = view.as<State>();
    html::Album album;
    std::string body;
    for (const Finished& finished : state.earlier) {
        body += campaign_pages(finished.campaign, finished.platoons, album);
    }
    body += campaign_pages(*state.campaign, state.platoons, album);
    return html::page(state.campaign->plan.title,
                      album.definitions() + body + html::colophon(rulebook().credit));
}

} // namespace sandtable::platoon
