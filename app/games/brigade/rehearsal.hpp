#pragma once

#include "app/ui/tools/tool_context.hpp"
#include "rules/brigade/trials.hpp"

#include <atomic>
#include <future>
#include <mutex>

namespace sandtable::brigade {

/// Plays the plan many times on another thread, and shows the tally as it grows. The game is not touched.
class Rehearsal {
public:
    Rehearsal() = default;
    Rehearsal(const Rehearsal&) = delete;
    Rehearsal& operator=(const Rehearsal&) = delete;
    ~Rehearsal() { stop(); }

    /// It plays from the truth, so the view must be the umpire's.
    void show(ToolContext& context);

private:
    void start(const ToolContext& context);
    void stop();
    void show_controls(ToolContext& context, int done);
    std::optional<Tally> tally_so_far();

    int runs_ = 100;
    /// The game's, when the runs began.
    std::size_t revision_ = 0;
    std::mutex guard_;
    std::optional<Tally> tally_;
    std::atomic<bool> is_stopped_ = false;
    std::future<void> playing_;
};

} // namespace sandtable::brigade
