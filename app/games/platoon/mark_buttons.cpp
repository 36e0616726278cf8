#include "app/games/platoon/mark_buttons.hpp"

#include "app/ui/widgets/icons.hpp"
#include "app/ui/widgets/list_row.hpp"
#include "engine/data/text.hpp"
#include "rules/platoon/marking.hpp"

namespace sandtable::platoon {
namespace {

constexpr std::array<double, 3> mark_widths{36, 64, 54};

} // namespace

bool name_button(std::string_view label, std::string_view aside, bool is_picked, Colour colour) {
    const float buttons = ui::px(mark_widths[0] + mark_widths[1] + mark_widths[2] + 9);
    return ui::list_row(label, aside, is_picked, colour, ImGui::GetContentRegionAvail().x - buttons);
}

bool mark_button(std::size_t column, std::string_view label, std::string_view whose, ui::ButtonLook look) {
    const ui::Scope scope(column);
    ImGui::SameLine();
    look.width = ui::px(mark_widths[column]);
    const bool clicked = ui::button(label, look);
    ui::mark(fmt::format("{}: {}", whose, label));
    return clicked;
}

std::optional<Steadiness> show_steadiness(std::string_view whose, Steadiness now, int men,
                                          const Options& options) {
    std::optional<Steadiness> wanted;
    const Nerve due = nerve_for(now.shock, men, options);
    if (mark_button(1, now.shock == 0 ? "Shock" : fmt::format("Shock {}", now.shock), whose,
                    {.lit = now.shock > 0,
                     .tip = due > now.nerve ? "" : "Adds a point of shock. Right-click to take one off."})) {
        wanted = {now.shock + 1, now.nerve};
    } else if (ImGui::IsItemClicked(ImGuiMouseButton_Right) && now.shock > 0) {
        wanted = {now.shock - 1, now.nerve};
    }
    if (mark_button(2, row_for(names("Pin", "Pinned", "Broken"), now.nerve), whose,
                    {.lit = now.nerve != Nerve::steady, .tip = "Steady, pinned, broken, and round again"})) {
        wanted = {now.shock, row_for(std::array{Nerve::pinned, Nerve::broken, Nerve::steady}, now.nerve)};
    }
    if (due > now.nerve &&
        ui::button(fmt::format("{} shock on {}: mark them {}", now.shock,
                               men == 1 ? "1 man" : fmt::format("{} men", men), name_of(due)),
                   {.width = ui::full_width,
                    .icon = icons::warning,
                    .lit = true,
                    .tip = "Only a reminder. Options has the numbers that it goes by."})) {
        wanted = {now.shock, due};
    }
    return wanted;
}

} // namespace sandtable::platoon
