#include "engine/terrain/sight.hpp"

#include "engine/data/text.hpp"
#include "engine/geometry/passage.hpp"
#include "engine/terrain/thickets.hpp"

#include <algorithm>

namespace sandtable {
namespace {

/// Where a line first meets smoke, to a millionth of its length.
std::optional<double> first_touch(const Footprint& smoke, const Segment& line) {
    const auto reaches = [&](double along) {
        return touches(smoke, footprint_of(Segment{line.from, line.at(along)}));
    };
    if (!reaches(1)) {
        return std::nullopt;
    }
    double short_of = 0;
    double inside = 1;
    while (inside - short_of > 1e-6) {
        const double middle = (short_of + inside) / 2;
        (reaches(middle) ? inside : short_of) = middle;
    }
    return short_of;
}

/// What stops a line, and how far along it. As first made, nothing does.
struct Block {
    double along = 1;
    std::string_view cause;

    void keep_nearer(const Block& other) {
        if (!other.cause.empty() && (cause.empty() || other.along < along)) {
            *this = other;
        }
    }
};

/// The woods, and the hills above both ends, that may stop the line within a fraction of its length.
std::vector<const Enclosure*> masses_near(const SightConditions& conditions, const Segment& line,
                                          double fraction) {
    const Obstacles& obstacles = conditions.obstacles;
    const Segment searched{line.from, line.at(fraction)};
    std::vector<const Enclosure*> masses;
    if (conditions.rules.woods_block) {
        for (const Grid::Id id : obstacles.index.woods.near(searched)) {
            masses.push_back(&obstacles.woods[id]);
        }
    }
    if (conditions.rules.hills_block) {
        const int higher_end = std::max(obstacles.level_at(line.from), obstacles.level_at(line.to));
        for (const Grid::Id id : obstacles.index.hills.near(searched)) {
            if (obstacles.hills[id].level > higher_end) {
                masses.push_back(&obstacles.hills[id]);
            }
        }
    }
    return masses;
}

/// A line may graze a wood or a hill, but not squeeze between two: it is stopped if it is whichever way it
/// swerves.
Block block_by(std::span<const Enclosure* const> masses, const Segment& line) {
    Block later{.along = 0};
    for (const Swerve swerve : {Swerve::left, Swerve::right}) {
        Block first;
        for (const Enclosure* mass : masses) {
            if (const auto exit = first_exit(mass->outline, line, swerve)) {
                first.keep_nearer({exit->along, name_of(mass->kind)});
            }
        }
        if (first.cause.empty()) {
            return {};
        }
        later = first.along > later.along ? first : later;
    }
    return later;
}

bool passes_over(const SightConditions& conditions, const Segment& line, const Area& cloud) {
    return conditions.smoke_height &&
           conditions.overlooks(
               std::max(conditions.obstacles.level_at(line.from), conditions.obstacles.level_at(line.to)),
               cloud) &&
           !touches(cloud.footprint(), footprint_of(line.from)) &&
           !touches(cloud.footprint(), footprint_of(line.to));
}

Block block_on(const SightConditions& conditions, const Segment& line) {
    Block first;
    if (const auto hit = conditions.obstacles.index.solid.first_hit(line)) {
        first = {hit->along, name_of(conditions.obstacles.solid[hit->screen].kind)};
    }
    for (const Area& cloud : conditions.smoke) {
        if (const auto along = first_touch(cloud.footprint(), line);
            along && !passes_over(conditions, line, cloud)) {
            first.keep_nearer({*along, "smoke"});
        }
    }
    first.keep_nearer(block_by(masses_near(conditions, line, first.along), line));
    return first;
}

std::optional<Sighting> low_cover(const SightConditions& conditions, const Segment& line,
                                  const Footprint& target) {
    const Length reach = conditions.rules.cover_reach;
    const Length length = distance(line.from, line.to);
    const Length last_part = reach + Length(glm::length(target.bounds().size()));
    const Point start = length > last_part ? line.at(1 - last_part.units() / length.units()) : line.from;
    for (const Grid::Id id : conditions.obstacles.index.low.near({start, line.to})) {
        const Barrier& hedge = conditions.obstacles.low[id];
        const auto along = crossing(line, hedge.line);
        if (along && within(gap_between(footprint_of(line.at(*along)), target).length, reach)) {
            return Sighting{Sight::cover, name_of(hedge.kind), line.at(*along)};
        }
    }
    return std::nullopt;
}

std::optional<Terrain> concealing_ground(const Obstacles& obstacles, const Segment& line) {
    for (const Grid::Id id : obstacles.index.rooms.at(line.to)) {
        const Enclosure& room = obstacles.rooms[id];
        if (room.holds(line.to) && !room.holds(line.from)) {
            return room.kind;
        }
    }
    for (const Grid::Id id : obstacles.index.growth.at(line.to)) {
        if (obstacles.growth[id].holds(line.to)) {
            return obstacles.growth[id].kind;
        }
    }
    for (const Grid::Id id : obstacles.index.hollows.at(line.to)) {
        const Hollow& hollow = obstacles.hollows[id];
        if (touches(hollow.ground, footprint_of(line.to)) &&
            !touches(hollow.ground, footprint_of(line.from))) {
            return hollow.kind;
        }
    }
    return std::nullopt;
}

} // namespace

Sighting sight_between(const SightConditions& conditions, Point eye, const Footprint& target) {
    const Segment line{eye, target.centre()};
    if (const Block block = block_on(conditions, line); !block.cause.empty()) {
        return {Sight::blocked, block.cause, line.at(block.along)};
    }
    for (const Segment& from_end : {line, Segment{line.to, line.from}}) {
        if (const auto wall = wall_lain_behind(conditions, from_end)) {
            return *wall;
        }
    }
    const Thicket thicket = thicket_on(conditions, line);
    if (thicket.blocks) {
        return *thicket.blocks;
    }
    if (const auto cover = low_cover(conditions, line, target)) {
        return *cover;
    }
    if (conditions.rules.ground_conceals) {
        if (const auto ground = concealing_ground(conditions.obstacles, line)) {
            return {Sight::cover, name_of(*ground), line.to};
        }
    }
    return thicket.conceals.value_or(Sighting{.at = line.to});
}

std::string to_text(const Sighting& sighting) {
    const std::string_view sight = name_of(sighting.sight);
    return sighting.cause.empty() ? std::string(sight)
                                  : fmt::format("{} ({})", sight, spoken(sighting.cause));
}

} // namespace sandtable
