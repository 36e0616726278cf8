#include "app/ui/panels/slow_export.hpp"

namespace sandtable {

void SlowExport::show(Desk& desk, std::string_view label, const ui::ButtonLook& look, const Export& errand) {
    if (making_.valid() && making_.wait_for(Seconds(0)) == std::future_status::ready) {
        try {
            desk.exporting = making_.get();
        } catch (const std::exception& error) {
            desk.report(refuse("{} could not be made: {}", errand.what, error.what()));
        }
        desk.is_waiting = true; // for the browser to take the keyboard
    }
    if (making_.valid()) {
        ui::button("Writing it…", {.width = look.width, .icon = look.icon, .enabled = false});
    } else if (ui::button(label, look)) {
        making_ = std::async(std::launch::async, [made = errand]() mutable {
            made.content = [text = made.content()] { return text; };
            return made;
        });
    }
    desk.is_ticking = desk.is_ticking || making_.valid();
}

} // namespace sandtable
