#pragma once

#include "app/host/session.hpp"

namespace sandtable {

/// The entries, each with its arithmetic, in the order that they happened. It keeps the latest in sight.
class LogPanel {
public:
    /// Fills a scroller. Gives the step of an entry that is clicked.
    std::optional<std::size_t> show(std::span<const LogEntry> newest_first, bool numbered);
    /// If so, the frame shows it where it was, and should be made again.
    bool has_just_scrolled() const { return has_just_scrolled_; }

private:
    /// The latest step, and the scroll that shows it.
    std::pair<std::size_t, float> following_;
    bool has_just_scrolled_ = false;
};

} // namespace sandtable
