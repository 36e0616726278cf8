#pragma once

#include "engine/dice/odds.hpp"
#include "rules/battalion/combat_dice.hpp"
#include "rules/battalion/turn.hpp"

namespace sandtable::battalion {

// A house rule: each element of a company rolls one die at one enemy element, for one hit.

/// The order for a company to shoot at, or assault, an enemy element.
struct Engagement {
    /// Any element of the company.
    PieceId by;
    PieceId at;
    /// The host waives the command point and the order of play.
    bool anyway = false;

    static void fields(auto field) {
        field("by", &Engagement::by, {.required = true});
        field("at", &Engagement::at, {.required = true});
        field("anyway", &Engagement::anyway);
    }
};

struct Engaged {
    Act act;
    /// Those that the act lets take part.
    std::vector<const Element*> elements;
    const Element* target = nullptr;
};

/// The target must be an identified enemy that has deployed.
Result<Engaged> check_engagement(const State& state, const Engagement& order);

/// Experienced, for an element of no battalion.
Character character_of(const State& state, const Element& element);
/// Whoever fights is identified.
void give_away(State& state, const PieceId& id, Play& play);

struct Fire : Engagement {
    static constexpr std::string_view name = "fire";
};

struct Volley {
    struct Shot {
        PieceId by;
        Length range;
        Attempt attempt;
    };

    PieceId target;
    Protection protection = Protection::unprotected;
    /// In the order of their dice.
    std::vector<Shot> shots;
    /// Why each of the others cannot fire.
    std::vector<std::string> idle;
    /// None for a volley that is free.
    std::optional<Act> act;
};

enum class Surprise { if_hidden, ambush };

/// Refuses if none of them can fire.
Result<Volley> volley_of(const State& state, Elements firers, const Element& target, Surprise surprise);
int fire_volley(State& state, const Volley& volley, Play& play);

Result<Volley> check(const State& state, const Fire& order);
Odds<int> hit_odds(const Volley& volley);
Value odds_reply(const State& state, const Volley& volley);
Value resolve(State& state, const Volley& volley, Play& play);

/// The order that would do the most hits, and of equals the one at the target that has the most already.
std::optional<Fire> best_fire(const State& state, const Element& firer, bool anyway = false);

} // namespace sandtable::battalion
