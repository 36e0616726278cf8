#include "rules/skirmish/opponent/opponent.hpp"

#include "rules/skirmish/opponent/computer.hpp"
#include "rules/skirmish/opponent/deciding.hpp"
#include "rules/table/editing.hpp"

namespace sandtable::skirmish {

Decision decide(const View& view, Side side, Level level, const std::atomic<bool>& hurry) {
    return opponent::decide(view.as<State>(), side, level, opponent::fitted_weights, hurry);
}

Value explained(const Decision& decision) {
    if (!decision.man) {
        return decision.command;
    }
    return as_one_step({decision.command, command_of(Explain{decision.man, decision.why})});
}

} // namespace sandtable::skirmish
