#pragma once

#include <chrono>
#include <optional>

namespace sandtable {

/// Runs a game's time from the clock on the wall, and says when a whole slice of it has passed.
class GameClock {
public:
    using Wall = std::chrono::steady_clock;
    using Span = std::chrono::duration<double>;

    explicit GameClock(Span slice) : slice_(slice) {}

    bool is_running() const { return ticked_.has_value(); }
    void run(Wall::time_point now = Wall::now()) { ticked_ = now; }
    void pause() { ticked_.reset(); }

    /// The game's time that has passed since the last whole slice.
    Span into_slice() const { return into_slice_; }
    void begin_slice() { into_slice_ = {}; }

    /// True if a slice is now to be played. `speed` is 1 for real time.
    bool tick(int speed, Wall::time_point now = Wall::now());

private:
    Span slice_;
    Span into_slice_{};
    std::optional<Wall::time_point> ticked_;
};

} // namespace sandtable
