#pragma once

#include "app/ui/tools/tool_context.hpp"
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
bool order_button(ScreenSeat& seat, const OrderButton& order, float width = ui::full_width);

/// The usual next step, which Enter takes.
inline bool next_button(ScreenSeat& seat, std::string_view label, float width = ui::full_width) {
    return order_button(seat, {label, {}, SDLK_RETURN}, width);
}

/// The game's awaited action with that command, under its own label; nothing if there is none.
void awaited_button(ScreenSeat& seat, std::string_view verb, SDL_Keycode key, float width = ui::full_width,
                    std::function<void()> done = {});

/// The box that lets an order through which a rule refuses.
void show_waiver(bool& anyway);

/// How many more times + than − was typed in this frame.
int typed_change();

/// The same as `order_button` for a command of the game whose state that is, which it sends.
template <class State, class Command>
void command_button(ScreenSeat& seat, std::string_view label, const Command& command,
                    float width = ui::full_width, SDL_Keycode key = SDLK_UNKNOWN) {
    if (order_button(seat, {label, check(seat.view().as<State>(), command).map([](const auto&) {}), key},
                     width)) {
        seat.submit(command_of(command));
    }
}

} // namespace sandtable
