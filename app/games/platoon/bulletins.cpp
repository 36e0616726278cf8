#include "app/games/platoon/bulletins.hpp"

#include "app/games/platoon/brief.hpp"
#include "engine/data/text.hpp"
#include "rules/platoon/aftermath.hpp"

namespace sandtable::platoon {
namespace {

bool is_under_way(const State& state) {
    return !state.patrol_markers.empty() || !state.jump_off_points.empty() || !state.figures.empty() ||
           state.phase.number > 0 || killed_of(state, Side::red) + killed_of(state, Side::blue) > 0;
}

Bulletin briefing_of(const State& state, const Engagement& engagement) {
    Bulletin bulletin{heading_of(*state.campaign, engagement), engagement.attacker,
                      fmt::format("Scenario {}, {}. {}", static_cast<int>(engagement.scenario),
                                  title_of(engagement.scenario),
                                  joined(amendments_for(*state.campaign, engagement), " "))};
    for (const Side side : both_sides) {
        const Platoon& platoon = state.platoons[side];
        std::vector<std::string>& column = bulletin.columns[side] = {platoon.name};
        if (const Man* leader = find_man(platoon, state.campaign->standings[side].reputation.leader);
            leader && leader->is_present()) {
            column.push_back("Led by " + title_of(platoon, *leader));
        }
        for (const BriefItem& item : side_brief(state, side)) {
            column.push_back(fmt::format("{}: {}", item.label, item.text));
        }
        if (const std::optional<int> morale = state.tallies[side].morale) {
            column.push_back(fmt::format("Force Morale {}", *morale));
        }
    }
    return bulletin;
}

Bulletin news_of(const State& state, Step step) {
    Bulletin bulletin{std::string(title_of(step))};
    for (const Side side : both_sides) {
        std::vector<std::string>& column = bulletin.columns[side] = {state.platoons[side].name};
        for (const Line& line : state.campaign->now().lines) {
            if (line.step == step && line.side != enemy_of(side)) {
                // In that step, the small print is the men's names.
                const bool has_names = step == Step::casualties && !line.working.empty();
                column.push_back(has_names ? fmt::format("{}. {}", line.text, capitalised(line.working))
                                           : line.text);
            }
        }
        if (column.size() == 1) {
            column.emplace_back("No change");
        }
    }
    return bulletin;
}

std::optional<Bulletin> news_of_turn(const State& state) {
    const Campaign& campaign = *state.campaign;
    if (campaign.stage == Stage::battle) {
        return is_under_way(state) ? std::nullopt : std::optional(briefing_of(state, *campaign.engagement()));
    }
    const std::vector<Line>& lines = campaign.now().lines;
    if (campaign.stage == Stage::aftermath && !lines.empty() && lines.back().step > Step::withdrawal) {
        return news_of(state, *lines.back().step);
    }
    const std::optional<BattleResult> result = battle_result(state);
    return result ? std::optional(bulletin_of(*result)) : std::nullopt;
}

} // namespace

std::optional<Bulletin> bulletin_for(const View& view) {
    const auto& state = view.as<State>();
    if (state.campaign && state.campaign->stage != Stage::over) {
        std::optional<Bulletin> news = news_of_turn(state);
        if (news) {
            news->heading = fmt::format("Turn {}: {}", state.campaign->turn(), news->heading);
        }
        return news;
    }
    const std::optional<BattleResult> result = battle_result(state);
    return result ? std::optional(bulletin_of(*result)) : std::nullopt;
}

} // namespace sandtable::platoon
