#pragma once

#include "engine/data/files.hpp"

namespace sandtable::testing {

/// Stands in for the user's data folder from the first call on, so that no test leaves backups in the real
/// one.
const Path& own_data_folder();

} // namespace sandtable::testing
