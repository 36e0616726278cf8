#include "app/ui/tools/desk.hpp"

namespace sandtable {
namespace {

constexpr std::size_t log_entries_shown = 100;

} // namespace

Desk::Desk(const GameDescriptor& game, Session& session, Settings& settings)
    : game_(game), session_(session), settings_(settings),
      viewer_(session.viewer_left().value_or(Viewer::umpire)), feed_(feed_at(session.cursor(), viewer_)) {}

const ScreenFeed& Desk::public_feed(Viewer viewer) const {
    if (!public_feed_ || public_feed_->view.viewer() != viewer) {
        const bool looks_back = shown_replay_ && shown_replay_->on_public_screen;
        public_feed_ = feed_at(looks_back ? step_shown() : session_.cursor(), viewer);
    }
    return *public_feed_;
}

void Desk::submit(Value command, std::function<void()> done) {
    submitted_.push_back({std::move(command), Seat::of(view().viewer()), std::move(done)});
}

void Desk::submit_for(Viewer viewer, Value command) {
    submitted_.push_back({std::move(command), Seat::of(viewer)});
}

bool Desk::carry_out() {
    if (submitted_.empty() && viewer_ == view().viewer() && replay == shown_replay_) {
        return false;
    }
    const std::size_t shown_before = step_shown();
    for (auto& [command, seat, done] : std::exchange(submitted_, {})) {
        const auto reply = session_.run(std::move(command), seat);
        report(reply.map([](const Value&) {}));
        reply_ = reply.value_or(reply_);
        revision_ += reply ? 1 : 0;
        if (reply && done) {
            done();
        }
    }
    if (viewer_ != view().viewer()) {
        report(session_.note_viewer(viewer_));
    }
    if (replay) {
        replay->step = std::min(replay->step, session_.cursor());
    }
    shown_replay_ = replay;
    feed_ = feed_at(step_shown(), viewer_);
    public_feed_.reset();
    if (step_shown() != shown_before) {
        const std::vector<LogEntry> latest = session_.log(Viewer::umpire, step_shown(), 1);
        const bool animates = step_shown() > shown_before && !latest.empty() && latest.front().has_cues();
        animated_step_ = {animates ? latest.front().step : 0, Clock::now()};
    }
    return true;
}

std::optional<Entry> Desk::entry(std::size_t step) const {
    return view().viewer() == Viewer::umpire ? session_.entry(step) : std::nullopt;
}

std::optional<std::pair<std::size_t, Seconds>> Desk::fresh_step() const {
    const auto [step, since] = animated_step_;
    const Seconds age = Clock::now() - since;
    return step > 0 && age < cue_lifetime ? std::optional(std::pair(step, age)) : std::nullopt;
}

std::optional<std::pair<Point, Seconds>> Desk::fresh_ping() const {
    const Seconds age = ping_ ? Clock::now() - ping_->second : cue_lifetime;
    return age < cue_lifetime ? std::optional(std::pair(ping_->first, age)) : std::nullopt;
}

std::vector<const Piece*> Desk::selected() const {
    std::vector<const Piece*> pieces;
    for (const PieceId& id : selection) {
        if (const Piece* piece = view().find(id)) {
            pieces.push_back(piece);
        }
    }
    return pieces;
}

std::vector<PieceId> Desk::free_ids(Side side, std::size_t count, bool are_hidden) const {
    IdSource source = new_ids();
    std::vector<PieceId> ids(count);
    std::ranges::generate(ids, [&] { return source.next(side, are_hidden || view().table_options().fog); });
    return ids;
}

std::vector<std::size_t> Desk::steps_known() const {
    std::vector<std::size_t> steps;
    std::ranges::transform(session_.log(view().viewer(), steps_made(), steps_made()),
                           std::back_inserter(steps), &LogEntry::step);
    std::ranges::reverse(steps);
    return steps;
}

Units Desk::units() const {
    // Nobody measures a map of the ground in inches of paper.
    const MapUnit map_unit = view().map().unit;
    return {settings_.unit == Unit::inches ? own_unit(map_unit) : settings_.unit,
            view().table_options().ground_scale, map_unit};
}

void Desk::report(const Result<>& result) {
    if (!result) {
        notice = {result.error().reason, true};
    }
}

ScreenFeed Desk::feed_at(std::size_t step, Viewer viewer) const {
    const auto then = step == session_.cursor() ? session_.view(viewer) : session_.view_at(step, viewer);
    return {then ? *then : session_.view(viewer), session_.log(viewer, step, log_entries_shown)};
}

} // namespace sandtable
