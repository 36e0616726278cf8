#pragma once

#include "app/art/image.hpp"

#include <string>

namespace sandtable {

/// The bytes of an opaque PNG file.
std::string png_of(const Image& image);

} // namespace sandtable
