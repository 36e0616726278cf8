#pragma once

#include "app/paper/printouts/pages.hpp"
#include "app/paper/printouts/table_picture.hpp"

namespace sandtable::printouts {

// Each of these adds its own pages.

void add_map(Pages& pages, const View& view);
void add_tiles(Pages& pages, const View& view);
void add_set_up(Pages& pages, const View& view);
void add_rosters(Pages& pages, const View& view);
void add_templates(Pages& pages, const View& view, std::span<const TemplatePreset> presets);
void add_reference(Pages& pages, const View& view);

/// Points of paper to a unit of the map: an inch is an inch, and metres go by the ground scale.
double true_scale(const View& view);
Units own_units(const View& view);

/// The whole table as large as fits, with coordinates along two edges.
void draw_framed(Pages& pages, const View& view, const Scene& scene, const Box& room,
                 Shade shade = Shade::full);

} // namespace sandtable::printouts
