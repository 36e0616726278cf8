#pragma once

#include "app/render/scene_painter.hpp"

namespace sandtable {

/// Draws labels at a fixed size, moving or dropping them so that none covers another.
void paint_labels(const Easel& easel, std::span<const Label> labels, std::span<const Box> occupied);

} // namespace sandtable
