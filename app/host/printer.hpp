#pragma once

#include "engine/data/result.hpp"
#include <string_view>

namespace sandtable {

/// Hands a PDF to the system's usual printer. It refuses if there is none, or it does not answer soon.
Result<> send_to_printer(std::string_view pdf);

} // namespace sandtable
