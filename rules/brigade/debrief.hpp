#pragma once

#include "rules/brigade/state.hpp"

#include <map>

// The truth, kept as the battle goes so that it can be shown again beside what each HQ was told.

namespace sandtable::brigade {

/// Adds a trace for whatever has changed since its last.
class Tracer {
public:
    explicit Tracer(State& state);

    void trace();

private:
    void keep(Trace trace);

    State& state_;
    /// The index of the latest for each piece and each belt.
    std::map<std::pair<std::optional<PieceId>, std::optional<int>>, std::size_t> latest_;
};

/// The units, works, objectives and wire as they stood then, and the messages as far as they had got. It is
/// for showing, and cannot be played on.
State as_it_stood(const State& state, Time time);

/// Those that have reached an HQ, in the order that they did.
std::vector<const Message*> in_tray(const State& state, const PieceId& hq);
/// Those that were meant for it, but are lost or still on their way, whether to it or to an HQ below.
std::vector<const Message*> never_told(const State& state, const PieceId& hq);

} // namespace sandtable::brigade
