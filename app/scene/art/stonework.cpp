#include "app/scene/art/stonework.hpp"

#include "app/scene/art/scatter.hpp"
#include "app/scene/art/solids.hpp"
#include "app/scene/art/survey.hpp"

namespace sandtable::art {

void paint_footing(Canvas& canvas, const Outline& line, double half_width, Colour colour) {
    const double edge = half_width + 0.035;
    for (const Sample& sample : survey(canvas, line, edge)) {
        const double out = std::abs(sample.distance);
        sample.pixel->paint(colour * 0.35, 0.8 * canvas.stripe(out, edge));
        sample.pixel->paint(colour * (1 - 0.4 * canvas.detail(half_width * 2)),
                            canvas.stripe(out, half_width));
    }
}

void paint_coped_wall(Canvas& canvas, const Outline& line, double half_width, Colour colour) {
    paint_footing(canvas, line, half_width, colour);
    for (const Leg& piece : pieces_of(canvas, line, half_width * 3.6, half_width * 2)) {
        paint_block(canvas, block_on(piece, half_width), colour * Luck(piece.from).between(0.92, 1.06));
    }
    for (const Leg& leg : line.legs()) {
        for (const Point end : {leg.from, leg.end()}) {
            paint_block(canvas, {end, leg.direction, Point(half_width * 1.4 + 0.03)}, colour * 0.45);
            paint_block(canvas, {end, leg.direction, Point(half_width * 1.4), 0.04}, colour * 1.06);
        }
    }
}

void paint_dry_wall(Canvas& canvas, const Outline& line, double half_width, Colour colour) {
    paint_footing(canvas, line, half_width * 0.9, colour * 0.85);
    for (const Leg& piece : pieces_of(canvas, line, half_width * 1.7, half_width * 3)) {
        Luck luck(piece.from);
        for (const double side : {-0.5, 0.5}) {
            const Point centre = piece.at(piece.length * (0.5 + side * 0.5)) +
                                 right_of(piece.direction) * (side * half_width) +
                                 luck.jitter(half_width * 0.14);
            const Point lie = glm::normalize(piece.direction + luck.jitter(0.35));
            const Point half = Point{luck.between(0.75, 1.05), luck.between(0.52, 0.7)} * half_width;
            const Colour tinted = blend(colour, colour * Colour(1.08, 1, 0.84), luck.next());
            paint_block(canvas, {centre, lie, half, half_width * 0.45}, tinted * luck.between(0.85, 1.18));
        }
    }
    for (const Leg& leg : line.legs()) {
        for (const Point end : {leg.from, leg.end()}) {
            paint_block(canvas, {end, leg.direction, Point(half_width * 1.1), half_width * 0.6},
                        colour * 1.05);
        }
    }
}

} // namespace sandtable::art
