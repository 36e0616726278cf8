#pragma once

#include "app/host/session.hpp"

namespace sandtable {

/// The entries, newest first, each with its arithmetic. Gives the step of one that is clicked.
std::optional<std::size_t> show_log(std::span<const LogEntry> log, bool numbered);

} // namespace sandtable
