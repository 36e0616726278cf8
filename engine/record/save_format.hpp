#pragma once

#include "engine/record/record.hpp"

#include <functional>

// A save is lines of JSON: a header with the starting position, then a line for each step, undo and redo.

namespace sandtable {

/// Makes the position of the named game from a snapshot.
using PositionReader = std::function<Result<std::unique_ptr<Position>>(std::string_view game, const Value&)>;

struct ParsedSave {
    Record record;
    /// The last line stops part way, and was left out.
    bool cut_short = false;
};

Result<ParsedSave> parse_save(std::string_view text, const PositionReader& read_position);

std::string save_text(const Record& record);
/// `number` counts from 1.
std::string step_line(const Step& step, std::size_t number);
std::string cursor_line(std::size_t cursor);

} // namespace sandtable
