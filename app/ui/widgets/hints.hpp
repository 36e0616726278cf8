#pragma once

#include "app/host/settings.hpp"

namespace sandtable::ui {

struct Hint {
    /// What the settings know it by.
    std::string_view key;
    bool applies = false;
    std::string_view text;
};

/// The first that applies and has not been dismissed on this computer, if hints are wanted at all.
void show_hint(Settings& settings, std::span<const Hint> hints);

} // namespace sandtable::ui
