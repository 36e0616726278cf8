#pragma once

#include "app/host/session.hpp"

namespace sandtable {

/// A game's record, as far as one viewer may go into it.
class KnownHistory {
public:
    KnownHistory(const Session& session, const View& view)
        : session_(session), viewer_(view.viewer()), hq_(view.hq()) {}

    /// The numbers of the steps that he knows of, in order.
    std::vector<std::size_t> steps() const {
        std::vector<std::size_t> steps;
        for (const LogEntry& entry : session_.log(viewer_, session_.cursor(), whole_log, hq_)) {
            if (!entry.is_remark) {
                steps.push_back(entry.step);
            }
        }
        std::ranges::reverse(steps);
        return steps;
    }
    std::vector<LineLeft> lines_left() const {
        return hq_ ? std::vector<LineLeft>() : session_.lines_left(viewer_);
    }
    /// A step as it now stands. Only the umpire may read one.
    std::optional<Entry> entry(std::size_t step) const {
        return viewer_ == Viewer::umpire ? session_.entry(step) : std::nullopt;
    }
    /// The whole state. It is null for any but the umpire.
    Value snapshot() const { return viewer_ == Viewer::umpire ? session_.snapshot() : Value(); }

private:
    const Session& session_;
    Viewer viewer_;
    std::optional<PieceId> hq_;
};

} // namespace sandtable
