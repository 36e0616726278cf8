#include "engine/terrain/routing/footing.hpp"

namespace sandtable::routing {
namespace {

constexpr double least_room = (elbow_room - tolerance).units();

double squared_gap(const Segment& line, Point point) {
    const Point offset = point - nearest_on(line, point);
    return glm::dot(offset, offset);
}

/// Whether both ends of `other` are well to one side of the line. It settles most pairs cheaply.
bool is_aside(const Segment& line, const Segment& other) {
    const Point along = line.to - line.from;
    const double a = cross(along, other.from - line.from);
    const double b = cross(along, other.to - line.from);
    return a * b > 0 && std::min(a * a, b * b) > least_room * least_room * glm::dot(along, along);
}

bool hinders(const Segment& barrier, const Segment& step) {
    if (is_aside(step, barrier) || is_aside(barrier, step)) {
        return false;
    }
    const double at_start = std::sqrt(squared_gap(barrier, step.from));
    const double room = at_start >= least_room ? least_room : at_start - tolerance.units();
    // One who stands exactly on a barrier is on both sides of it, as he is for sight.
    if (room <= 0) {
        return false;
    }
    return crossing(step, barrier) ||
           std::min({squared_gap(barrier, step.to), squared_gap(step, barrier.from),
                     squared_gap(step, barrier.to)}) < room * room;
}

std::vector<Barrier> barriers_of(const Obstacles& obstacles) {
    std::vector<Barrier> barriers = obstacles.solid;
    // Sight has the windows cut out of the walls, so they are put back.
    for (const Barrier& low : obstacles.low) {
        if (low.kind == Terrain::window) {
            barriers.push_back(low);
        }
    }
    for (const Enclosure& pond : obstacles.ponds) {
        for_each_segment(pond.outline, true, [&](const Segment& bank) {
            barriers.push_back({bank, pond.kind});
        });
    }
    barriers.insert(barriers.end(), obstacles.climbable.begin(), obstacles.climbable.end());
    std::erase_if(barriers, [](const Barrier& barrier) {
        return within(distance(barrier.line.from, barrier.line.to), Length());
    });
    return barriers;
}

template <class Item, class Part>
Grid grid_of(const std::vector<Item>& items, Part Item::*part) {
    std::vector<Part> parts;
    parts.reserve(items.size());
    for (const Item& item : items) {
        parts.push_back(item.*part);
    }
    return Grid(parts);
}

} // namespace

Footing::Footing(const Obstacles& obstacles)
    : table_(obstacles.table), barriers_(barriers_of(obstacles)), grid_(grid_of(barriers_, &Barrier::line)),
      ponds_(obstacles.ponds), pond_grid_(grid_of(ponds_, &Enclosure::bounds)) {}

bool Footing::is_in_water(Point at) const {
    return std::ranges::any_of(pond_grid_.at(at), [&](Grid::Id id) { return ponds_[id].holds(at); });
}

std::optional<Terrain> Footing::obstruction_at(Point at) const {
    std::optional<Terrain> nearest;
    double least = least_room * least_room;
    grid_.any_near({at, at}, elbow_room, [&](Grid::Id id) {
        if (const double gap = squared_gap(barriers_[id].line, at); gap < least) {
            least = gap;
            nearest = barriers_[id].kind;
        }
        return false;
    });
    return !nearest && is_in_water(at) ? Terrain::water : nearest;
}

template <class Heeds>
bool Footing::is_clear_of(const Segment& step, Heeds heeds) const {
    return !grid_.any_near(step, elbow_room, [&](Grid::Id id) {
        return heeds(barriers_[id].kind) && hinders(barriers_[id].line, step);
    });
}

bool Footing::is_clear(const Segment& step) const {
    return is_clear_of(step, [](Terrain /*kind*/) { return true; });
}

bool Footing::can_leave(const Segment& step) const {
    const bool wades = is_in_water(step.from);
    return is_clear_of(step, [&](Terrain kind) { return !wades || kind != Terrain::water; });
}

std::optional<Footing::Crossing> Footing::first_crossing(const Segment& step) const {
    std::optional<Crossing> first;
    double least = 2;
    grid_.any_near(step, Length(), [&](Grid::Id id) {
        const auto& [line, kind] = barriers_[id];
        if (const auto along = is_climbable(kind) ? crossing(step, line) : std::nullopt;
            along && *along < least) {
            least = *along;
            first = Crossing{step.at(least), kind};
        }
        return false;
    });
    return first;
}

std::optional<Terrain> Footing::climbed_by(const Segment& step, Length reach) const {
    if (!within(distance(step.from, step.to), reach * 2 + tolerance)) {
        return std::nullopt;
    }
    const auto first = first_crossing(step);
    if (!first || !within(distance(step.from, first->at), reach) ||
        !within(distance(first->at, step.to), reach)) {
        return std::nullopt;
    }
    // Legs that are met at one point, as at a corner of a hedge, are one thing.
    const auto last = first_crossing({step.to, step.from});
    const bool is_fair = last && within(distance(first->at, last->at), Length()) && has_room(step.to) &&
                         is_clear_of(step, [](Terrain kind) { return !is_climbable(kind); });
    return is_fair ? std::optional(first->kind) : std::nullopt;
}

} // namespace sandtable::routing
