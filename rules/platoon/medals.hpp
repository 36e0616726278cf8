#pragma once

#include "rules/platoon/tables.hpp"

namespace sandtable::platoon {

/// A nation's awards for officers or for NCOs, from the lowest.
std::span<const std::string_view> medal_ladder(Nation nation, bool officer);

int extra_dice_for(Feat feat);
std::string_view wording_of(Feat feat);

struct Citation {
    /// On the ladder.
    int step = 0;
    std::string working;
};

/// What he is put in for.
Citation roll_citation(const Subject& who, Nation nation, bool officer, int extra,
                       std::span<const Medal> held, Dice& dice);

/// A recommendation is decided within this many turns, the first included, or it lapses.
inline constexpr int turns_to_decide = 3;

enum class Decision { wait, lower, as_asked, higher };

constexpr auto names_of(Decision /*tag*/) {
    return names("wait", "lower", "as-asked", "higher");
}

Decision roll_decision(const Subject& who, bool same_turn, int modifier, Dice& dice);

} // namespace sandtable::platoon
