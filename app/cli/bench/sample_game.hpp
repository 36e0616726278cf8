#pragma once

#include "app/host/session.hpp"

namespace sandtable::bench {

/// How much of each thing a game has. The defaults are the usual game.
struct GameSize {
    int pieces = 200;
    int features = 200;
    int steps = 500;
    bool fog = false;

    static void fields(auto field) {
        field("pieces", &GameSize::pieces, {.min = 1, .max = max_pieces});
        field("features", &GameSize::features, {.min = 0, .max = max_features});
        field("steps", &GameSize::steps, {.min = 0, .max = 1e6});
        field("fog", &GameSize::fog);
    }
};

inline constexpr Point sample_table(72, 48);

/// One of a series of points spread over that table, 2" clear of its edges. Each `start` gives another
/// series.
Point scattered(int index, double start);
/// More of them are smaller, so that the table is as open as before.
Feature sample_feature(int index, int count);

/// Starts a battalion game on a 72 × 48" table, with its terrain and elements spread evenly, and plays its
/// steps.
Result<> play_sample_game(Session& session, const GameSize& size);

/// Moves one element a little, as the next step.
Result<> play_sample_move(Session& session, const GameSize& size);

} // namespace sandtable::bench
