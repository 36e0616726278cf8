#pragma once

#include "engine/picture/raster.hpp"

namespace sandtable {

// Each format's library behind the same two functions. A refusal is in the library's own words.

Result<PictureHeader> png_header(std::string_view bytes);
Result<> decode_png(std::string_view bytes, Raster& raster, Progress& progress);

Result<PictureHeader> jpeg_header(std::string_view bytes);
Result<> decode_jpeg(std::string_view bytes, Raster& raster, Progress& progress);

Result<PictureHeader> webp_header(std::string_view bytes);
Result<> decode_webp(std::string_view bytes, Raster& raster, Progress& progress);

} // namespace sandtable
