#pragma once

#include <iosfwd>
#include <string>
#include <vector>

#include "app/host/streams.hpp"

namespace sandtable {

/// The exit status: 0 done, 1 refused, 2 wrong usage. The arguments leave out the program's name.
int run_command_line(std::vector<std::string> arguments, const Streams& streams);

} // namespace sandtable
