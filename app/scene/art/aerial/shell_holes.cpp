#include "app/scene/art/aerial/layers.hpp"
#include "app/scene/art/scatter.hpp"
#include "app/scene/art/survey.hpp"

namespace sandtable::art::aerial {
namespace {

/// Paints the holes that shells leave.
class Gunner {
public:
    explicit Gunner(Canvas& canvas) : canvas_(canvas), ragged_(canvas.texture(Pattern::clouds, 61)) {}

    /// `depth`, from 0 to 1, is how far it has dug into the chalk.
    void paint_hole(Point centre, double radius, double depth) const {
        // One smaller than a pixel fades, rather than sparkling.
        const double strength = ramp(0.25, 1.1, radius * canvas_.scale());
        const double crispness = 1 / (0.14 + 0.7 / (radius * canvas_.scale()));
        const Colour spoil = blend(clay * 1.12, chalk, 0.62 * depth);
        const Colour pit = blend(rgb(0x5d4e3a), rgb(0x7d705a), depth);
        const double per_radius = 1 / radius;
        canvas_.each_near(centre, radius * 1.55, [&](Pixel& pixel, Point offset, double out) {
            const double rough = ragged_(pixel.at + centre);
            const double part = out * per_radius;
            const double light = sunlight(offset) * per_radius;
            pixel.paint(spoil * (1 + 0.07 * light),
                        0.75 * strength * saturate(1.8 * (1.55 - part) * (1 + 0.3 * rough)));
            const double bowl = saturate(0.5 + (0.85 - part - 0.06 * rough) * crispness);
            pixel.paint(pit * (0.82 + 0.3 * part - 0.5 * light + 0.03 * rough), 0.9 * strength * bowl);
        });
    }

private:
    Canvas& canvas_;
    Texture ragged_;
};

/// Holes of one size, at most one to each square of a grid.
struct Calibre {
    double spacing = 1;
    double radius = 1;
    /// The share of the squares that are hit where the shelling is heaviest.
    double density = 1;
};

void bombard(Canvas& canvas, const Shelling& shelling, const Calibre& calibre) {
    // A fixed scale keeps the clusters the same at every zoom.
    static const Texture clusters(Pattern::swell, 900, 0.1);
    if (calibre.radius * canvas.scale() < 0.45) {
        return;
    }
    const Gunner gunner(canvas);
    const Box view = canvas.view().grown(calibre.radius * 2.6 + calibre.spacing * 0.5);
    const auto square = [&](double place) { return std::llround(place / calibre.spacing); };
    for (auto y = square(view.min.y); y <= square(view.max.y); ++y) {
        for (auto x = square(view.min.x); x <= square(view.max.x); ++x) {
            Luck luck(x + std::llround(calibre.spacing) * 1000, y);
            const Point at = (Point(x, y) + luck.jitter(0.5)) * calibre.spacing;
            const double level = shelling(at);
            if (luck.chance(calibre.density * level * level * level * (1 + 0.45 * clusters(at)))) {
                const double radius = calibre.radius * luck.between(0.65, 1.4);
                gunner.paint_hole(at, radius, std::pow(luck.next(), 1.5));
            }
        }
    }
}

} // namespace

void paint_shell_holes(Canvas& canvas, const Shelling& shelling) {
    bombard(canvas, shelling, {.spacing = 13, .radius = 2.1, .density = 0.55});
    bombard(canvas, shelling, {.spacing = 29, .radius = 4.6, .density = 0.42});
}

void paint_cut_up(Canvas& canvas, const FeaturesInView& scene) {
    const Gunner gunner(canvas);
    const Texture churn = canvas.texture(Pattern::clouds, 270);
    const Texture clods = canvas.texture(Pattern::pebbles, 150);
    for (const Shape* area : scene.find(canvas.view(), {Terrain::cut_up})) {
        for (const auto& [pixel, distance, outward] : survey(canvas, area->outline, 30)) {
            const double lump = churn(pixel->at);
            const Colour earth = blend(rgb(0x65533d), rgb(0x8b7a5e), 0.35 + 0.2 * lump);
            pixel->paint(earth * (1 + 0.06 * clods(pixel->at)), 0.92 * ramp(12, -12, distance + 5 * lump));
        }
        for (const double spacing : {11.0, 20.0}) {
            for (const Point at : scatter(canvas, area->outline, {.spacing = spacing, .reach = spacing})) {
                if (Luck luck(at); luck.chance(0.72)) {
                    const double radius = spacing * luck.between(0.18, 0.41);
                    gunner.paint_hole(at, radius, luck.next() * spacing / 20);
                }
            }
        }
    }
}

} // namespace sandtable::art::aerial
