#pragma once

#include "app/ui/widgets/controls.hpp"
#include "engine/dice/odds.hpp"

namespace sandtable::ui {

struct Share {
    std::string outcome;
    double chance = 0;
    Colour colour;
};

/// One bar cut into the outcomes' shares, each named where there is room, and all named in its tooltip.
void odds_bar(std::span<const Share> shares);

/// A line for each outcome, with its chance in figures and as a bar.
void odds_list(std::span<const Share> shares);

/// From calm to grave, as `fraction` goes from 0 to 1.
Colour severity(double fraction);

} // namespace sandtable::ui
