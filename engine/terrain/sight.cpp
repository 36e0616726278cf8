#include "engine/terrain/sight.hpp"

#include "engine/data/text.hpp"

#include <algorithm>

namespace sandtable {
namespace {

/// A stretch of a line, as fractions of its length.
struct Chord {
    double enters = 0;
    double leaves = 0;
};

/// The first stretch that goes into an enclosure and out again. Grazing a corner makes none.
std::optional<Chord> chord_through(const Enclosure& enclosure, const Segment& line) {
    if (!enclosure.bounds.overlaps(box_between(line.from, line.to))) {
        return std::nullopt;
    }
    std::vector<double> crossings;
    for_each_segment(enclosure.outline, true, [&](const Segment& side) {
        if (const auto along = crossing(line, side)) {
            crossings.push_back(*along);
        }
    });
    std::ranges::sort(crossings);
    for (std::size_t index = 1; index < crossings.size(); ++index) {
        const Chord chord{crossings[index - 1], crossings[index]};
        if (!within(distance(line.at(chord.enters), line.at(chord.leaves)), Length()) &&
            enclosure.holds(line.at((chord.enters + chord.leaves) / 2))) {
            return chord;
        }
    }
    return std::nullopt;
}

/// Where a line first meets smoke, to a millionth of its length.
std::optional<double> first_touch(const Footprint& smoke, const Segment& line) {
    const auto reaches = [&](double along) {
        return touches(smoke, footprint_of(Segment{line.from, line.at(along)}));
    };
    if (!reaches(1)) {
        return std::nullopt;
    }
    Chord bracket{0, 1};
    while (bracket.leaves - bracket.enters > 1e-6) {
        const double middle = (bracket.enters + bracket.leaves) / 2;
        (reaches(middle) ? bracket.leaves : bracket.enters) = middle;
    }
    return bracket.enters;
}

/// Keeps the block nearest the eye.
class FirstBlock {
public:
    void consider(std::optional<double> along, std::string_view cause) {
        if (along && (cause_.empty() || *along < along_)) {
            along_ = *along;
            cause_ = cause;
        }
    }

    std::optional<Sighting> on(const Segment& line) const {
        return cause_.empty() ? std::nullopt
                              : std::optional(Sighting{Sight::blocked, cause_, line.at(along_)});
    }

private:
    double along_ = 1;
    std::string_view cause_;
};

std::optional<Sighting> block_on(const Outlook& outlook, const Segment& line) {
    const auto& [obstacles, smoke, rules] = outlook;
    FirstBlock first;
    for (const Barrier& wall : obstacles.solid) {
        first.consider(crossing(line, wall.line), name_of(wall.kind));
    }
    for (const Area& cloud : smoke) {
        first.consider(first_touch(cloud.footprint(), line), "smoke");
    }
    const auto consider_far_edge = [&](const Enclosure& enclosure) {
        if (const auto chord = chord_through(enclosure, line)) {
            first.consider(chord->leaves, name_of(enclosure.kind));
        }
    };
    if (rules.woods_block) {
        std::ranges::for_each(obstacles.woods, consider_far_edge);
    }
    if (rules.hills_block) {
        const int higher_end = std::max(obstacles.level_at(line.from), obstacles.level_at(line.to));
        for (const Enclosure& hill : obstacles.hills) {
            if (hill.level > higher_end) {
                consider_far_edge(hill);
            }
        }
    }
    return first.on(line);
}

std::optional<Terrain> concealing_ground(const Obstacles& obstacles, const Segment& line) {
    for (const Enclosure& room : obstacles.rooms) {
        if (room.holds(line.to) && !room.holds(line.from)) {
            return room.kind;
        }
    }
    for (const Enclosure& growth : obstacles.growth) {
        if (growth.holds(line.to)) {
            return growth.kind;
        }
    }
    for (const Hollow& hollow : obstacles.hollows) {
        if (touches(hollow.ground, footprint_of(line.to)) &&
            !touches(hollow.ground, footprint_of(line.from))) {
            return hollow.kind;
        }
    }
    return std::nullopt;
}

} // namespace

Sighting sight_between(const Outlook& outlook, Point eye, const Footprint& target) {
    const Segment line{eye, target.centre()};
    if (const auto block = block_on(outlook, line)) {
        return *block;
    }
    for (const Barrier& hedge : outlook.obstacles.low) {
        const auto along = crossing(line, hedge.line);
        if (along &&
            within(gap_between(footprint_of(line.at(*along)), target).length, outlook.rules.cover_reach)) {
            return {Sight::cover, name_of(hedge.kind), line.at(*along)};
        }
    }
    if (outlook.rules.ground_conceals) {
        if (const auto ground = concealing_ground(outlook.obstacles, line)) {
            return {Sight::cover, name_of(*ground), line.to};
        }
    }
    return {.at = line.to};
}

std::string to_text(const Sighting& sighting) {
    const std::string_view sight = name_of(sighting.sight);
    return sighting.cause.empty() ? std::string(sight)
                                  : fmt::format("{} ({})", sight, spoken(sighting.cause));
}

} // namespace sandtable
