#pragma once

#include "app/ui/tools/tool_context.hpp"
#include "rules/brigade/message.hpp"

namespace sandtable::brigade {

/// "by runner, 25 min on the way", "lost at 07:45".
std::string journey_of(const Message& message);

/// Asks where to put their slips, as one PDF.
void save_slips(ToolContext& context, std::span<const Message* const> messages, std::string name);
/// Sends the slips that players have yet to be given to the printer, and then marks them handed over.
void print_new_slips(ToolContext& context);

/// A line for each message, the last first. Gives the index of the one clicked.
std::optional<std::size_t> show_tray(std::span<const Message* const> messages,
                                     std::optional<std::size_t> chosen, Time now);

} // namespace sandtable::brigade
