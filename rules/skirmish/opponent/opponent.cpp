#include "rules/skirmish/opponent/opponent.hpp"

#include "rules/skirmish/campaign.hpp"
#include "rules/skirmish/ending.hpp"
#include "rules/skirmish/opponent/computer.hpp"
#include "rules/skirmish/opponent/deciding.hpp"
#include "rules/table/editing.hpp"

namespace sandtable::skirmish {

Decision decide(const View& view, Side side, Level level, const std::atomic<bool>& hurry) {
    return opponent::decide(view.as<State>(), side, level, opponent::fitted_weights, hurry);
}

Value explained(const Decision& decision) {
    const auto is = [&](std::string_view verb) { return decision.command["do"] == Value(verb); };
    if (!decision.man && !is(Retreat::name) && !is(Concede::name)) {
        return decision.command;
    }
    return as_one_step({decision.command, command_of(Explain{decision.man, decision.why})});
}

} // namespace sandtable::skirmish
