#pragma once

#include "app/games/skirmish/screen.hpp"

namespace sandtable::skirmish {

/// Choosing a patrol from the roster, and its kit from the stores. Nothing is sent until it is sent out.
class MusterPage {
public:
    /// `sent` is called once the rules have accepted the patrol.
    void show(ToolContext& context, Side side, const std::function<void()>& sent = {});

private:
    void show_roster(const State& state, Side side);
    void show_kits(const State& state, Side side);

    /// The side and the number of battles fought, which the draft is for.
    std::optional<std::pair<Side, std::size_t>> drafted_for_;
    std::vector<Kit> draft_;
};

} // namespace sandtable::skirmish
