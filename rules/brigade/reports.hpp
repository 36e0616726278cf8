#pragma once

#include "rules/brigade/umpire.hpp"

// Reports, drafted as their senders would write them. Each tells only what its sender could know: his own
// state, the square that he is in, and the kind and quarter of the fire on him.

namespace sandtable::brigade {

/// What an observation post writes down for each flare.
inline constexpr std::string_view success_flare = "The signal for an objective gained";
inline constexpr std::string_view sos_flare = "The SOS signal";

/// As a side's reports and orders give it. A trench is long, so a place in one that an objective is named for
/// says how far off that is: "Dagger Trench, 400 m west of the objective (D4c)".
std::string place_name(const State& state, const Survey& survey, Side side, Point at);

void report_start(Umpire& umpire, Hq& hq, const Unit& first_away);
void report_pinned(Umpire& umpire, Unit& unit, const Incoming& incoming);
void report_losses(Umpire& umpire, Unit& unit);
void report_wire(Umpire& umpire, Unit& unit);
void report_arrival(Umpire& umpire, Unit& unit);
void report_beaten(Umpire& umpire, Unit& unit, bool was_attacking);
void report_no_bombs(Umpire& umpire, Unit& unit);
void report_capture(Umpire& umpire, Unit& unit, const Objective& objective);
void report_stranded(Umpire& umpire, Unit& tank);
void report_hunger(Umpire& umpire, Unit& unit);
void report_dug(Umpire& umpire, Unit& unit, const Task& task);
/// From its HQ, once the survivors are back.
void report_stragglers(Umpire& umpire, const Unit& unit);
void report_rout(Umpire& umpire, const Hq& hq);
/// A unit's or an HQ's answer to being asked. An HQ knows only what its companies have told it.
void report_situation(Umpire& umpire, const PieceId& id);
/// From whoever under players has been silent for too long.
void report_after_silence(Umpire& umpire);

/// The flare that calls for that contingency shoot.
void signal_sos(Umpire& umpire, Unit& unit, int shoot);

/// What played HQs hear of the shelling, and divisions from the air.
void observe_from_hqs(Umpire& umpire, const FireMap& fire);

} // namespace sandtable::brigade
