#pragma once

#include "engine/dice/pool.hpp"

namespace sandtable {

inline constexpr std::size_t longest_pool_text = 200;

/// A roll as players write one: "2d6+1", "12 dice, 4+, reroll 1s", "4d6 drop the lowest". It has passed
/// `check_pool`.
Result<Pool> parse_pool(std::string_view text);
/// Whether its number needed is taken to be for each die, if it is not said to be: one die by itself can
/// reach it.
bool can_count_dice(const Pool& pool);

/// In a form that `parse_pool` reads as the same roll.
std::string to_text(const Pool& pool);
/// In whole sentences, so that a player can see how he has been understood.
std::string explanation_of(const Pool& pool);

} // namespace sandtable
