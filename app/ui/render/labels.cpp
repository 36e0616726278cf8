#include "app/ui/render/labels.hpp"

#include <glm/common.hpp>

namespace sandtable {
namespace {

Box box_on_screen(const Easel& easel, const PlacedLabel& placed) {
    return {placed.box.min + easel.camera.origin(), placed.box.max + easel.camera.origin()};
}

void draw_leader(const Easel& easel, const PlacedLabel& placed) {
    const Label& label = placed.label;
    const Box box = box_on_screen(easel, placed);
    const Point anchor = easel.camera.to_screen(label.at);
    const Point nearest = glm::clamp(anchor, box.min, box.max);
    const double clearance = label.clearance.units() * easel.camera.scale;
    if (const double away = glm::length(nearest - anchor); label.kind <= Label::Kind::tag &&
                                                           label.kind != Label::Kind::badge &&
                                                           label.clearance > Length() && away > 0) {
        // It starts well inside a large piece, as the clearance is to its farthest side.
        easel.list.AddLine(to_imgui(Segment{anchor, nearest}.at(std::min(1.0, 0.6 * clearance / away))),
                           to_imgui(nearest), label.colour.faded(0.8 * label.opacity).packed(),
                           static_cast<float>(1.5 * easel.ui_scale));
    }
}

/// Lettered on the ground with a dark edge, as on a map, so that it is not taken for a piece's name.
void draw_place_name(const Easel& easel, const PlacedLabel& placed) {
    const Label& label = placed.label;
    const Box box = box_on_screen(easel, placed);
    const Lettering lettering = lettering_of(easel, label.kind);
    const Point corner = glm::round(box.centre() - placed.text_size / 2.0);
    const auto write = [&](Point offset, Colour colour) {
        easel.list.AddText(lettering.font, lettering.size, to_imgui(corner + offset),
                           colour.faded(label.opacity).packed(), label.text.c_str());
    };
    for (int way = 0; way < 8; ++way) {
        write(glm::round(heading(Angle(45.0 * way)) * 1.2 * easel.ui_scale), colours::ink.faded(0.6));
    }
    write({}, label.colour);
}

void draw_label(const Easel& easel, const PlacedLabel& placed) {
    const Label& label = placed.label;
    const Box box = box_on_screen(easel, placed);
    const Lettering lettering = lettering_of(easel, label.kind);
    const bool badge = label.kind == Label::Kind::badge || label.kind == Label::Kind::counter;
    const Colour plate =
        badge ? label.colour : colours::ink.faded(label.kind >= Label::Kind::name ? 0.74 : 0.86);
    const double rounding = badge ? box.size().y / 2 : 4 * easel.ui_scale;
    easel.list.AddRectFilled(to_imgui(box.min), to_imgui(box.max), plate.faded(label.opacity).packed(),
                             static_cast<float>(rounding));
    easel.list.AddText(lettering.font, lettering.size, to_imgui(box.centre() - placed.text_size / 2.0 + 0.5),
                       (badge ? colours::ink : label.colour).faded(label.opacity).packed(),
                       label.text.c_str());
}

} // namespace

void paint_labels(const Easel& easel, std::span<const PlacedLabel> labels) {
    for (const PlacedLabel& each : labels) {
        draw_leader(easel, each);
    }
    const Box window = easel.camera.window().grown(2);
    for (const PlacedLabel& each : labels) {
        if (each.box.overlaps(window)) {
            (each.label.kind == Label::Kind::place ? draw_place_name : draw_label)(easel, each);
        }
    }
}

} // namespace sandtable
