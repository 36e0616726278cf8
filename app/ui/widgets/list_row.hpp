#pragma once

#include "app/ui/widgets/controls.hpp"

namespace sandtable::ui {

/// A line of a list that can be picked. Its label is at the left, and `aside` at the right.
bool list_row(std::string_view label, std::string_view aside, bool lit, Colour colour = colours::text,
              float width = full_width);

/// Controls made in its lifetime are lower and closer together, for long lists.
class Compact {
public:
    Compact();
    Compact(const Compact&) = delete;
    Compact& operator=(const Compact&) = delete;
    ~Compact();
};

} // namespace sandtable::ui
