#pragma once

#include "app/paper/printouts/chart.hpp"
#include "rules/table/view.hpp"

namespace sandtable::skirmish {

std::vector<printouts::Chart> reference_charts(const View& view);

} // namespace sandtable::skirmish
