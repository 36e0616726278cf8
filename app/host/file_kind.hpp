#pragma once

#include "engine/data/fields.hpp"
#include "engine/data/files.hpp"

namespace sandtable {

/// Our own formats come first. `text` has no mark of what it is, as a CSV file has none.
enum class FileKind { save, map, scenario, campaign, settings, png, photograph, pdf, page, text, unknown };

constexpr auto names_of(FileKind /*tag*/) {
    return names("save", "map", "scenario", "campaign", "settings", "png", "photograph", "pdf", "page",
                 "text", "unknown");
}

/// By the stamp or the signature that its format gives it, and never by a file's name.
FileKind kind_of(std::string_view content);
/// `unknown` for one that cannot be read.
FileKind kind_of_file(const Path& path);

/// "a saved game".
std::string_view words_for(FileKind kind);

} // namespace sandtable
