#include "rules/skirmish/opponent/levels.hpp"

namespace sandtable::skirmish::opponent {

std::vector<Script> random_choices(const Fight& fight) {
    const Tactician tactician(fight, fight.situation->side, {});
    std::map<Kind, std::vector<Action>> by_kind;
    for (int man = 0; man < fight.ours().size; ++man) {
        for (const Action& action : tactician.actions_of(man)) {
            by_kind[action.kind].push_back(action);
        }
    }
    Luck luck = fight.situation->luck().of(fight.phase_number).of(fight.ours().af);
    std::vector<Script> choices;
    while (!by_kind.empty()) {
        const auto kind = std::next(by_kind.begin(), luck.roll(static_cast<int>(by_kind.size())) - 1);
        choices.push_back({kind->second[luck.roll(static_cast<int>(kind->second.size())) - 1]});
        by_kind.erase(kind);
    }
    return choices;
}

} // namespace sandtable::skirmish::opponent
