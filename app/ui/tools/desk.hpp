#pragma once

#include "app/host/session.hpp"
#include "app/host/settings.hpp"
#include "app/scene/cues.hpp"

namespace sandtable {

struct GameDescriptor;

/// A tool is asked for by its name.
using ToolId = std::string_view;

struct Notice {
    std::string text;
    bool is_problem = false;
};

/// All that one screen is told of the game.
struct ScreenFeed {
    View view;
    /// Newest first.
    std::vector<LogEntry> log;
    /// The view as a scene, once one has been wanted, and the unit of its lengths.
    mutable std::shared_ptr<const Scene> scene;
    mutable Unit scene_unit = Unit::inches;
};

/// Looking back at an earlier moment.
struct Replay {
    std::size_t step = 0;
    bool on_public_screen = false;

    bool operator==(const Replay&) const = default;
};

/// A file for the player to name.
struct Export {
    /// "the story".
    std::string what;
    std::string name;
    std::string extension;
    std::function<std::string()> content;
    /// It is a map or a scenario, to be offered on the first screen.
    bool is_table = false;
};

/// A file for the player to pick. If `use` refuses it, he is told why and can pick another.
struct Import {
    /// "a campaign".
    std::string what;
    /// Or several, with spaces between.
    std::string extension;
    std::function<Result<>(const Path&)> use;
};

/// What the host's tools and panels work with: a view of the game, a selection, and a way to send commands.
/// Commands wait for the end of the frame, so the view and the pieces in it hold still while it is built.
class Desk {
public:
    Desk(const GameDescriptor& game, Session& session, Settings& settings);

    const GameDescriptor& game() const { return game_; }
    const ScreenFeed& feed() const { return feed_; }
    const View& view() const { return feed_.view; }
    const ScreenFeed& public_feed(Viewer viewer) const;
    /// The present as another sees it: for the computer, which gets only its own side's view.
    View view_of(Viewer viewer) const { return session_.view(viewer); }
    void look_as(Viewer viewer) { viewer_ = viewer; }

    /// `done` is called if the command is accepted; a refusal becomes the notice.
    void submit(Value command, std::function<void()> done = {});
    /// For a seat other than the one whose view is showing: the computer's.
    void submit_for(Viewer viewer, Value command);
    /// Sends the commands and brings the view up to date. True if anything changed.
    bool carry_out();

    /// The reply to the last command that was accepted.
    const Value& reply() const { return reply_; }

    /// Changes whenever the game does, by undo as well.
    std::size_t revision() const { return revision_; }
    std::size_t steps_made() const { return session_.cursor(); }
    bool can_redo() const { return session_.cursor() < session_.length(); }
    /// The steps that this view knows of, in order.
    std::vector<std::size_t> steps_known() const;
    std::vector<LineLeft> lines_left() const { return session_.lines_left(view().viewer()); }
    /// A step as it now stands. Only the umpire may read one.
    std::optional<Entry> entry(std::size_t step) const;
    /// The whole state. It is null in any view but the umpire's.
    Value snapshot() const { return view().viewer() == Viewer::umpire ? session_.snapshot() : Value(); }

    /// The latest step's number and its age, while its cues are showing.
    std::optional<std::pair<std::size_t, Seconds>> fresh_step() const;
    void ping(Point at) { ping_ = {at, Clock::now()}; }
    std::optional<std::pair<Point, Seconds>> fresh_ping() const;

    /// The selected pieces that are in the view, in the order selected.
    std::vector<const Piece*> selected() const;
    bool is_selected(const PieceId& id) const { return lists(selection, id); }
    IdSource new_ids() const { return session_.new_ids(); }
    /// Ids that no piece has: "R7", "R8". In fog, any new piece may be a secret.
    std::vector<PieceId> free_ids(Side side, std::size_t count, bool are_hidden = false) const;

    Settings& settings() { return settings_; }
    const Settings& settings() const { return settings_; }
    Units units() const;

    /// Makes a refusal the notice.
    void report(const Result<>& result);

    std::vector<PieceId> selection;
    /// Where a drag catches, and what a ruler is compared with.
    std::optional<Length> allowance;
    /// A few pixels of the host's map, as a length on the table.
    Length reach = inches(0.5);
    std::optional<Replay> replay;
    std::optional<Notice> notice;
    std::optional<Export> exporting;
    std::optional<Import> importing;
    /// Asks for a map or a picture to be picked, and laid in place of this one.
    bool wants_map = false;
    /// The room is watching this screen, so nothing may change its view unasked.
    bool is_public = false;
    /// Set in a frame that must be followed by another soon, with or without input.
    bool is_waiting = false;
    /// The same for a running clock, for which two frames a second are enough.
    bool is_ticking = false;
    /// A tool to take up.
    std::optional<ToolId> wanted_tool;

private:
    using Clock = std::chrono::steady_clock;

    struct Submission {
        Value command;
        Seat seat;
        std::function<void()> done;
    };

    ScreenFeed feed_at(std::size_t step, Viewer viewer) const;
    std::size_t step_shown() const { return shown_replay_ ? shown_replay_->step : session_.cursor(); }

    const GameDescriptor& game_;
    Session& session_;
    Settings& settings_;
    Viewer viewer_;
    std::optional<Replay> shown_replay_;
    ScreenFeed feed_;
    mutable std::optional<ScreenFeed> public_feed_;
    std::vector<Submission> submitted_;
    Value reply_;
    std::size_t revision_ = 0;
    std::pair<std::size_t, Clock::time_point> animated_step_;
    std::optional<std::pair<Point, Clock::time_point>> ping_;
};

} // namespace sandtable
