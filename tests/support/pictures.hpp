#pragma once

#include "app/scene/art/image.hpp"
#include <string>
#include <string_view>

namespace sandtable::testing {

inline constexpr std::uint32_t red_pixel = 0xFFFF0000;
inline constexpr std::uint32_t green_pixel = 0xFF00FF00;
inline constexpr std::uint32_t blue_pixel = 0xFF0000FF;
inline constexpr std::uint32_t white_pixel = 0xFFFFFFFF;

/// Red, green, blue and white quarters, clockwise from the top left.
Image quartered(int width, int height);

/// The initial of the nearest of those colours.
char colour_at(const Image& image, int x, int y);
/// The same for the middle of each quarter, clockwise from the top left: "rgbw".
std::string quarters_of(const Image& image);

std::string jpeg_of(const Image& image, int exif_orientation);
std::string webp_of(const Image& image);
std::string turned_png_of(const Image& image, int exif_orientation);
std::string turned_webp_of(const Image& image, int exif_orientation);

/// How a JPEG for print holds its four inks.
enum class Inks { plain, adobe, adobe_ycck };
/// Half of the black ink is put down everywhere, so white comes out as middle grey.
std::string cmyk_jpeg_of(const Image& image, Inks inks);
/// Gives it a profile by which every ink prints grey.
std::string with_grey_profile(std::string jpeg);
/// These keep the pixels' alpha.
std::string translucent_png_of(const Image& image);
std::string translucent_webp_of(const Image& image);

/// A VTT file of 10 × 10 cells, cropped to start at (2, 1). A wall runs down x = 7, with a door at (7, 3).
std::string cropped_vtt(std::string_view image);

} // namespace sandtable::testing
