#pragma once

#include "app/paper/printouts/chart.hpp"
#include "rules/table/view.hpp"

namespace sandtable::platoon {

std::vector<printouts::Chart> reference_charts(const View& view);

} // namespace sandtable::platoon
