#pragma once

#include "engine/dice/odds.hpp"
#include "rules/skirmish/wounds.hpp"

namespace sandtable::skirmish {

/// What a target offers the firer.
struct Exposure {
    Pose pose = Pose::standing;
    bool concealed = false;
};

/// chance = weapon factor − range + rounds fired + modifier
struct HitSum {
    Weapon weapon = Weapon::rifle;
    /// In whole inches.
    int range = 0;
    int rounds = 0;
    /// The modifiers, each 0 where it does not apply.
    int concealed = 0;
    int kneeling = 0;
    int prone = 0;
    /// The total, held to 0..100.
    int chance = 0;
};

HitSum hit_sum(Weapon weapon, Length range, int rounds, Exposure target, const Options& options);

/// Before it is held to 0..100.
int total_of(const HitSum& sum);

/// "rifle 99 − range 30 + rounds 3 = 72".
std::string to_text(const HitSum& sum);

struct Fire {
    static constexpr std::string_view name = "fire";
    PieceId by;
    PieceId at;
    int rounds = 1;
    /// The host's ruling, in place of the line on the map.
    std::optional<Sight> sight;

    static void fields(auto field) {
        field("by", &Fire::by, {.required = true});
        field("at", &Fire::at, {.required = true});
        field("rounds", &Fire::rounds, {.required = true, .min = 1, .max = most_rounds});
        field("sight", &Fire::sight);
    }
};

/// A shot that may be taken.
struct Shot {
    Fire order;
    Length range;
    Sighting sighting;
    HitSum sum;
};

struct ShotOdds {
    /// A miss is a loss of 0.
    Odds<int> loss;
    /// For hits only, so that they add up to the chance of one.
    Odds<Reaction> reaction;
};

Result<Shot> check(const State& state, const Fire& fire);
ShotOdds shot_odds(const State& state, const Shot& shot);
Value odds_reply(const State& state, const Shot& shot);
Value resolve(State& state, const Shot& shot, Play& play);

struct Load {
    static constexpr std::string_view name = "load";
    PieceId id;

    static void fields(auto field) { field("id", &Load::id, {.required = true}); }
};

struct Loading {
    PieceId id;
    int rounds = 0;
};

Result<Loading> check(const State& state, const Load& load);
Value resolve(State& state, const Loading& loading, Play& play);

} // namespace sandtable::skirmish
