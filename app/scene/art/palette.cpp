#include "app/scene/art/palette.hpp"

namespace sandtable::art {
namespace {

constexpr Palette farmland{
    .earth = rgb(0x776247),
    .road = rgb(0xb3a68a),
    .track = rgb(0x9e8963),
    .stone = rgb(0x9c9a8e),
    .masonry = rgb(0xcbc1a8),
    .shallows = rgb(0x75917f),
    .deeps = rgb(0x46676a),
    .scrub = {rgb(0x303f23), rgb(0x899452)},
};

constexpr Palette desert{
    .earth = rgb(0xa88b60),
    .road = rgb(0xa39275),
    .track = rgb(0xb89c70),
    .stone = rgb(0xab9679),
    .masonry = rgb(0xe0cba4),
    .shallows = rgb(0x86a898),
    .deeps = rgb(0x427a7e),
    .scrub = {rgb(0x4a4d2e), rgb(0xa3a46c)},
};

constexpr Palette battlefield{
    .earth = rgb(0x7a6850),
    .road = rgb(0x9d937f),
    .track = rgb(0x8c7a5e),
    .stone = rgb(0x949085),
    .masonry = rgb(0xb9ae98),
    .shallows = rgb(0x777d6b),
    .deeps = rgb(0x4a5d5f),
    .scrub = {rgb(0x353522), rgb(0x85804f)},
};

constexpr Palette winter{
    .earth = rgb(0x8d8a86),
    .road = rgb(0xa9a8a6),
    .track = rgb(0xb7b6b6),
    .stone = rgb(0x8f9296),
    .masonry = rgb(0xb8b4ac),
    .shallows = rgb(0xb4cbd6),
    .deeps = rgb(0x5f8296),
    .scrub = {rgb(0x3c463c), rgb(0xc4cec8)},
};

} // namespace

const Palette& palette_of(Ground ground) {
    switch (ground) {
    case Ground::sand: return desert;
    case Ground::mud: return battlefield;
    case Ground::snow: return winter;
    default: return farmland;
    }
}

} // namespace sandtable::art
