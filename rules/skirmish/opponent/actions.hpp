#pragma once

#include "rules/skirmish/opponent/fight.hpp"

namespace sandtable::skirmish::opponent {

/// What one of ours could do next. A shot has the burst that suits it, a throw the best safe aim, and a move
/// ends on the lattice or on the way to his objective.
std::vector<Action> actions_of(const Fight& fight, int man);

/// An action, and the same man's next if it is half of a plan.
struct Choice {
    Action action;
    std::optional<Action> then;
};

/// The action as a command, if the real rules accept it.
std::optional<Value> command_for(const Fight& fight, const Action& action);

} // namespace sandtable::skirmish::opponent
