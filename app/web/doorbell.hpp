#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <utility>

namespace sandtable::web {

/// Wakes a thread that has no window to wait on.
class Doorbell {
public:
    void ring() {
        const std::scoped_lock lock(lock_);
        has_rung_ = true;
        rung_.notify_one();
    }

    void wait(std::chrono::milliseconds longest) {
        std::unique_lock lock(lock_);
        rung_.wait_for(lock, longest, [&] { return std::exchange(has_rung_, false); });
    }

private:
    std::mutex lock_;
    std::condition_variable rung_;
    bool has_rung_ = false;
};

} // namespace sandtable::web
