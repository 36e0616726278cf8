#pragma once

#include "engine/record/correction.hpp"
#include "engine/record/save_file.hpp"
#include "rules/table/view.hpp"

namespace sandtable {

/// The part of a step that one viewer may know.
struct LogEntry {
    /// Counts from 1.
    std::size_t step = 0;
    std::vector<Event> events;
    /// Whether it used dice, and whether they were real ones.
    bool rolled = false;
    bool typed = false;
    /// What a later correction made of it. If it is struck out or broken, the events are those that once
    /// happened.
    std::optional<Revision::Kind> revised;
    std::string fault;

    bool has_cues() const {
        return std::ranges::any_of(events, [](const Event& event) { return !event.cues.empty(); });
    }
    bool holds() const { return revised != Revision::Kind::struck_out && revised != Revision::Kind::broken; }
};

/// The one door to a game. The window, scripts and tests all send it the same commands; it puts each on the
/// disk before it answers, and hands out only views.
class Session {
public:
    /// With a seed, every game that it starts or opens rolls from that seed.
    explicit Session(std::optional<Seed> seed = std::nullopt) : seed_(seed) {}

    /// The reply's fields, or a refusal, after which nothing has changed.
    Result<Value> run(Value command);

    enum class Condition { whole, cut_short };
    /// Reads a save. Nothing is written to it until `keep_in` names it.
    Result<Condition> open(const Path& path);
    /// Writes the game to this file now, and every later step as it is made.
    Result<> keep_in(const Path& path);
    /// Names the file that `new` will write; none to play without saving.
    void keep_new_games_in(std::optional<Path> path) { new_game_path_ = std::move(path); }
    /// Where the game is being kept.
    std::optional<Path> path() const;
    /// The whole game as a save.
    std::string text() const { return save_text(*record_); }

    bool has_game() const { return record_.has_value(); }
    /// Steps made, and steps made or undone.
    std::size_t cursor() const { return record_->cursor(); }
    std::size_t length() const { return record_->steps().size(); }

    View view(Viewer viewer) const;
    /// The whole state with its secrets, from which a scenario can start.
    Value snapshot() const { return game().snapshot(); }
    /// As things stood after that many steps.
    Result<View> view_at(std::size_t cursor, Viewer viewer) const;
    /// A step as it now stands, for the umpire to correct; none if it is itself a correction.
    std::optional<Entry> entry(std::size_t step) const;
    /// The latest entries before step `cursor` that the viewer may know of, newest first.
    std::vector<LogEntry> log(Viewer viewer, std::size_t cursor, std::size_t most) const;

private:
    const Game& game() const;
    Result<Value> start(const Value& fields);
    Result<Value> take_step(Result<Proposal> proposal);
    Result<Value> undo();
    Result<Value> redo();
    Result<Value> move_cursor(std::size_t cursor);
    Result<> write(const std::string& line);

    std::optional<Seed> seed_;
    std::optional<Record> record_;
    std::optional<SaveFile> file_;
    /// The file that the game was read from, while it still holds exactly this game.
    std::optional<SaveFile> source_;
    std::optional<Path> new_game_path_;
};

} // namespace sandtable
