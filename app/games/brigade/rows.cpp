#include "app/games/brigade/rows.hpp"

#include "app/ui/widgets/form_editor.hpp"
#include "engine/data/text.hpp"

namespace sandtable::brigade {

bool time_row(ScreenSeat& seat, std::string_view label, Time& time) {
    const ui::Scope scope(label);
    const Time before = time;
    const float side = ImGui::GetFrameHeight() + ui::px(4);
    ui::row_label(label);
    if (const auto typed =
            ui::text_field(label, to_text(time), ImGui::GetContentRegionAvail().x - 2 * (side + ui::px(3)))) {
        if (const auto parsed = parse_time(*typed)) {
            time = typed->find("day") == std::string::npos ? *parsed + (before.day() - 1) * a_day : *parsed;
        } else {
            seat.report(refuse("{} is not a time such as 07:30", in_quotes(*typed)));
        }
    }
    for (const auto& [sign, change] : {std::pair("−", -slice_length), std::pair("+", slice_length)}) {
        ImGui::SameLine(0, ui::px(3));
        if (ui::button(sign, {.width = side, .enabled = time + change >= Time()})) {
            time = time + change;
        }
    }
    return time != before;
}

bool minutes_row(std::string_view label, Minutes& span, Minutes most) {
    int count = span.count();
    ui::row_label(label);
    const bool changed = ui::count_field(label, count, most.count(), slice_length.count(), ui::full_width);
    span = changed ? std::max(slice_length, Minutes(count)) : span;
    return changed;
}

bool metres_row(std::string_view label, Length& length, int step, int most) {
    int count = static_cast<int>(length.units());
    ui::row_label(label);
    const bool changed = ui::count_field(label, count, most, step, ui::full_width);
    length = changed ? Length(count) : length;
    return changed;
}

} // namespace sandtable::brigade
