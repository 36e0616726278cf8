#include "rules/skirmish/opponent/levels.hpp"

namespace sandtable::skirmish::opponent {

std::optional<Choice> random_choice(const Fight& fight) {
    std::map<Action::Kind, std::vector<Action>> by_kind;
    for (int man = 0; man < fight.ours.size; ++man) {
        for (const Action& action : actions_of(fight, man)) {
            by_kind[action.kind].push_back(action);
        }
    }
    if (by_kind.empty()) {
        return std::nullopt;
    }
    SeededDice dice(fight.situation->seed());
    const auto draw = [&](const auto& lots) {
        return *std::next(lots.begin(), dice.roll({"", static_cast<int>(lots.size())}) - 1);
    };
    return Choice{draw(draw(by_kind).second)};
}

} // namespace sandtable::skirmish::opponent
