#pragma once

#include "app/host/session.hpp"
#include "app/host/streams.hpp"
#include "rules/table/by_side.hpp"

// What `simulate` does alike for every game.

namespace sandtable {

struct SimulateOptions {
    std::string game;
    /// A ready scenario, or the file of a scenario or a save; and how long a run lasts.
    std::string plan;
    std::optional<int> hours;
    /// By the side that each has in the first game of a pair.
    BySide<std::string> levels;
    int games = 0;
    /// The index of the first game.
    int first = 0;
    std::optional<Seed> seed;
    /// As many as there are cores, unless given.
    std::optional<int> threads;
    std::optional<std::string> csv;
    std::optional<std::string> map;
    std::optional<std::string> mission;
    bool keeps_ends = false;
    bool fog = false;
    bool campaigns = false;
    bool json = false;
};

/// How one game is played with nobody at the table.
struct Simulator {
    /// The arguments of `simulate` that are its own: those that it needs, and those that it may be given.
    std::vector<std::string> required;
    std::vector<std::string> optional;
    /// Of its players, if it has any.
    std::span<const std::string_view> levels;
    Result<> (*run)(const SimulateOptions& options, const Streams& streams) = nullptr;
};

/// Calls `play` once with each number below `options.games`, from several threads, and shows the progress.
void play_each(const SimulateOptions& options, std::ostream& errors, const std::function<void(int)>& play);

} // namespace sandtable
