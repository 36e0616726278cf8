#pragma once

#include "rules/table/seating.hpp"

namespace sandtable::platoon {

Seating seating();

} // namespace sandtable::platoon
