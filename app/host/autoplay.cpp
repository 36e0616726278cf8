#include "app/host/autoplay.hpp"

#include "rules/table/by_side.hpp"

namespace sandtable {
namespace {

using namespace std::chrono_literals;

/// None if the viewer saw nothing of it.
std::optional<LogEntry> latest_step(const Session& session, Viewer viewer) {
    const std::vector<LogEntry> log = session.log(viewer, session.cursor(), 1);
    return log.empty() || log.front().step != session.cursor() ? std::nullopt : std::optional(log.front());
}

/// Long enough to see what was done; a result takes longer to read.
std::chrono::milliseconds time_to_read(const std::optional<LogEntry>& step) {
    if (!step || !step->has_cues()) {
        return step ? 350ms : 0ms;
    }
    return step->rolled ? 1700ms : 900ms;
}

/// Whose view is to name the dice of the computer's move. None if the program is to roll them, as it does for
/// a piece that the onlooker cannot see.
std::optional<Viewer> roller_for(const Session& session, const Autoplay::Onlooker& onlooker,
                                 const Value& move, Side side) {
    if (!(session.seating().is_yield(move) ? onlooker.rolls_between_phases : onlooker.rolls_for_computer)) {
        return std::nullopt;
    }
    const Value::List* parts = move["commands"].list();
    const std::string* by = (parts ? parts->front() : move)["by"].text();
    if (by && !session.view(onlooker.viewer).find({*by})) {
        return std::nullopt;
    }
    const Viewer roller = by ? viewer_of(side) : onlooker.viewer;
    return session.view(roller).dice_for(move, {}).value_or(std::vector<Die>()).empty()
               ? std::nullopt
               : std::optional(roller);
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

void Autoplay::follow(const Session& session, const Onlooker& onlooker) {
    const bool was_automatic = submitted_at_ == revision_ && !rewinding_;
    revision_ = session.revision();
    due_ = due_in(session);
    const std::optional<LogEntry> step =
        onlooker.is_watching ? latest_step(session, onlooker.viewer) : std::nullopt;
    read_by_ = Clock::now() + time_to_read(step);
    if (was_automatic && step && step->has_cues()) {
        shown_ = step;
    } else if (was_automatic || (shown_ && shown_->step > session.cursor())) {
        shown_.reset();
    }
}

Autoplay::Turn Autoplay::next(const Session& session, const Onlooker& onlooker) {
    if (revision_ != session.revision()) {
        follow(session, onlooker);
    }
    if (!onlooker.copies || (!due_.computer && due_.forced.is_null())) {
        shown_.reset();
    }
    if (!due_.computer && (due_.forced.is_null() ||
                           (onlooker.rolls_between_phases && session.seating().is_yield(due_.forced)))) {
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
    if (shown_) {
        return {Doing::showing};
    }
    if (!move || (!skipping_ && resumed_at_ != revision_ && Clock::now() < read_by_)) {
        return {Doing::playing};
    }
    if (const auto roller = due_.computer ? roller_for(session, onlooker, *move, side) : std::nullopt) {
        return {Doing::asking, *move, viewer_of(side), *roller};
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
