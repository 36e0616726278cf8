#pragma once

#include "engine/geometry/region.hpp"

#include <cstdint>

namespace sandtable {

/// How thick a region is at the corners of a grid, with its edges blurred and its slivers all but gone.
struct Haze {
    Box box;
    /// Of corners.
    int columns = 0;
    int rows = 0;
    /// Row by row, from 0 to 255.
    std::vector<std::uint8_t> thickness;

    Point corner(int column, int row) const {
        return box.min + box.size() * Point(column, row) / Point(columns - 1, rows - 1);
    }
    std::uint8_t at(int column, int row) const {
        return thickness[static_cast<std::size_t>(row) * columns + column];
    }

    bool operator==(const Haze&) const = default;
};

Haze haze_of(const Region& region, const Box& box);

} // namespace sandtable
