#include "app/ui/panels/slow_export.hpp"

namespace sandtable {

void SlowExport::show(ToolContext& context, std::string_view label, const ui::ButtonLook& look,
                      const Export& errand) {
    if (making_.valid() && making_.wait_for(Seconds(0)) == std::future_status::ready) {
        try {
            context.requests.exporting = making_.get();
        } catch (const std::exception& error) {
            context.seat.report(refuse("{} could not be made: {}", errand.what, error.what()));
        }
        context.requests.is_waiting = true; // for the browser to take the keyboard
    }
    if (making_.valid()) {
        ui::button("Writing it…", {.width = look.width, .icon = look.icon, .enabled = false});
    } else if (ui::button(label, look)) {
        making_ = std::async(std::launch::async, [made = errand]() mutable {
            made.content = [text = made.content()] { return text; };
            return made;
        });
    }
    context.requests.is_ticking = context.requests.is_ticking || making_.valid();
}

} // namespace sandtable
