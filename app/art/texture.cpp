#include "app/art/texture.hpp"

#include "app/art/colour.hpp"
#include "app/art/luck.hpp"

#include <numeric>
#include <vector>

namespace sandtable::art {
namespace {

constexpr int full_side = 512;

using Texels = std::vector<float>;
/// One pattern at full size, half size, and so on down to a single texel.
using Pyramid = std::vector<Texels>;

std::size_t wrapped(int x, int y, int side) {
    return (y & (side - 1)) * side + (x & (side - 1));
}

Texels filled(int side, float value) {
    Texels texels(static_cast<std::size_t>(side) * side, value);
    return texels;
}

/// Adds gradient noise with `cells` bumps across.
void add_octave(Texels& texels, int cells, double strength) {
    Luck luck(cells, 1);
    std::vector<Point> slopes(static_cast<std::size_t>(cells) * cells);
    std::ranges::generate(slopes, [&] { return luck.direction(); });
    const int step = full_side / cells;
    for (int y = 0; y < full_side; ++y) {
        for (int x = 0; x < full_side; ++x) {
            const Point part = (Point(x % step, y % step) + 0.5) / static_cast<double>(step);
            const auto corner = [&](int right, int down) {
                const Point slope = slopes[wrapped(x / step + right, y / step + down, cells)];
                return glm::dot(slope, part - Point(right, down));
            };
            const double across = ramp(0, 1, part.x);
            const double height = glm::mix(glm::mix(corner(0, 0), corner(1, 0), across),
                                           glm::mix(corner(0, 1), corner(1, 1), across), ramp(0, 1, part.y));
            // Each octave is shifted, or all would be zero at the same corners.
            texels[wrapped(x + step / 3, y + step * 2 / 3, full_side)] +=
                static_cast<float>(height * strength);
        }
    }
}

Texels noise(int octaves, double roughness) {
    Texels texels = filled(full_side, 0);
    for (int octave = 0; octave < octaves; ++octave) {
        add_octave(texels, 8 << octave, std::pow(roughness, octave));
    }
    return texels;
}

/// Small oval things dropped on one another, measured in texels.
struct Litter {
    int count = 0;
    double length = 1;
    double breadth = 1;
    /// How much brighter the side towards the light is.
    double relief = 0;
    float background = 0;
};

void drop(Texels& texels, const Litter& litter, double brightness, Luck& luck) {
    const Point centre = luck.jitter(full_side);
    const Point along = luck.direction();
    const Point half = Point(litter.length, litter.breadth) * luck.between(0.25, 0.6);
    const Point reach = glm::abs(along) * (half.x - half.y) + half.y + 2.0;
    for (int y = static_cast<int>(centre.y - reach.y); y <= centre.y + reach.y; ++y) {
        for (int x = static_cast<int>(centre.x - reach.x); x <= centre.x + reach.x; ++x) {
            const Point offset = Point(x, y) - centre;
            const double radius = glm::length(Point(glm::dot(offset, along), cross(along, offset)) / half);
            const double value = brightness - litter.relief * (offset.x + offset.y) / half.x;
            float& texel = texels[wrapped(x, y, full_side)];
            texel += static_cast<float>((value - texel) * saturate((1 - radius) * half.y + 0.5));
        }
    }
}

Texels strewn(const Litter& litter) {
    Texels texels = filled(full_side, litter.background);
    Luck luck(litter.count, 2);
    for (int index = 0; index < litter.count; ++index) {
        // What falls last lies on top, and catches the most light.
        drop(texels, litter, luck.between(-0.8, 0.2) + 1.0 * index / litter.count, luck);
    }
    return texels;
}

void normalise(Texels& texels) {
    const auto count = static_cast<double>(texels.size());
    const double mean = std::accumulate(texels.begin(), texels.end(), 0.0) / count;
    const double squares = std::inner_product(texels.begin(), texels.end(), texels.begin(), 0.0) / count;
    const double deviation = std::sqrt(squares - mean * mean);
    for (float& texel : texels) {
        texel = static_cast<float>((texel - mean) / deviation);
    }
}

Pyramid pyramid_of(Texels texels) {
    normalise(texels);
    Pyramid levels{std::move(texels)};
    for (int side = full_side; side > 1; side /= 2) {
        Texels half = filled(side / 2, 0);
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) {
                half[wrapped(x / 2, y / 2, side / 2)] += levels.back()[wrapped(x, y, side)] / 4;
            }
        }
        levels.push_back(std::move(half));
    }
    return levels;
}

const Pyramid& pyramid_for(Pattern pattern) {
    // In the order of Pattern.
    static const std::vector<Pyramid> all{
        pyramid_of(noise(2, 0.35)),
        pyramid_of(noise(6, 0.66)),
        pyramid_of(
            strewn({.count = 11'000, .length = 24, .breadth = 3, .relief = 0.15, .background = -0.7F})),
        pyramid_of(strewn({.count = 4200, .length = 19, .breadth = 12, .relief = 0.3, .background = -1})),
        pyramid_of(strewn({.count = 5000, .length = 8, .breadth = 6, .relief = 0.7, .background = 0})),
    };
    return all[static_cast<std::size_t>(pattern)];
}

} // namespace

Texture::Texture(Pattern pattern, double period, double pixels_per_unit) : side_(full_side) {
    std::size_t level = 0;
    while (side_ > 1 && static_cast<double>(side_) > 1.5 * period * pixels_per_unit) {
        side_ /= 2;
        ++level;
    }
    texels_ = pyramid_for(pattern)[level].data();
    texels_per_unit_ = static_cast<double>(side_) / period;
}

} // namespace sandtable::art
