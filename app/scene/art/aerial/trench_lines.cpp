#include "app/scene/art/aerial/layers.hpp"
#include "app/scene/art/scatter.hpp"
#include "app/scene/art/survey.hpp"

#include <array>

namespace sandtable::art::aerial {
namespace {

/// How one kind of trench is dug. Everything is larger than life, to be read from across a room.
struct Digging {
    /// The length of one repeat of its pattern, and how far that swings to each side.
    double period = 1;
    double swing = 0;
    double ditch = 1;
    double ditch_pixels = 1;
    double spoil = 1;
    double spoil_pixels = 1;
};

Digging digging_of(Terrain kind) {
    switch (kind) {
    case Terrain::trench:
        return {
            .period = 54, .swing = 8, .ditch = 1.8, .ditch_pixels = 0.72, .spoil = 5.5, .spoil_pixels = 1.9};
    case Terrain::communication_trench:
        return {
            .period = 70, .swing = 9, .ditch = 1.2, .ditch_pixels = 0.52, .spoil = 3.2, .spoil_pixels = 1.2};
    default:
        return {
            .period = 36, .swing = 2.5, .ditch = 0.8, .ditch_pixels = 0.42, .spoil = 2.2, .spoil_pixels = 1};
    }
}

/// One repeat, which begins and ends on the trench's line: a bay and a traverse, or a zig and a zag.
Outline trace_of(const Leg& piece, Terrain kind, double swing) {
    Luck luck(piece.from);
    const Point aside = right_of(piece.direction) * std::min(swing, piece.length * 0.2);
    const Point out = aside * luck.between(0.8, 1.15);
    const Point back = aside * luck.between(-1.15, -0.8);
    const Point turn = piece.at(piece.length * luck.between(0.44, 0.56));
    if (kind != Terrain::trench) {
        return {Polygon{piece.from, glm::mix(piece.from, turn, 0.5) + out,
                        glm::mix(turn, piece.end(), 0.5) + back, piece.end()},
                false};
    }
    const Point splay = piece.direction * (piece.length * 0.025);
    return {Polygon{piece.from, piece.from + out + splay, turn + out - splay, turn + back + splay,
                    piece.end() + back - splay, piece.end()},
            false};
}

/// Every trench of one kind.
class Workings {
public:
    Workings(Canvas& canvas, const FeaturesInView& scene, Terrain kind)
        : canvas_(canvas), digging_(digging_of(kind)),
          ditch_(legible(canvas, digging_.ditch, digging_.ditch_pixels)),
          spoil_(legible(canvas, digging_.spoil, digging_.spoil_pixels)),
          network_(canvas, ditch_ + spoil_ * 2.2, 0.01) {
        const double reach = digging_.swing * 1.2 + ditch_ + spoil_ * 2.2 + 1;
        for (const Shape* trench : scene.find(canvas.view(), {kind})) {
            for (const Leg& piece : pieces_of(canvas, trench->outline, digging_.period, reach)) {
                network_.add(trace_of(piece, kind, digging_.swing), 0);
            }
        }
    }

    void paint_spoil() const {
        const Texture heaps = canvas_.texture(Pattern::clouds, 110);
        const Texture lumps = canvas_.texture(Pattern::pebbles, 70);
        const double close = canvas_.detail(3);
        const double blur = 0.2 + 0.35 / (spoil_ * canvas_.scale());
        for (const auto& [pixel, distance, outward] : network_.samples()) {
            const double heap = heaps(pixel->at);
            const double lump = lumps(pixel->at);
            const double part = (distance - ditch_) / spoil_;
            const double relief = 0.07 * (sunlight(outward) - 0.4) * ramp(0.2, 0.7, part);
            // Trodden earth round the chalk sets it off from pale ground.
            pixel->paint(clay * 0.75, 0.3 * ramp(2.1, 1, part));
            pixel->paint(chalk, 0.45 * close * ramp(1.9, 0.7, part + 0.3 * heap + 0.25 * lump) *
                                    ramp(2.1, 1.7, part));
            pixel->paint(chalk * (0.99 + relief + close * (0.04 * lump - 0.03 * heap)),
                         ramp(blur, -blur, part - 0.88 + (0.08 + 0.12 * close) * heap + 0.11 * lump));
        }
    }

    void paint_ditch() const {
        const Texture slips = canvas_.texture(Pattern::clouds, 47);
        for (const auto& [pixel, distance, outward] : network_.samples()) {
            if (distance > 2 * ditch_ + 1 / canvas_.scale()) {
                continue;
            }
            const double slip = slips(pixel->at);
            const double sunny_wall =
                canvas_.detail(digging_.ditch) * ramp(0.1, 0.8, -sunlight(outward) * distance / ditch_);
            pixel->paint(blend(rgb(0x382e23), rgb(0x9a8c71), sunny_wall + 0.05 * slip),
                         canvas_.stripe(distance, ditch_ + 0.14 * digging_.ditch * slip));
        }
    }

private:
    Canvas& canvas_;
    Digging digging_;
    double ditch_;
    double spoil_;
    Network network_;
};

} // namespace

void paint_trench_lines(Canvas& canvas, const FeaturesInView& scene) {
    const std::array all{Workings(canvas, scene, Terrain::sap),
                         Workings(canvas, scene, Terrain::communication_trench),
                         Workings(canvas, scene, Terrain::trench)};
    // No spoil may dam a junction.
    std::ranges::for_each(all, &Workings::paint_spoil);
    std::ranges::for_each(all, &Workings::paint_ditch);
}

} // namespace sandtable::art::aerial
