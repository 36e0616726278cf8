#include "app/games/brigade/tray.hpp"

#include "app/games/brigade/slip.hpp"
#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/gauges.hpp"
#include "app/ui/widgets/panes.hpp"

namespace sandtable::brigade {

std::string journey_of(const Message& message) {
    const std::string by = fmt::format("By {}", name_of(message.means));
    if (message.fate != Fate::delivered) {
        return message.fate == Fate::lost ? fmt::format("{}, lost at {}", by, clock_face(*message.ended))
                                          : fmt::format("{}, sent at {}", by, clock_face(message.sent));
    }
    const Minutes age = *message.ended - message.slip.written;
    return age > Minutes() ? fmt::format("{}, {} old", by, to_text(age)) : by;
}

std::optional<std::size_t> show_tray(std::span<const Message* const> messages,
                                     std::optional<std::size_t> chosen, Time now) {
    const ui::Fonts& fonts = ui::frame().fonts;
    std::optional<std::size_t> clicked;
    const auto show_line = [&](std::size_t index) {
        const Message& message = *messages[index];
        const ui::Scope scope(index);
        clicked =
            ImGui::InvisibleButton("message", {std::max(1.0F, ImGui::GetContentRegionAvail().x), ui::px(22)})
                ? index
                : clicked;
        ui::mark(message.slip.text);
        const Box line = ui::last_box();
        const bool lit = index == chosen;
        if (lit || ImGui::IsItemHovered()) {
            ui::draw_plate(line, lit ? paper : colours::hovered);
        }
        const Colour plain = message.fate == Fate::lost ? colours::bad : colours::text;
        const Colour ink = lit ? colours::ink : plain;
        ui::draw_text(ui::slice(line, 6, 54), clock_face(message.ended.value_or(message.sent)),
                      message.ended == now && !lit ? colours::brass : ink, fonts.strong);
        ui::draw_text(ui::slice(line, 56, 196), message.slip.from, ink, fonts.body);
        ui::draw_text(ui::slice(line, 204, -170), message.slip.text.substr(0, message.slip.text.find('\n')),
                      ink, fonts.body);
        ui::draw_text(ui::slice(line, -164, -6), journey_of(message), ink.faded(0.7), fonts.small, 1);
    };
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    ui::scroller("tray", 0, [&] {
        ImGuiListClipper clipper;
        for (clipper.Begin(static_cast<int>(messages.size())); clipper.Step();) {
            for (int line = clipper.DisplayStart; line < clipper.DisplayEnd; ++line) {
                show_line(messages.size() - 1 - line);
            }
        }
    });
    ImGui::PopStyleVar();
    return clicked;
}

} // namespace sandtable::brigade
