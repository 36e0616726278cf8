#include "engine/record/log.hpp"

namespace sandtable {
namespace {

/// Reads a record backward from the present, as one viewer. That way it meets each correction, and each
/// concealment, before the steps that it bears on.
class BackwardReader {
public:
    /// The umpire reads the log as it stood after step `until`. A side always reads the corrected one, as the
    /// first form of a step may name what has since been hidden.
    BackwardReader(const Record& record, Viewer viewer, std::size_t until)
        : record_(record), viewer_(viewer), next_(viewer == Viewer::umpire ? until : record.cursor()) {}

    /// The number of the step that `read` will give; 0 once it is past the first.
    std::size_t next() const { return next_; }
    /// As of the step that was last read.
    const std::set<std::string>& withdrawn() const { return withdrawn_; }
    /// As of the position before that step.
    std::set<std::string> withdrawn_before() && {
        withdrawn_.merge(withdrawn_earlier_);
        return std::move(withdrawn_);
    }

    LogEntry read() {
        withdrawn_.merge(withdrawn_earlier_);
        withdrawn_earlier_.clear();
        const Step& step = record_.step(next_);
        LogEntry entry{.step = next_, .events = heard_of(step), .rolled = is_seen_to_roll(step)};
        const Played* standing = &step;
        for (const Revision* revision : revisions_of(next_--)) {
            revise(entry, *revision);
            standing = revision;
        }
        entry.typed = step.typed && entry.rolled;
        std::for_each(step.revisions.rbegin(), step.revisions.rend(),
                      [&](const Revision& revision) { revisions_[revision.step].push_back(&revision); });

        if ((!standing->sets_up && !entry.events.empty()) || step.seat == Seat::of(viewer_)) {
            withdrawn_.clear();
        }
        std::erase_if(entry.events, [&](const Event& event) { return withdrawn_.contains(event.about); });
        for (const Concealment& concealment : standing->conceals) {
            if (!concealment.still_known_to.includes(viewer_)) {
                withdrawn_earlier_.insert(concealment.piece);
            }
        }
        return entry;
    }

private:
    std::vector<Event> heard_of(const Played& played) const {
        std::vector<Event> events;
        std::ranges::copy_if(played.events, std::back_inserter(events),
                             [&](const Event& event) { return event.audience.includes(viewer_); });
        return events;
    }

    bool is_seen_to_roll(const Played& played) const {
        return !played.dice.empty() && played.dice_known_to.value_or(Audience::all()).includes(viewer_);
    }

    /// The earliest first.
    std::vector<const Revision*> revisions_of(std::size_t step) {
        auto found = revisions_.extract(step);
        return found ? std::vector(found.mapped().rbegin(), found.mapped().rend())
                     : std::vector<const Revision*>();
    }

    /// A side is told of a revision only if it changes what that side reads.
    void revise(LogEntry& entry, const Revision& revision) const {
        using Kind = Revision::Kind;
        const bool holds = revision.kind == Kind::corrected || revision.kind == Kind::changed;
        // A step that no longer holds reads as it last stood.
        std::vector<Event> events = holds ? heard_of(revision) : entry.events;
        if (viewer_ == Viewer::umpire || holds != entry.holds() || events != entry.events) {
            entry.revised = revision.kind;
        }
        entry.events = std::move(events);
        entry.rolled = is_seen_to_roll(revision) || (revision.kind != Kind::corrected && entry.rolled);
        // A fault may name anything on the table.
        entry.fault = viewer_ == Viewer::umpire ? revision.fault : "";
    }

    const Record& record_;
    Viewer viewer_;
    std::size_t next_;
    /// By the step revised, the latest first.
    std::map<std::size_t, std::vector<const Revision*>> revisions_;
    std::set<std::string> withdrawn_;
    /// By the step last read, from those before it.
    std::set<std::string> withdrawn_earlier_;
};

/// Empty if the entry is anything more than a click on one.
std::string_view counter_in(const LogEntry& entry) {
    return entry.events.size() == 1 && !entry.revised ? entry.events.front().counter : std::string_view();
}

/// "Hits: 2 → 3" after "Hits: 1 → 2" becomes "Hits: 1 → 3".
void reach_back(Event& later, const Event& earlier) {
    constexpr std::string_view arrow = " → ";
    if (later.working.size() == 1 && earlier.working.size() == 1) {
        later.working[0].replace(0, later.working[0].rfind(arrow), earlier.working[0], 0,
                                 earlier.working[0].rfind(arrow));
    }
}

} // namespace

std::vector<LogEntry> with_clicks_merged(std::vector<LogEntry> newest_first) {
    std::vector<LogEntry> merged;
    for (LogEntry& entry : newest_first) {
        if (!merged.empty() && !counter_in(entry).empty() && counter_in(entry) == counter_in(merged.back())) {
            reach_back(merged.back().events.front(), entry.events.front());
        } else {
            merged.push_back(std::move(entry));
        }
    }
    return merged;
}

std::vector<LogEntry> log_of(const Record& record, Viewer viewer, std::size_t until, std::size_t most,
                             const std::optional<Seat>& within) {
    std::vector<LogEntry> entries;
    std::span<const Remark> remarks = record.remarks();
    for (BackwardReader reader(record, viewer, until); entries.size() < most;) {
        if (!remarks.empty() && remarks.back().after >= reader.next()) {
            if (const auto& [after, text] = remarks.back(); after <= until) {
                entries.push_back({.step = after,
                                   .events = {{.text = text, .audience = Audience::all()}},
                                   .is_remark = true});
            }
            remarks = remarks.first(remarks.size() - 1);
        } else if (reader.next() == 0) {
            break;
        } else if (LogEntry entry = reader.read(); entry.step <= until) {
            if (within && record.step(entry.step).seat != *within) {
                std::erase_if(entry.events, [&](const Event& event) {
                    return !event.audience.includes(Viewer::everyone) && event.reader != within->name;
                });
            }
            if (!entry.events.empty()) {
                entries.push_back(std::move(entry));
            }
        }
    }
    return entries;
}

std::set<std::string> withdrawn_at(const Record& record, Viewer viewer, std::size_t step) {
    BackwardReader reader(record, viewer, step);
    while (reader.next() > 0 && reader.next() >= step) {
        reader.read();
    }
    return step == 0 ? std::move(reader).withdrawn_before() : reader.withdrawn();
}

} // namespace sandtable
