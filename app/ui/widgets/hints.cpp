#include "app/ui/widgets/hints.hpp"

#include "app/ui/widgets/gauges.hpp"

namespace sandtable::ui {

void show_hint(Settings& settings, std::span<const Hint> hints) {
    const auto hint = std::ranges::find_if(hints, [&](const Hint& each) {
        return each.applies && std::ranges::count(settings.hints_read, each.key) == 0;
    });
    if (!settings.hints || hint == hints.end()) {
        return;
    }
    gap();
    ImGui::Indent(px(12));
    ImGui::BeginGroup();
    text(hint->text, colours::brass, frame().fonts.small);
    if (button("Got it")) {
        settings.hints_read.emplace_back(hint->key);
    }
    ImGui::SameLine();
    settings.hints = !button("No more hints", {.flat = true, .tip = "Options brings them back"});
    ImGui::EndGroup();
    const Box box = last_box();
    ImGui::Unindent(px(12));
    draw_plate({box.min - Point(px(11), 0), {box.min.x - px(8), box.max.y}}, colours::brass);
}

} // namespace sandtable::ui
