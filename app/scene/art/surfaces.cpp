#include "app/scene/art/surfaces.hpp"

#include "app/scene/art/luck.hpp"

namespace sandtable::art {

Soil::Soil(const Canvas& canvas)
    : scale_(canvas.scale()), ripple_strength_(canvas.detail(0.25)),
      drifts_(canvas.texture(Pattern::clouds, 97)), mottle_(canvas.texture(Pattern::clouds, 13.3)),
      swell_(canvas.texture(Pattern::swell, 17)), tufts_(canvas.texture(Pattern::leaves, 8.9)),
      blades_(canvas.texture(Pattern::blades, 3.7)), clods_(canvas.texture(Pattern::pebbles, 9.7)),
      grit_(canvas.texture(Pattern::pebbles, 2.9)) {}

Colour Soil::grass(Point at, Colour lush, Colour dry) const {
    const double blade = blades_(at);
    const double mottle = mottle_(at);
    const Colour colour = blend(lush, dry, 0.48 + 0.2 * drifts_(at) + 0.07 * mottle + 0.06 * blade);
    return colour * (1 + 0.008 * mottle + 0.022 * tufts_(at + blade * 0.025) + 0.055 * blade);
}

Colour Soil::sand(Point at) const {
    const double drift = drifts_(at);
    const double mottle = mottle_(at);
    const double ripple = zigzag((at.x * 0.6 + at.y * 0.8) * 3.1 + swell_(at) * 0.5 + mottle * 0.13) - 0.5;
    const double loose = ramp(-0.5, 0.9, drift);
    const Colour colour = blend(rgb(0xbfa577), rgb(0xd6c195), 0.55 + 0.22 * drift + 0.07 * mottle);
    return colour * (1 + 0.075 * ripple * loose * ripple_strength_ + 0.018 * grit_(at) +
                     0.024 * clods_(at) * (1 - loose));
}

Colour Soil::snow(Point at) const {
    const double relief = swell_(at) - swell_(at + sunward * 0.25);
    const double hollow = 0.3 - 0.17 * drifts_(at) - 0.05 * mottle_(at) - 0.55 * relief;
    return blend(rgb(0xdbe1e8), rgb(0xa9bacd), hollow) * (1 + 0.008 * grit_(at) + 0.006 * clods_(at));
}

Colour Soil::sea(Point at) const {
    const double mottle = mottle_(at);
    const double wave = swell_({at.x * 1.6 + 0.2 * mottle, at.y * 5.5 + at.x * 0.9 + 0.3 * mottle});
    const Colour water = blend(rgb(0x24506b), rgb(0x3a7488), 0.5 + 0.17 * drifts_(at) + 0.11 * wave);
    return blend(water * (1 + 0.012 * grit_(at)), rgb(0xcfe3e6),
                 0.45 * ramp(1.9, 3, wave + 0.45 * mottle + 0.2 * clods_(at)));
}

Colour Soil::mud(Point at, Colour base) const {
    const double mottle = mottle_(at);
    const double height = 0.55 * drifts_(at) + 0.45 * swell_(at) + 0.26 * mottle;
    const double relief = mottle - mottle_(at + sunward * 0.07);
    const Colour wet = dirt(at, base) * (0.72 + 0.3 * ramp(-1.9, 0.8, height) + 0.075 * relief);
    const Colour puddle = blend(base * 0.62, rgb(0x747d78), 0.25 - 1.3 * (height + 1.5));
    return blend(wet, puddle, (-1.5 - height) * std::min(scale_, 30.0));
}

Colour Soil::dirt(Point at, Colour base) const {
    return base * (1 + 0.028 * mottle_(at) + 0.035 * clods_(at) + 0.04 * grit_(at));
}

double Courses::tone(const Canvas& canvas, Point local) const {
    const double row = std::floor(local.y / size.y);
    const double along = local.x / size.x + row * 0.43;
    Luck luck(static_cast<std::int64_t>(std::floor(along)), static_cast<std::int64_t>(row));
    const double to_joint = zigzag(along) * size.x / 2;
    const double to_bed = zigzag(local.y / size.y) * size.y / 2;
    const double gap = std::min(size.y * 0.06, 0.02);
    const double joint = std::max(0.7 * canvas.stripe(to_joint, gap), canvas.stripe(to_bed, gap));
    return 1 +
           canvas.detail(size.y * 1.3) * (luck.between(-variety, variety) - joint_darkness * (joint - 0.15));
}

} // namespace sandtable::art
