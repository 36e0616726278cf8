#pragma once

#include "engine/dice/dice.hpp"
#include "rules/battalion/forces.hpp"

namespace sandtable::battalion {

// The older method of artillery: one hit for certain, and more on a die's top face.

inline constexpr std::array extra_ladder{2, 3, 4, 6, 8, 10, 12, 16, 20};
/// In mm: each that a gun reaches steps the die down, or takes the next column of extra hits.
inline constexpr std::array<int, 3> calibres_that_step{75, 140, 160};
inline constexpr std::array calibre_columns{80, 125, 160};
/// Each that an AFV's armour reaches takes the next row.
inline constexpr std::array armour_rows{4, 7};

/// The guns' own, or their weapon's usual one.
int calibre_of(const Guns& guns);
/// "field", or "aircraft bomb".
std::string called(const Guns& guns);
/// Bombs, and then by calibre.
const Guns& heaviest_of(std::span<const Guns> guns);

struct ExtraDie {
    /// By the target alone.
    int usual = 6;
    int calibre_steps = 0;
    int gunner_steps = 0;
    int stack_steps = 0;
    int sides = 6;
};

/// `templates` is more than 1 only in a concentration.
ExtraDie extra_die(const Element& target, const Guns& guns, int templates);
int extra_hits(const Element& target, const Guns& guns);

struct ExtraRoll {
    ExtraDie die;
    int face = 0;
    int hits = 0;
};

ExtraRoll roll_extra(const Element& target, const Guns& guns, int templates, bool harassing,
                     const Subject& who, Dice& dice);
/// "d20, −3 for 203 mm: d10 rolls 10; 1 hit and 2 extra".
std::string extra_working(const Guns& guns, bool harassing, const ExtraRoll& roll);

} // namespace sandtable::battalion
