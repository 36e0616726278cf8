#pragma once

#include <optional>
#include <string>

namespace sandtable::ui {

// Fields of several lines, which wrap. Enter finishes, and a blank line parts two paragraphs.

/// Changes `value` with every key. True when Enter is pressed in it.
bool live_text_box(std::string_view label, std::string& value, int lines);
/// Gives the new text when the player presses Enter or leaves the box.
std::optional<std::string> text_box(std::string_view label, const std::string& value, int lines);

} // namespace sandtable::ui
