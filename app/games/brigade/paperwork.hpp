#pragma once

#include "app/paper/printouts/pages.hpp"

namespace sandtable::brigade {

/// One for each HQ above a battalion, or with players, that the view may speak for.
void add_packs(printouts::Pages& pages, const View& view);

std::vector<printouts::Chart> reference_charts(const View& view);
/// The beaten zones and the MG's arc.
std::vector<TemplatePreset> zone_templates(const View& view);

} // namespace sandtable::brigade
