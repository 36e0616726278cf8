#pragma once

#include "rules/skirmish/opponent/actions.hpp"

#include <atomic>

// How each level chooses. None chooses anything if nothing is worth an AF.

namespace sandtable::skirmish::opponent {

/// A kind of action by lot, and then one of that kind.
std::optional<Choice> random_choice(const Fight& fight);

/// What one of ours can give from where he is, less what he stands to take there.
double standing_of(const Fight& fight, int man);
/// The best single action.
std::optional<Choice> greedy_choice(const Fight& fight);

/// The first action of the best plan for the whole phase.
std::optional<Choice> strong_choice(const Fight& fight, const std::atomic<bool>& hurry);

/// For a patrol that is about to retreat: the best action that does harm in this very phase.
std::optional<Choice> parting_shot(const Fight& fight);

} // namespace sandtable::skirmish::opponent
