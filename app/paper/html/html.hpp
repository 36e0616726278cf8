#pragma once

#include "app/scene/colour.hpp"

#include <functional>
#include <string>

// The shell of an exported page: one file that fetches nothing and runs nothing.

namespace sandtable::html {

/// Safe between tags and within a quoted attribute, in HTML and in SVG.
std::string escaped(std::string_view text);

/// "#d63b2f". The alpha is left out.
std::string hex_of(Colour colour);

/// A heading, or a cell of a row. It is markup, so text must be escaped first.
using Cells = std::vector<std::string>;

struct Row {
    Cells cells;
    /// Greyed, as for the dead.
    bool is_faint = false;
};

/// The first column names each row, and the rest are figures. The caption is markup.
std::string table(std::string_view caption, const Cells& headings, std::span<const Row> rows);

/// Red's markup and Blue's, in two columns where there is room.
std::string side_by_side(const std::function<std::string(Side)>& column);

/// Credits the game's authors, in text, and says that they do not endorse the page.
std::string colophon(std::string_view credit);

/// `title` is text and `body` is markup. The style sheet knows the classes `kicker`, `lead`, `note`,
/// `chapter`, `contents` and `roll`.
std::string page(std::string_view title, std::string_view body);

} // namespace sandtable::html
