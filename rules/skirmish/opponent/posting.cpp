#include "rules/skirmish/opponent/posting.hpp"

#include "engine/data/text.hpp"
#include "engine/terrain/routes.hpp"
#include "rules/skirmish/deployment.hpp"
#include "rules/skirmish/opponent/forecast.hpp"
#include "rules/skirmish/opponent/levels.hpp"
#include "rules/skirmish/opponent/teams.hpp"

#include <cmath>

namespace sandtable::skirmish::opponent {
namespace {

/// A larger zone is sampled.
constexpr double most_places = 400;
constexpr int strong_passes = 2;
/// What a neighbour costs whom the same grenade could catch, even if no enemy could throw one yet.
constexpr double crowding_cost = 10;

/// Those in the zone that have room, and are not on a man who is staying where he is.
std::vector<Spot> places_for(const Situation& situation, const State& posted, const Group& group) {
    State others = posted;
    std::erase_if(others.men, [&](const Man& man) {
        return std::ranges::any_of(group.men, [&](const Man* each) { return each->id == man.id; });
    });
    const Man& widest =
        **std::ranges::max_element(group.men, {}, [](const Man* man) { return man->base.width; });
    const Box zone = zone_of(posted, situation.side);
    const double spacing = std::max(1.0, std::ceil(std::sqrt(zone.size().x * zone.size().y / most_places)));
    std::vector<Spot> places;
    for (const Point point : lattice_in({zone.min / spacing, zone.max / spacing})) {
        if (check_deployed_at(others, widest, point * spacing)) {
            places.push_back(situation.survey.spot_at(point * spacing));
        }
    }
    return places;
}

void post(Fight& fight, int man, Spot spot, Pose pose) {
    Fighter& fighter = fight.ours.men[man];
    fighter.spot = spot;
    fighter.pose = pose;
    fighter.moves = 1;
    fight.survey(man);
}

/// Standing comes first, so that he lies down only if it gains something.
void post_best(Fight& fight, int man, std::span<const Spot> places, auto worth_of) {
    std::optional<std::tuple<double, Spot, Pose>> best;
    for (const Spot spot : places) {
        for (const Pose pose : {Pose::standing, Pose::prone}) {
            if (!fight.has_room(man, spot)) {
                continue;
            }
            post(fight, man, spot, pose);
            const double worth = worth_of(fight, man) - crowding_cost * fight.ours.men[man].crowding -
                                 (pose == Pose::prone ? fight.situation->weights.readiness : 0);
            if (!best || worth > std::get<double>(*best)) {
                best = {worth, spot, pose};
            }
        }
    }
    if (best) {
        post(fight, man, std::get<Spot>(*best), std::get<Pose>(*best));
    }
}

void post_by_lot(Fight& fight, std::span<const Spot> places) {
    SeededDice dice(seed_of(*fight.situation));
    for (int man = 0; man < fight.ours.size; ++man) {
        post_best(fight, man, places, [&](const Fight&, int) { return dice.roll({"", 1'000'000}); });
    }
}

void post_group(Fight& fight, std::span<const Spot> places, Level level, const std::atomic<bool>& hurry) {
    if (level == Level::random) {
        post_by_lot(fight, places);
        return;
    }
    for (int man = 0; man < fight.ours.size; ++man) {
        post_best(fight, man, places, standing_of);
    }
    for (int pass = 0; pass < strong_passes && level == Level::strong; ++pass) {
        for (int man = 0; man < fight.ours.size && !hurry; ++man) {
            post_best(fight, man, places, [](const Fight& tried, int) { return forecast(tried); });
        }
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
        post_group(fight, places_for(situation, posted, group), level, hurry);
        for (int man = 0; man < fight.ours.size; ++man) {
            const Fighter& fighter = fight.ours.men[man];
            if (fighter.moves > 0) {
                order.men.push_back({fighter.man->id, situation.survey.at(fighter.spot), fighter.pose});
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
