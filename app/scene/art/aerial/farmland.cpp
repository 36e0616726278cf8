#include "app/scene/art/aerial/layers.hpp"
#include "app/scene/art/luck.hpp"
#include "app/scene/art/surfaces.hpp"
#include "app/scene/art/survey.hpp"

#include <array>

namespace sandtable::art::aerial {
namespace {

struct Crop {
    Colour colour{};
    /// How plainly its rows show.
    double rows = 0;
};

constexpr Crop corn{rgb(0xb5aa70), 0.05};
constexpr Crop plough{rgb(0x9d8e69), 0.11};
constexpr Crop pasture{rgb(0x83945a), 0};
constexpr std::array crops{corn,
                           plough,
                           pasture,
                           pasture,
                           Crop{rgb(0x778a53), 0.09},
                           Crop{rgb(0x8f9c5c), 0.03},
                           Crop{rgb(0x9da366), 0.04},
                           Crop{rgb(0x879857), 0.06},
                           Crop{rgb(0xaaa474), 0.05}};
constexpr Colour baulk = rgb(0x77824f);
/// No trace of a field outlasts this much shelling.
constexpr double obliterated = 0.8;

/// One of the uneven parts into which a line is cut.
struct Plot {
    std::int64_t number = 0;
    double to_edge = 0;
};

Plot plot_at(double place, double usual_width, std::int64_t seed) {
    const double part = place / usual_width;
    const auto nearest = static_cast<std::int64_t>(std::floor(part + 0.5));
    const double past = part - static_cast<double>(nearest) - Luck(nearest, seed).between(-0.32, 0.32);
    return {past < 0 ? nearest - 1 : nearest, std::abs(past) * usual_width};
}

/// Much like a sine, from 0 to 1, and far quicker.
double wave(double phase) {
    return ramp(0, 1, zigzag(phase));
}

class Farmer {
public:
    explicit Farmer(const Canvas& canvas)
        : canvas_(canvas), row_strength_(canvas.detail(4)), drifts_(canvas.texture(Pattern::clouds, 2300)),
          streaks_(canvas.texture(Pattern::clouds, 310)), grain_(canvas.texture(Pattern::leaves, 83)) {}

    /// Open fields with no hedges: furlongs, each cut into strips one way or the other.
    Colour patchwork(Point at) const {
        const Point bent = at + Point(130 * wave(at.y / 2900 + at.x / 8000), 150 * wave(at.x / 3300 + 0.3));
        const Point place = in_frame({0.995, 0.1}, bent);
        const Plot row = plot_at(place.y, 270, 1);
        const Plot furlong = plot_at(place.x + 0.12 * place.y, 330, row.number + 100);
        Luck luck(furlong.number, row.number);
        const Point lie = luck.chance(0.6) ? Point(place.y, place.x + 0.12 * place.y) : place;
        const Plot strip = plot_at(lie.y, luck.between(48, 120), furlong.number * 31 + row.number);
        Luck sowing(strip.number, furlong.number * 131 + row.number);
        const Crop& crop = crops[static_cast<std::size_t>(sowing.next() * crops.size())];
        return field(at, lie, {crop.colour * sowing.between(0.95, 1.04), crop.rows},
                     std::min({row.to_edge, furlong.to_edge, strip.to_edge}));
    }

    /// `lie` is the place measured along the rows and across them.
    Colour field(Point at, Point lie, const Crop& crop, double to_edge) const {
        const double streak = streaks_({lie.x * 0.12, lie.y});
        const double furrow = row_strength_ * crop.rows * (zigzag(lie.y / 4) - 0.5);
        const double margin = legible(canvas_, 1.6, 0.9);
        return weathered(at, blend(crop.colour * (1 + 0.016 * streak + furrow), baulk,
                                   0.8 * ramp(margin, margin * 0.2, to_edge)));
    }

    /// Chalk shows through where the soil is thin.
    Colour weathered(Point at, Colour colour) const {
        const double drift = drifts_(at);
        return blend(colour, rgb(0xc9c4a2), 0.26 * ramp(0, 2.2, drift)) *
               (1 + 0.012 * drift + 0.022 * grain_(at));
    }

private:
    const Canvas& canvas_;
    double row_strength_;
    Texture drifts_;
    Texture streaks_;
    Texture grain_;
};

const Crop& crop_of(Terrain kind) {
    switch (kind) {
    case Terrain::wheat: return corn;
    case Terrain::ploughed: return plough;
    default: return pasture;
    }
}

} // namespace

void paint_farmland(Canvas& canvas, const FeaturesInView& scene, const Shelling& shelling) {
    const Farmer farmer(canvas);
    // Where there are no fields, the ground is one colour.
    const std::optional<Colour> waste =
        row_for(std::array<std::optional<Colour>, 5>{{{}, rgb(0xc4ad80), {}, rgb(0xdde3ea), rgb(0x2f6279)}},
                scene.ground());
    canvas.each_in(canvas.view(), [&](Pixel& pixel) {
        if (shelling(pixel.at) < obliterated) {
            pixel.colour = waste ? farmer.weathered(pixel.at, *waste) : farmer.patchwork(pixel.at);
        }
    });
    for (const Shape* shape :
         scene.find(canvas.view(), {Terrain::wheat, Terrain::ploughed, Terrain::meadow})) {
        const Leg& baseline = shape->outline.longest_leg();
        for (const auto& [pixel, distance, outward] : survey(canvas, shape->outline, legible(canvas, 2, 1))) {
            const Point lie = in_frame(baseline.direction, pixel->at - baseline.from);
            pixel->paint(farmer.field(pixel->at, lie, crop_of(shape->kind), -distance),
                         canvas.cover(distance));
        }
    }
}

void paint_blight(Canvas& canvas, const Shelling& shelling) {
    const Texture patches = canvas.texture(Pattern::clouds, 1130);
    const Texture mottle = canvas.texture(Pattern::clouds, 190);
    const Texture clods = canvas.texture(Pattern::pebbles, 120);
    canvas.each_in(canvas.view(), [&](Pixel& pixel) {
        const double level = shelling(pixel.at);
        if (level < 0.05) {
            return;
        }
        const double patch = patches(pixel.at);
        const double spot = mottle(pixel.at);
        const Colour weeds = rgb(0x8d8d5e) * (1 + 0.025 * spot);
        const Colour earth = blend(clay, rgb(0xb8ab8e), 0.22 - 0.14 * patch + 0.12 * spot);
        const double bare = ramp(0.4, 1.15, level + 0.1 * patches(-pixel.at) + 0.1 * spot);
        pixel.paint(blend(weeds, earth, bare) * (1 + 0.04 * clods(pixel.at)), ramp(0.05, obliterated, level));
    });
}

} // namespace sandtable::art::aerial
