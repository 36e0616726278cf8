#include "app/scene/art/figure_painter.hpp"

#include "tests/support/catch.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace sandtable {
namespace {

constexpr std::array stances{Stance::standing, Stance::kneeling,  Stance::prone,
                             Stance::face_up,  Stance::face_down, Stance::dead};
constexpr std::array arms{Arm::rifle, Arm::smg, Arm::revolver, Arm::machine_gun};

bool is_solid(std::uint32_t pixel) {
    return pixel >> 24U >= 128;
}

/// The pixels that only one of the figures covers, as a part of those that either does.
double outline_difference(const Image& a, const Image& b) {
    double one = 0;
    double either = 0;
    for (std::size_t index = 0; index < a.pixels.size(); ++index) {
        one += is_solid(a.pixels[index]) != is_solid(b.pixels[index]) ? 1 : 0;
        either += is_solid(a.pixels[index]) || is_solid(b.pixels[index]) ? 1 : 0;
    }
    return one / either;
}

bool touches_edge(const Image& image) {
    const int last = image.width - 1;
    for (int along = 0; along <= last; ++along) {
        for (const int index :
             {along, last * image.width + along, along * image.width, along * image.width + last}) {
            if (is_solid(image.pixels[index])) {
                return true;
            }
        }
    }
    return false;
}

TEST_CASE("Each stance has its own outline, even when small") {
    for (std::size_t first = 0; first < stances.size(); ++first) {
        for (std::size_t second = 0; second < first; ++second) {
            CAPTURE(first, second);
            CHECK(outline_difference(paint_figure({.stance = stances.at(first)}, 32),
                                     paint_figure({.stance = stances.at(second)}, 32)) > 0.2);
        }
    }
}

TEST_CASE("Every figure is different, and fits inside its picture") {
    std::set<std::vector<std::uint32_t>> seen;
    for (const Uniform uniform : {Uniform::khaki, Uniform::grey}) {
        for (const Stance stance : stances) {
            for (const Arm arm : arms) {
                CAPTURE(uniform, stance, arm);
                const Image image = paint_figure({uniform, stance, arm}, 96);
                CHECK(seen.insert(image.pixels).second);
                CHECK_FALSE(touches_edge(image));
            }
        }
    }
}

TEST_CASE("A standing figure is centred and points his rifle up") {
    const Image image = paint_figure({}, 64);
    const std::ptrdiff_t rows = 10L * image.width;
    CHECK(is_solid(image.pixels[32 * 64 + 32]));
    CHECK(std::any_of(image.pixels.begin(), image.pixels.begin() + rows, is_solid));
    CHECK(std::none_of(image.pixels.end() - rows, image.pixels.end(), is_solid));
}

TEST_CASE("A figure is painted the same every time, at the size asked for") {
    const int side = GENERATE(1, 33, 512);
    const Image image = paint_figure({}, side);
    CHECK(image.width == side);
    CHECK(image.height == side);
    CHECK(image == paint_figure({}, side));
}

TEST_CASE("A figure of no size is an empty picture") {
    CHECK(paint_figure({}, 0).pixels.empty());
    CHECK(paint_figure({}, -5).pixels.empty());
}

} // namespace
} // namespace sandtable
