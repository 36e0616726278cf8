#pragma once

#include "app/scene/scene.hpp"

#include <string>

namespace sandtable::html {

/// A scene's labels as SVG, on a picture of `size` pixels with `scale` of them to a unit. A page cannot be
/// zoomed to bring a name back as the window can, so crowded labels move away on a thread instead of going.
std::string svg_labels(const Scene& scene, Point size, double scale);

} // namespace sandtable::html
