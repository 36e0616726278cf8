#pragma once

#include "engine/data/result.hpp"
#include "engine/geometry/point.hpp"
#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>

namespace sandtable {

inline constexpr std::size_t max_picture_bytes = 64ULL << 20U;
inline constexpr std::int64_t max_picture_pixels = 200'000'000;
inline constexpr int max_picture_side = 65'000;

/// How far a long load has got, shared with another thread that may call it off.
struct Progress {
    std::atomic<double> done = 0;
    std::atomic<bool> cancelled = false;

    /// False if the work should stop.
    bool reach(double fraction) {
        done = fraction;
        return !cancelled;
    }
};

struct PictureHeader {
    /// As the pixels are stored.
    int width = 0;
    int height = 0;
    /// As EXIF numbers it, from 1 to 8.
    int orientation = 1;
    /// As a raster's, and known only once it has been decoded.
    bool is_whole = true;

    /// In pixels, the right way up.
    Point upright_size() const;
    /// The stored pixel for a place in the upright picture, given as fractions of its sides.
    Point stored_at(Point upright) const;
};

/// Rows from the top, of three bytes a pixel: red, green, blue.
class Raster {
public:
    /// The bytes are left as they are found, so that a picture which lies about its size costs no memory.
    Raster(int width, int height);

    int width() const { return width_; }
    int height() const { return height_; }
    std::size_t size() const { return 3ULL * width_ * height_; }
    std::uint8_t* row(int y) { return bytes_.get() + 3ULL * width_ * y; }
    const std::uint8_t* row(int y) const { return bytes_.get() + 3ULL * width_ * y; }

    /// False if the file stops short, and the rest is grey. A map that already has such a picture keeps it.
    bool is_whole = true;

private:
    int width_;
    int height_;
    std::unique_ptr<std::uint8_t[]> bytes_; // NOLINT(*-avoid-c-arrays)
};

/// Whether the first bytes are those of a PNG, a JPEG or a WebP.
bool is_picture(std::string_view bytes);

/// For a picture or a page in a format that we do not read: what it is, and how to convert it.
std::optional<std::string> conversion_advice(std::string_view bytes);

/// Refuses a picture that is past the limits.
Result<PictureHeader> read_picture_header(std::string_view bytes);

Result<Raster> decode_picture(std::string_view bytes, Progress& progress);

/// For a picture that is being brought in.
Result<> check_whole(bool is_whole);

} // namespace sandtable
