#pragma once

#include "rules/table/rulebook.hpp"

namespace sandtable {

std::span<const Rulebook> rulebooks();

Result<const Rulebook*> find_rulebook(std::string_view game);
Result<const RuleTable*> find_rule_table(std::string_view name);

/// A game with no pieces of its own yet, and the usual options.
Result<std::unique_ptr<Game>> new_game(std::string_view game, const Table& table);

/// The `PositionReader` for our saves.
Result<std::unique_ptr<Position>> read_position(std::string_view game, const Value& snapshot);

} // namespace sandtable
