#pragma once

#include "tests/support/host.hpp"

// Short ways to set up and play a skirmish. Dice are given as they are typed: "1,5,6,70".

namespace sandtable::testing {

/// The `options` that the changelog gives for the first release's house rules.
inline constexpr std::string_view first_house_rules =
    "'hedges_block':0,'lying_hides':false,'scatter_percent':3,'drift_degrees':0,'blind_scatter':1,"
    "'pin_fills_hands':false,'smg_magazine':25,'usual_grenades':6,'pursuit_chance':0,'winner_fills_up':false";

/// R1, R2… at [10,40], [20,40]… face B1, B2… at [10,19], [20,19]…, with 20" between their bases. Each has a
/// loaded rifle, 20 spare rounds and two grenades.
inline Host two_patrols(int red = 6, int blue = 6, std::string_view options = {}) {
    Host host("skirmish");
    host.run("options", options);
    for (int number = 1; number <= red; ++number) {
        host.place(fmt::format("R{}", number), "red", "man", {10.0 * number, 40}, "'spare':20,'grenades':2");
    }
    for (int number = 1; number <= blue; ++number) {
        host.place(fmt::format("B{}", number), "blue", "man", {10.0 * number, 19}, "'spare':20,'grenades':2");
    }
    return host;
}

/// A command's fields: the man's id, and any more.
inline std::string for_man(std::string_view id, std::string_view more = {}) {
    return fmt::format("'id':'{}'{}{}", id, more.empty() ? "" : ",", more);
}

inline Value begin_battle(Host& host, std::string_view dice = "6,1") {
    return host.run("begin", fmt::format("'dice':[{}]", dice));
}

inline Value end_phase(Host& host, std::string_view dice = {}) {
    return host.run("end-phase", fmt::format("'dice':[{}]", dice));
}

inline Value battle_of(Host& host, std::string_view viewer = "umpire") {
    return host.show(viewer)["battle"];
}

/// The fields for one round. With no other dice, it misses.
inline std::string one_round(std::string_view by, std::string_view at, std::string_view dice = "100") {
    return fmt::format("'by':'{}','at':'{}','rounds':1,'dice':[{}]", by, at, dice);
}

inline void set_ce(Host& host, std::string_view id, int ce) {
    host.run("edit", for_man(id, fmt::format("'ce':{}", ce)));
}

} // namespace sandtable::testing
