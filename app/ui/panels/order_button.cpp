#include "app/ui/panels/order_button.hpp"

#include "engine/data/text.hpp"
#include <SDL_keyboard.h>

namespace sandtable {

bool order_button(ScreenSeat& seat, const OrderButton& order, float width) {
    const bool has_key = order.key != SDLK_UNKNOWN;
    const bool is_next = order.key == SDLK_RETURN;
    const std::string key =
        has_key ? fmt::format("Key: {}", is_next ? "Enter" : SDL_GetKeyName(order.key)) : "";
    const std::string tip = order.allowed ? key : capitalised(order.allowed.error().reason);
    const bool chosen = ui::button(order.label, {.width = width,
                                                 .lit = order.lit || is_next,
                                                 .enabled = order.allowed.has_value(),
                                                 .tip = tip}) ||
                        (!order.allowed && ImGui::IsItemClicked()) || (has_key && ui::pressed({order.key}));
    if (chosen) {
        seat.report(order.allowed);
    }
    return chosen && order.allowed;
}

void awaited_button(ScreenSeat& seat, std::string_view verb, SDL_Keycode key, float width,
                    std::function<void()> done) {
    if (const Action* action = seat.awaited(verb);
        action && order_button(seat, {action->label, {}, key}, width)) {
        seat.submit(action->command, std::move(done));
    }
}

void show_waiver(bool& anyway) {
    anyway = anyway != ui::checkbox("Allow it, against the rules", anyway);
}

int typed_change() {
    const auto count = [](char sign) {
        return static_cast<int>(std::ranges::count(ui::frame().typed, sign));
    };
    // On many keyboards + is Shift and =.
    return count('+') + count('=') - count('-');
}

} // namespace sandtable
