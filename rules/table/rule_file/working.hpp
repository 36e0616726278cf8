#pragma once

#include "rules/table/rule_file/ruleset.hpp"

namespace sandtable::rule_file {

/// One step, with the steps before it known. The roll, the odds and the explanation all start from this.
struct Working {
    /// What it comes to; or for a roll, what is added to the dice.
    Amount amount = 0.0;
    /// It is rolled `times` times. None if there are no dice to roll.
    std::optional<Pool> pool;
    int times = 0;
    /// The dice that pass are taken from `amount`.
    bool counts_misses = false;
    /// What each die would need with no modifiers, or the sum before them.
    std::optional<Amount> unmodified;
    /// The modifiers that apply, each with what it came to.
    std::vector<std::pair<const Modifier*, int>> applied;

    int dice() const { return pool ? times * pool->dice() : 0; }
    /// Like dice are thrown as one handful, so that their rerolls come after them all.
    bool is_one_handful() const {
        return pool && pool->dice() == 1 && (pool->counts_dice() || (pool->modifier == 0 && !pool->needed));
    }
};

/// Throws `Mistake`, naming the line.
Working work_out(const Step& step, const Givens& givens);

/// What a step comes to when it does nothing.
Amount nothing_from(const Step& step);
/// "8 d6, needing 5+ (4+, −1 Target in cover)". `count` stands for the number of dice, where it is not known
/// yet.
std::string explanation_of(const Step& step, const Working& working, std::string_view count = {});

} // namespace sandtable::rule_file
