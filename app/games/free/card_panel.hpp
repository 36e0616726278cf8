#pragma once

#include "app/games/free/screen.hpp"

namespace sandtable::free_table {

/// A button for each counter, which its number key presses too. A change goes to every one of the units.
void show_counters(ToolContext& context, std::span<const Company> companies);

/// A unit's card, to read or to write on.
class CardPanel {
public:
    void show(ToolContext& context, const Company& company);
    /// True if it was being written on.
    bool shut() { return std::exchange(is_editing_, false); }
    bool is_editing() const { return is_editing_; }

private:
    bool is_editing_ = false;
};

} // namespace sandtable::free_table
