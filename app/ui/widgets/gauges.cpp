#include "app/ui/widgets/gauges.hpp"

#include "app/scene/piece_art.hpp"
#include "app/scene/side_shape.hpp"
#include "app/ui/render/texture.hpp"

#include <cfloat>
#include <cmath>

namespace sandtable::ui {
namespace {

/// 1, 2 or 5 times a power of ten, of which `most` or fewer reach the value.
int round_step(int value, int most) {
    for (int power = 1;; power *= 10) {
        for (const int factor : {1, 2, 5}) {
            if (factor * power * most >= value) {
                return factor * power;
            }
        }
    }
}

void draw_small(Point centre, int number, Colour colour, double align) {
    const Point half(px(18), px(8));
    draw_text({centre - half, centre + half}, std::to_string(number), colour, frame().fonts.small, align);
}

} // namespace

Box row(double height) {
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, px(height)});
    return last_box();
}

Box slice(const Box& box, double from, double to) {
    return {{(from < 0 ? box.max.x : box.min.x) + px(from), box.min.y},
            {(to <= 0 ? box.max.x : box.min.x) + px(to), box.max.y}};
}

Box band(const Box& box, double top, double bottom) {
    return {{box.min.x, box.min.y + px(top)}, {box.max.x, box.min.y + px(bottom)}};
}

Box pane_box(Point before, Point after) {
    const Point corner = from_imgui(ImGui::GetWindowPos());
    return {corner + before * frame().scale,
            corner + from_imgui(ImGui::GetWindowSize()) - after * frame().scale};
}

void draw_plate(const Box& box, Colour fill, Colour edge) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(to_imgui(box.min), to_imgui(box.max), fill.packed(), px(4));
    list.AddRect(to_imgui(box.min), to_imgui(box.max), edge.packed(), px(4), 0, px(1.5));
}

void draw_meter(const Box& box, double fraction, Colour colour) {
    if (box.size().x <= 0) {
        return;
    }
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(to_imgui(box.min), to_imgui(box.max), colours::backdrop.packed(), px(2));
    if (fraction > 0) {
        const double right = box.min.x + std::max(1.0, box.size().x * std::min(fraction, 1.0));
        list.AddRectFilled(to_imgui(box.min), to_imgui({right, box.max.y}), colour.packed(), px(2));
    }
}

void draw_side_shape(Point centre, double radius, Side side) {
    std::vector<ImVec2> outline;
    std::ranges::transform(outline_of(side_shape(side, centre, Length(px(radius))), Length(0.1)),
                           std::back_inserter(outline), to_imgui);
    ImGui::GetWindowDrawList()->AddConvexPolyFilled(outline.data(), static_cast<int>(outline.size()),
                                                    colours::of(side).packed());
}

double draw_pips(Point first, int full, int empty, double radius, Colour colour) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (int pip = 0; pip < full + empty; ++pip) {
        if (pip < full) {
            list.AddCircleFilled(to_imgui(first), px(radius), colour.packed(), 16);
        } else {
            list.AddCircle(to_imgui(first), px(radius - 0.5), colour.faded(0.6).packed(), 16, px(1.2));
        }
        first.x += px(radius * 2.6);
    }
    return first.x;
}

void draw_die(const Box& box, const ShownDie& die) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const double size = box.size().x;
    const Colour ink = die.counts ? colours::ink : colours::quiet;
    list.AddRectFilled(to_imgui(box.min), to_imgui(box.max),
                       (die.counts ? colours::text : colours::hovered).packed(),
                       static_cast<float>(size * 0.18));
    if (die.sides > 6 || die.value > 6) {
        const std::string number = std::to_string(die.value);
        ImFont* font = frame().fonts.title;
        const auto height =
            static_cast<float>(size * std::min(0.8, 1.5 / static_cast<double>(number.size())));
        const Point words = from_imgui(font->CalcTextSizeA(height, FLT_MAX, 0, number.c_str()));
        list.AddText(font, height, to_imgui(box.centre() - words / 2.0), ink.packed(), number.c_str());
        return;
    }
    for (const Point pip : pips_of(die.value)) {
        list.AddCircleFilled(to_imgui(box.centre() + pip * size * 0.26), static_cast<float>(size * 0.1),
                             ink.packed());
    }
}

void line_chart(std::span<const Series> lines, double height, int reach) {
    const Box box = row(height);
    const Box plot{box.min + Point(px(40), px(8)), box.max - Point(px(44), px(22))};
    int highest = std::max(1, reach);
    int lowest = -reach;
    int last = 4;
    for (const Series& line : lines) {
        highest = std::max(highest, std::ranges::max(line.values));
        lowest = std::min(lowest, std::ranges::min(line.values));
        last = std::max(last, static_cast<int>(line.values.size()) - 1);
    }
    const int step = round_step(highest - lowest, 4);
    const int bottom = -((step - 1 - lowest) / step * step);
    const int top = (highest + step - 1) / step * step;
    const auto at = [&](double index, int value) {
        return Point(plot.min.x + plot.size().x * index / last,
                     plot.max.y - plot.size().y * (value - bottom) / (top - bottom));
    };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (int value = bottom; value <= top; value += step) {
        list.AddLine(to_imgui(at(0, value)), to_imgui(at(last, value)),
                     (value == 0 ? colours::quiet : colours::hovered).packed());
        draw_small(at(0, value) - Point(px(26), 0), value, colours::quiet, 1);
    }
    for (int index = 0; index <= last; index += round_step(last, 10)) {
        draw_small(at(index, bottom) + Point(0, px(13)), index, colours::quiet, 0.5);
    }
    for (const Series& line : lines) {
        std::vector<ImVec2> points;
        points.reserve(line.values.size());
        for (const int value : line.values) {
            points.push_back(to_imgui(at(static_cast<double>(points.size()), value)));
        }
        list.AddPolyline(points.data(), static_cast<int>(points.size()), colours::of(line.side).packed(), 0,
                         px(2));
        for (const ImVec2 point : points) {
            draw_side_shape(from_imgui(point), 3.5, line.side);
        }
        // The leader's figure goes above its line and any other below, so that two never meet.
        const Series& leader =
            *std::ranges::max_element(lines, {}, [](const Series& each) { return each.values.back(); });
        draw_small(from_imgui(points.back()) + Point(px(26), px(&line == &leader ? -6 : 8)),
                   line.values.back(), colours::pale(line.side), 0);
    }
}

} // namespace sandtable::ui
