#include "rules/battalion/discipline_die.hpp"

#include "engine/data/text.hpp"

namespace sandtable::battalion {

SteppedDie Trial::stepping() const {
    const Circumstances& is = circumstances;
    const auto when = [](bool applies, int steps) { return applies ? steps : 0; };
    std::vector<DieStep> all{
        {std::string(row_for(names("in the open", "hasty cover", "a prepared position", "a fortification"),
                             is.cover)),
         is.cover == Cover::open ? -1 : static_cast<int>(is.cover)},
        {"the HQ is with it", when(is.with_hq, 1)},
        {"no friends in sight", when(is.alone, -1)},
        {"assault troops", when(is.assault, 1)},
        {"stubborn in defences", when(is.stubborn, 1)},
        {"aggressive on the attack", when(is.aggressive, 1)},
        {"brittle", when(is.brittle, -lost)},
        {"hit by area fire", when(is.shelled, -1)},
        {"armour that it cannot fight", when(is.helpless, is.cover >= Cover::prepared ? -1 : -2)},
        {is.damage == Damage::pinned ? "a pinned element" : "an element hit", -static_cast<int>(is.damage)}};
    return {command, std::move(all)};
}

Conduct Trial::failure(const Options& options) const {
    const CommandDie stepped_die = die();
    if (!options.full_discipline || stepped_die <= CommandDie::d4) {
        return Conduct::disperses;
    }
    if (stepped_die <= CommandDie::d8) {
        return circumstances.cannot_fall_back ? Conduct::disperses : Conduct::falls_back;
    }
    return stepped_die <= CommandDie::d12 && circumstances.cannot_hide ? Conduct::falls_back : Conduct::hides;
}

Verdict roll_trial(const Trial& trial, const Purpose& purpose, const Options& options, Dice& dice) {
    const DieRoll roll = roll_die(trial.die(), purpose, dice);
    return {roll, roll.total > trial.lost ? std::nullopt : std::optional(trial.failure(options))};
}

std::string trial_working(const Trial& trial, DieRoll roll) {
    return fmt::format("{}: {}, and must exceed {}", trial.stepping().text(), to_text(trial.die(), roll),
                       trial.lost);
}

} // namespace sandtable::battalion
