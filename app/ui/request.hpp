#pragma once

#include "app/host/library.hpp"
#include "engine/data/files.hpp"

#include <variant>

namespace sandtable {

enum class Go { nowhere, first_screen, back_to_game, open_dialog, save_dialog, map_dialog, backups_dialog };

/// What a page asks of the application: to go somewhere, to start a game, or to open a file.
using Request = std::variant<Go, NewGame, Path>;

inline bool is_nothing(const Request& request) {
    return std::holds_alternative<Go>(request) && std::get<Go>(request) == Go::nowhere;
}

} // namespace sandtable
