#pragma once

#include "engine/record/record.hpp"

#include <limits>
#include <set>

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
    /// It is no step, but a remark on the host that follows that one.
    bool is_remark = false;

    bool has_cues() const {
        return std::ranges::any_of(events, [](const Event& event) { return !event.cues.empty(); });
    }
    bool holds() const { return revised != Revision::Kind::struck_out && revised != Revision::Kind::broken; }
};

/// For `most`, to have every entry.
inline constexpr std::size_t whole_log = std::numeric_limits<std::size_t>::max();

/// The latest entries up to step `until` that the viewer may know of, newest first. `within` is a seat that
/// is only a part of the viewer's side.
std::vector<LogEntry> log_of(const Record& record, Viewer viewer, std::size_t until, std::size_t most,
                             const std::optional<Seat>& within = std::nullopt);

/// For reading: clicks in a row on one counter become one entry.
std::vector<LogEntry> with_clicks_merged(std::vector<LogEntry> newest_first);

/// The ids of pieces that were in the open after that step, but that the host then hid from the viewer before
/// any more was played. Neither the viewer's log nor his replay shows them being set up.
std::set<std::string> withdrawn_at(const Record& record, Viewer viewer, std::size_t step);

} // namespace sandtable
