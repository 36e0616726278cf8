#include "rules/skirmish/opponent/errands.hpp"

#include "rules/skirmish/deployment.hpp"

#include <cmath>
#include <numeric>

namespace sandtable::skirmish::opponent {
namespace {

/// The turns that are left before a stalemate when a patrol sets off for the centre.
constexpr int last_turns = 4;
constexpr int turns_a_sweep = 6;
/// How far ahead of its zone a patrol forms a line to stop a crossing.
constexpr double picket_line = 14;

Station ring_round(Point centre, double reach) {
    return {{centre, centre}, inches(reach)};
}

/// Well inside the ring.
Station station_at(const Goal& goal, const Options& options) {
    return ring_round(goal.at, options.goal_reach.units() * 0.85);
}

/// On a coarse grid, so that a way to it serves again when it has shifted a little.
Station somewhere_near(Point point, double reach) {
    return ring_round(glm::round(point / 2.0) * 2.0, reach);
}

/// Three abreast across the way from one zone to the other, round a point.
std::vector<Station> pickets(const State& state, Point middle, double spacing) {
    const Point toward = zone_of(state, Side::blue).centre() - zone_of(state, Side::red).centre();
    const Point aside = std::abs(toward.x) > std::abs(toward.y) ? Point(0, spacing) : Point(spacing, 0);
    return {ring_round(middle - aside, 3), ring_round(middle, 3), ring_round(middle + aside, 3)};
}

Point toward(Point from, Point to, double length) {
    return from == to ? from : from + glm::normalize(to - from) * length;
}

class Errands {
public:
    Errands(Fight& fight, Side side)
        : situation_(*fight.situation), survey_(situation_.survey()), state_(situation_.state),
          mission_(state_.battle.mission), team_(fight.teams[side]), enemy_(fight.teams[enemy_of(side)]) {}

    void give() {
        using enum Mission::Kind;
        if (mission_.kind == none) {
            seek_the_enemy();
        } else if (mission_.kind == clash || mission_.kind == hold) {
            contest(mission_.goals.front());
        } else if (mission_.kind == raid) {
            mission_.is_attacker(team_.side) ? contest(nearest_dump(team_)) : guard_the_dumps();
        } else {
            mission_.is_attacker(team_.side) ? get_through() : bar_the_way();
        }
    }

private:
    Point at(const Fighter& fighter) const { return survey_.at(fighter.spot); }
    float turns_left() const {
        return static_cast<float>(situation_.terms.last_turn - state_.battle.turn + 1);
    }

    /// With so many turns in hand, beyond those that the walking takes.
    float weight_with(float slack) const {
        const Weights& weights = situation_.weights;
        return weights.progress *
               (1 + weights.urgency * std::clamp(weights.fighting_turns - slack, 0.0F, 7.0F));
    }

    /// The living, the nearest first.
    std::vector<std::pair<float, Fighter*>> by_nearness(Team& team, const Field& field) const {
        std::vector<std::pair<float, Fighter*>> men;
        for (Fighter& fighter : team.men()) {
            if (fighter.is_alive()) {
                men.emplace_back(survey_.moves_to(field, fighter.spot) + (fighter.is_down() ? 1.5F : 0),
                                 &fighter);
            }
        }
        std::ranges::stable_sort(men, {}, [](const auto& each) { return each.first; });
        return men;
    }

    const Fighter* enemy_nearest(Point point, bool must_be_known) const {
        const Fighter* nearest = nullptr;
        for (int place = 0; place < enemy_.size; ++place) {
            const Fighter& his = enemy_.fighters[place];
            if (his.is_alive() && (!must_be_known || team_.knows[place]) &&
                (!nearest || distance(at(his), point) < distance(at(*nearest), point))) {
                nearest = &his;
            }
        }
        return nearest;
    }

    Errand after(const Fighter& quarry, float weight) const {
        return {quarry.man ? Errand::Kind::hunt : Errand::Kind::search,
                &survey_.field_to(somewhere_near(at(quarry), 2.2)), weight};
    }

    void seek_the_enemy() {
        const bool is_stale =
            state_.battle.quiet_turns >= std::max(1, state_.options.stalemate_turns - last_turns);
        const float weight =
            weight_with(situation_.weights.fighting_turns - static_cast<float>(state_.battle.quiet_turns));
        const Field& sweep = survey_.field_to(stations_of(state_, team_.side).front());
        for (Fighter& fighter : team_.men()) {
            const Fighter* quarry = enemy_nearest(at(fighter), false);
            const bool is_armed = fighter.loaded + fighter.spare + fighter.grenades > 0;
            fighter.errand = quarry ? after(*quarry, weight) : Errand{Errand::Kind::search, &sweep, weight};
            fighter.errand = is_armed ? fighter.errand : Errand();
        }
        const Field& centre = survey_.field_to(ring_round(state_.table.map->size / 2.0, 1));
        if (const auto men = by_nearness(team_, centre); is_stale && !men.empty()) {
            men.front().second->errand = {Errand::Kind::goal, &centre, weight};
        }
    }

    /// The turns that it has to get into the ring and clear it.
    float slack_at(const Goal& goal, float moves) const {
        const int needed = situation_.terms.needed;
        const auto lacking = [&](Side side) { return static_cast<float>(needed - mission_.score[side]); };
        const Side enemy = enemy_.side;
        float slack =
            turns_left() - (mission_.kind == Mission::Kind::raid ? 3 * lacking(team_.side) - 2
                                                                 : std::min(2.0F, lacking(team_.side)));
        if (mission_.is_attacker(enemy)) {
            const auto his = by_nearness(enemy_, survey_.field_to(station_at(goal, state_.options)));
            const float his_time = (his.empty() ? 20 : his.front().first / 2) + lacking(enemy);
            slack = mission_.is_attacker(team_.side) ? std::min(slack, his_time + 1) : his_time + 2;
        }
        return slack - moves / 2;
    }

    /// Two make for the ring. The rest close up to it, and go after anyone who stands in their side's way.
    void contest(const Goal& goal) {
        const Field& ring = survey_.field_to(station_at(goal, state_.options));
        const Field& outskirts = survey_.field_to(ring_round(goal.at, state_.options.goal_reach.units() + 2));
        const auto men = by_nearness(team_, ring);
        if (men.empty()) {
            return;
        }
        const float weight = weight_with(slack_at(goal, men.front().first));
        const bool is_ahead = mission_.score[team_.side] > mission_.score[enemy_.side];
        const bool must_clear =
            mission_.is_attacker(team_.side) && (mission_.kind != Mission::Kind::clash || !is_ahead);
        const Fighter* holder = must_clear ? enemy_nearest(goal.at, false) : nullptr;
        holder =
            holder && is_at(goal, at(*holder), state_.options) && men.front().first < 1.5F ? holder : nullptr;
        for (std::size_t rank = 0; rank < men.size(); ++rank) {
            const float share = rank < 2 ? weight : std::midpoint(weight, situation_.weights.progress);
            men[rank].second->errand = holder
                                           ? after(*holder, share)
                                           : Errand{Errand::Kind::goal, rank < 2 ? &ring : &outskirts, share};
        }
    }

    const Goal& nearest_dump(Team& team) const {
        const auto remoteness = [&](const Goal& goal) {
            float moves = goal.is_destroyed ? 1e6 : 0;
            for (const auto& each : by_nearness(team, survey_.field_to(station_at(goal, state_.options)))) {
                moves += each.first;
            }
            // One that is known to be guarded is worth a walk to avoid.
            const Fighter* guard = &team == &team_ ? enemy_nearest(goal.at, true) : nullptr;
            return moves + (guard && is_at(goal, at(*guard), state_.options) ? 5.0F : 0);
        };
        return *std::ranges::min_element(mission_.goals, {}, remoteness);
    }

    /// Each station takes the nearest man in turn.
    void share_out(std::span<const Station> stations, float weight) {
        for (Fighter& fighter : team_.men()) {
            fighter.errand = {};
        }
        for (int turn = 0; turn < team_.size; ++turn) {
            const Field& field = survey_.field_to(stations[turn % stations.size()]);
            for (const auto& [moves, fighter] : by_nearness(team_, field)) {
                if (!fighter->errand.field) {
                    fighter->errand = {Errand::Kind::guard, &field, weight};
                    break;
                }
            }
        }
    }

    void guard_the_dumps() {
        std::vector<Station> stations = stations_of(state_, team_.side);
        float weight = situation_.weights.progress;
        if (team_.knows.any()) {
            const Goal& threatened = nearest_dump(enemy_);
            const Station ring = station_at(threatened, state_.options);
            stations.insert(stations.begin(), {ring, ring, ring});
            const auto men = by_nearness(team_, survey_.field_to(ring));
            weight = weight_with(slack_at(threatened, men.empty() ? 0 : men.front().first));
        }
        share_out(stations, weight);
    }

    void get_through() {
        const Field& field = survey_.field_to(stations_of(state_, team_.side).front());
        auto men = by_nearness(team_, field);
        std::ranges::stable_partition(men, [](const auto& each) { return each.second->is_courier; });
        const std::size_t runners = std::min<std::size_t>(situation_.terms.needed, men.size());
        float farthest = 0;
        for (std::size_t rank = 0; rank < runners; ++rank) {
            farthest = std::max(farthest, men[rank].first);
        }
        const float weight = weight_with(turns_left() - farthest / 2 - 1);
        const Errand::Kind kind =
            mission_.kind == Mission::Kind::crossing ? Errand::Kind::cross : Errand::Kind::goal;
        for (std::size_t rank = 0; rank < men.size(); ++rank) {
            const float escort = std::midpoint(weight, situation_.weights.progress);
            men[rank].second->errand = {kind, &field, rank < runners ? weight : escort};
        }
    }

    /// Once the enemy's line of advance is known, the patrol gets between him and where he is going.
    void bar_the_way() {
        const Station his_end = stations_of(state_, enemy_.side).front();
        const auto end_for = [&](Point from) { return glm::clamp(from, his_end.area.min, his_end.area.max); };
        const Fighter* leader = nullptr;
        const auto lead_of = [&](const Fighter& his) {
            return std::pair(his.is_courier, -distance(at(his), end_for(at(his))).units());
        };
        for (int place = 0; place < enemy_.size; ++place) {
            const Fighter& his = enemy_.fighters[place];
            leader = his.is_alive() && team_.knows[place] && (!leader || lead_of(his) > lead_of(*leader))
                         ? &his
                         : leader;
        }
        if (!leader) {
            share_out(stations_of(state_, team_.side), situation_.weights.progress);
            return;
        }
        const Point end = end_for(at(*leader));
        const double to_go = distance(at(*leader), end).units();
        const std::array across{
            somewhere_near(toward(end, at(*leader), std::min(picket_line, to_go / 2)), 4)};
        share_out(across, weight_with(static_cast<float>(to_go / 6) + 2));
    }

    const Situation& situation_;
    Survey& survey_;
    const State& state_;
    const Mission& mission_;
    Team& team_;
    Team& enemy_;
};

} // namespace

std::vector<Station> stations_of(const State& state, Side side) {
    const Mission& mission = state.battle.mission;
    const Box own = zone_of(state, side);
    const Box his = zone_of(state, enemy_of(side));
    if (mission.kind == Mission::Kind::crossing) {
        const Point front = glm::clamp(his.centre(), own.min, own.max);
        return mission.is_attacker(side) ? std::vector<Station>{{his.grown(-0.1), {}}}
                                         : pickets(state, toward(front, his.centre(), picket_line),
                                                   std::max(own.size().x, own.size().y) * 0.3);
    }
    if (mission.kind == Mission::Kind::ambush && !mission.is_attacker(side) && !mission.goals.empty()) {
        return pickets(state, toward(mission.goals.front().at, his.centre(), picket_line / 3), 6);
    }
    std::vector<Station> stations;
    for (const Goal& goal : mission.goals) {
        if (!goal.is_destroyed) {
            stations.push_back(station_at(goal, state.options));
        }
    }
    if (stations.empty()) {
        // With nothing to go on, it sweeps the table from end to end.
        stations.push_back(ring_round(
            (std::max(0, state.battle.turn - 1) / turns_a_sweep % 2 == 0 ? his : own).centre(), 4));
    }
    return stations;
}

void give_errands(Fight& fight, Side side) {
    Errands(fight, side).give();
    for (Fighter& fighter : fight.teams[side].men()) {
        fighter.errand.weight *= fighter.weapon == Weapon::smg ? fight.situation->weights.smg_progress : 1;
    }
}

} // namespace sandtable::skirmish::opponent
