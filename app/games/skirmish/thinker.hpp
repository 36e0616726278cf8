#pragma once

#include "app/ui/tools/desk.hpp"
#include "rules/skirmish/opponent/opponent.hpp"

#include <future>

namespace sandtable::skirmish {

/// Has the opponent decide on another thread, from one side's view.
class Thinker {
public:
    Thinker() = default;
    Thinker(const Thinker&) = delete;
    Thinker& operator=(const Thinker&) = delete;
    ~Thinker() { stop(); }

    /// Call it in each frame: it starts thinking about the game as it now stands, and has an answer in a
    /// later one. The answer is kept until the game changes.
    const std::optional<Decision>& decision(Desk& desk, Side side, Level level);

private:
    void stop();

    std::optional<std::tuple<std::size_t, Side, Level>> question_;
    std::atomic<bool> hurry_ = false;
    std::future<Decision> thinking_;
    std::optional<Decision> answer_;
};

} // namespace sandtable::skirmish
