#pragma once

#include "engine/dice/dice.hpp"
#include "rules/battalion/forces.hpp"
#include "rules/battalion/options.hpp"

namespace sandtable::battalion {

/// The ladder that command and discipline dice step along.
enum class CommandDie { d1, d2, d3, d4, d6, d8, d10, d12, d12_1, d16, d16_1, d20 };
constexpr auto names_of(CommandDie /*tag*/) {
    return names("d1", "d2", "d3", "d4", "d6", "d8", "d10", "d12", "d12+1", "d16", "d16+1", "d20");
}

/// It stops at the ends.
CommandDie stepped(CommandDie die, int steps);
CommandDie die_of(Grade grade);
/// The sides of that die.
int quality_die(Grade grade);
int company_steps(int companies, const Options& options);
CommandDie command_die(Grade grade, int companies, const Options& options);

struct DieStep {
    std::string reason;
    int steps = 0;
};

/// A die, and the reasons that move it along the ladder.
struct SteppedDie {
    /// It keeps only the steps that apply.
    SteppedDie(CommandDie first, std::vector<DieStep> all);

    CommandDie base;
    std::vector<DieStep> steps;

    CommandDie die() const;
    /// "d8, +1 hasty cover, −2 a pinned element".
    std::string text() const;
};

struct DieRoll {
    int face = 0;
    int total = 0;
};

/// A d1 or a d2 is a d6, read in halves.
DieRoll roll_die(CommandDie die, const Purpose& purpose, Dice& dice);
/// A total of 1 counts as 2, but on those two.
int points_of(CommandDie die, DieRoll roll);
/// "d12+1 rolls 7 + 1", or "d2 (a d6) rolls 5, read as 2".
std::string to_text(CommandDie die, DieRoll roll);

/// How often an element may act in a turn.
int act_limit(Grade grade);

} // namespace sandtable::battalion
