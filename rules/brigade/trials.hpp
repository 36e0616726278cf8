#pragma once

#include "engine/dice/interval.hpp"
#include "rules/brigade/state.hpp"

// A plan played over and over with nobody at either HQ, to learn its chances.

namespace sandtable::brigade {

/// What one run came to.
struct Trial {
    struct Prize {
        /// When it first fell, if it ever did.
        std::optional<Time> taken;
        /// Its takers had it at the end.
        bool held = false;

        bool operator==(const Prize&) const = default;
    };

    /// In the state's order.
    std::vector<Prize> objectives;
    /// Lost during the run, by all but tanks.
    BySide<int> boxes_lost;
    /// Broken down, bogged or knocked out during it.
    BySide<int> tanks_lost;

    bool operator==(const Trial&) const = default;
};

/// Until two hours after the last planned start or timed shoot, which leaves time for a counter-attack.
Minutes trial_length(const State& state);

/// Plays on from the state with both sides on standing orders, for `length` or else its `trial_length`. The
/// result depends only on the arguments, and any number of threads may call it at once.
Trial play_trial(State state, Seed seed, int run = 0, std::optional<Minutes> length = std::nullopt);

/// The sum of many runs from one state.
struct Tally {
    struct Prize {
        PieceId id;
        std::string label;
        int taken = 0;
        int held = 0;
    };

    struct Losses {
        /// At the start.
        int boxes = 0;
        int tanks = 0;
        /// Over all the runs.
        std::int64_t boxes_lost = 0;
        std::int64_t tanks_lost = 0;
        /// Boxes lost in one run.
        int fewest = 0;
        int most = 0;
    };

    explicit Tally(const State& state);

    void add(const Trial& trial);

    /// Of any of the counts here; 0 before the first run.
    double per_run(std::int64_t count) const { return static_cast<double>(count) / std::max(1, runs); }
    Interval interval(int count) const { return interval_of(count, runs); }

    int runs = 0;
    std::vector<Prize> objectives;
    BySide<Losses> losses;
};

/// "Red loses 31.5 of 70 boxes (22 to 41)".
std::string to_text(const Tally& tally, Side side);

} // namespace sandtable::brigade
