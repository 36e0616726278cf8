#include "app/scene/art/canvas.hpp"

#include <cmath>

namespace sandtable::art {
namespace {

/// Shadows are lit by the sky alone, so they lose more red than blue.
constexpr Colour lost_in_shadow{0.50, 0.47, 0.39};
/// The table is a little greyer than life, so that the pieces on it stand out.
constexpr double muting = 0.13;

std::uint32_t to_byte(double level) {
    return static_cast<std::uint32_t>(saturate(level) * 255.99);
}

std::int64_t clamped(double place, std::int64_t low, std::int64_t high) {
    return static_cast<std::int64_t>(std::clamp(place, static_cast<double>(low), static_cast<double>(high)));
}

} // namespace

Canvas::Canvas(double pixels_per_unit, const PixelBox& box) : box_(box), pixels_(box.area()) {
    rescale(pixels_per_unit);
}

void Canvas::rescale(double pixels_per_unit) {
    scale_ = pixels_per_unit;
    view_ = {centre_of(box_.left - 2, box_.top - 2), centre_of(box_.right + 1, box_.bottom + 1)};
    for (std::int64_t y = box_.top; y < box_.bottom; ++y) {
        for (std::int64_t x = box_.left; x < box_.right; ++x) {
            pixel(x, y).at = centre_of(x, y);
        }
    }
}

bool Canvas::afford(std::int64_t steps) {
    steps_left_ -= steps;
    return steps_left_ > 0;
}

PixelBox Canvas::pixels_in(const Box& box) const {
    if (!box.overlaps(view_)) {
        return {};
    }
    const Point low = glm::floor(box.min * scale_);
    const Point high = glm::ceil(box.max * scale_);
    return {clamped(low.x, box_.left, box_.right), clamped(low.y, box_.top, box_.bottom),
            clamped(high.x, box_.left, box_.right), clamped(high.y, box_.top, box_.bottom)};
}

void Canvas::underlay(const Image& image, const PixelRegion& region) {
    for (std::int64_t y = box_.top; y < box_.bottom; ++y) {
        for (std::int64_t x = box_.left; x < box_.right; ++x) {
            const Colour colour = rgb(image.pixels[(y - region.top) * image.width + x - region.left]);
            pixel(x, y).colour = (colour - greyed(colour, 1) * muting) / (1 - muting);
        }
    }
}

void Canvas::develop(Image& image, const PixelRegion& region) {
    for (std::int64_t y = box_.top; y < box_.bottom; ++y) {
        for (std::int64_t x = box_.left; x < box_.right; ++x) {
            const Pixel& painted = pixel(x, y);
            const Colour lit = greyed(painted.colour, muting) * (1.0 - lost_in_shadow * painted.shadow);
            image.pixels[(y - region.top) * image.width + x - region.left] =
                0xff000000U | to_byte(lit.x) << 16U | to_byte(lit.y) << 8U | to_byte(lit.z);
        }
    }
}

} // namespace sandtable::art
