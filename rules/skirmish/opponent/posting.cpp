#include "rules/skirmish/opponent/posting.hpp"

#include "engine/data/text.hpp"
#include "engine/terrain/routes.hpp"
#include "rules/skirmish/deployment.hpp"

#include "rules/skirmish/opponent/lineups.hpp"
#include "rules/skirmish/opponent/teams.hpp"

#include <cmath>

namespace sandtable::skirmish::opponent {
namespace {

/// A larger zone is sampled.
constexpr double most_places = 400;

/// For that man, among the others who are on the table.
Zone zone_for(const Situation& situation, State others, const Man& man) {
    const Box box = zone_of(others, man.side);
    const double step = std::max(1.0, std::ceil(std::sqrt(box.size().x * box.size().y / most_places)));
    Zone zone{.has_room = [state = std::move(others),
                           man](Point at) { return check_deployed_at(state, man, at).has_value(); },
              .spacing = man.base.width};
    for (const Point point : lattice_in({box.min / step, box.max / step})) {
        if (zone.has_room(point * step)) {
            zone.places.push_back(situation.survey.spot_at(point * step));
        }
    }
    return zone;
}

Zone own_zone(const Situation& situation, State posted, const Group& group) {
    std::erase_if(posted.men,
                  [&](const Man& man) { return std::ranges::count(group.men, man.id, &Man::id) > 0; });
    const auto widest =
        std::ranges::max_element(group.men, {}, [](const Man* man) { return man->base.width; });
    return zone_for(situation, std::move(posted), **widest);
}

/// None if he has deployed in view.
std::optional<Zone> enemy_zone(const Situation& situation) {
    const State& state = situation.state;
    Man anyone;
    anyone.side = enemy_of(situation.side);
    if (state.battle.patrols[anyone.side].deployed && !situation.enemies.empty()) {
        return std::nullopt;
    }
    return zone_for(situation, {.table = state.table, .options = state.options, .battle = state.battle},
                    anyone);
}

void line_up_team(Fight& fight, const Zone& zone, Level level, const std::atomic<bool>& hurry) {
    if (level == Level::random) {
        line_up_by_lot(fight, zone);
    } else if (level == Level::greedy) {
        line_up_greedily(fight, zone);
    } else {
        const std::optional<Zone> his_zone = enemy_zone(*fight.situation);
        line_up_strongly(fight, zone, his_zone ? &*his_zone : nullptr, hurry);
    }
}

bool is_sheltered(const Fight& fight, int man) {
    return std::ranges::none_of(
        std::span(fight.theirs.men).first(fight.theirs.size), [&](const Fighter& enemy) {
            return fight.situation->survey.line(enemy.spot, fight.ours.men[man].spot).sight == Sight::clear;
        });
}

} // namespace

Decision deployment_for(const Situation& situation, Level level, const std::atomic<bool>& hurry) {
    Deploy order{situation.side};
    State posted = situation.state;
    bool all_sheltered = true;
    for (const Group& group : groups_of(situation)) {
        Fight fight = fight_of(situation, group);
        const Zone zone = own_zone(situation, posted, group);
        line_up_team(fight, zone, level, hurry);
        for (int man = 0; man < fight.ours.size; ++man) {
            const Fighter& fighter = fight.ours.men[man];
            if (zone.has_room(fighter.at)) {
                order.men.push_back({fighter.man->id, fighter.at, fighter.pose});
                find_piece(posted.men, fighter.man->id)->at = order.men.back().at;
            }
            all_sheltered = all_sheltered && is_sheltered(fight, man);
        }
    }
    if (order.men.empty() || !check(situation.state, order)) {
        return {command_of(Deploy{situation.side}),
                {},
                "Deploy as the patrol stands",
                "the zone has no room to do better"};
    }
    const std::string_view why = all_sheltered ? "these places have cover from the enemy's side of the table"
                                               : "these places give the most fire for the least exposure";
    return {command_of(order),
            {},
            "Deploy the patrol",
            std::string(level == Level::random ? "the places were drawn by lot" : why)};
}

} // namespace sandtable::skirmish::opponent
