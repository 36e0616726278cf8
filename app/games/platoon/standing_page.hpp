#pragma once

#include "app/games/platoon/screen.hpp"

namespace sandtable::platoon {

/// A platoon leader's outlook on its grid, and both sides' opinions over time.
class StandingPage {
public:
    void page(const State& state, Side side);
    /// The host's rulings on the side, and the owner's on the cell that is picked.
    void panel(ToolContext& context, Side side);

private:
    void show_grid(const State& state, Side side);

    std::optional<Cell> cell_;
};

/// Every leader that the platoon has had, with his past and his medals.
void show_leaders(const State& state, Side side);
/// At the end of each turn, and as it now stands.
std::vector<int> opinion_history(const Campaign& campaign, Side side, int Fortunes::*past,
                                 int Reputation::*present);

} // namespace sandtable::platoon
