#pragma once

#include "engine/record/position.hpp"
#include "rules/platoon/state.hpp"
#include "rules/table/editing.hpp"

namespace sandtable::platoon {

// The bookkeeping of a game in play. Fire and movement are the core rulebook's, and the players enter their
// results.

Result<> check_in_play(const State& state, Side side);

/// Force Morale, Chain of Command points, and kills among supports.
struct SetTally {
    static constexpr std::string_view name = "tally";
    Side side = Side::red;
    std::optional<int> morale;
    std::optional<int> points;
    std::optional<int> others_killed;
    std::optional<int> command_dice;

    static void fields(auto field) {
        field("side", &SetTally::side, {.required = true});
        field("morale", &SetTally::morale, {.min = 0, .max = most_morale});
        field("points", &SetTally::points, {.min = 0, .max = 99});
        field("others_killed", &SetTally::others_killed, {.min = 0, .max = 999});
        field("command_dice", &SetTally::command_dice, {.min = 1, .max = most_command_dice});
    }
};

Result<SetTally> check(const State& state, const SetTally& order);
Value resolve(State& state, const SetTally& order, Play& play);

/// Marks kills on a team, or on one man, or on the man that a figure stands for. A negative count takes kills
/// back.
struct Kill {
    static constexpr std::string_view name = "kill";
    std::optional<Side> side;
    std::optional<std::string> team;
    std::optional<int> man;
    std::optional<PieceId> id;
    int count = 1;

    static void fields(auto field) {
        field("side", &Kill::side);
        field("team", &Kill::team);
        field("man", &Kill::man);
        field("id", &Kill::id);
        field("count", &Kill::count, {.min = -99, .max = 99});
    }
};

struct Killing {
    Side side = Side::red;
    /// Their numbers.
    std::vector<int> men;
    /// A figure that stands for no man of the platoon.
    std::optional<PieceId> other;
    bool takes_back = false;
};

Result<Killing> check(const State& state, const Kill& order);
Value resolve(State& state, const Killing& killing, Play& play);

struct Shock {
    static constexpr std::string_view name = "shock";
    Side side = Side::red;
    std::string team;
    std::optional<int> shock;
    std::optional<Nerve> nerve;

    static void fields(auto field) {
        field("side", &Shock::side, {.required = true});
        field("team", &Shock::team, {.required = true});
        field("shock", &Shock::shock, {.min = 0, .max = 99});
        field("nerve", &Shock::nerve);
    }
};

Result<Shock> check(const State& state, const Shock& order);
Value resolve(State& state, const Shock& order, Play& play);

/// What that much shock makes of so many men. The players are asked, and nothing is done for them.
Nerve nerve_for(int shock, int men, const Options& options);

/// A leader's wounds in this game, or a deed of his.
struct MarkLeader {
    static constexpr std::string_view name = "leader";
    Side side = Side::red;
    int man = 0;
    std::optional<int> wounds;
    std::optional<Feat> deed;
    /// The deed's extra dice, if not its usual ones.
    std::optional<int> extra;

    static void fields(auto field) {
        field("side", &MarkLeader::side, {.required = true});
        field("man", &MarkLeader::man, {.required = true});
        field("wounds", &MarkLeader::wounds, {.min = 0, .max = 9});
        field("deed", &MarkLeader::deed);
        field("extra", &MarkLeader::extra, {.min = 0, .max = 12});
    }
};

Result<MarkLeader> check(const State& state, const MarkLeader& order);
Value resolve(State& state, const MarkLeader& order, Play& play);

/// How far from a jump-off point a side's troops come on.
Length deployment_reach(const State& state, Side side);

/// Towards the nearest enemy that is known; or else, away from the side's own edge.
Angle facing_the_enemy(const State& state, Side side, Point at);

/// Puts a figure on the table for each man of a team or section who is in play, or moves those that are
/// there.
struct Deploy {
    static constexpr std::string_view name = "deploy";
    static constexpr bool sets_up = true;
    Side side = Side::red;
    std::string group;
    Point at{};
    Angle facing;
    /// Of all the group, only he comes on.
    std::optional<int> man;

    static void fields(auto field) {
        field("side", &Deploy::side, {.required = true});
        field("group", &Deploy::group, {.required = true});
        field("man", &Deploy::man);
        field("at", &Deploy::at, {.required = true});
        field("facing", &Deploy::facing);
    }
};

struct Deployment {
    Deploy order;
    std::vector<Figure> figures;
    /// The host may put them anywhere, and the log says if he has.
    bool is_within_reach = false;
};

Result<Deployment> check(const State& state, const Deploy& order);
Value resolve(State& state, const Deployment& deployment, Play& play);

/// Several figures' moves, with one line of the log.
struct MoveMen {
    static constexpr std::string_view name = "move-men";
    std::vector<Move> moves;

    static void fields(auto field) { field("moves", &MoveMen::moves, {.required = true, .longest = 1000}); }
};

Result<MoveMen> check(const State& state, const MoveMen& order);
Value resolve(State& state, const MoveMen& order, Play& play);

} // namespace sandtable::platoon
