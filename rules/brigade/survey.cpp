#include "rules/brigade/survey.hpp"

namespace sandtable::brigade {
namespace {

bool is_held_by(const Feature& trench, Side side) {
    return trench.side == (side == Side::red ? Holder::red : Holder::blue);
}

bool hides_from_field_guns(const Feature& area) {
    return area.kind == Terrain::ravine || area.kind == Terrain::reverse_slope;
}

} // namespace

std::optional<double> crossing_ahead(const Segment& step, const Segment& edge) {
    constexpr double rounding = 1e-8;
    const std::optional<double> along = crossing(step, edge);
    return along && *along * distance(step.from, step.to).units() > rounding ? along : std::nullopt;
}

std::vector<Grid::Id> near_footprint(const Grid& grid, const Footprint& ground, Length margin) {
    const Box box = ground.bounds();
    const double middle = box.centre().y;
    return grid.near({{box.min.x, middle}, {box.max.x, middle}}, Length(box.size().y / 2) + margin);
}

Survey::Survey(Battlefield map) : map_(std::move(map)) {
    std::vector<Segment> lines;
    std::vector<Box> bounds;
    for (const Feature& feature : map_->features) {
        if (is_trench(feature.kind)) {
            for_each_segment(feature.points, false, [&](const Segment& line) {
                legs_.push_back({lines.emplace_back(line), &feature});
            });
        } else if (extent_of(feature.kind) == Extent::area) {
            areas_.push_back(&feature);
            bounds.push_back(bounds_of(feature.points));
        }
    }
    leg_grid_ = Grid(lines);
    area_grid_ = Grid(bounds);
}

const Feature* Survey::trench_near(const Footprint& ground, std::optional<Side> side) const {
    const Feature* nearest = nullptr;
    Length reach = trench_reach;
    for (const Grid::Id id : near_footprint(leg_grid_, ground, trench_reach)) {
        const auto& [line, trench] = legs_[id];
        if (side && !is_held_by(*trench, *side)) {
            continue;
        }
        if (const Length away = gap_between(ground, footprint_of(line)).length; within(away, reach)) {
            nearest = trench;
            reach = away;
        }
    }
    return nearest;
}

std::optional<double> Survey::first_trench_on(const Segment& step) const {
    std::optional<double> first;
    for (const Grid::Id id : leg_grid_.near(step)) {
        if (const auto along = crossing_ahead(step, legs_[id].line); along && (!first || *along < *first)) {
            first = along;
        }
    }
    return first;
}

bool Survey::is_within_lines(Point at, Side side) const {
    const Segment ahead{at, {at.x, side == Side::red ? 0 : map_->size.y}};
    const auto is_own_parapet = [&](Grid::Id id) {
        return is_held_by(*legs_[id].trench, side) && legs_[id].trench->kind == Terrain::trench &&
               crossing(ahead, legs_[id].line);
    };
    return leg_grid_.any_near(ahead, {}, is_own_parapet) || trench_near(footprint_of(at), side);
}

const Feature* Survey::area_at(Point at, const std::function<bool(const Feature&)>& wanted) const {
    for (const Grid::Id id : area_grid_.at(at)) {
        if (wanted(*areas_[id]) && encloses(areas_[id]->points, at)) {
            return areas_[id];
        }
    }
    return nullptr;
}

bool Survey::is_screened(Point at) const {
    return area_at(at, [](const Feature& area) {
        return area.kind == Terrain::woods || area.kind == Terrain::building || area.kind == Terrain::ruin;
    });
}

bool Survey::is_cut_up(Point at) const {
    return area_at(at, [](const Feature& area) { return area.kind == Terrain::cut_up; });
}

bool Survey::is_dead_ground(Point at) const {
    return area_at(at, hides_from_field_guns);
}

Region Survey::dead_ground() const {
    std::vector<Polygon> outlines;
    for (const Feature* area : areas_) {
        if (hides_from_field_guns(*area)) {
            outlines.push_back(area->points);
        }
    }
    return united(outlines);
}

const std::string* Survey::landmark_at(Point at) const {
    // A fire trench is a better landmark than the sap or alley that leaves it.
    const Feature* trench = nullptr;
    std::pair<bool, Length> best(true, trench_reach * 2);
    for (const Grid::Id id : near_footprint(leg_grid_, footprint_of(at), trench_reach * 2)) {
        const Leg& leg = legs_[id];
        const std::pair rank(leg.trench->kind != Terrain::trench,
                             gap_between(footprint_of(at), footprint_of(leg.line)).length);
        if (leg.trench->name && within(rank.second, trench_reach * 2) && rank <= best) {
            trench = leg.trench;
            best = rank;
        }
    }
    const Feature* named =
        trench ? trench : area_at(at, [](const Feature& area) { return area.name.has_value(); });
    return named ? &*named->name : nullptr;
}

} // namespace sandtable::brigade
