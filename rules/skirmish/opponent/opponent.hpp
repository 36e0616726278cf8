#pragma once

#include "rules/skirmish/state.hpp"
#include "rules/table/seating.hpp"

#include <atomic>

namespace sandtable::skirmish {

/// The next thing that a side does.
struct Decision {
    Value command;
    /// The man who acts, if one does.
    std::optional<PieceId> man;
    /// What it is, as advice: "Baker fires 3 rounds at Dorn".
    std::string what;
    /// One line, which names none of the side's other men: "the best shot there is, at 71%".
    std::string why;
};

/// For a side that play `awaits`, from that side's own view and nothing else: the same view always gives the
/// same decision, and the rules accept it. Setting `hurry` from another thread cuts the thinking short.
Decision decide(const View& view, Side side, Level level, const std::atomic<bool>& hurry = false);

/// The decision as one step, with its reason for the log unless it is routine, such as ending a phase.
Value explained(const Decision& decision);

Opposition opposition();

} // namespace sandtable::skirmish
