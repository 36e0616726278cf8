#pragma once

#include "rules/battalion/command_die.hpp"

namespace sandtable::battalion {

// The discipline test itself, apart from any table.

/// The state of a unit's worst element.
enum class Damage { none, hit, pinned };
constexpr auto names_of(Damage /*tag*/) {
    return names("none", "hit", "pinned");
}

struct Circumstances {
    Cover cover = Cover::open;
    Damage damage = Damage::none;
    bool with_hq = false;
    bool alone = false;
    bool assault = false;
    bool stubborn = false;
    bool aggressive = false;
    bool brittle = false;
    bool shelled = false;
    bool helpless = false;
    // For the full version.
    bool cannot_hide = false;
    bool cannot_fall_back = false;

    static void fields(auto field) {
        field("cover", &Circumstances::cover, {.label = "Cover"});
        field("damage", &Circumstances::damage, {.label = "Worst element"});
        field("with_hq", &Circumstances::with_hq, {.label = "The HQ is with it"});
        field("alone", &Circumstances::alone, {.label = "It can see no friends"});
        field("assault", &Circumstances::assault, {.label = "Assault troops"});
        field("stubborn", &Circumstances::stubborn, {.label = "Stubborn, and in defences"});
        field("aggressive", &Circumstances::aggressive, {.label = "Aggressive, and on the attack"});
        field("brittle", &Circumstances::brittle, {.label = "Brittle"});
        field("shelled", &Circumstances::shelled, {.label = "Hit by area fire"});
        field("helpless", &Circumstances::helpless, {.label = "Sees armour that it cannot fight"});
        field("cannot_hide", &Circumstances::cannot_hide, {.label = "It has nowhere to hide"});
        field("cannot_fall_back", &Circumstances::cannot_fall_back, {.label = "It cannot fall back"});
    }
    bool operator==(const Circumstances&) const = default;
};

struct Trial {
    /// The battalion's command die, with its company steps.
    CommandDie command = CommandDie::d8;
    /// The sub-units lost so far.
    int lost = 0;
    Circumstances circumstances;

    SteppedDie stepping() const;
    CommandDie die() const { return stepping().die(); }
    Conduct failure(const Options& options) const;
};

struct Verdict {
    DieRoll roll;
    /// None if it passes.
    std::optional<Conduct> conduct;
};

Verdict roll_trial(const Trial& trial, const Purpose& purpose, const Options& options, Dice& dice);
/// Its steps, and then ": d6 rolls 3, and must exceed 1".
std::string trial_working(const Trial& trial, DieRoll roll);

} // namespace sandtable::battalion
