#include "app/panels/order_button.hpp"

#include "engine/data/text.hpp"
#include <SDL_keyboard.h>

namespace sandtable {

bool order_button(Desk& desk, const OrderButton& order, float width) {
    const bool has_key = order.key != SDLK_UNKNOWN;
    const std::string key = has_key ? fmt::format("Key: {}", SDL_GetKeyName(order.key)) : "";
    const std::string tip = order.allowed ? key : capitalised(order.allowed.error().reason);
    const bool chosen =
        ui::button(order.label,
                   {.width = width, .lit = order.lit, .enabled = order.allowed.has_value(), .tip = tip}) ||
        (!order.allowed && ImGui::IsItemClicked()) || (has_key && ui::pressed({order.key}));
    if (chosen) {
        desk.report(order.allowed);
    }
    return chosen && order.allowed;
}

} // namespace sandtable
