#pragma once

#include "app/host/autoplay.hpp"
#include "app/host/settings.hpp"
#include "app/scene/cues.hpp"
#include "app/ui/seat/known_history.hpp"
#include "app/ui/seat/notice.hpp"
#include "app/ui/seat/screen_feed.hpp"

namespace sandtable {

/// Looking back at an earlier moment.
struct Replay {
    std::size_t step = 0;
    bool on_public_screen = false;

    bool operator==(const Replay&) const = default;
};

/// Whoever sits at the window: the view that he is shown, and the way that his commands reach the game.
/// Commands wait for the end of the frame, so the view and the pieces in it hold still while it is built.
///
/// With a host, any view has the host's powers. With two players a side's view has only that side's, the
/// screen passes between them behind a curtain, and all else must be asked of the host.
class ScreenSeat {
public:
    ScreenSeat(Session& session, const Settings& settings);

    // What he sees.
    const ScreenFeed& feed() const { return feed_; }
    const View& view() const { return feed_.view; }
    /// Neutral for the umpire and the public.
    Side side() const { return side_of(view().viewer()); }
    const ScreenFeed& public_feed(Viewer viewer) const;
    /// The present as another sees it, for working out advice or a roster. It is never to be drawn.
    View view_of(Viewer viewer, const std::optional<PieceId>& hq = std::nullopt) const {
        return session_.view(viewer, hq);
    }
    KnownHistory history() const { return {session_, view()}; }
    Units units() const;
    /// The latest step's number and its age, while its cues are showing.
    std::optional<std::pair<std::size_t, Seconds>> fresh_step() const;

    // What the game is waiting for.
    const Prompt& prompt() const;
    /// The move is the other side's, and a person's.
    bool waits_for_other_side() const;
    /// The first action with that command that can take the game forward from this view.
    const Action* awaited(std::string_view verb) const;

    // Who sits here.
    bool is_hosted() const { return session_.is_hosted(); }
    /// Two players both have the public view, and neither can play from it.
    bool is_only_watching() const { return !is_hosted() && view().viewer() == Viewer::everyone; }
    /// The computer gives up its side to the second of two players.
    void change_hosting(Hosting hosting, std::function<void()> done = {});
    /// An HQ's view needs a host; two players each have their whole side's.
    void look_as(Viewer viewer, std::optional<PieceId> hq = std::nullopt);
    /// The pieces that have a seat, on any side that has more than one.
    const std::vector<Piece>& seated_pieces() const;
    /// Shows the public view until that side lifts the curtain. Either may, if it is neutral.
    void hand_over(Side side);
    std::optional<Side> curtain() const { return curtain_; }
    void lift_curtain(Side side);
    /// Why the last thing that he tried needs the host, until that is answered.
    const std::string* appeal() const { return appeal_ ? &appeal_->reason : nullptr; }
    void answer_appeal(bool is_allowed);

    // What he does.
    /// `done` is called if the command is accepted; a refusal becomes the notice.
    void submit(Value command, std::function<void()> done = {});
    /// Lets the program take any turn that is its own, once a frame.
    void play_by_itself(bool is_watched);
    /// What came of that, the last time.
    const Autoplay::Turn& automatic_turn() const { return automatic_turn_; }
    /// Sends the computer's move that was waiting for its dice.
    void submit_for_computer(Value command);
    /// Sends the commands and brings the view up to date. True if anything changed.
    bool carry_out();
    /// The reply to the last command that was accepted.
    const Value& reply() const { return reply_; }
    /// Makes a refusal the notice.
    void report(const Result<>& result);

    /// Changes whenever the game does, by undo as well.
    std::size_t revision() const { return revision_; }
    std::size_t steps_made() const { return session_.cursor(); }
    bool can_redo() const { return session_.cursor() < session_.length(); }
    IdSource new_ids() const { return session_.new_ids(); }
    /// Ids that no piece has: "R7", "R8". In fog, any new piece may be a secret.
    std::vector<PieceId> free_ids(Side side, std::size_t count, bool are_hidden = false) const;

    Autoplay autoplay;
    std::optional<Replay> replay;
    std::optional<Notice> notice;
    /// The room is watching this screen, so nothing may change its view unasked.
    bool is_public = false;
    /// The players have seats of their own, and so nobody is asked to take this one.
    bool has_phones = false;

private:
    using Clock = std::chrono::steady_clock;

    /// Whose powers a command has: those of whoever is at the screen, only its sender's, or the host's by
    /// appeal.
    enum class Powers { screen, sender, appealed };

    struct Submission {
        Value command;
        Viewer sender;
        std::function<void()> done;
        Powers powers = Powers::screen;
    };

    struct Appeal {
        std::string reason;
        /// None for a look at the umpire's view.
        std::optional<Submission> submission;
    };

    void send(Submission submission);
    /// Lets the curtain fall if that command has passed the move to the other player.
    void follow_the_move(const Submission& submission);
    Result<> check_is_own_step(const Submission& submission) const;
    /// The side that a game with two players opens for.
    Side first_to_sit() const;
    ScreenFeed feed_at(std::size_t step, Viewer viewer, const std::optional<PieceId>& hq) const;
    std::size_t step_shown() const { return shown_replay_ ? shown_replay_->step : session_.cursor(); }

    Session& session_;
    const Settings& settings_;
    std::size_t revision_;
    std::optional<Side> curtain_;
    std::optional<Appeal> appeal_;
    Viewer viewer_;
    std::optional<PieceId> hq_;
    std::optional<Replay> shown_replay_;
    ScreenFeed feed_;
    bool is_feed_stale_ = false;
    // Worked out from the feed when first wanted.
    mutable std::optional<ScreenFeed> public_feed_;
    mutable std::optional<Prompt> prompt_;
    mutable std::optional<std::vector<Action>> awaited_;
    mutable std::optional<std::vector<Piece>> seated_pieces_;
    std::vector<Submission> submitted_;
    Value reply_;
    Autoplay::Turn automatic_turn_;
    std::pair<std::size_t, Clock::time_point> animated_step_;
};

} // namespace sandtable
