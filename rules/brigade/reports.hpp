#pragma once

#include "rules/brigade/umpire.hpp"

// Reports, drafted as their senders would write them. Each tells only what its sender could know: his own
// state, the square that he is in, and the kind and quarter of the fire on him.

namespace sandtable::brigade {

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
/// The flare that calls for that contingency shoot.
void signal_sos(Umpire& umpire, Unit& unit, int shoot);

/// What played HQs hear of the shelling, and divisions from the air.
void observe_from_hqs(Umpire& umpire, const FireMap& fire);

} // namespace sandtable::brigade
