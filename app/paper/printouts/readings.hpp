#pragma once

#include "rules/table/rule_table.hpp"

namespace sandtable::printouts {

/// What one of a game's tables gives for one query, found by running it on every throw of its dice.
struct Reading {
    /// "d6" or "2d6"; empty if it rolls nothing, or if only the odds can be given.
    std::string dice;
    /// "1–3: safe" for each run of throws; or the one result; or "safe 50%" for each outcome.
    std::vector<std::string> results;
};

Reading reading_of(const RuleTable& table, const Value& query, const Value& options);

} // namespace sandtable::printouts
