#include "rules/skirmish/mission_plans.hpp"

#include "engine/terrain/landmarks.hpp"
#include "engine/terrain/routes.hpp"
#include "rules/skirmish/briefing.hpp"
#include "rules/skirmish/deployment.hpp"

#include <cmath>

namespace sandtable::skirmish {
namespace {

/// Six men would lose each other on a wider front.
constexpr double widest_front = 48;

/// The ground between the zones. It runs the long way of the table: Red is at the left, or at the bottom.
class NoMansLand {
public:
    explicit NoMansLand(const State& state)
        : table_{{0, 0}, state.table.map->size},
          forward_(table_.max.x > table_.max.y ? Point(1, 0) : Point(0, -1)),
          depth_(state.options.deployment_depth.units()),
          breadth_(std::min({table_.max.x, table_.max.y, widest_front})) {
        const double length = std::max(table_.max.x, table_.max.y);
        gap_ = std::clamp(length - 2 * depth_, 0.0, state.options.no_mans_land.units());
    }

    /// `along` runs from 0 at that side's line to 1 at the other's, and `across` from −1 to 1.
    Point at(Side from, double along, double across) const {
        return table_.centre() + forward_of(from) * (along - 0.5) * gap_ +
               sideways() * across * breadth_ / 2.0;
    }

    std::vector<Point> zone_of(Side side) const {
        const Point back = at(side, 0, 1) - forward_of(side) * 2.0 * depth_;
        return {glm::clamp(at(side, 0, -1), table_.min, table_.max),
                glm::clamp(back, table_.min, table_.max)};
    }

    /// A goal that is out of its place along the table would favour one side, so that counts for more.
    double misplacement(Point ideal, Point at) const {
        return std::hypot(3 * glm::dot(at - ideal, forward_), 0.7 * glm::dot(at - ideal, sideways()));
    }

private:
    Point forward_of(Side side) const { return side == Side::red ? forward_ : -forward_; }
    Point sideways() const { return {-forward_.y, forward_.x}; }

    Box table_;
    Point forward_;
    double depth_;
    double breadth_;
    double gap_ = 0;
};

/// Where a mission's goals belong.
struct Siting {
    /// From the attacker's line to the defender's.
    double along = 0.5;
    std::vector<double> across;
    /// How far a goal will shift to be in a house.
    double for_a_house = 0;
};

Siting siting_of(const SetMission& order) {
    SeededDice dice(Seed(static_cast<std::uint64_t>(order.seed)));
    const double shift = (dice.roll({"", 7}) - 4) / 10.0;
    switch (order.kind) {
    case Mission::Kind::clash: return {0.5, {shift}, 5};
    case Mission::Kind::hold: return {0.6, {shift}, 16};
    case Mission::Kind::raid: return {0.6, {shift / 4 - 0.62, shift / 4, shift / 4 + 0.62}, 3};
    case Mission::Kind::ambush: return {0.8, {shift}, 4};
    default: return {};
    }
}

Point open_ground_near(const Obstacles& obstacles, Point ideal) {
    constexpr int tries = 600;
    for (int index = 0; index < tries; ++index) {
        const Point at = ideal + heading(Angle(index * 137.5)) * 0.4 * std::sqrt(index);
        if (obstacles.table.contains(at) && !obstruction_at(obstacles, at)) {
            return at;
        }
    }
    return ideal;
}

Goal goal_near(const State& state, const NoMansLand& land, Point ideal, double for_a_house) {
    const Obstacles& obstacles = state.table.map.index();
    Point best = ideal;
    double least = for_a_house;
    for (const Enclosure& room : obstacles.rooms) {
        if (const double shift = land.misplacement(ideal, room.bounds.centre()); shift < least) {
            best = room.bounds.centre();
            least = shift;
        }
    }
    const Point at = open_ground_near(obstacles, best);
    return {at, landmark_near(*state.table.map, at, best == ideal ? inches(3) : Length())
                    .value_or("the open ground")};
}

} // namespace

Result<SetMission> check(const State& state, const SetMission& order) {
    if (!state.battle.is_forming()) {
        return refuse("the mission can be changed only while the patrols muster or deploy");
    }
    return order.attacker == Side::neutral ? refuse("'attacker' must be red or blue")
                                           : Result<SetMission>(order);
}

Value resolve(State& state, const SetMission& order, Play& play) {
    lay_mission(state, order);
    play.report({.text = mission_announcement(state), .audience = Audience::all()});
    return {};
}

void lay_mission(State& state, const SetMission& order) {
    Mission& mission = state.battle.mission = {order.kind, order.attacker, order.seed};
    const NoMansLand land(state);
    const Siting siting = siting_of(order);
    for (const double across : siting.across) {
        mission.goals.push_back(
            goal_near(state, land, land.at(order.attacker, siting.along, across), siting.for_a_house));
    }
    for (const Side side : both_sides) {
        state.battle.patrols[side].zone = mission.exists() ? land.zone_of(side) : std::vector<Point>();
    }
    for (const Side side : both_sides) {
        line_up(state, side);
    }
}

SetMission mission_after(const Mission& last, Side attacker) {
    constexpr int kinds = enum_names<Mission::Kind>.size() - 1;
    const auto next = static_cast<Mission::Kind>(static_cast<int>(last.kind) % kinds + 1);
    return {last.exists() ? next : Mission::Kind::none, attacker, (last.seed + 1) % 1'000'000'000};
}

} // namespace sandtable::skirmish
