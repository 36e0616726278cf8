#pragma once

#include "app/scene/art/colour.hpp"
#include "app/scene/art/terrain_painter.hpp"
#include "app/scene/art/texture.hpp"

namespace sandtable::art {

/// The way to the sun, which stands over the top left.
inline constexpr Point sunward{-0.7071, -0.7071};

/// From 1 for a slope that falls towards the sun to -1 for one that falls away from it.
inline double sunlight(Point downhill) {
    return glm::dot(downhill, sunward);
}

/// From the foot of something to the shadow of its top.
inline Point shadow_offset(double height) {
    return sunward * (-0.6 * height);
}

struct Pixel {
    /// Its centre on the table.
    Point at{};
    Colour colour{};
    /// Kept apart from the colour, so that two shadows are no darker than one.
    double shadow = 0;

    /// What is painted stands above the shadows cast so far.
    void paint(Colour with, double opacity) {
        colour += (with - colour) * opacity;
        shadow *= 1 - opacity;
    }
    void shade(double depth) { shadow = std::max(shadow, depth); }
};

/// Columns and rows of the whole picture; `right` and `bottom` are just outside.
struct PixelBox {
    std::int64_t left = 0;
    std::int64_t top = 0;
    std::int64_t right = 0;
    std::int64_t bottom = 0;

    std::int64_t area() const { return (right - left) * (bottom - top); }
};

/// A patch of the picture being painted. A pixel's colour must depend on where it lies on the table and never
/// on the patch, which is what makes tiles join.
class Canvas {
public:
    Canvas(double pixels_per_unit, const PixelBox& box);

    /// Measures the same pixels in another unit, for layers that were made for it.
    void rescale(double pixels_per_unit);

    double scale() const { return scale_; }
    /// The part of the table in the patch, and the two pixels round it that can bleed in.
    const Box& view() const { return view_; }
    Point centre_of(std::int64_t x, std::int64_t y) const { return (Point(x, y) + 0.5) / scale_; }

    /// How much of a pixel a shape covers, given how far outside the shape its centre is.
    double cover(double outside) const { return saturate(0.5 - outside * scale_); }
    /// The same for a stripe, which grows fainter once it is thinner than a pixel.
    double stripe(double from_middle, double half_width) const {
        return cover(from_middle - half_width) - cover(from_middle + half_width);
    }
    /// Fades from 1 to 0 as things of this size become too small to draw.
    double detail(double size) const { return ramp(1.5, 3.5, size * scale_); }
    Texture texture(Pattern pattern, double period) const { return {pattern, period, scale_}; }

    /// Charges steps of work to the patch. An absurd map runs out of them and is left unfinished.
    bool afford(std::int64_t steps);

    PixelBox pixels_in(const Box& box) const;
    Pixel& pixel(std::int64_t x, std::int64_t y) {
        return pixels_[(y - box_.top) * (box_.right - box_.left) + x - box_.left];
    }
    std::size_t size() const { return pixels_.size(); }
    std::size_t index_of(const Pixel& pixel) const { return &pixel - pixels_.data(); }

    template <class Visit>
    void each_in(const Box& box, Visit visit) {
        const PixelBox part = pixels_in(box);
        if (!afford(part.area() + 1)) {
            return;
        }
        for (std::int64_t y = part.top; y < part.bottom; ++y) {
            for (std::int64_t x = part.left; x < part.right; ++x) {
                visit(pixel(x, y));
            }
        }
    }

    /// Visits the pixels of a disc, each with its offset from the centre and the length of that.
    template <class Visit>
    void each_near(Point centre, double radius, Visit visit) {
        const double reach = radius + 0.5 / scale_;
        each_in({centre - radius, centre + radius}, [&](Pixel& pixel) {
            const Point offset = pixel.at - centre;
            if (const double squared = glm::dot(offset, offset); squared < reach * reach) {
                visit(pixel, offset, std::sqrt(squared));
            }
        });
    }

    /// Starts from what the picture already holds. A pixel that nothing covers will develop as it was.
    void underlay(const Image& image, const PixelRegion& region);
    /// Darkens the shadows and writes the patch into the picture of a region that holds it.
    void develop(Image& image, const PixelRegion& region);

private:
    double scale_ = 1;
    PixelBox box_;
    Box view_;
    std::vector<Pixel> pixels_;
    std::int64_t steps_left_ = 20'000'000;
};

} // namespace sandtable::art
