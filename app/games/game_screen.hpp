#pragma once

#include "app/tools/board.hpp"
#include "app/tools/common_tools.hpp"

namespace sandtable {

/// A figure that the players want to see at a glance.
struct Counter {
    Side side = Side::neutral;
    std::string text;
    /// It is true of the whole side, in fog too.
    bool announced = false;

    bool operator==(const Counter&) const = default;
};

/// Words that fill the public screen in place of the table: a clock, or a message.
struct Placard {
    std::string heading;
    std::string body;
    std::string footing;

    bool operator==(const Placard&) const = default;
};

/// A line of the sheet of keys.
struct Shortcut {
    std::string_view keys;
    std::string_view action;
};

/// How one game looks and is played in the window.
struct GameScreen {
    std::string_view game;
    void (*add_pieces)(Scene& scene, const View& view);
    std::vector<Counter> (*counters)(const View& view);
    std::vector<Preset> presets;
    std::vector<std::unique_ptr<Tool> (*)()> tools;
    std::unique_ptr<Board> (*board)() = nullptr;
    /// For the public view; none if the table is to be shown.
    std::optional<Placard> (*placard)(const View& view) = nullptr;
    std::span<const Shortcut> shortcuts;
};

const GameScreen& screen_for(std::string_view game);

/// In fog, an enemy's counter says that it is only of what is seen.
std::vector<Counter> counters_of(const View& view);

/// None but in the public view.
std::optional<Placard> placard_of(const View& view);

/// The table and its pieces, with no tool in use.
Scene scene_of(const View& view, Units units);

/// The tools for playing: the game's own, and those that every game has.
Tools tools_for(std::string_view game);
/// Null for a game that has none.
std::unique_ptr<Board> board_for(std::string_view game);

} // namespace sandtable
