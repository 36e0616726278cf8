#pragma once

#include "rules/platoon/roster.hpp"

namespace sandtable::platoon {

// What each nation's characters are drawn from.

struct Background {
    /// The highest 2d6 that gives it.
    int up_to = 12;
    std::string_view line;
    int age = 0;
    int co = 0;
    int men = 0;
    /// Young has one die for his age. From the ranks has an NCO's past and age; schooled only the past.
    enum class Path { usual, young, from_the_ranks, schooled } path = Path::usual;
};

const Background& background_for(Nation nation, bool officer, int two_dice);

/// One for each face of a d6.
std::span<const std::string_view> regions_of(Nation nation);
std::span<const std::string_view> surnames_of(Nation nation);

} // namespace sandtable::platoon
