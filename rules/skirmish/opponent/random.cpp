#include "rules/skirmish/opponent/levels.hpp"

#include <cmath>

namespace sandtable::skirmish::opponent {

Seed seed_of(const Situation& situation) {
    std::uint64_t bits = situation.state.battle.phase_number() + 2;
    const auto stir = [&](double number) { bits = bits * 1'000'003 + std::llround(number * 16); };
    stir(static_cast<double>(situation.state.table.map->features.size()));
    for (const Man* man : situation.friends) {
        stir(man->at.x);
        stir(man->at.y);
        stir(man->ce);
        stir(man->actions);
    }
    return Seed(bits);
}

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
    SeededDice dice(seed_of(*fight.situation));
    const auto draw = [&](const auto& lots) {
        return *std::next(lots.begin(), dice.roll({"", static_cast<int>(lots.size())}) - 1);
    };
    return Choice{draw(draw(by_kind).second)};
}

} // namespace sandtable::skirmish::opponent
