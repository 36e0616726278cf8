#pragma once

#include "engine/dice/odds.hpp"
#include "rules/skirmish/wounds.hpp"

namespace sandtable::skirmish {

inline constexpr Length blast_radius = inches(5);
inline constexpr Length longest_throw = inches(30);

/// (10 − 2D)², and nothing from 5" on, where the parabola would rise again.
int blast_loss(Length distance);
std::string blast_working(Length distance);

/// A grenade goes off, whoever it belongs to.
struct Burst {
    static constexpr std::string_view name = "burst";
    Point at{};

    static void fields(auto field) { field("at", &Burst::at, {.required = true}); }
};

struct Blast {
    struct Victim {
        PieceId id;
        /// From the burst to the edge of his base.
        Length distance;
        int loss = 0;
        bool fatal = false;
        /// What shields him, if anything does.
        std::string_view shield;
    };

    Point at{};
    /// Every living man who is near enough to lose CE, in the order placed.
    std::vector<Victim> victims;
    std::optional<PieceId> thrower;
};

/// What blocks sight shields from a blast, but for smoke and what grows.
SightConditions blast_conditions_of(const State& state);
/// The thrower is null for a grenade that was dropped.
Blast blast_at(const State& state, Point at, const Man* thrower);

Result<Blast> check(const State& state, const Burst& burst);
Value odds_reply(const State& state, const Blast& blast);
Value resolve(State& state, const Blast& blast, Play& play);

/// The first of a grenade's three actions.
struct TakeOut {
    static constexpr std::string_view name = "take-out";
    PieceId id;

    static void fields(auto field) { field("id", &TakeOut::id, {.required = true}); }
};

Result<TakeOut> check(const State& state, const TakeOut& order);
Value resolve(State& state, const TakeOut& order, Play& play);

struct PullPin {
    static constexpr std::string_view name = "pull-pin";
    PieceId id;

    static void fields(auto field) { field("id", &PullPin::id, {.required = true}); }
};

Result<PullPin> check(const State& state, const PullPin& order);
Value resolve(State& state, const PullPin& order, Play& play);

/// In free play it needs neither of the actions before it.
struct Throw {
    static constexpr std::string_view name = "throw";
    PieceId by;
    Point at{};
    /// By eye: it lands this far from his base towards `at`. It may still drift to one side.
    std::optional<Length> guess;

    static void fields(auto field) {
        field("by", &Throw::by, {.required = true});
        field("at", &Throw::at, {.required = true});
        field("guess", &Throw::guess, {.min = 0});
    }
};

/// How far a throw goes astray for each pip of d10 − d10: in its length, and to one side.
struct Spread {
    int percent = 0;
    int degrees = 0;
};

/// A guessed throw goes as far as the guess, as printed, and so all of its error is to the side.
Spread spread_of(const Options& options, bool is_blind, bool is_guessed);

/// For those two throws of d10 − d10. It is never past the longest throw.
Point landing_of(const Segment& flight, const Spread& spread, int scatter, int drift);

/// A throw that may be made. It is lobbed, so it needs no sight.
struct Lob {
    Throw order;
    /// From the edge of the thrower's base to where he aims.
    Gap flight;
    /// He cannot see the place.
    bool is_blind = false;
    Spread spread;
    /// If it lands where he aims.
    Blast intended;
};

/// A man who may throw now, wherever to.
Result<const Man*> throwing_man(const State& state, const PieceId& id);
Result<Lob> check(const State& state, const Throw& order);
/// The odds of each loss, for every man whom it could hurt.
std::map<PieceId, Odds<int>> lob_odds(const State& state, const Lob& lob);
Value odds_reply(const State& state, const Lob& lob);
Value resolve(State& state, const Lob& lob, Play& play);

} // namespace sandtable::skirmish
