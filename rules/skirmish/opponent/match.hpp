#pragma once

#include "rules/skirmish/opponent/figures.hpp"
#include "rules/skirmish/opponent/opponent.hpp"

// The computer against itself, through the real game and each side's own view.

namespace sandtable::skirmish {

using Player = std::function<Decision(const View& view, Side side)>;

Player player_at(Level level);

/// Games in pairs. The two of a pair have the same generated table and mission, and the players change sides
/// for the second.
struct Match {
    /// By the side that each has in the first game of a pair.
    BySide<Player> players;
    Seed seed{1};
    Options options;
    /// Each game is a whole campaign.
    bool campaigns = false;
    /// For a single battle, or the first of a campaign. Unless it is given, the pairs have each in turn.
    std::optional<Mission::Kind> mission;
    /// For every battle, in place of generated ones.
    std::optional<Map> table;
    /// The table is turned round for the second game of a pair, so that a win tells of an end and not of a
    /// side.
    bool keeps_ends = false;
    /// If given, it is shown the game after each command, with what that reported.
    std::function<void(const Game& game, std::span<const Event> events)> spectator;
};

/// The time that a player took over its phases. A deployment or a muster counts as one.
struct Thinking {
    int phases = 0;
    double seconds = 0;
    double worst_seconds = 0;

    void add(const Thinking& more);
};

/// Its sides are the players', as `Match` names them, whichever side they had in this game.
struct GameResult {
    int index = 0;
    bool swapped = false;
    std::string table;
    /// None if the game did not finish.
    std::optional<Side> winner;
    /// How it ended, or what stopped it.
    std::string ending;
    int battles = 0;
    int turns = 0;
    /// What the patrol had left, or in a campaign the platoon.
    BySide<int> ce;
    BySide<Thinking> thinking;
    Figures figures;
};

/// But for the thinking times, it depends only on the match and the index.
GameResult play_game(const Match& match, int index);

} // namespace sandtable::skirmish
