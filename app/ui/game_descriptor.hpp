#pragma once

#include "app/host/simulation.hpp"
#include "app/paper/game_papers.hpp"
#include "app/ui/tools/common_tools.hpp"
#include "app/ui/tools/turn_bar.hpp"

namespace sandtable {

/// A line of the sheet of keys.
struct Shortcut {
    std::string_view keys;
    std::string_view action;
};

/// All that the shared code is told of one game. A lower layer is given only its own part of it.
struct GameDescriptor : GamePapers {
    std::vector<std::unique_ptr<Tool> (*)()> tools;
    std::unique_ptr<TurnBar> (*turn_bar)() = nullptr;
    std::span<const Shortcut> shortcuts;
    /// For a generated table, if it is not the size of the game's bare one.
    std::optional<Point> generated_size;
    std::optional<Simulator> simulator;
};

/// The tools for playing: the game's own, and those that every game has.
Tools tools_for(const GameDescriptor& game);

} // namespace sandtable
