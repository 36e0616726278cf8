#pragma once

#include "rules/skirmish/opponent/playout.hpp"

#include <atomic>

// How each level chooses. Each gives what it would do, the best first, as the real rules may yet refuse one.
// The list is empty if nothing is worth an AF.

namespace sandtable::skirmish::opponent {

/// A kind of action by lot, and then one of that kind.
std::vector<Script> random_choices(const Fight& fight);

/// Single actions, by what they gain at first sight.
std::vector<Script> greedy_choices(const Fight& fight);

/// Whether a move to there undoes the last thing that the man did.
bool is_step_back(const Deed& last, Point to, int turn);

/// The scripts that play out best over all the pictures of the fight.
std::vector<Script> strong_choices(std::span<const Fight> pictures, const std::atomic<bool>& hurry);

} // namespace sandtable::skirmish::opponent
