#include "app/ui/widgets/list_row.hpp"

#include "app/ui/widgets/gauges.hpp"
#include <algorithm>

namespace sandtable::ui {

bool list_row(std::string_view label, std::string_view aside, bool lit, Colour colour, float width) {
    const Scope scope(label);
    const bool clicked = ImGui::InvisibleButton(
        "row", {std::max(1.0F, width == full_width ? ImGui::GetContentRegionAvail().x : width),
                ImGui::GetFrameHeight()});
    const Box box = last_box();
    draw_plate(box, lit || ImGui::IsItemHovered() ? colours::hovered : colours::panel,
               lit ? colours::brass : colours::none);
    const double aside_width =
        std::min(text_width(aside, frame().fonts.small), box.size().x / 2) / frame().scale;
    draw_text(slice(box, 6, -aside_width - 9), label, colour, frame().fonts.body);
    draw_text(slice(box, -aside_width - 6, -5), aside, colours::quiet, frame().fonts.small, 1);
    mark(label);
    return clicked;
}

Compact::Compact() {
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(6), px(3)});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(3), px(3)});
}

Compact::~Compact() {
    ImGui::PopStyleVar(2);
}

} // namespace sandtable::ui
