#pragma once

#include "engine/record/save_reading.hpp"
#include "rules/table/rulebook.hpp"

namespace sandtable {

std::span<const Rulebook> rulebooks();

Result<const Rulebook*> find_rulebook(std::string_view game);
Result<const RuleTable*> find_rule_table(std::string_view name);

/// A game with no pieces of its own yet, and the usual options.
Result<std::unique_ptr<Game>> new_game(std::string_view game, const Table& table);

/// Reads the text of a save of any of our games, in any format that has been released.
Result<ReadSave> read_save(std::string text);

} // namespace sandtable
