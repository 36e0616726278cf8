#include "app/ui/render/scene_painter.hpp"

#include "app/ui/render/labels.hpp"
#include "app/ui/render/trapezoids.hpp"

#include <cmath>
#include <glm/common.hpp>
#include <numbers>

namespace sandtable {
namespace {

constexpr double arrow_length = 11;

using Pixels = std::vector<ImVec2>;

Pixels on_screen(const Camera& camera, std::span<const Point> points) {
    const Point origin = camera.origin();
    Pixels pixels;
    pixels.reserve(points.size());
    for (const Point point : points) {
        pixels.push_back(to_imgui(origin + point * camera.scale));
    }
    return pixels;
}

void draw_dashes(const Easel& easel, const Pixels& line, bool closed, Colour colour, float width) {
    const double period = 12 * easel.ui_scale;
    const Box visible = easel.camera.viewport.grown(period);
    double travelled = 0;
    for (std::size_t index = 0; index + (closed ? 0 : 1) < line.size(); ++index) {
        const Segment leg{from_imgui(line[index]), from_imgui(line[(index + 1) % line.size()])};
        const double length = glm::length(leg.to - leg.from);
        const double phase = std::fmod(travelled, period);
        for (int dash = 0; length > 0 && dash * period - phase < length; ++dash) {
            const double start = std::max(dash * period - phase, 0.0);
            const double end = std::min((dash + 0.6) * period - phase, length);
            if (end > start && visible.contains(leg.at(start / length))) {
                const std::array ends{to_imgui(leg.at(start / length)), to_imgui(leg.at(end / length))};
                easel.list.AddPolyline(ends.data(), 2, colour.packed(), ImDrawFlags_None, width);
            }
        }
        travelled += length;
    }
}

void draw_line(const Easel& easel, const Pixels& line, bool closed, const Pen& pen) {
    const auto draw = [&](Colour colour, double pen_width) {
        const double grown =
            std::max(0.0, pen.on_table.units() * easel.camera.scale - pen.width * easel.ui_scale);
        const auto width = static_cast<float>(pen_width * easel.ui_scale + grown);
        if (pen.dashed) {
            draw_dashes(easel, line, closed, colour, width);
        } else {
            easel.list.AddPolyline(line.data(), static_cast<int>(line.size()), colour.packed(),
                                   closed ? ImDrawFlags_Closed : ImDrawFlags_None, width);
        }
    };
    if (pen.colour.alpha <= 0) {
        return;
    }
    if (pen.cased) {
        draw(colours::black.faded(0.35 * pen.colour.alpha), pen.width + 2);
    }
    draw(pen.colour, pen.width);
}

void draw(const Easel& easel, const Plate& plate) {
    const Pixels outline =
        on_screen(easel.camera, outline_of(plate.footprint, Length(0.15 / easel.camera.scale)));
    if (plate.fill.alpha > 0) {
        easel.list.AddConvexPolyFilled(outline.data(), static_cast<int>(outline.size()), plate.fill.packed());
    }
    draw_line(easel, outline, true, plate.edge);
}

/// A run of cells that are evenly thick is one rectangle.
void draw_haze_row(const Easel& easel, const Haze& haze, int row, Colour fill) {
    const Box seen = easel.camera.seen();
    const auto edge_at = [&](int column) {
        return std::pair(haze.at(column, row), haze.at(column, row + 1));
    };
    const auto shade = [&](std::uint8_t thickness) { return fill.faded(thickness / 255.0).packed(); };
    for (int left = 0, right = 1; right < haze.columns; left = right++) {
        while (right + 1 < haze.columns && edge_at(left) == edge_at(right) &&
               edge_at(right) == edge_at(right + 1)) {
            ++right;
        }
        const Box cells{haze.corner(left, row), haze.corner(right, row + 1)};
        const auto [top_left, bottom_left] = edge_at(left);
        const auto [top_right, bottom_right] = edge_at(right);
        if (top_left + bottom_left + top_right + bottom_right > 0 && cells.overlaps(seen)) {
            easel.list.AddRectFilledMultiColor(to_imgui(glm::round(easel.camera.to_screen(cells.min))),
                                               to_imgui(glm::round(easel.camera.to_screen(cells.max))),
                                               shade(top_left), shade(top_right), shade(bottom_right),
                                               shade(bottom_left));
        }
    }
}

void draw(const Easel& easel, const Wash& wash) {
    if (wash.haze) {
        for (int row = 0; row + 1 < wash.haze->rows; ++row) {
            draw_haze_row(easel, *wash.haze, row, wash.fill);
        }
        return;
    }
    if (wash.fill.alpha > 0) {
        const ImVec2 solid = ImGui::GetFontTexUvWhitePixel();
        for (const Trapezoid& piece : trapezoids_of(wash.region)) {
            const Pixels corners = on_screen(easel.camera, piece);
            easel.list.PrimReserve(6, 4);
            easel.list.PrimQuadUV(corners[0], corners[1], corners[2], corners[3], solid, solid, solid, solid,
                                  wash.fill.packed());
        }
    }
    // The pieces have hard edges, so a wash with no pen is given a faint one to smooth them.
    const Pen edge = wash.edge.colour.alpha > 0 ? wash.edge : Pen{wash.fill.faded(0.5), 1};
    for (const Polygon& ring : wash.region.rings) {
        draw_line(easel, on_screen(easel.camera, ring), true, edge);
    }
}

void draw(const Easel& easel, const Stroke& stroke) {
    const Pixels line = on_screen(easel.camera, stroke.points);
    draw_line(easel, line, false, stroke.pen);
    if (stroke.arrow && line.size() >= 2) {
        const Point tip = from_imgui(line.back());
        const Angle along = bearing(from_imgui(line[line.size() - 2]), tip);
        const auto barb = [&](double degrees) {
            return to_imgui(tip + heading(along + Angle(degrees)) * arrow_length * easel.ui_scale);
        };
        easel.list.AddTriangleFilled(line.back(), barb(155), barb(205), stroke.pen.colour.packed());
    }
}

void draw(const Easel& easel, const Dot& dot) {
    const ImVec2 centre = to_imgui(easel.camera.to_screen(dot.at));
    const auto radius = static_cast<float>(dot.radius * easel.ui_scale);
    easel.list.AddCircleFilled(centre, radius + 1.5F, colours::black.faded(0.6 * dot.fill.alpha).packed(),
                               20);
    easel.list.AddCircleFilled(centre, radius, dot.fill.packed(), 20);
}

void draw(const Easel& easel, const Sprite& sprite) {
    const Footprint square =
        footprint_of(Shape::rect(sprite.across, sprite.across), sprite.at, sprite.facing);
    const Pixels corners = on_screen(easel.camera, square.core);
    const Texture& texture = easel.sprites.texture(sprite, sprite.across.units() * easel.camera.scale);
    easel.list.AddImageQuad(texture.id(), corners[0], corners[1], corners[2], corners[3], {0, 0}, {1, 0},
                            {1, 1}, {0, 1}, sprite.tint.packed());
}

/// Some ground, and how many pixels are drawn beyond it.
using Reach = std::pair<Box, double>;

double margin_of(const Easel& easel, const Pen& pen) {
    if (pen.colour.alpha <= 0) {
        return 2 * easel.ui_scale;
    }
    // A sharp corner stands out further than half the width.
    return 2 * std::max(pen.on_table.units() * easel.camera.scale, pen.width * easel.ui_scale) +
           3 * easel.ui_scale;
}

Reach reach_of(const Easel& easel, const Plate& plate) {
    return {plate.footprint.bounds(), margin_of(easel, plate.edge)};
}

Reach reach_of(const Easel& easel, const Wash& wash) {
    if (wash.haze) {
        return {wash.haze->box, 1};
    }
    std::vector<Point> corners;
    for (const Polygon& ring : wash.region.rings) {
        corners.insert(corners.end(), ring.begin(), ring.end());
    }
    return {corners.empty() ? Box() : bounds_of(corners), margin_of(easel, wash.edge) + 3 * easel.ui_scale};
}

Reach reach_of(const Easel& easel, const Stroke& stroke) {
    return {stroke.points.empty() ? Box() : bounds_of(stroke.points),
            margin_of(easel, stroke.pen) + (stroke.arrow ? arrow_length * easel.ui_scale : 0)};
}

Reach reach_of(const Easel& easel, const Dot& dot) {
    return {{dot.at, dot.at}, dot.radius * easel.ui_scale + 3};
}

Reach reach_of(const Easel& /*easel*/, const Sprite& sprite) {
    return {Box{sprite.at, sprite.at}.grown(sprite.across.units() / std::numbers::sqrt2), 1};
}

} // namespace

Box extent_of(const Easel& easel, const SceneItem& item) {
    const auto [ground, margin] = std::visit([&](const auto& shape) { return reach_of(easel, shape); }, item);
    return Box{ground.min * easel.camera.scale, ground.max * easel.camera.scale}.grown(margin);
}

void paint_layer(const Easel& easel, std::span<const SceneItem> layer) {
    const Box window = easel.camera.window();
    for (const SceneItem& item : layer) {
        if (extent_of(easel, item).overlaps(window)) {
            std::visit([&](const auto& shape) { draw(easel, shape); }, item);
        }
    }
}

void paint_scene(const Easel& easel, const Scene& scene) {
    for (const Layer* layer : {&scene.scenery, &scene.zones, &scene.bases, &scene.pieces, &scene.marks}) {
        paint_layer(easel, *layer);
    }
    paint_labels(easel, place_labels(easel, scene.labels, scene.occupied));
}

} // namespace sandtable
