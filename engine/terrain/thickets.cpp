#include "engine/terrain/thickets.hpp"

#include <algorithm>

namespace sandtable {
namespace {

/// Two legs of a hedge that meet on the line are one hedge.
constexpr Length same_hedge = inches(0.05);

/// A place along a line where it meets a hedge or a window, or goes into or out of a crop.
struct Change {
    double along = 0;
    int hedges = 0;
    int crops = 0;
    Terrain kind = Terrain::hedge;
};

void add_hedges(std::vector<Change>& changes, const Obstacles& obstacles, const Segment& line) {
    for (const Grid::Id id : obstacles.index.low.near(line)) {
        const Barrier& barrier = obstacles.low[id];
        if (const auto along =
                barrier.kind != Terrain::low_wall ? crossing(line, barrier.line) : std::nullopt) {
            changes.push_back({.along = *along, .hedges = 1, .kind = barrier.kind});
        }
    }
    std::ranges::sort(changes, {}, &Change::along);
    const double apart = same_hedge.units() / distance(line.from, line.to).units();
    const auto twice = std::ranges::unique(
        changes, [&](const Change& a, const Change& b) { return b.along - a.along < apart; });
    changes.erase(twice.begin(), twice.end());
}

void add_crop(std::vector<Change>& changes, const Enclosure& crop, const Segment& line) {
    std::vector<double> cuts{0, 1};
    for_each_segment(crop.outline, true, [&](const Segment& side) {
        if (const auto along = crossing(line, side)) {
            cuts.push_back(*along);
        }
    });
    std::ranges::sort(cuts);
    for (std::size_t index = 1; index < cuts.size(); ++index) {
        if (cuts[index] > cuts[index - 1] && crop.holds(line.at((cuts[index - 1] + cuts[index]) / 2))) {
            changes.push_back({.along = cuts[index - 1], .crops = 1, .kind = crop.kind});
            changes.push_back({.along = cuts[index], .crops = -1, .kind = crop.kind});
        }
    }
}

std::vector<Change> changes_on(const Obstacles& obstacles, const Segment& line) {
    std::vector<Change> changes;
    add_hedges(changes, obstacles, line);
    for (const Grid::Id id : obstacles.index.growth.near(line)) {
        if (const Enclosure& crop = obstacles.growth[id]; crop.kind != Terrain::rocks) {
            add_crop(changes, crop, line);
        }
    }
    std::ranges::stable_sort(changes, {}, &Change::along);
    return changes;
}

/// Where the growth first comes to so many hedges' worth. A whole line of crops is worth `whole_crop`.
std::optional<Sighting> reaching(int hedges, std::span<const Change> changes, const Segment& line,
                                 double whole_crop, Sight sight) {
    const double enough = hedges - 1e-9;
    double thickness = 0;
    int crops = 0;
    Change last;
    for (const Change& change : changes) {
        const double grown = (change.along - last.along) * crops * whole_crop;
        if (thickness + grown >= enough) {
            const double along = last.along + (hedges - thickness) / (crops * whole_crop);
            return Sighting{sight, name_of(last.kind), line.at(along)};
        }
        thickness += grown + change.hedges;
        if (thickness >= enough) {
            return Sighting{sight, name_of(change.kind), line.at(change.along)};
        }
        crops += change.crops;
        last = {.along = change.along, .kind = change.crops > 0 ? change.kind : last.kind};
    }
    return std::nullopt;
}

} // namespace

Length arms_length(const SightConditions& conditions) {
    return conditions.rules.cover_reach + Shape().width / 2 + tolerance;
}

Thicket thicket_on(const SightConditions& conditions, const Segment& line) {
    const ThicketRules& rules = conditions.thickets;
    const Length whole = distance(line.from, line.to);
    const Length counted = whole - arms_length(conditions) * 2;
    if (rules.hedges_block == 0 || counted <= Length()) {
        return {};
    }
    const double margin = arms_length(conditions).units() / whole.units();
    const Segment between{line.at(margin), line.at(1 - margin)};
    const std::vector<Change> changes = changes_on(conditions.obstacles, between);
    const double whole_crop = counted.units() / rules.crop_depth.units();
    return {reaching(1, changes, between, whole_crop, Sight::cover),
            reaching(rules.hedges_block, changes, between, whole_crop, Sight::blocked)};
}

std::optional<Sighting> wall_to_lie_behind(const SightConditions& conditions, const Segment& line) {
    if (!conditions.thickets.lying_hides || line.from == line.to) {
        return std::nullopt;
    }
    const double share = arms_length(conditions).units() / distance(line.from, line.to).units();
    const Segment near{line.from, line.at(std::min(1.0, share))};
    for (const Grid::Id id : conditions.obstacles.index.low.near(near)) {
        const Barrier& wall = conditions.obstacles.low[id];
        if (const auto along = wall.kind == Terrain::hedge ? std::nullopt : crossing(near, wall.line)) {
            return Sighting{Sight::blocked, name_of(wall.kind), near.at(*along)};
        }
    }
    return std::nullopt;
}

std::optional<Sighting> wall_lain_behind(const SightConditions& conditions, const Segment& line) {
    return std::ranges::find(conditions.lying, line.from) == conditions.lying.end()
               ? std::nullopt
               : wall_to_lie_behind(conditions, line);
}

} // namespace sandtable
