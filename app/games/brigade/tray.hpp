#pragma once

#include "rules/brigade/message.hpp"

namespace sandtable::brigade {

/// "by runner, 25 min on the way", "lost at 07:45".
std::string journey_of(const Message& message);

/// A line for each message, the last first. Gives the index of the one clicked.
std::optional<std::size_t> show_tray(std::span<const Message* const> messages,
                                     std::optional<std::size_t> chosen, Time now);

} // namespace sandtable::brigade
