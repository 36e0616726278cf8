#pragma once

#include <cstdint>
#include <vector>

namespace sandtable {

/// Rows from the top, with no padding. A pixel is 0xAARRGGBB, its alpha not multiplied in.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<std::uint32_t> pixels;

    bool operator==(const Image&) const = default;
};

} // namespace sandtable
