#pragma once

#include "rules/brigade/umpire.hpp"

// Five minutes of battle, part by part. `play_slice` has them in their order.

namespace sandtable::brigade {

/// Within this of the enemy a unit halts, and fights hand to hand.
inline constexpr Length melee_reach = metres(25);

/// Wire rolls once for this much concentrated fire.
inline constexpr Minutes wire_roll_interval{20};

/// Moves the clock on by one slice.
void play_slice(Umpire& umpire);

/// For each unit, in the state's order, the fire that was on it as the slice opened.
using FireOnUnits = std::vector<Incoming>;

/// The batteries that counter-battery fire keeps quiet in this slice.
std::vector<PieceId> roll_counter_battery(Umpire& umpire);
/// Men go down into dugouts when they are shelled, and come up when it lifts.
void take_shelter(Umpire& umpire, const FireMap& shellfire);
/// Pinning and losses, and hits on strongpoints and dugouts.
FireOnUnits suffer_fire(Umpire& umpire, const FireMap& fire);
void cut_wire(Umpire& umpire, const FireMap& fire, Minutes of_fire);
void cut_lines(Umpire& umpire, const FireMap& fire);
void march(Umpire& umpire, const FireOnUnits& fire);
void fight_melees(Umpire& umpire);
void judge_objectives(Umpire& umpire);
void test_morale(Umpire& umpire);
void dig(Umpire& umpire, const FireOnUnits& fire);
void follow_standing_orders(Umpire& umpire);

/// One box, with whatever follows from it. `why` is the arithmetic.
void lose_box(Umpire& umpire, Unit& unit, std::vector<std::string> why);
/// It drops its route and its work, where it is.
void halt(Unit& unit);

/// Twelve hours in a captured trench with nothing brought up.
bool is_hungry(const Unit& unit, Time now);

} // namespace sandtable::brigade
