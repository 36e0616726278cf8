#include "app/scene/cues.hpp"

#include <cmath>

namespace sandtable {
namespace {

constexpr Colour flame{0xFFB347};
constexpr Colour flash{0xFFF6D0};

/// From 0 to 1 over that many seconds.
double progress(Seconds age, double seconds) {
    return std::clamp(age.count() / seconds, 0.0, 1.0);
}

void add_puff(Scene& scene, Point at, Length across, Colour tint) {
    if (tint.alpha > 0) {
        scene.marks.emplace_back(Sprite{.at = at, .across = across, .tint = tint});
    }
}

void add_shot(Scene& scene, const Cue& cue, Seconds age) {
    const Segment path{cue.from.value_or(cue.at), cue.at};
    const double head = progress(age, 0.2);
    const double tail = progress(age - Seconds(0.12), 0.35);
    if (tail < 1) {
        scene.marks.emplace_back(Stroke{{path.at(tail), path.at(head)}, {flame.faded(0.5), 6}});
        scene.marks.emplace_back(Stroke{{path.at(tail), path.at(head)}, {flash, 2}});
    }
    add_puff(scene, path.from + heading(bearing(path.from, path.to)), inches(1.6), flash.faded(1 - head));
}

void add_burst(Scene& scene, const Cue& cue, Seconds age) {
    const Length radius = cue.radius.value_or(inches(1));
    const double drift = std::sqrt(progress(age, 2));
    for (int puff = 0; puff < 7; ++puff) {
        add_puff(scene, cue.at + heading(Angle(puff * 137.5)) * radius.units() * drift * (0.15 + 0.06 * puff),
                 radius * (0.4 + 0.6 * drift), Colour{0x77706A, 0.9 * (1 - progress(age, 2))});
    }
    const double blaze = progress(age, 0.5);
    add_puff(scene, cue.at, radius * (1 + 1.4 * std::sqrt(blaze)), flame.faded(1 - blaze));
    add_puff(scene, cue.at, radius * (0.6 + 0.8 * blaze), flash.faded(1 - progress(age, 0.3)));
}

void add_step(Scene& scene, const Cue& cue, Seconds age) {
    const Colour colour = colours::white.faded(1 - progress(age - cue_lifetime / 2, 1));
    scene.zones.emplace_back(Stroke{{cue.from.value_or(cue.at), cue.at}, marking(colour, 3)});
    scene.zones.emplace_back(Dot{cue.from.value_or(cue.at), colour, 3});
}

/// Its path bows up the screen, as a thrown thing's would rise.
void add_lob(Scene& scene, const Cue& cue, Seconds age) {
    constexpr int legs = 24;
    const Segment path{cue.from.value_or(cue.at), cue.at};
    const Point bow = rotated(path.to - path.from, Angle(path.to.x > path.from.x ? 270 : 90)) * 0.3;
    std::vector<Point> points;
    for (int leg = 0; leg <= legs; ++leg) {
        const double along = progress(age, 0.15) * leg / legs;
        points.push_back(path.at(along) + bow * along * (1 - along));
    }
    scene.zones.emplace_back(Stroke{std::move(points), dashes(flash.faded(1 - progress(age, 2)))});
}

void add_caption(Scene& scene, const Cue& cue, Seconds age) {
    const double fade = 0.5;
    scene.labels.push_back({.kind = Label::Kind::result,
                            .at = cue.at,
                            .text = cue.text.value_or(""),
                            .colour = colours::wary,
                            .clearance = inches(0.7 + 0.6 * std::sqrt(progress(age, 0.6))),
                            .opacity = 1 - progress(age - cue_lifetime + Seconds(fade), fade)});
}

} // namespace

void add_cues(Scene& scene, std::span<const Event> events, Seconds age) {
    if (age >= cue_lifetime) {
        return;
    }
    for (const Event& event : events) {
        for (const Cue& cue : event.cues) {
            row_for(std::array{add_shot, add_burst, add_caption, add_step, add_lob}, cue.kind)(scene, cue,
                                                                                               age);
        }
    }
}

void add_ping(Scene& scene, Point at, Length size, Seconds age) {
    const double fade = 1 - progress(age - cue_lifetime / 2, cue_lifetime.count() / 2);
    for (const double lag : {0.0, 0.5}) {
        const double closing = 1 - std::fmod(age.count() * 1.2 + lag, 1);
        scene.marks.emplace_back(Plate{footprint_of(at).grown(size * (0.3 + 3 * closing * closing)),
                                       colours::none, marking(colours::wary.faded(fade * (1 - closing)), 3)});
    }
    scene.marks.emplace_back(Dot{at, colours::wary.faded(fade), 6});
}

} // namespace sandtable
