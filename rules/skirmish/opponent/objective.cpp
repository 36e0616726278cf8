#include "rules/skirmish/opponent/objective.hpp"

#include "rules/skirmish/deployment.hpp"

#include <cmath>

namespace sandtable::skirmish::opponent {
namespace {

/// Any nearer, and he could not throw a grenade safely.
constexpr Length close_enough = inches(9);
/// The turns that are left before a stalemate when a man sets off for the centre.
constexpr int last_turns = 4;
constexpr int turns_a_sweep = 6;
/// A way across a huge table is sought a part at a time.
constexpr Length longest_way = inches(100);

const Man* nearest_to(Point point, std::span<const Man* const> men) {
    const auto found =
        std::ranges::min_element(men, {}, [&](const Man* man) { return distance(man->at, point); });
    return found == men.end() ? nullptr : *found;
}

/// The computer has no memory of where it has looked, so the turn tells it. The patrol goes in line abreast
/// to the enemy's zone, and then back and forth by other lanes.
Point sweep_point(const Situation& situation, const Man& man) {
    const State& state = situation.state;
    const int sweep = std::max(0, state.battle.turn - 1) / turns_a_sweep;
    const Box zone = zone_of(state, sweep % 2 == 0 ? enemy_of(situation.side) : situation.side);
    const auto to_his_left =
        std::ranges::count_if(situation.friends, [&](const Man* other) { return other->at.x < man.at.x; });
    const double lane = (static_cast<double>(to_his_left) + (sweep % 4 < 2 ? 0.5 : 0.1)) /
                        static_cast<double>(situation.friends.size());
    return {zone.min.x + zone.size().x * lane, zone.centre().y};
}

Objective heading_for(const Situation& situation, const Man& man, Point goal, Objective::Kind kind) {
    if (const Length whole = distance(man.at, goal); whole > longest_way) {
        goal = Segment{man.at, goal}.at(longest_way.units() / whole.units());
    }
    Survey& survey = situation.survey;
    const std::vector<Point>& way = survey.way(survey.spot_at(man.at), survey.spot_at(goal));
    if (way.empty() || (way.size() == 1 && within(distance(man.at, way.front()), man.base.width))) {
        return {};
    }
    Objective objective{.kind = kind, .way = {man.at, way.front()}};
    if (way.size() > 1) {
        objective.way.push_back(way[1]);
    }
    return objective;
}

} // namespace

double Objective::progress_at(Point at, int moves) const {
    double best = way.empty() ? 0 : -moves;
    for (int move = 1; move <= moves && move < std::ssize(way); ++move) {
        const double stride = std::max(distance(way[move - 1], way[move]), tolerance).units();
        best = std::max(best, move - distance(at, way[move]).units() / stride);
    }
    return best;
}

Objective objective_of(const Situation& situation, const Man& man) {
    const State& state = situation.state;
    const Point centre = state.table.map->size / 2.0;
    const bool holds_centre = &man == nearest_to(centre, situation.friends);
    const auto for_centre = [&] {
        return holds_centre ? heading_for(situation, man, centre, Objective::Kind::centre) : Objective();
    };
    const int quiet = state.battle.quiet_turns;
    if (!is_armed(man)) {
        return quiet > 0 ? for_centre() : Objective();
    }
    if (holds_centre && quiet > 0 && quiet >= state.options.stalemate_turns - last_turns) {
        return for_centre();
    }
    const Man* enemy = nearest_to(man.at, situation.enemies);
    if (!enemy) {
        return heading_for(situation, man, sweep_point(situation, man), Objective::Kind::search);
    }
    Survey& survey = situation.survey;
    const Line& line = survey.line(survey.spot_at(man.at), survey.spot_at(enemy->at));
    if (line.sight != Sight::blocked && within(line.range, close_enough)) {
        return {};
    }
    Objective objective = heading_for(situation, man, enemy->at, Objective::Kind::enemy);
    objective.enemy = enemy;
    return objective.way.empty() ? for_centre() : objective;
}

} // namespace sandtable::skirmish::opponent
