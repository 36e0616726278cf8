#pragma once

#include "app/art/image.hpp"

#include <string>
#include <string_view>

// Pictures as text, to sit inside a page.

namespace sandtable::html {

std::string base64_of(std::string_view bytes);

/// Opaque and small, for terrain.
std::string jpeg_uri(const Image& image);
/// Exact, and clear where the image is.
std::string png_uri(const Image& image);

} // namespace sandtable::html
