#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace sandtable {

struct Streams {
    std::istream& in;
    std::ostream& out;
    std::ostream& errors;
};

/// The exit status: 0 done, 1 refused, 2 wrong usage. The arguments leave out the program's name.
int run_command_line(std::vector<std::string> arguments, const Streams& streams);

} // namespace sandtable
