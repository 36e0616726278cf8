#include "rules/battalion/command_die.hpp"
#include "engine/data/text.hpp"

#include <fmt/format.h>

namespace sandtable::battalion {
namespace {

int sides_of(CommandDie die) {
    return row_for(std::array{6, 6, 3, 4, 6, 8, 10, 12, 12, 16, 16, 20}, die);
}

} // namespace

CommandDie stepped(CommandDie die, int steps) {
    return static_cast<CommandDie>(
        std::clamp(static_cast<int>(die) + steps, 0, static_cast<int>(CommandDie::d20)));
}

CommandDie die_of(Grade grade) {
    using enum CommandDie;
    return row_for(std::array{d3, d4, d6, d8, d10}, grade);
}

int quality_die(Grade grade) {
    return sides_of(die_of(grade));
}

int company_steps(int companies, const Options& options) {
    return options.one_step_down ? std::max(-1, companies - 3) : companies - 3;
}

CommandDie command_die(Grade grade, int companies, const Options& options) {
    return stepped(die_of(grade), company_steps(companies, options));
}

SteppedDie::SteppedDie(CommandDie first, std::vector<DieStep> all) : base(first), steps(std::move(all)) {
    std::erase_if(steps, [](const DieStep& step) { return step.steps == 0; });
}

CommandDie SteppedDie::die() const {
    int total = 0;
    for (const DieStep& step : steps) {
        total += step.steps;
    }
    return stepped(base, total);
}

std::string SteppedDie::text() const {
    std::vector<std::string> parts{std::string(name_of(base))};
    for (const DieStep& step : steps) {
        parts.push_back(fmt::format("{} {}", with_sign(step.steps), step.reason));
    }
    return joined(parts);
}

DieRoll roll_die(CommandDie die, const Purpose& purpose, Dice& dice) {
    const int face = dice.roll({purpose, sides_of(die)});
    if (die <= CommandDie::d2) {
        return {face, (face > 3 ? 1 : 0) + (die == CommandDie::d2 ? 1 : 0)};
    }
    return {face, face + (die == CommandDie::d12_1 || die == CommandDie::d16_1 ? 1 : 0)};
}

int points_of(CommandDie die, DieRoll roll) {
    return die > CommandDie::d2 ? std::max(2, roll.total) : roll.total;
}

std::string to_text(CommandDie die, DieRoll roll) {
    if (die <= CommandDie::d2) {
        return fmt::format("{} (a d6) rolls {}, read as {}", name_of(die), roll.face, roll.total);
    }
    return fmt::format("{} rolls {}{}", name_of(die), roll.face, roll.total > roll.face ? " + 1" : "");
}

int act_limit(Grade grade) {
    return row_for(std::array{1, 1, 2, 2, 3}, grade);
}

} // namespace sandtable::battalion
