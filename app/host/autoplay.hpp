#pragma once

#include "app/host/session.hpp"
#include "app/host/thinker.hpp"

namespace sandtable {

/// What happens with no click: the computer's moves, one by one, and a move that a person has no choice
/// about.
class Autoplay {
public:
    /// It is paused after an undo, shows an action until that has been copied, or asks for a move's dice.
    enum class Doing { nothing, playing, paused, showing, asking };

    struct Onlooker {
        Viewer viewer = Viewer::umpire;
        /// Then each step stays on show for as long as he needs to read it.
        bool is_watching = true;
        /// He rolls for what comes between one side's move and the other's.
        bool rolls_between_phases = false;
        bool rolls_for_computer = false;
        /// He copies each action that the program takes on to a real table.
        bool copies = false;
    };

    struct Turn {
        Doing doing = Doing::nothing;
        /// To be sent now, if it is not null; or while asking, with its dice.
        Value command;
        Viewer sender = Viewer::umpire;
        /// While asking: whose view names the dice.
        Viewer roller = Viewer::umpire;
    };

    /// Once a frame.
    Turn next(const Session& session, const Onlooker& onlooker);
    /// The computer's moves come without pauses, until a person is to act.
    void skip() { skipping_ = true; }
    /// Goes on undoing until a person has something to do.
    void rewind() { rewinding_ = true; }
    bool is_rewinding() const { return rewinding_; }
    void resume() {
        resumed_at_ = revision_;
        shown_.reset();
    }
    /// The move that it was asking about is being sent.
    void answer() { submitted_at_ = revision_; }
    /// The action that is being copied, as the onlooker knows it.
    const std::optional<LogEntry>& shown() const { return shown_; }

private:
    using Clock = std::chrono::steady_clock;

    /// What the game as it now stands calls for.
    struct Due {
        std::optional<Side> computer;
        Side person = Side::neutral;
        Value forced;
    };

    static Due due_in(const Session& session);
    void follow(const Session& session, const Onlooker& onlooker);
    bool is_paused(const Session& session) const;

    Thinker<std::size_t, Value> thinker_;
    bool skipping_ = false;
    bool rewinding_ = false;
    std::optional<std::size_t> revision_;
    Due due_;
    /// When the last step will have been on show for long enough.
    Clock::time_point read_by_;
    std::optional<std::size_t> submitted_at_;
    std::optional<std::size_t> resumed_at_;
    std::optional<LogEntry> shown_;
};

} // namespace sandtable
