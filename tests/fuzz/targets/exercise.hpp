#pragma once

#include "app/host/session.hpp"

namespace sandtable::fuzz {

/// Asks for the table and the log as each viewer.
void look_at(Session& session);

/// The same, and then saves the game, which must open again as it stands.
void look_and_reopen(Session& session);

/// Runs each line that is a command. What one does, undo must take back and redo must bring again. False if
/// none was accepted.
bool play_lines(Session& session, std::string_view lines);

} // namespace sandtable::fuzz
