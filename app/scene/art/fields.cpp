#include "app/scene/art/layers.hpp"
#include "app/scene/art/palette.hpp"
#include "app/scene/art/scatter.hpp"
#include "app/scene/art/surfaces.hpp"
#include "app/scene/art/survey.hpp"

namespace sandtable::art {
namespace {

/// Paints one flat area.
class Field {
public:
    Field(Canvas& canvas, const Shape& shape, Ground ground)
        : canvas_(canvas), shape_(shape), palette_(palette_of(ground)), soil_(canvas),
          swell_(canvas.texture(Pattern::swell, 37)), baseline_(shape.outline.longest_leg()),
          luck_(shape.outline.bounds().min) {}

    void paint() {
        switch (shape_.kind) {
        case Terrain::wheat: return wheat();
        case Terrain::ploughed: return ploughed();
        case Terrain::meadow: return meadow();
        case Terrain::dunes: return dunes();
        case Terrain::paving: return paving();
        case Terrain::mud:
            return fill(0.3, 1, [&](Point at) { return soil_.mud(at, palette_.earth * 1.08); });
        case Terrain::woods: return turf(0.04, 1, rgb(0x38452a), rgb(0x565433));
        case Terrain::orchard: return turf(0.06, 1, rgb(0x506a3c), rgb(0x6b8148));
        case Terrain::palms: return turf(0.25, 0.7, rgb(0x778350), rgb(0xa59c68));
        case Terrain::scrub: return turf(0.3, 0.55, rgb(0x8a7f52), rgb(0xad9868));
        default:
            return fill(0.3, 0.7,
                        [&](Point at) { return soil_.dirt(at, blend(palette_.earth, palette_.stone, 0.5)); });
        }
    }

private:
    /// Covers the area, with an edge that frays over about `softness`.
    template <class ColourAt>
    void fill(double softness, double opacity, ColourAt colour_at) {
        const double blur = softness / 2 + 0.5 / canvas_.scale();
        for (const Sample& sample : survey(canvas_, shape_.outline, 3 * softness)) {
            const Point at = sample.pixel->at;
            const double fray = sample.distance > -3 * softness ? softness * soil_.fray(at) : 0;
            sample.pixel->paint(colour_at(at), opacity * ramp(blur, -blur, sample.distance + fray));
        }
    }

    void turf(double softness, double opacity, Colour lush, Colour dry) {
        fill(softness, opacity, [&](Point at) { return soil_.grass(at, lush, dry); });
    }

    /// Crops and paving line up with the area's longest side.
    Point local(Point at) const { return in_frame(baseline_.direction, at - baseline_.from); }

    void wheat() {
        const Texture ears = canvas_.texture(Pattern::blades, 4.3);
        const Texture sheaves = canvas_.texture(Pattern::leaves, 6.1);
        const double rows = canvas_.detail(0.36);
        const double ripeness = luck_.between(0.45, 0.62);
        for (const Sample& sample : survey(canvas_, shape_.outline, 0.4)) {
            Pixel& pixel = *sample.pixel;
            const Point place = local(pixel.at);
            const double ear = ears(pixel.at);
            const double sheaf = sheaves({place.x * 0.6, place.y});
            const double wind = swell_({place.x * 1.8, place.y});
            const double gap = rows * ramp(0.6, 0, zigzag(place.y / 0.4 + 0.06 * ear + 0.05 * wind));
            const double edge = sample.distance + 0.025 * (ear + sheaf);
            const Colour gold = blend(rgb(0x9a874c), rgb(0xcfbb7e), ripeness + 0.11 * wind + 0.12 * ear);
            pixel.shade(ramp(0.24, 0.05, edge) * saturate(0.2 - 0.7 * sunlight(sample.outward)));
            const double rim = ramp(-0.25, 0, edge) * (0.08 * sunlight(sample.outward) - 0.05);
            pixel.paint(gold * (1.02 + 0.04 * (ear + sheaf) - 0.14 * gap + rim), canvas_.cover(edge));
        }
    }

    void ploughed() {
        const Colour earth = palette_.earth * luck_.between(0.98, 1.12);
        const double depth = canvas_.detail(0.55);
        const double lean = 0.17 * sunlight(right_of(baseline_.direction));
        fill(0.08, 1, [&](Point at) {
            const double swell = swell_(at);
            const double phase = local(at).y / 0.55 + 0.07 * swell + 0.07 * soil_.fray(at);
            const double ridge =
                0.26 * (ramp(0, 0.8, zigzag(phase)) - 0.6) + lean * (zigzag(phase - 0.25) - 0.5);
            return soil_.dirt(at, earth) * (1 + depth * ridge + 0.025 * swell);
        });
    }

    void meadow() {
        const Texture stalks = canvas_.texture(Pattern::blades, 8.3);
        const Colour dry = blend(rgb(0x93a55f), rgb(0xaaab6a), luck_.next());
        fill(0.2, 0.95,
             [&](Point at) { return soil_.grass(at, rgb(0x798e50), dry) * (1 + 0.045 * stalks(at)); });
        if (canvas_.detail(0.3) == 0) {
            return;
        }
        for (const Point at :
             scatter(canvas_, shape_.outline, {.spacing = 0.3, .reach = 0.1, .inset = 0.2})) {
            Luck luck(at);
            if (!luck.chance(0.2 + 0.3 * swell_(at * 2.0))) {
                continue;
            }
            const Colour petals = luck.chance(0.55) ? rgb(0xe9e6cf) : rgb(0xdfc95e);
            const double radius = luck.between(0.018, 0.036);
            canvas_.each_near(at, radius, [&](Pixel& pixel, Point, double out) {
                pixel.paint(petals, 0.8 * canvas_.stripe(out, radius));
            });
        }
    }

    void dunes() {
        const double crispness = std::min(0.2, 0.006 + 0.3 / canvas_.scale());
        for (const Sample& sample : survey(canvas_, shape_.outline, 1.6)) {
            const Point at = sample.pixel->at;
            const double swell = swell_(at);
            const double phase = -sunlight(at) / 3.4 + 0.24 * swell + 0.008 * soil_.fray(at);
            const double part = phase - std::floor(phase);
            // A long slope climbs into the sun to a sharp crest, and a short one falls away in shadow.
            const double lee = ramp(0.66 - crispness, 0.66 + crispness, part);
            const double light = glm::mix(0.11 * ramp(0, 0.66, part), -0.24 * ramp(1.02, 0.6, part), lee);
            const double height = ramp(0.2, -1.6, sample.distance) * (0.8 + 0.15 * swell_(-at));
            const Colour sand = blend(soil_.sand(at), rgb(0xd9be8b), 0.5);
            sample.pixel->paint(sand * (1.0 + Colour(0.9, 1, 1) * (light * height)),
                                ramp(0.4, -0.5, sample.distance));
        }
    }

    void paving() {
        const Courses setts{.size = {0.42, 0.28}, .joint_darkness = 0.3, .variety = 0.075};
        const Colour stone = blend(palette_.stone, palette_.road, 0.45);
        for (const Sample& sample : survey(canvas_, shape_.outline, 0.2)) {
            const Point at = sample.pixel->at;
            const double laid = setts.tone(canvas_, local(at) + 0.012 * swell_(at * 13.0));
            const double kerb = canvas_.cover(-0.16 - sample.distance);
            const double gutter = canvas_.stripe(std::abs(sample.distance + 0.16), 0.018);
            const double tone = glm::mix(laid, 1.08, kerb) - 0.3 * gutter + 0.025 * swell_(at);
            sample.pixel->paint(blend(stone, soil_.dirt(at, stone), 0.6) * tone,
                                canvas_.cover(sample.distance));
        }
    }

    Canvas& canvas_;
    const Shape& shape_;
    const Palette& palette_;
    Soil soil_;
    Texture swell_;
    Leg baseline_;
    Luck luck_;
};

} // namespace

void paint_fields(Canvas& canvas, const FeaturesInView& scene) {
    using enum Terrain;
    for (const Shape* shape : scene.find(canvas.view(), {wheat, ploughed, meadow, scrub, rocks, dunes, paving,
                                                         mud, woods, orchard, palms})) {
        Field(canvas, *shape, scene.ground()).paint();
    }
}

} // namespace sandtable::art
