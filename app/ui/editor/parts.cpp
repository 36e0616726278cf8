#include "app/ui/editor/parts.hpp"

#include "app/ui/widgets/form_editor.hpp"
#include "rules/table/typed_length.hpp"
#include <glm/common.hpp>

namespace sandtable::editor {

bool table_size_rows(std::array<std::string_view, 2> labels, Point& size, Units units) {
    bool changed = false;
    for (int axis = 0; axis < 2; ++axis) {
        ui::row_label(ui::with_unit(labels[axis], units));
        changed = ui::side_field(labels[axis], size, axis, units, LengthOf::table) || changed;
    }
    return changed;
}

bool measure_row(std::string_view label, Length& length, Units units, LengthOf measure) {
    ui::row_label(ui::with_unit(label, units));
    const bool changed = ui::length_field(label, length, units, measure);
    ui::tooltip("In any unit: in, ft, cm or mm on the table; m, km or yd on the ground");
    return changed;
}

bool has_width(Terrain kind) {
    return kind == Terrain::road || kind == Terrain::track || kind == Terrain::stream ||
           extent_of(kind) == Extent::spots;
}

void show_snapping(Habits& habits) {
    habits.snaps = habits.snaps != ui::checkbox("Snap to corners and the grid", habits.snaps);
}

Point kept_on(const Map& map, Point at) {
    return glm::round(glm::clamp(at, Point(0), map.size) * 1000.0) / 1000.0;
}

void add_outline(Layer& layer, const Feature& feature, Pen pen) {
    if (extent_of(feature.kind) == Extent::spots) {
        for (const Point centre : feature.points) {
            layer.emplace_back(Plate{footprint_of(centre).grown(width_of(feature) / 2), colours::none, pen});
        }
    } else if (feature.points.size() > 1) {
        Stroke line{feature.points, pen};
        if (extent_of(feature.kind) == Extent::area && line.points.size() > 2) {
            line.points.push_back(line.points.front());
        }
        layer.emplace_back(std::move(line));
    }
}

} // namespace sandtable::editor
