#pragma once

#include "app/ui/render/label_placing.hpp"

namespace sandtable {

/// Draws labels at a fixed size.
void paint_labels(const Easel& easel, std::span<const PlacedLabel> labels);

} // namespace sandtable
