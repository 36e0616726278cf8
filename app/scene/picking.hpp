#pragma once

#include "rules/table/view.hpp"

namespace sandtable {

/// The piece at that point, or else the nearest within reach of it.
const Piece* piece_near(const View& view, Point at, Length reach,
                        const std::function<bool(const Piece&)>& wanted = {});

} // namespace sandtable
