#pragma once

#include "app/host/game_file.hpp"
#include "engine/record/correction.hpp"
#include "engine/record/log.hpp"
#include "engine/record/save_reading.hpp"
#include "rules/table/ids.hpp"
#include "rules/table/seating.hpp"

#include <iosfwd>

namespace sandtable {

struct Envelope;
class Seated;

/// Goes back to a line of play that was undone and left.
struct Resume {
    static constexpr std::string_view name = "resume";
    int line = 0;

    static void fields(auto field) { field("line", &Resume::line, {.required = true, .min = 1}); }
};

/// Says whether a host runs the game, or two players have it to themselves.
struct SetHosting {
    static constexpr std::string_view name = "seats";
    Hosting players = Hosting::hosted;

    static void fields(auto field) { field("players", &SetHosting::players, {.required = true}); }
};

/// A line of play that was undone and left, as one viewer knows it.
struct LineLeft {
    int line = 0;
    /// How many steps it shares with the line in play, and how many more it has.
    int from = 0;
    int steps = 0;
    std::string ending;

    static void fields(auto field) {
        field("line", &LineLeft::line);
        field("from", &LineLeft::from);
        field("steps", &LineLeft::steps);
        field("ending", &LineLeft::ending);
    }
};

/// The one door to a game. The window, scripts and tests all send it the same commands; it puts each on the
/// disk before it answers, and hands out only views.
class Session {
public:
    /// With a seed, every game that it starts or opens rolls from that seed.
    explicit Session(std::optional<Seed> seed = std::nullopt, FileWriter writer = FileWriter())
        : seed_(seed), writer_(std::move(writer)) {}

    /// The reply's fields, or a refusal, after which nothing has changed.
    /// A command that names no seat is the host's, and is recorded as done for `acting_for`.
    Result<Value> run(Value command, const Seat& acting_for = {});

    /// Refuses if only the host could send that command, whatever the rules may say of it.
    Result<> check_leave(const Seat& seat, Value command) const;

    enum class Condition { whole, cut_short };
    /// Reads a save. Nothing is written to it until `keep_in` names it. A damaged one is refused.
    Result<Condition> open(const Path& path);
    /// Takes up all that is sound of a save that has been read.
    void open(ReadSave save);
    /// Writes the game to this file now, and every later step as it is made.
    Result<> keep_in(const Path& path);
    /// Names the file that `new` will write; none to play without saving.
    void keep_new_games_in(std::optional<Path> path) { new_game_path_ = std::move(path); }
    /// Where the game is being kept.
    std::optional<Path> path() const { return file_ ? file_->path() : std::nullopt; }
    /// Refuses once if another program has changed that file. The game then goes on in a copy.
    Result<> watch_file() { return file_ ? file_->watch() : Result<>(); }
    /// The whole game as a save.
    const std::string& text() const { return file_->text(); }

    /// The view that the window last showed, which the save keeps.
    std::optional<Viewer> viewer_left() const { return viewer_left_; }
    const std::optional<PieceId>& hq_left() const { return hq_left_; }
    Result<> note_viewer(Viewer viewer, const std::optional<PieceId>& hq = std::nullopt);

    bool has_game() const { return record_.has_value(); }
    /// Without a host, every viewer's log tells of each use of his powers.
    bool is_hosted() const { return record_->is_hosted(); }
    const Seating& seating() const;
    /// Changes whenever the game does, by undo as well.
    std::size_t revision() const { return revision_; }
    /// Who sent a step of the line in play.
    const Seat& seat_of(std::size_t step) const { return record_->step(step).seat; }
    /// Steps made, and steps made or undone.
    std::size_t cursor() const { return record_->cursor(); }
    std::size_t length() const { return record_->length(); }

    std::string_view game_name() const { return record_->now().name(); }
    View view(Viewer viewer, const std::optional<PieceId>& hq = std::nullopt) const;
    /// The whole state with its secrets, from which a scenario can start.
    Value snapshot() const { return game().snapshot(); }
    /// As things stood after that many steps.
    Result<View> view_at(std::size_t cursor, Viewer viewer,
                         const std::optional<PieceId>& hq = std::nullopt) const;
    /// A step as it now stands, for the umpire to correct; none if it is itself a correction.
    std::optional<Entry> entry(std::size_t step) const;
    /// The latest entries before step `cursor` that the viewer may know of, newest first.
    std::vector<LogEntry> log(Viewer viewer, std::size_t cursor, std::size_t most,
                              const std::optional<PieceId>& hq = std::nullopt) const {
        return log_of(*record_, viewer, cursor, most, hq ? std::optional(Seat{hq->text}) : std::nullopt);
    }
    /// The longest first. A side knows of a line only by its own steps in it.
    std::vector<LineLeft> lines_left(Viewer viewer) const;
    /// For pieces that are yet to be placed. Its tags follow from the seed, which no side knows.
    IdSource new_ids() const;

private:
    const Game& game() const;
    // The host's commands to the game and to its record; and any other seat's.
    Result<Value> play(const Envelope& envelope, Value& fields, const Seat& acting_for);
    Result<Value> manage(const Envelope& envelope, const Value& fields);
    Result<Value> run_for(const Seated& player, const Envelope& envelope, const Value& fields);
    Result<Value> start(const Value& fields);
    // Each `remark` is what the sides are told if there is no host; it is empty for a player's own command.
    Result<Value> take_step(Result<Proposal> proposal, const Seat& seat, std::string_view remark);
    Result<Value> undo(std::string_view remark);
    Result<Value> redo(std::string_view remark);
    Result<Value> move_cursor(std::size_t cursor, std::string_view remark);
    Result<Value> resume(const Resume& order);
    Result<Value> set_hosting(Hosting hosting);
    Result<> write(Value entry, std::string_view remark);
    std::string remark_on_command(const Seat& acting_for) const;

    std::optional<Seed> seed_;
    FileWriter writer_;
    std::optional<Record> record_;
    std::optional<GameFile> file_;
    std::optional<Viewer> viewer_left_;
    std::optional<PieceId> hq_left_;
    std::optional<Path> new_game_path_;
    std::size_t revision_ = 0;
};

/// Opens a save, with a warning if it was cut short.
Result<> open_save(Session& session, const std::string& path, std::ostream& errors);

/// Names the file in any refusal.
Result<ReadSave> read_save_file(const Path& path);

} // namespace sandtable
