#include "app/ui/seat/screen_seat.hpp"
#include "rules/table/by_side.hpp"

namespace sandtable {
namespace {

constexpr std::size_t log_entries_shown = 100;

} // namespace

ScreenSeat::ScreenSeat(Session& session, const Settings& settings)
    : session_(session), settings_(settings), revision_(session.revision()),
      viewer_(session.is_hosted() ? session.viewer_left().value_or(Viewer::umpire) : Viewer::everyone),
      hq_(session.is_hosted() ? session.hq_left() : std::nullopt),
      feed_(feed_at(session.cursor(), viewer_, hq_)) {
    if (!is_hosted()) {
        curtain_ = first_to_sit();
    }
}

const ScreenFeed& ScreenSeat::public_feed(Viewer viewer) const {
    if (!public_feed_ || public_feed_->view.viewer() != viewer) {
        const bool looks_back = shown_replay_ && shown_replay_->on_public_screen;
        public_feed_ = feed_at(looks_back ? step_shown() : session_.cursor(), viewer, std::nullopt);
    }
    return *public_feed_;
}

Units ScreenSeat::units() const {
    // Nobody measures a map of the ground in inches of paper.
    const MapUnit map_unit = view().map().unit;
    return {settings_.unit == Unit::inches ? own_unit(map_unit) : settings_.unit,
            view().table_options().ground_scale, map_unit};
}

std::optional<std::pair<std::size_t, Seconds>> ScreenSeat::fresh_step() const {
    const auto [step, since] = animated_step_;
    const Seconds age = Clock::now() - since;
    return step > 0 && age < cue_lifetime ? std::optional(std::pair(step, age)) : std::nullopt;
}

const Prompt& ScreenSeat::prompt() const {
    if (!prompt_) {
        prompt_ = session_.seating().prompt_in(view(), curtain_.value_or(side()));
    }
    return *prompt_;
}

bool ScreenSeat::waits_for_other_side() const {
    return are_enemies(side(), prompt().side) && !shown_replay_ &&
           !session_.seating().has_computer_in(view());
}

const Action* ScreenSeat::awaited(std::string_view verb) const {
    if (!awaited_) {
        // The host acts for whichever side has the move.
        const Side mover = prompt().side == Side::neutral ? Side::red : prompt().side;
        const Side acting = side() == Side::neutral ? mover : side();
        const auto list = session_.seating().actions;
        awaited_ = list && !is_only_watching()
                       ? list(view(), {Seat::of(viewer_of(acting)), view().viewer(), acting})
                       : std::vector<Action>();
    }
    const auto found = std::ranges::find_if(
        *awaited_, [&](const Action& action) { return action.command["do"] == Value(verb); });
    return found == awaited_->end() ? nullptr : &*found;
}

void ScreenSeat::change_hosting(Hosting hosting, std::function<void()> done) {
    if (const Seating& seating = session_.seating();
        hosting == Hosting::two_players && seating.has_computer_in(view())) {
        submit(seating.computer.engage(session_.view(Viewer::umpire), false));
    }
    submit(command_of(SetHosting{hosting}), std::move(done));
}

const std::vector<Piece>& ScreenSeat::seated_pieces() const {
    const auto side_seated = session_.seating().seated_piece;
    if (seated_pieces_) {
        return *seated_pieces_;
    }
    seated_pieces_.emplace();
    for (const Side side :
         side_seated&& is_hosted() ? std::span<const Side>(both_sides) : std::span<const Side>()) {
        const View own = session_.view(viewer_of(side));
        std::vector<Piece> seated;
        for (const Piece* piece : own.pieces()) {
            if (side_seated(own, piece->id)) {
                seated.push_back(*piece);
            }
        }
        if (seated.size() > 1) {
            seated_pieces_->insert(seated_pieces_->end(), seated.begin(), seated.end());
        }
    }
    return *seated_pieces_;
}

void ScreenSeat::look_as(Viewer viewer, std::optional<PieceId> hq) {
    if (is_hosted() || viewer == Viewer::everyone) {
        viewer_ = viewer;
        hq_ = std::move(hq);
        is_feed_stale_ = std::exchange(curtain_, std::nullopt).has_value() || is_feed_stale_;
    } else if (viewer == Viewer::umpire && viewer != viewer_) {
        appeal_ = {"the umpire's view shows both sides' secrets"};
        is_feed_stale_ = true;
    } else if (viewer != viewer_) {
        hand_over(side_of(viewer));
    }
}

void ScreenSeat::hand_over(Side side) {
    curtain_ = side;
    viewer_ = Viewer::everyone;
    hq_.reset();
    replay.reset();
    is_feed_stale_ = true;
}

void ScreenSeat::lift_curtain(Side side) {
    curtain_.reset();
    viewer_ = viewer_of(side);
}

void ScreenSeat::answer_appeal(bool is_allowed) {
    std::optional<Appeal> appeal = std::exchange(appeal_, std::nullopt);
    is_feed_stale_ = is_feed_stale_ || appeal.has_value();
    if (!appeal || !is_allowed) {
        return;
    }
    if (appeal->submission) {
        submitted_.emplace_back(std::move(*appeal->submission)).powers = Powers::appealed;
    } else {
        curtain_.reset();
        viewer_ = Viewer::umpire;
    }
}

void ScreenSeat::submit(Value command, std::function<void()> done) {
    submitted_.push_back({std::move(command), view().viewer(), std::move(done)});
}

void ScreenSeat::play_by_itself(bool is_watched) {
    // A command that is waiting would make the move a stale one.
    if (!submitted_.empty()) {
        return;
    }
    automatic_turn_ =
        replay || appeal_
            ? Autoplay::Turn()
            : autoplay.next(session_, {view().viewer(), is_watched, settings_.rolls_between_phases,
                                       settings_.rolls_for_computer, settings_.computer_steps});
    if (!automatic_turn_.command.is_null() && automatic_turn_.doing != Autoplay::Doing::asking) {
        submitted_.push_back({automatic_turn_.command, automatic_turn_.sender, {}, Powers::sender});
    }
}

void ScreenSeat::submit_for_computer(Value command) {
    submitted_.push_back({std::move(command), automatic_turn_.sender});
    autoplay.answer();
    automatic_turn_ = {Autoplay::Doing::playing};
}

bool ScreenSeat::carry_out() {
    const auto is_another_view = [&] { return viewer_ != view().viewer() || hq_ != view().hq(); };
    if (submitted_.empty() && !is_another_view() && replay == shown_replay_ && !is_feed_stale_ &&
        revision_ == session_.revision()) {
        return false;
    }
    const std::size_t shown_before = step_shown();
    for (Submission& submission : std::exchange(submitted_, {})) {
        send(std::move(submission));
    }
    if (is_another_view()) {
        const Result<> noted = session_.note_viewer(viewer_, hq_);
        report(noted);
        // Unless the sides can be told, the host does not look.
        viewer_ = noted || is_hosted() || viewer_ != Viewer::umpire ? viewer_ : view().viewer();
    }
    if (replay) {
        replay->step = std::min(replay->step, session_.cursor());
    }
    shown_replay_ = replay;
    revision_ = session_.revision();
    feed_ = feed_at(step_shown(), viewer_, hq_);
    is_feed_stale_ = false;
    public_feed_.reset();
    prompt_.reset();
    awaited_.reset();
    seated_pieces_.reset();
    if (step_shown() != shown_before) {
        const std::vector<LogEntry> latest = session_.log(Viewer::umpire, step_shown(), 1);
        const bool animates = step_shown() > shown_before && !latest.empty() && latest.front().has_cues();
        animated_step_ = {animates ? latest.front().step : 0, Clock::now()};
    }
    return true;
}

void ScreenSeat::send(Submission submission) {
    const Seat seat = Seat::of(submission.sender);
    const bool was_hosted = is_hosted();
    const bool is_players = !seat.is_host() && (submission.powers == Powers::sender ||
                                                (submission.powers == Powers::screen && !was_hosted));
    Result<> leave = is_players ? Result<>() : check_is_own_step(submission);
    Result<Value> reply = leave.and_then([&] {
        return is_players ? session_.run(Value(submission.command).set("seat", seat.name))
                          : session_.run(submission.command, seat);
    });
    leave = is_players && !reply ? session_.check_leave(seat, submission.command) : leave;
    if (!leave) {
        appeal_ = {leave.error().reason, std::move(submission)};
        return;
    }
    if (!reply) {
        // The host's refusal may name a secret, and the player is still at the screen.
        const bool is_overheard = !was_hosted && submission.powers == Powers::appealed;
        report(is_overheard ? refuse("the rules do not allow that now, even to the host") : refused(reply));
        return;
    }
    reply_ = std::move(*reply);
    if (submission.done) {
        submission.done();
    }
    if (was_hosted && !is_hosted()) {
        hand_over(first_to_sit());
    } else if (!is_hosted()) {
        follow_the_move(submission);
    }
}

void ScreenSeat::follow_the_move(const Submission& submission) {
    if (viewer_ != Viewer::umpire && session_.seating().is_yield(submission.command)) {
        const Side sender = side_of(submission.sender);
        const Side next = session_.seating().prompt_in(session_.view(Viewer::everyone), sender).side;
        if (next != Side::neutral && (curtain_ || are_enemies(next, side_of(viewer_)))) {
            hand_over(next);
        }
    }
}

/// Even with a host, a slip of the finger in one side's view must not take back what the other did in secret.
Result<> ScreenSeat::check_is_own_step(const Submission& submission) const {
    const bool undoes = submission.command["do"] == Value("undo");
    const std::size_t step = session_.cursor() + (undoes ? 0 : 1);
    if ((!undoes && submission.command["do"] != Value("redo")) || step == 0 || step > session_.length() ||
        submission.powers == Powers::appealed || side_of(submission.sender) == Side::neutral ||
        session_.seating().has_computer_in(view())) {
        return {};
    }
    const Seat& maker = session_.seat_of(step);
    const bool is_seen = !undoes || (!feed_.log.empty() && feed_.log.front().step == step);
    const bool is_enemys =
        std::ranges::any_of(six_sides, [&](Side side) { return maker == Seat::of(viewer_of(side)); });
    return maker == Seat::of(submission.sender) || (is_seen && !is_enemys)
               ? Result<>()
               : refuse("the {} step is not yours", undoes ? "last" : "next");
}

Side ScreenSeat::first_to_sit() const {
    const Side last = side_of(session_.viewer_left().value_or(Viewer::umpire));
    return session_.seating().prompt_in(session_.view(Viewer::everyone), last).side;
}

void ScreenSeat::report(const Result<>& result) {
    if (!result) {
        notice = {result.error().reason, true};
    }
}

std::vector<PieceId> ScreenSeat::free_ids(Side side, std::size_t count, bool are_hidden) const {
    IdSource source = new_ids();
    std::vector<PieceId> ids(count);
    std::ranges::generate(ids, [&] { return source.next(side, are_hidden || view().table_options().fog); });
    return ids;
}

ScreenFeed ScreenSeat::feed_at(std::size_t step, Viewer viewer, const std::optional<PieceId>& hq) const {
    const auto then =
        step == session_.cursor() ? session_.view(viewer, hq) : session_.view_at(step, viewer, hq);
    return {then ? *then : session_.view(viewer, hq),
            with_clicks_merged(session_.log(viewer, step, log_entries_shown, hq))};
}

} // namespace sandtable
