#pragma once

#include "engine/data/result.hpp"

#include <vector>

// What the phones need of the operating system.

namespace sandtable::web {

struct Network {
    std::string name;
    /// This computer's, on it.
    std::string ip;
    bool is_loopback = false;
};

/// Those that are up, with loopback last.
std::vector<Network> networks();

/// 128 random bits, in hexadecimal.
Result<std::string> new_secret();

} // namespace sandtable::web
