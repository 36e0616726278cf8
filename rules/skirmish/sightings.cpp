#include "rules/skirmish/sightings.hpp"

#include "engine/terrain/landmarks.hpp"
#include "engine/terrain/spotting.hpp"
#include <set>

namespace sandtable::skirmish {
namespace {

void report_sighting(const State& state, const Man& man, Audience witnesses, Play& play) {
    const auto place = landmark_near(*state.table.map, man.at, inches(2));
    play.report({.text = fmt::format("{} is {}{}", man.label(), man.is_dead() ? "found dead" : "seen",
                                     place ? ", by " + *place : ""),
                 .audience = witnesses,
                 .cues = {Cue::caption(man.at, man.is_dead() ? "Dead" : "Seen!")}});
}

void remember(State& state, const Man& man, LastSeen* last, Play& play) {
    const Audience witnesses = man.audience() & ~own_audience(man.side);
    if (!last || (!last->is_in_sight && last->ce > 0)) {
        report_sighting(state, man, witnesses, play);
    }
    std::vector<LastSeen>& all = state.battle.last_seen;
    last = last ? last : &*all.emplace(std::ranges::lower_bound(all, man.id, {}, &LastSeen::id));
    *last = {man.id,   man.label(), man.side,          man.at, man.weapon,
             man.pose, man.ce,      state.battle.turn, true,   witnesses};
}

/// Null if he has never been seen.
auto* sighting_of(auto& battle, const PieceId& id) {
    const auto found = std::ranges::lower_bound(battle.last_seen, id, {}, &LastSeen::id);
    return found != battle.last_seen.end() && found->id == id ? &*found : nullptr;
}

} // namespace

void remember_sightings(State& state, Play& play) {
    Battle& battle = state.battle;
    if (!battle.is_on() || !state.options.fog) {
        battle.last_seen.clear();
        return;
    }
    // One whom the host takes off the table, or hides, leaves no marker.
    std::set<PieceId> present;
    for (const Man& man : state.men) {
        if (!man.hidden) {
            present.insert(man.id);
        }
    }
    std::erase_if(battle.last_seen,
                  [&](const LastSeen& last) { return last.is_in_sight && !present.contains(last.id); });
    for (const Man& man : state.men) {
        LastSeen* last = sighting_of(battle, man.id);
        if (man.side != Side::neutral && man.audience().includes(viewer_of(enemy_of(man.side)))) {
            remember(state, man, last, play);
        } else if (last && std::exchange(last->is_in_sight, false) && last->ce > 0) {
            play.report({.text = last->name + " is lost to sight", .audience = last->audience});
        }
    }
}

const LastSeen* last_seen_by(const Battle& battle, const PieceId& id, Viewer viewer) {
    const LastSeen* last = sighting_of(battle, id);
    return last && last->audience.includes(viewer) ? last : nullptr;
}

std::vector<PieceId> enemies_in_sight(const State& state, Side side) {
    std::vector<Point> eyes;
    std::vector<Point> places;
    std::vector<const Man*> enemies;
    for (const Man& man : state.men) {
        if (!man.is_dead() && man.side == side) {
            eyes.push_back(man.at);
        } else if (!man.is_dead() && !man.hidden && are_enemies(man.side, side)) {
            places.push_back(man.at);
            enemies.push_back(&man);
        }
    }
    const std::vector<bool> is_seen = spotted(sight_conditions_of(state), eyes, places);
    std::vector<PieceId> ids;
    for (std::size_t index = 0; index < enemies.size(); ++index) {
        if (is_seen[index]) {
            ids.push_back(enemies[index]->id);
        }
    }
    return ids;
}

} // namespace sandtable::skirmish
