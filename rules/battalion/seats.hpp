#pragma once

#include "rules/table/seating.hpp"

namespace sandtable::battalion {

Seating seating();

} // namespace sandtable::battalion
