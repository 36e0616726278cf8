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
};

Result<Blast> check(const State& state, const Burst& burst);
Value odds_reply(const State& state, const Blast& blast);
Value resolve(State& state, const Blast& blast, Play& play);

struct Throw {
    static constexpr std::string_view name = "throw";
    PieceId by;
    Point at{};

    static void fields(auto field) {
        field("by", &Throw::by, {.required = true});
        field("at", &Throw::at, {.required = true});
    }
};

/// A throw that may be made. It is lobbed, so it needs no sight.
struct Lob {
    Throw order;
    /// From the edge of the thrower's base to where he aims.
    Gap flight;
    /// If it lands where he aims.
    Blast intended;
};

Result<Lob> check(const State& state, const Throw& order);
/// From the shortest that it can fall to the longest.
Segment landing_range(const State& state, const Lob& lob);
/// The odds of each loss, for every man whom it could hurt.
std::map<PieceId, Odds<int>> lob_odds(const State& state, const Lob& lob);
Value odds_reply(const State& state, const Lob& lob);
Value resolve(State& state, const Lob& lob, Play& play);

} // namespace sandtable::skirmish
