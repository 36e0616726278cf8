#pragma once

#include "rules/brigade/umpire.hpp"

// How messages travel.

namespace sandtable::brigade {

// In a slice.
inline constexpr Length runner_in_the_open = metres(100);
inline constexpr Length runner_in_trenches = metres(200);
inline constexpr Length pigeon_flight = metres(1000);
inline constexpr Minutes time_lost_astray{10};

/// A runner's message, written now.
Message addressed(const State& state, const Piece& from, const Piece& to, std::string text);

/// The telephone if a line is through, as one always is to a battery off the map; else a runner, who also
/// takes any supplies.
Means best_means(Umpire& umpire, const Piece& from, const Piece& to,
                 const std::optional<Order>& order = std::nullopt);

/// Starts it on its way. By telephone, flare or hand it arrives at once, if at all. Gives its number.
int dispatch(Umpire& umpire, Message message);

/// One slice's travel for the first `count` messages.
void carry_messages(Umpire& umpire, const FireMap& fire, std::size_t count);

/// For the log of the HQ that it has reached.
Event arrival_of(const Message& message, Time now);
/// It is read, obeyed and passed on.
void deliver(Umpire& umpire, std::size_t index);

} // namespace sandtable::brigade
