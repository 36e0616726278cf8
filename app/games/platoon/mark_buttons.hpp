#pragma once

#include "app/games/platoon/screen.hpp"
#include "app/ui/widgets/controls.hpp"

namespace sandtable::platoon {

// The parts of a row in the list of troops: a name, and three buttons.

/// True if it is clicked.
bool name_button(std::string_view label, std::string_view aside, bool is_picked, Colour colour);
bool mark_button(std::size_t column, std::string_view label, std::string_view whose, ui::ButtonLook look);

struct Steadiness {
    int shock = 0;
    Nerve nerve = Nerve::steady;
};

/// The second and third buttons, and below them the pin that the shock calls for. Gives what is clicked for.
std::optional<Steadiness> show_steadiness(std::string_view whose, Steadiness now, int men,
                                          const Options& options);

} // namespace sandtable::platoon
