#pragma once

#include "app/host/settings.hpp"
#include "app/scene/camera.hpp"
#include "app/ui/tools/window_requests.hpp"

#include <chrono>

namespace sandtable {

/// Keeps the action in view, with as few shifts as it can, and glides from one to the next.
class Follower {
public:
    /// `whole` shows the whole table. With no focus, that is the answer.
    Vantage vantage(const std::optional<Focus>& focus, const Camera& whole, Point table);
    bool is_gliding() const { return from_ != to_; }
    /// The next vantage is reached from this one.
    void start_from(const Vantage& vantage) {
        from_ = to_ = vantage;
        moment_.reset();
    }

private:
    using Clock = std::chrono::steady_clock;

    Vantage now() const;

    Vantage from_;
    Vantage to_;
    Clock::time_point set_off_;
    std::optional<int> moment_;
};

} // namespace sandtable
