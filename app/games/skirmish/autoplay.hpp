#pragma once

#include "app/games/skirmish/screen.hpp"
#include "app/games/skirmish/thinker.hpp"

namespace sandtable::skirmish {

/// What happens with no click: the computer's moves, one by one, and the end of a phase in which nothing more
/// can be done.
class Autoplay {
public:
    enum class Doing { nothing, playing, ending_phase, paused };

    /// Once a frame.
    Doing run(Desk& desk);
    /// The computer's moves come without pauses, until a person is to act.
    void skip() { skipping_ = true; }
    /// Goes on undoing until a person has something to do.
    void rewind() { rewinding_ = true; }
    void resume(const Desk& desk) { resumed_at_ = desk.revision(); }

private:
    using Clock = std::chrono::steady_clock;

    bool is_paused(const Desk& desk) const;
    /// Sends it once the last step has been on show for long enough.
    void submit_when_due(Desk& desk, Side side, const Value& command);

    Thinker thinker_;
    bool skipping_ = false;
    bool rewinding_ = false;
    std::optional<std::size_t> revision_;
    Clock::time_point changed_;
    std::optional<std::size_t> submitted_at_;
    std::optional<std::size_t> resumed_at_;
};

} // namespace sandtable::skirmish
