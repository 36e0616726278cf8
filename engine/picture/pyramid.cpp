#include "engine/picture/pyramid.hpp"

#include <algorithm>
#include <list>
#include <mutex>

namespace sandtable {
namespace {

/// The latest picture is kept whatever its size.
constexpr std::size_t bytes_kept = 320ULL << 20U;
constexpr std::size_t pictures_kept = 16;

Raster halved(const Raster& whole) {
    Raster half((whole.width() + 1) / 2, (whole.height() + 1) / 2);
    for (int y = 0; y < half.height(); ++y) {
        const std::uint8_t* upper = whole.row(2 * y);
        const std::uint8_t* lower = whole.row(std::min(2 * y + 1, whole.height() - 1));
        std::uint8_t* out = half.row(y);
        for (int x = 0; x < half.width(); ++x) {
            const int left = 6 * x;
            const int right = 3 * std::min(2 * x + 1, whole.width() - 1);
            for (int part = 0; part < 3; ++part) {
                *out++ = static_cast<std::uint8_t>((upper[left + part] + upper[right + part] +
                                                    lower[left + part] + lower[right + part] + 2) /
                                                   4);
            }
        }
    }
    return half;
}

/// Latest first. A picture that cannot be read is kept too, or it would be tried again for every tile.
class RecentPictures {
public:
    using Decoded = Result<std::shared_ptr<const Pyramid>>;

    std::optional<Decoded> find(const PictureFile& file) {
        const std::lock_guard lock(mutex_);
        const auto found = std::ranges::find(kept_, file, &Kept::file);
        if (found == kept_.end()) {
            return std::nullopt;
        }
        // The same copy is then known at once, with no comparing of bytes.
        found->file = file;
        kept_.splice(kept_.begin(), kept_, found);
        return found->decoded;
    }

    void add(const PictureFile& file, Decoded decoded) {
        const std::lock_guard lock(mutex_);
        std::size_t bytes = decoded ? (*decoded)->size() : 0;
        std::size_t count = 0;
        kept_.remove_if([&](const Kept& each) {
            bytes += each.decoded ? (*each.decoded)->size() : each.file.bytes().size();
            return ++count >= pictures_kept || bytes > bytes_kept;
        });
        kept_.push_front({file, std::move(decoded)});
    }

private:
    struct Kept {
        PictureFile file;
        Decoded decoded;
    };

    std::mutex mutex_;
    std::list<Kept> kept_;
};

} // namespace

Pyramid::Pyramid(PictureHeader header, Raster whole) : header_(header) {
    header_.is_whole = whole.is_whole;
    levels_.push_back(std::move(whole));
    while (std::max(levels_.back().width(), levels_.back().height()) > 16) {
        levels_.push_back(halved(levels_.back()));
    }
}

std::uint32_t Pyramid::colour_at(Point stored, double across) const {
    std::size_t level = 0;
    for (; across >= 2 && level + 1 < levels_.size(); ++level) {
        across /= 2;
        stored /= 2.0;
    }
    const Raster& raster = levels_[level];
    const double x = std::clamp(stored.x - 0.5, 0.0, raster.width() - 1.0);
    const double y = std::clamp(stored.y - 0.5, 0.0, raster.height() - 1.0);
    const auto column = static_cast<int>(x);
    const auto row = static_cast<int>(y);
    const int left = 3 * column;
    const int right = 3 * std::min(column + 1, raster.width() - 1);
    const auto along = [&](const std::uint8_t* line) {
        return line[left] + (line[right] - line[left]) * (x - column);
    };
    std::uint32_t colour = 0;
    for (int part = 0; part < 3; ++part) {
        const double upper = along(raster.row(row) + part);
        const double lower = along(raster.row(std::min(row + 1, raster.height() - 1)) + part);
        colour = colour << 8U | static_cast<std::uint32_t>(upper + (lower - upper) * (y - row) + 0.499);
    }
    return colour;
}

Result<std::shared_ptr<const Pyramid>> pyramid_of(const PictureFile& file, Progress& progress) {
    static RecentPictures recent;
    if (auto kept = recent.find(file)) {
        return *kept;
    }
    // Two windows that want one picture must not both decode it.
    static std::mutex decoding;
    const std::lock_guard lock(decoding);
    if (auto kept = recent.find(file)) {
        return *kept;
    }
    auto decoded = decode_picture(file.bytes(), progress).map([&](Raster raster) {
        return std::make_shared<const Pyramid>(*read_picture_header(file.bytes()), std::move(raster));
    });
    if (!progress.cancelled) {
        recent.add(file, decoded);
    }
    return decoded;
}

} // namespace sandtable
