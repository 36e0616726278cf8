#pragma once

#include "rules/table/rule_file/lines.hpp"
#include "rules/table/rule_file/ruleset.hpp"

namespace sandtable::rule_file {

/// Reads the formulas of one procedure, and notes in it what they need. It throws `Mistake`.
class FormulaReader {
public:
    FormulaReader(const Ruleset& rules, Procedure& procedure) : rules_(rules), procedure_(procedure) {}

    /// All of the text.
    Formula read(std::string_view text);
    /// "target's Pins", or a track's name.
    Fact take_fact(Cursor& cursor);
    Fact::Owner take_unit(Cursor& cursor);
    /// The word that a fact can be, in the file's own spelling; none if it is a number, or can be any word.
    std::optional<std::string> take_choice(Cursor& cursor, const Fact& fact) const;
    Formula formula_of(const Fact& fact);

private:
    Formula condition(Cursor& cursor);
    Formula comparison(Cursor& cursor);
    Formula likeness(Cursor& cursor, Formula left);
    Formula sum(Cursor& cursor);
    Formula product(Cursor& cursor);
    Formula term(Cursor& cursor);
    Formula call(Cursor& cursor, Formula function, std::string_view name, std::size_t arguments);
    std::vector<Fact> facts_of(Fact::Owner owner) const;
    std::vector<std::string_view> choices_for(const Fact& fact) const;

    const Ruleset& rules_;
    Procedure& procedure_;
};

Procedure procedure_in(const Section& section, const Ruleset& rules);

} // namespace sandtable::rule_file
