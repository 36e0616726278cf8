#pragma once

#include "app/render/colour.hpp"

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

/// `title` is text and `body` is markup. The style sheet knows the classes `kicker`, `lead`, `note`,
/// `chapter`, `contents`, `pair` (two columns where there is room) and `roll`.
std::string page(std::string_view title, std::string_view body);

} // namespace sandtable::html
