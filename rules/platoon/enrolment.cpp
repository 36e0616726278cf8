#include "rules/platoon/enrolment.hpp"

#include "engine/data/text.hpp"
#include "rules/platoon/organising.hpp"
#include <algorithm>

namespace sandtable::platoon {
namespace {

Result<> check_enrolled(const Enrol& order) {
    const auto is_a_section = [&](std::string_view name) {
        return name == headquarters || std::ranges::count(order.teams, name, &Team::section) > 0;
    };
    for (const Team& team : order.teams) {
        if (trimmed(team.name).empty() || trimmed(team.section).empty()) {
            return refuse("a team and its section each need a name");
        }
        if (is_a_section(team.name) || std::ranges::count(order.teams, team.name, &Team::name) > 1) {
            return refuse("more than one team or section is called {}", in_quotes(team.name));
        }
    }
    for (const Recruit& man : order.men) {
        if (man.rank == Rank::ranker && !find_team(order, man.team)) {
            return refuse("there is no team {}", in_quotes(man.team));
        }
        if (man.rank != Rank::ranker && !is_a_section(man.team)) {
            return refuse("a leader is with {}, but no team is in that section", in_quotes(man.team));
        }
    }
    return {};
}

} // namespace

Result<Enrol> check(const State& state, const Enrol& order) {
    if (!is_being_raised(state)) {
        return refuse("the campaign is under way, so a platoon can only be replaced by a fresh one");
    }
    return check_fighting(order.side).and_then([&] { return check_enrolled(order); }).map([&] {
        return order;
    });
}

Value resolve(State& state, const Enrol& order, Play& play) {
    Platoon& platoon = state.platoons[order.side];
    platoon.name = platoon.name.empty() ? "Platoon" : platoon.name;
    platoon.teams = order.teams;
    platoon.men.clear();
    for (const Recruit& man : order.men) {
        enlist(platoon, {.name = man.name, .rank = man.rank, .officer = man.officer, .team = man.team});
    }
    for (Team& team : platoon.teams) {
        team.establishment = static_cast<int>(std::min<std::size_t>(men_of(platoon, team.name).size(), 99));
    }
    std::erase_if(state.figures,
                  [&](const Figure& figure) { return figure.side == order.side && figure.man; });
    if (state.campaign) {
        state.campaign->standings[order.side].reputation = {};
    }
    play.report({.text = fmt::format("{} enrols a platoon of {}", title_of(order.side), platoon.men.size()),
                 .audience = Audience::all()});
    return {};
}

} // namespace sandtable::platoon
