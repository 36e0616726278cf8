#include "app/games/brigade/tray.hpp"

#include "app/games/brigade/slip.hpp"
#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/gauges.hpp"
#include "app/ui/widgets/icons.hpp"
#include "app/ui/widgets/panes.hpp"
#include "engine/data/text.hpp"
#include "rules/brigade/messaging.hpp"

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

void save_slips(ToolContext& context, std::span<const Message* const> messages, std::string name) {
    std::vector<Slip> slips;
    std::ranges::transform(messages, std::back_inserter(slips), &Message::slip);
    context.seat.report(pdf_of(slips).map([&](const std::string& pdf) {
        context.requests.exporting = {slips.size() == 1 ? "the slip" : "the slips", std::move(name), ".pdf",
                                      [pdf] { return pdf; }};
    }));
}

void print_new_slips(ToolContext& context) {
    const auto& state = context.view().as<State>();
    std::string time = clock_face(state.now);
    std::erase(time, ':');
    save_slips(context, to_hand_over(state), "Slips " + time);
    if (std::optional<Export>& errand = context.requests.exporting) {
        errand->is_for_printer = true;
        // The clock may have brought more while he chose a file, and those have not been printed.
        errand->done = [&seat = context.seat, revision = context.seat.revision()] {
            if (seat.revision() == revision) {
                seat.submit(command_of(HandOver()));
            }
        };
    }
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
        if (message.handed_over) {
            ui::draw_text(ui::slice(line, -188, -170), icons::check, ink.faded(0.7), fonts.small);
        }
        ui::draw_text(ui::slice(line, 56, 196), message.slip.from, ink, fonts.body);
        ui::draw_text(ui::slice(line, 204, -192), message.slip.text.substr(0, message.slip.text.find('\n')),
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
