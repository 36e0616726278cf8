#pragma once

#include "rules/skirmish/platoon.hpp"

namespace sandtable::skirmish {

void show_ce_chart(const Campaign& campaign);

} // namespace sandtable::skirmish
