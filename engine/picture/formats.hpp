#pragma once

#include "engine/picture/raster.hpp"
#include <optional>

namespace sandtable {

// Each format's library behind the same two functions. A refusal is in the library's own words.

/// From 1 to 8; none if the data does not say. It may start with its "Exif" mark or without.
std::optional<int> exif_orientation(std::string_view data);

Result<PictureHeader> png_header(std::string_view bytes);
Result<> decode_png(std::string_view bytes, Raster& raster, Progress& progress);

Result<PictureHeader> jpeg_header(std::string_view bytes);
Result<> decode_jpeg(std::string_view bytes, Raster& raster, Progress& progress);

Result<PictureHeader> webp_header(std::string_view bytes);
Result<> decode_webp(std::string_view bytes, Raster& raster, Progress& progress);

} // namespace sandtable
