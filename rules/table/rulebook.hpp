#pragma once

#include "rules/table/game.hpp"
#include "rules/table/rule_table.hpp"
#include "rules/table/seating.hpp"

namespace sandtable {

/// A kind of file that one of a game's commands can name in place of giving its content.
struct Document {
    /// The command's field, and the name of the file's format.
    std::string_view field;
    std::string_view kind;
    Result<Value> (*read)(std::string_view text);
};

/// All that a game offers to the rest of the program.
struct Rulebook {
    std::string_view name;
    std::string_view title;
    /// Whose game it is.
    std::string_view credit;
    Result<std::unique_ptr<Game>> (*from_snapshot)(const Value& snapshot);
    std::vector<RuleTable> tables;
    /// What `new` lays if it is given no map. Any other must be in the same unit.
    Map bare_map{.name = "Bare table"};
    std::vector<Document> documents;
    Seating seating;
};

} // namespace sandtable
