#include "app/scene/art/texture.hpp"

#include "app/scene/art/colour.hpp"
#include "app/scene/art/luck.hpp"
#include "app/scene/art/outline.hpp"

#include <array>
#include <mutex>
#include <numeric>
#include <vector>

namespace sandtable::art {
namespace {

constexpr int full_side = 512;
constexpr std::array all_patterns{Pattern::swell, Pattern::clouds, Pattern::blades, Pattern::leaves,
                                  Pattern::pebbles};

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
    std::vector<double> parts(step);
    std::ranges::generate(parts, [&, place = 0]() mutable { return (place++ + 0.5) / step; });
    for (int y = 0; y < full_side; ++y) {
        const double down = parts[y % step];
        for (int cell = 0; cell < cells; ++cell) {
            // Down each side of the cell: the slope across it, and the height there.
            const auto side = [&](int right) {
                const Point upper = slopes[wrapped(cell + right, y / step, cells)];
                const Point lower = slopes[wrapped(cell + right, y / step + 1, cells)];
                return glm::mix(upper * Point(1, down), lower * Point(1, down - 1), ramp(0, 1, down)) *
                       strength;
            };
            const Point left = side(0);
            const Point right = side(1);
            // Each octave is shifted, or all would be zero at the same corners.
            int x = cell * step + step / 3;
            for (const double across : parts) {
                texels[wrapped(x++, y + step * 2 / 3, full_side)] += static_cast<float>(
                    glm::mix(left.x * across + left.y, right.x * (across - 1) + right.y, ramp(0, 1, across)));
            }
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
    // The oval's axes, in lengths of its radius. Its soft edge ends at `rim`.
    const Point first = along / half.x;
    const Point second = right_of(along) / half.y;
    const double rim = 1 + 0.5 / half.y;
    const Point rightward(first.x, second.x);
    const double steepness = glm::dot(rightward, rightward);
    const double reach = rim * glm::length(Point(along.y, along.x) * half);
    for (auto y = static_cast<int>(std::ceil(centre.y - reach)); y <= centre.y + reach; ++y) {
        // Each row crosses the rim at the roots of a quadratic.
        const Point start = Point(first.y, second.y) * (y - centre.y);
        const double middle = -glm::dot(start, rightward) / steepness;
        const double spread =
            std::sqrt(std::max(0.0, middle * middle + (rim * rim - glm::dot(start, start)) / steepness));
        for (auto x = static_cast<int>(std::ceil(centre.x + middle - spread));
             x <= centre.x + middle + spread; ++x) {
            const double radius = glm::length(start + rightward * (x - centre.x));
            const double value = brightness - litter.relief / half.x * (x - centre.x + y - centre.y);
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

Texels texels_of(Pattern pattern) {
    switch (pattern) {
    case Pattern::swell: return noise(2, 0.35);
    case Pattern::clouds: return noise(6, 0.66);
    case Pattern::blades:
        return strewn({.count = 11'000, .length = 24, .breadth = 3, .relief = 0.15, .background = -0.7F});
    case Pattern::leaves:
        return strewn({.count = 4200, .length = 19, .breadth = 12, .relief = 0.3, .background = -1});
    default: return strewn({.count = 5000, .length = 8, .breadth = 6, .relief = 0.7, .background = 0});
    }
}

const Pyramid& pyramid_for(Pattern pattern) {
    static std::array<std::pair<std::once_flag, Pyramid>, all_patterns.size()> made;
    auto& entry = made[static_cast<std::size_t>(pattern)];
    std::call_once(entry.first, [&] { entry.second = pyramid_of(texels_of(pattern)); });
    return entry.second;
}

} // namespace

void prepare_patterns() {
    std::ranges::for_each(all_patterns, pyramid_for);
}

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
