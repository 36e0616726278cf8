#pragma once

#include "app/cli/subcommands.hpp"

// What `simulate` does alike for every game.

namespace sandtable {

/// Calls `play` once with each number below `options.games`, from several threads, and shows the progress.
void play_each(const SimulateOptions& options, std::ostream& errors, const std::function<void(int)>& play);

std::string csv_field(std::string_view text);

} // namespace sandtable
