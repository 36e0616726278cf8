#pragma once

#include "rules/battalion/discipline_die.hpp"
#include "rules/battalion/one_die.hpp"

namespace sandtable::battalion {

// The dice for direct fire and close assault, apart from any table. All of it is a house rule: the original
// has neither.

/// What direct fire and an assault must roll.
int needed_against(Protection protection, const Options& options);

/// A gun, or an AFV that is closed.
bool is_heavy(const Element& element);
Band reach_of_fire(const Element& firer);

/// Within close, within firefight, or beyond.
enum class Range { close, firefight, beyond };
constexpr auto names_of(Range /*tag*/) {
    return names("close", "firefight", "beyond");
}

struct FireFactors {
    Grade grade = Grade::experienced;
    Range range = Range::firefight;
    bool heavy = false;
    bool pinned = false;
    bool surprise = false;

    SteppedDie stepping() const;
    static void fields(auto field) {
        field("grade", &FireFactors::grade, {.label = "Grade"});
        field("range", &FireFactors::range, {.label = "Range"});
        field("heavy", &FireFactors::heavy, {.label = "A gun or a tank"});
        field("pinned", &FireFactors::pinned, {.label = "The firer is pinned"});
        field("surprise", &FireFactors::surprise, {.label = "From hiding"});
    }
};

struct AssaultFactors {
    Grade grade = Grade::experienced;
    int elements = 1;
    bool assault_troops = false;
    Damage damage = Damage::none;
    /// The target's friends within close of it that are not pinned.
    int supports = 0;

    SteppedDie stepping() const;
    static void fields(auto field) {
        field("grade", &AssaultFactors::grade, {.label = "Grade"});
        field("elements", &AssaultFactors::elements, {.label = "Elements going in", .min = 1, .max = 99});
        field("assault", &AssaultFactors::assault_troops, {.label = "Assault troops"});
        field("damage", &AssaultFactors::damage, {.label = "The target is"});
        field("supports", &AssaultFactors::supports, {.label = "Its friends close by", .min = 0, .max = 99});
    }
};

/// A die that must reach a number.
struct Attempt {
    SteppedDie die;
    int needs = 1;

    struct Outcome {
        bool succeeds = false;
        /// "d8, +1 within close: d10 rolls 6, needing 5".
        std::string working;
    };
    Outcome roll(const Purpose& purpose, Dice& dice) const;
    double chance() const;
};

} // namespace sandtable::battalion
