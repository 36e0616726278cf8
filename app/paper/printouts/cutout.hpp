#pragma once

#include "app/paper/pdf/pdf.hpp"

#include <functional>

namespace sandtable::printouts {

/// Something to cut out.
struct Cutout {
    std::string name;
    Point size{};
    std::function<void(Pdf& pdf, Point origin)> draw;
};

inline constexpr Colour cutout_tint{0xE4F4F6};

} // namespace sandtable::printouts
