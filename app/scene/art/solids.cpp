#include "app/scene/art/solids.hpp"

#include "app/scene/art/luck.hpp"
#include "app/scene/art/survey.hpp"

#include <array>

namespace sandtable::art {

Block block_on(const Leg& leg, double half_width, double rounding) {
    return {leg.middle(), leg.direction, {leg.length / 2, half_width}, rounding};
}

void paint_block(Canvas& canvas, const Block& block, Colour colour) {
    const Point side = right_of(block.direction);
    const Point reach = glm::abs(block.direction) * block.half.x + glm::abs(side) * block.half.y;
    const Box bounds{block.centre - reach, block.centre + reach};
    if (!bounds.overlaps(canvas.view())) {
        return;
    }
    const Texture grain = canvas.texture(Pattern::clouds, 1.7);
    const double thickness = std::min(block.half.x, block.half.y);
    const double rounding = std::min(block.rounding, thickness);
    const double bevel = std::max(rounding, 0.03);
    const double solidity = saturate(2 * thickness * canvas.scale());
    const Point sun = in_frame(block.direction, sunward);
    canvas.each_in(bounds, [&](Pixel& pixel) {
        const Point local = in_frame(block.direction, pixel.at - block.centre);
        const Point beyond = glm::abs(local) - block.half + rounding;
        const double outside =
            glm::length(glm::max(beyond, 0.0)) + std::min(std::max(beyond.x, beyond.y), 0.0) - rounding;
        if (const double cover = canvas.cover(outside); cover > 0) {
            const Point slope = glm::clamp((beyond - rounding + bevel) / bevel, 0.0, 1.0) * glm::sign(local);
            const double light = 0.24 * glm::dot(slope, sun) - 0.1 * std::min(1.0, glm::dot(slope, slope));
            pixel.paint(colour * (1 + light + 0.04 * grain(pixel.at)), cover * solidity);
        }
    });
}

void paint_rod(Canvas& canvas, const Leg& leg, double radius, Colour colour) {
    canvas.each_in(box_between(leg.from, leg.end()).grown(radius), [&](Pixel& pixel) {
        const Point offset = leg.offset_to(pixel.at);
        const double distance = glm::length(offset);
        if (const double cover = canvas.stripe(distance, radius); cover > 0) {
            pixel.paint(colour * (1 + 0.3 * sunlight(offset) / std::max(radius, distance)), cover);
        }
    });
}

void paint_boulder(Canvas& canvas, Point centre, double radius, Colour colour) {
    if (!canvas.view().grown(2 * radius).contains(centre)) {
        return;
    }
    const double solidity = saturate(2 * radius * canvas.scale());
    canvas.each_near(centre + shadow_offset(radius * 0.7), radius * 1.1,
                     [&](Pixel& pixel, Point, double out) {
                         pixel.shade(ramp(radius * 1.1, radius * 0.75, out) * solidity *
                                     (0.3 + 0.7 * canvas.detail(2 * radius)));
                     });
    Luck luck(centre);
    std::array<Point, 7> faces{};
    double turn = luck.between(0, full_turn);
    for (Point& face : faces) {
        turn += full_turn / faces.size();
        face = unit_at(turn + luck.between(-0.3, 0.3));
        face /= luck.between(0.68, 1);
    }
    const Point peak = luck.jitter(radius * 0.25);
    const Texture grain = canvas.texture(Pattern::clouds, 2.3);
    canvas.each_near(centre, radius * 1.15, [&](Pixel& pixel, Point offset, double out) {
        const double rough = grain(pixel.at);
        double edge = out - radius * 0.15;
        // The flat top and each face light the pixel by how near they come to being the surface.
        double weights = 1e-9;
        double light = 0;
        for (const Point face : faces) {
            edge = std::max(edge, glm::dot(face, offset));
            const double rise = std::max(0.0, glm::dot(face, offset - peak) / radius + 0.03 * rough) * 2.2;
            const double fourth = rise * rise * rise * rise;
            const double weight = fourth * fourth * fourth * fourth;
            weights += weight;
            light += weight * (0.25 * sunlight(face) - 0.12);
        }
        pixel.paint(colour * (1 + (light + 0.08) / (weights + 1) + 0.045 * rough),
                    canvas.cover(edge - radius) * solidity);
    });
}

void cast_wall_shadow(Canvas& canvas, const Leg& leg, double half_width, double height) {
    const Point offset = shadow_offset(height);
    const double blur = 0.02 + 0.035 * height + 0.6 / canvas.scale();
    const std::array corners{leg.from, leg.end(), leg.end() + offset, leg.from + offset};
    if (!bounds_of(corners).grown(half_width + blur).overlaps(canvas.view())) {
        return;
    }
    // The shadow is full right up to its corners, or a pale line would show where two walls meet.
    const double core = std::max(0.0, half_width - blur);
    const double strength = saturate((height + 2 * half_width) * canvas.scale());
    for (const Sample& sample : survey(canvas, Outline(corners, true), half_width + blur)) {
        sample.pixel->shade(strength * ramp(half_width + blur, core, sample.distance));
    }
}

void cast_rod_shadow(Canvas& canvas, Point foot, Point head, double radius) {
    const Leg leg = leg_between(foot, head);
    canvas.each_in(box_between(foot, head).grown(radius), [&](Pixel& pixel) {
        pixel.shade(0.8 * canvas.stripe(glm::length(leg.offset_to(pixel.at)), radius));
    });
}

} // namespace sandtable::art
