#pragma once

#include "app/scene/art/image.hpp"

#include <string>

namespace sandtable {

/// The bytes of an opaque PNG file. Throws if the image is empty or memory runs out, so that no file is
/// written.
std::string png_of(const Image& image);

} // namespace sandtable
