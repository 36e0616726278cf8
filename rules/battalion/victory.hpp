#pragma once

#include "rules/battalion/state.hpp"

namespace sandtable::battalion {

// Who holds what, and who has won. All of it is a house rule.

struct Hold {
    Point at{};
    /// The only side with an element within close that is not pinned. If none has one, the defender.
    Side holder = Side::neutral;
    bool is_contested = false;

    static void fields(auto field) {
        field("at", &Hold::at);
        field("holder", &Hold::holder);
        field("contested", &Hold::is_contested);
    }
};

/// Both sides' objectives, as far as this state knows them, in an order that does not say whose they are.
std::vector<Point> objectives_in(const State& state);
/// As far as this state's elements show.
std::vector<Hold> holds_in(const State& state);

/// What it takes to win, in a sentence or two.
std::string victory_conditions(const Options& options);

std::optional<BattleResult> result_at_end_of_turn(const State& state);
void end_battle(State& state, const BattleResult& result, Play& play);
void count_fielded(State& state);
/// Ends the battle if a side has no company left. A side's view, which has no count, cannot tell.
void notice_rout(State& state, Play& play);

struct EndBattle {
    static constexpr std::string_view name = "end-battle";
    /// The one that gives up. If neutral, it is judged as after the last turn.
    Side side = Side::neutral;

    static void fields(auto field) { field("side", &EndBattle::side); }
};

Result<EndBattle> check(const State& state, const EndBattle& order);
Value resolve(State& state, const EndBattle& order, Play& play);

/// Sets the result aside.
struct PlayOn {
    static constexpr std::string_view name = "play-on";

    static void fields(auto /*field*/) {}
};

Result<PlayOn> check(const State& state, const PlayOn& order);
Value resolve(State& state, const PlayOn& order, Play& play);

} // namespace sandtable::battalion
