#pragma once

#include "rules/skirmish/state.hpp"

// Setting up: the table, the two patrols, and where they may stand.

namespace sandtable::skirmish {

/// Along its own edge, red's being the bottom and blue's the top, unless the mission or scenario says
/// otherwise.
Box zone_of(const State& state, Side side);

/// Refuses a place where he has no room, or where his base is not wholly in his zone.
Result<> check_deployed_at(const State& state, const Man& man, Point at);

/// From some of the places along its front.
bool is_seen_from_enemy_zone(const State& state, const Man& man);

/// A part of a zone's front, from 0 to 1.
struct Stretch {
    double from = 0;
    double to = 1;
};

/// Spreads a side's living men along the front of its zone, out of the enemy's sight where they can be.
void take_posts(State& state, Side side, Stretch stretch);

/// The same for a mission. With none, the ground may be anything, and they are spaced evenly along the zone.
void line_up(State& state, Side side);

/// Opens the deployment of a single battle.
struct Deployment {
    static constexpr std::string_view name = "deployment";
    static constexpr bool sets_up = true;
    /// Two fresh patrols with the usual kit take the place of the men on the table.
    bool fresh = false;
    /// Two opposite corners of each zone.
    std::vector<Point> red_zone;
    std::vector<Point> blue_zone;

    static void fields(auto field) {
        field("fresh", &Deployment::fresh);
        field("red_zone", &Deployment::red_zone, {.longest = 2});
        field("blue_zone", &Deployment::blue_zone, {.longest = 2});
    }
};

Result<Deployment> check(const State& state, const Deployment& order);
Value resolve(State& state, const Deployment& order, Play& play);

struct Posting {
    PieceId id;
    Point at{};
    Pose pose = Pose::standing;

    static void fields(auto field) {
        field("id", &Posting::id, {.required = true});
        field("at", &Posting::at, {.required = true});
        field("pose", &Posting::pose);
    }
};

/// A side posts any of its men at once, and is ready.
struct Deploy {
    static constexpr std::string_view name = "deploy";
    static constexpr bool sets_up = true;
    Side side = Side::red;
    std::vector<Posting> men;

    static void fields(auto field) {
        field("side", &Deploy::side, {.required = true});
        field("men", &Deploy::men, {.longest = 1000});
    }
};

Result<Deploy> check(const State& state, const Deploy& order);
Value resolve(State& state, const Deploy& order, Play& play);

/// Changes the table before a battle, and lines the patrols up on it.
struct ChooseField {
    static constexpr std::string_view name = "field";
    static constexpr bool sets_up = true;
    /// One of these: a whole map, or the seed of a generated one.
    std::optional<Map> map;
    std::optional<int> seed;

    static void fields(auto field) {
        field("map", &ChooseField::map);
        field("seed", &ChooseField::seed, {.min = 0});
    }
};

/// Whether a skirmish can be fought on it.
Result<> check_field(const Map& map);
Result<Map> check(const State& state, const ChooseField& order);
Value resolve(State& state, const Map& map, Play& play);

} // namespace sandtable::skirmish
