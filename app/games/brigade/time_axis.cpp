#include "app/games/brigade/time_axis.hpp"

#include "app/ui/render/texture.hpp"
#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/gauges.hpp"

namespace sandtable::brigade {

double TimeAxis::x_of(Time time) const {
    return left +
           (right - left) *
               std::clamp((time - first).count() / std::max(1.0, 1.0 * (last - first).count()), 0.0, 1.0);
}

Time TimeAxis::time_at(double x) const {
    const double slices =
        std::clamp((x - left) / std::max(1.0, right - left), 0.0, 1.0) * ((last - first) / slice_length);
    return first + static_cast<int>(std::lround(slices)) * slice_length;
}

void TimeAxis::draw_scale(const Box& box) const {
    Minutes step(15);
    while (step < last - first && x_of(first + step) - left < ui::px(56)) {
        step = step == 2 * an_hour ? 3 * an_hour : step * 2;
    }
    for (Time time((first - Time() + step - Minutes(1)) / step * step); time <= last; time = time + step) {
        const double x = x_of(time);
        ImGui::GetWindowDrawList()->AddLine(to_imgui({x, box.min.y + ui::px(18)}), to_imgui({x, box.max.y}),
                                            colours::hovered.packed());
        ui::draw_text({{x - ui::px(24), box.min.y}, {x + ui::px(24), box.min.y + ui::px(18)}},
                      clock_face(time), colours::quiet, ui::frame().fonts.small, 0.5);
    }
}

void TimeAxis::draw_cursor(const Box& box, Time time, Colour colour) const {
    const double x = x_of(time);
    const Box head{{x - ui::px(23), box.min.y}, {x + ui::px(23), box.min.y + ui::px(18)}};
    ImGui::GetWindowDrawList()->AddLine(to_imgui({x, head.max.y}), to_imgui({x, box.max.y}), colour.packed(),
                                        ui::px(2));
    ui::draw_plate(head, colour);
    ui::draw_text(head, clock_face(time), colours::ink, ui::frame().fonts.small, 0.5);
}

void TimeAxis::scrub(const Box& box, Time& time) const {
    ImGui::SetCursorScreenPos(to_imgui(box.min));
    ImGui::InvisibleButton("scrub", to_imgui(glm::max(box.size(), Point(1))));
    ui::mark("Timeline");
    if (ImGui::IsItemActive()) {
        time = time_at(ImGui::GetIO().MousePos.x);
    }
    time = time + slice_length * ((ui::pressed({SDLK_RIGHT}) ? 1 : 0) - (ui::pressed({SDLK_LEFT}) ? 1 : 0));
    time = std::clamp(time, first, std::max(first, last));
}

} // namespace sandtable::brigade
