#pragma once

#include "app/scene/art/image.hpp"

#include "engine/data/base64.hpp"
#include <string>
#include <string_view>

// Pictures as text, to sit inside a page. Each throws if the image is empty or memory runs out, so that no
// page is written with a hole in it.

namespace sandtable::html {

/// Opaque and small, for terrain.
std::string jpeg_uri(const Image& image);
/// Exact, and clear where the image is.
std::string png_uri(const Image& image);

} // namespace sandtable::html
