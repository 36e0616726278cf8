#pragma once

#include "app/ui/tools/desk.hpp"
#include "app/ui/widgets/controls.hpp"

namespace sandtable {

/// A button that sends a command. If the rules refuse it, it is dimmed, and says why when pointed at or
/// clicked.
struct OrderButton {
    std::string_view label;
    Result<> allowed;
    SDL_Keycode key = SDLK_UNKNOWN;
    /// The one that Enter presses always is.
    bool lit = false;
};

/// True if it was chosen and is allowed.
bool order_button(Desk& desk, const OrderButton& order, float width = ui::full_width);

/// The usual next step, which Enter takes.
inline bool next_button(Desk& desk, std::string_view label, float width = ui::full_width) {
    return order_button(desk, {label, {}, SDLK_RETURN}, width);
}

/// The box that lets an order through which a rule refuses.
void show_waiver(bool& anyway);

/// How many more times + than − was typed in this frame.
int typed_change();

/// The same as `order_button` for a command of the game whose state that is, which it sends.
template <class State, class Command>
void command_button(Desk& desk, std::string_view label, const Command& command, float width = ui::full_width,
                    SDL_Keycode key = SDLK_UNKNOWN) {
    if (order_button(desk, {label, check(desk.view().as<State>(), command).map([](const auto&) {}), key},
                     width)) {
        desk.submit(command_of(command));
    }
}

} // namespace sandtable
