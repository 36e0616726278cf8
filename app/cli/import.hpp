#pragma once

#include "rules/table/typed_length.hpp"
#include <iosfwd>

namespace sandtable {

struct ImportOptions {
    std::string file;
    std::string output;
    /// One of these at most. A length on the ground, such as 3km, makes a map in metres.
    std::optional<TypedSize> width;
    std::optional<TypedSize> cell;
};

Result<> run_import(const ImportOptions& options, std::ostream& out, std::ostream& errors);

} // namespace sandtable
