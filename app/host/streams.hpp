#pragma once

#include <iosfwd>

namespace sandtable {

struct Streams {
    std::istream& in;
    std::ostream& out;
    std::ostream& errors;
};

} // namespace sandtable
