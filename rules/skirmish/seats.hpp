#pragma once

#include "rules/table/seating.hpp"

namespace sandtable::skirmish {

Seating seating();

} // namespace sandtable::skirmish
