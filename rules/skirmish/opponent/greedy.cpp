#include "rules/skirmish/opponent/levels.hpp"

namespace sandtable::skirmish::opponent {

std::vector<Script> greedy_choices(const Fight& fight) {
    const Tactician tactician(fight, fight.situation->side, {.follows_through = false});
    std::vector<Script> choices;
    for (int man = 0; man < fight.ours().size; ++man) {
        for (const Action& action : tactician.actions_of(man)) {
            if (action.gain > fight.situation->weights.effort) {
                choices.push_back({action});
            }
        }
    }
    std::ranges::stable_sort(choices, std::greater(),
                             [](const Script& choice) { return choice.first->gain; });
    return choices;
}

} // namespace sandtable::skirmish::opponent
