#pragma once

#include <string>

namespace sandtable {

/// A line for the player, which stays until he next clicks or types.
struct Notice {
    std::string text;
    bool is_problem = false;
};

} // namespace sandtable
