#pragma once

#include "engine/terrain/importing.hpp"

namespace sandtable {

/// Reads a Universal VTT file (.dd2vtt, .df2vtt, .uvtt), at one unit to a cell. Its `format` number is not
/// looked at, as every version has had the same layout.
Result<ImportedMap> read_vtt(const Value& file);

} // namespace sandtable
