#pragma once

#include "rules/table/seating.hpp"

namespace sandtable::brigade {

Seating seating();

} // namespace sandtable::brigade
