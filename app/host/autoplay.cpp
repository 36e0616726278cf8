#include "app/host/autoplay.hpp"

#include "rules/table/by_side.hpp"

namespace sandtable {
namespace {

using namespace std::chrono_literals;

/// Long enough to see what was done; a result takes longer to read.
std::chrono::milliseconds time_to_read(const Session& session, Viewer viewer) {
    const std::vector<LogEntry> log = session.log(viewer, session.cursor(), 1);
    if (log.empty() || log.front().step != session.cursor()) {
        return 0ms;
    }
    if (!log.front().has_cues()) {
        return 600ms;
    }
    return log.front().rolled ? 1700ms : 900ms;
}

} // namespace

Autoplay::Due Autoplay::due_in(const Session& session) {
    const Seating& seating = session.seating();
    const View whole = session.view(Viewer::umpire);
    Due due{seating.computer.to_move(whole), seating.prompt_in(whole, Side::neutral).side};
    if (!due.computer && due.person != Side::neutral) {
        due.forced = seating.computer.forced_move(session.view(viewer_of(due.person)), due.person);
    }
    return due;
}

Autoplay::Turn Autoplay::next(const Session& session, const Onlooker& onlooker) {
    if (std::exchange(revision_, session.revision()) != session.revision()) {
        due_ = due_in(session);
        read_by_ = Clock::now() + (onlooker.is_watching ? time_to_read(session, onlooker.viewer) : 0ms);
    }
    if (!due_.computer && (due_.forced.is_null() || onlooker.rolls_real_dice)) {
        skipping_ = rewinding_ = false;
        return {};
    }
    rewinding_ = rewinding_ && session.cursor() > 0 && submitted_at_ != revision_;
    if (rewinding_) {
        submitted_at_ = revision_;
        return {Doing::paused, Value().set("do", "undo")};
    }
    if (is_paused(session)) {
        return {due_.computer ? Doing::paused : Doing::nothing};
    }
    const Side side = due_.computer.value_or(due_.person);
    const auto begin_thinking = [&] {
        return std::bind_front(session.seating().computer.move, session.view(viewer_of(side)), side);
    };
    const std::optional<Value> move =
        due_.computer ? thinker_.answer(session.revision(), begin_thinking) : due_.forced;
    if (!move || (!skipping_ && Clock::now() < read_by_)) {
        return {Doing::playing};
    }
    submitted_at_ = revision_;
    resumed_at_.reset();
    return {Doing::playing, *move, viewer_of(side)};
}

/// After an undo, or the same move would be made again at once; and after a refusal, such as a full disk's.
bool Autoplay::is_paused(const Session& session) const {
    return (session.cursor() < session.length() || submitted_at_ == revision_) && resumed_at_ != revision_;
}

} // namespace sandtable
