#pragma once

#include "engine/data/files.hpp"
#include "engine/geometry/polygon.hpp"

#include <functional>
#include <optional>

namespace sandtable {

/// A tool is asked for by its name.
using ToolId = std::string_view;

/// A file for the player to name.
struct Export {
    /// "the story".
    std::string what;
    std::string name;
    std::string extension;
    std::function<std::string()> content;
    /// It is a map or a scenario, to be offered on the first screen.
    bool is_table = false;
    /// It goes straight to the printer, and becomes a file only if there is none.
    bool is_for_printer = false;
    /// Called once it has been printed or written.
    std::function<void()> done;
    /// Told where it has been written.
    std::function<void(const Path&)> written;
};

/// A file for the player to pick. If `use` refuses it, he is told why and can pick another.
struct Import {
    /// "a campaign".
    std::string what;
    /// Or several, with spaces between.
    std::string extension;
    std::function<Result<>(const Path&)> use;
};

/// Where the action is.
struct Focus {
    Box ground;
    /// The view closes in only when this changes, so that it does not shift under a player's hand.
    int moment = 0;
};

/// What a tool asks the window to do for it, once the frame is over.
struct WindowRequests {
    std::optional<Export> exporting;
    std::optional<Import> importing;
    /// A spreadsheet that has been dropped on the window, for the roster tool to open.
    std::optional<Path> dropped_roster;
    /// The printing tool is to make the quick-reference sheet.
    bool wants_reference = false;
    /// A map or a picture is to be picked, and laid in place of this one.
    bool wants_map = false;
    /// For the map to keep in view, unless the player has moved it. It is asked for afresh in each frame.
    std::optional<Focus> focus;
    /// As the Home key does.
    bool wants_whole_table = false;
    /// A tool to take up.
    std::optional<ToolId> wanted_tool;
    /// The one that was in hand before this.
    std::optional<ToolId> last_tool;
    /// Set in a frame that must be followed by another soon, with or without input.
    bool is_waiting = false;
    /// The same for a running clock, for which two frames a second are enough.
    bool is_ticking = false;
};

} // namespace sandtable
