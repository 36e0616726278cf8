#pragma once

#include "engine/record/save_text.hpp"

#include <functional>

namespace sandtable {

/// What the reader of a save needs from the games.
struct SaveReaders {
    /// Makes the position of the named game from a snapshot.
    std::function<Result<std::unique_ptr<Position>>(std::string_view game, const Value& snapshot)> position;
    /// Brings each line of a format 1 save up to date, in order. Each save is given a fresh copy.
    std::function<void(Value& line)> migration;
};

/// The first line of a save that cannot be used.
struct Damage {
    int line = 0;
    std::string reason;
    /// It is the last, and stops part way: the step in it was never answered.
    bool is_cut_short = false;
    /// It and all that follow it.
    int lines_lost = 1;
};

/// "line 7 is damaged: …"
std::string to_text(const Damage& damage);

/// All of a save that comes before any damage.
struct ReadSave {
    Record record;
    /// In the present format.
    SaveText text;
    /// The view that the window was left in.
    std::optional<Viewer> viewer;
    /// If it was that of a seat within the viewer's side.
    std::optional<Seat> within;
    std::optional<Damage> damage;
};

/// Refuses only a file that is no save, or whose starting position is lost.
Result<ReadSave> read_save(std::string text, const SaveReaders& readers);

// The entries that follow the start.

/// `number` counts from 1.
Value step_entry(const Step& step, std::size_t number);
Value cursor_entry(std::size_t cursor);
Value line_entry(std::size_t number);
Value seed_entry(Seed seed);
Value view_entry(Viewer viewer, const std::optional<Seat>& within);
Value hosting_entry(Hosting hosting);
/// It shares the entry's line, so that neither can be kept without the other. It comes first in the log.
Value with_remark(Value entry, std::string_view remark);

} // namespace sandtable
