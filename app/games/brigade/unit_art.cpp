#include "app/games/brigade/unit_art.hpp"

#include "app/scene/piece_art.hpp"
#include "engine/data/text.hpp"
#include "rules/brigade/digging.hpp"

namespace sandtable::brigade {
namespace {

/// The smallest counters are drawn larger than the ground that they stand on, or they could not be read.
constexpr double counter_radius = 30;

Pen symbol_pen(double opacity) {
    return {.colour = colours::white.faded(opacity), .width = 1.2, .on_table = metres(3.5)};
}

void add_counter(Scene& scene, const Piece& piece, const Footprint& shape, double opacity) {
    scene.bases.emplace_back(Plate{shape.grown(metres(5)), colours::black.faded(0.7 * opacity)});
    scene.bases.emplace_back(
        Plate{shape, colours::of(piece.side).faded(opacity), {colours::pale(piece.side).faded(opacity), 1}});
    scene.occupied.push_back(shape.bounds());
}

Footprint small_counter(const Piece& piece) {
    const Length side = metres(counter_radius * (piece.side == Side::red ? 1.75 : 1.8));
    return footprint_of(Shape::rect(side, side), piece.at, Angle(piece.side == Side::red ? 45 : 0));
}

/// A bar of its true frontage, with a white box for each platoon that it has left.
void add_company(Scene& scene, const Unit& unit, double opacity) {
    const Point half = Point(unit.base.width.units(), unit.base.depth.units()) / 2.0;
    const double notch = unit.side == Side::red ? std::min(half.x, half.y) : 0;
    Polygon corners{{notch - half.x, -half.y},
                    {half.x - notch, -half.y},
                    {half.x - notch, half.y},
                    {notch - half.x, half.y}};
    if (notch > 0) {
        corners.insert(corners.begin() + 2, {half.x, 0});
        corners.emplace_back(-half.x, 0);
    }
    for (Point& corner : corners) {
        corner = on_piece(unit, corner);
    }
    add_counter(scene, unit, {corners}, opacity);
    const double pitch = 2 * (half.x - half.y * 0.7) / unit.full_strength();
    for (int box = 0; box < unit.full_strength(); ++box) {
        const Point at = on_piece(unit, {pitch * (box - (unit.full_strength() - 1) / 2.0), 0});
        const Colour fill = box < unit.boxes() ? colours::white : colours::black.faded(0.55);
        scene.pieces.emplace_back(
            Plate{footprint_of(Shape::rect(metres(std::max(4.0, pitch * 0.46)), metres(half.y * 0.8)), at,
                               unit.facing),
                  fill.faded(opacity)});
    }
}

void add_support(Scene& scene, const Unit& unit, double opacity) {
    const auto at = [&](double x, double y) { return on_piece(unit, Point(x, y) * counter_radius); };
    const Pen pen = symbol_pen(opacity);
    const auto line = [&](std::vector<Point> points) {
        scene.pieces.emplace_back(Stroke{std::move(points), pen});
    };
    add_counter(scene, unit, small_counter(unit), opacity);
    switch (unit.kind) {
    case Unit::Kind::mg:
        line({at(0, 0.6), at(0, -0.65)});
        line({at(-0.35, -0.2), at(0, -0.65), at(0.35, -0.2)});
        break;
    case Unit::Kind::mortar:
        line({at(0, 0.05), at(0, -0.7)});
        scene.pieces.emplace_back(Plate{disc(at(0, 0.3), metres(8)), colours::none, pen});
        break;
    case Unit::Kind::battery:
        scene.pieces.emplace_back(
            Plate{disc(unit.at, metres(unit.gun > Gun::howitzer ? 15 : 10)), pen.colour});
        break;
    case Unit::Kind::tank:
        scene.pieces.emplace_back(
            Plate{footprint_of(Segment{at(0, -0.35), at(0, 0.35)}).grown(metres(10)), colours::none, pen});
        break;
    default:
        line({at(-0.45, 0.3), at(-0.45, -0.2), at(0.45, -0.2), at(0.45, 0.3)});
        line({at(0, -0.2), at(0, 0.3)});
    }
}

/// Work that has been ordered, until it is done and becomes part of the map.
void add_digging(Scene& scene, const Task& task, Side side, double opacity) {
    const Pen pen = dashes(colours::pale(side).faded(opacity), 2.5);
    if (task.points.size() == 1) {
        scene.zones.emplace_back(Plate{disc(task.points.front(), metres(30)), colours::none, pen});
    } else {
        scene.zones.emplace_back(Stroke{task.points, pen});
    }
    scene.labels.push_back(
        {Label::Kind::status, bounds_of(task.points).centre(),
         fmt::format("digging: {} to go", to_text(time_for(task) - Minutes(task.done / 2))),
         colours::pale(side), metres(30), opacity});
}

void add_unit(Scene& scene, const Unit& unit, double opacity) {
    opacity *= unit.is_in_action() ? 1 : 0.4;
    opacity *= unit.posture == Posture::sheltering ? 0.7 : 1;
    (unit.kind == Unit::Kind::company ? add_company : add_support)(scene, unit, opacity);
    // A name keeps the same clearance however its counter is turned, so that all appear at one zoom.
    const Length clearance = metres(unit.kind == Unit::Kind::company ? 17 : 16);
    const Box bounds = (unit.kind == Unit::Kind::company ? unit.footprint() : small_counter(unit)).bounds();
    const double reach = bounds.size().y / 2 - clearance.units();
    scene.labels.push_back({Label::Kind::name, unit.at + Point(0, reach), unit.label(),
                            colours::pale(unit.side), clearance, opacity});
    if (const std::string condition = condition_of(unit);
        !condition.empty() && unit.is_in_action() && unit.posture != Posture::sheltering) {
        scene.pieces.emplace_back(Plate{
            unit.footprint().grown(metres(6)), colours::none, {colours::wary.faded(opacity), 1.5, true}});
        scene.labels.push_back(
            {Label::Kind::status, unit.at - Point(0, reach), condition, colours::wary, clearance});
    }
}

void add_work(Scene& scene, const Work& work, double opacity) {
    const Colour tint = colours::pale(work.side).faded(opacity * (work.stands() ? 1 : 0.5));
    const bool is_dugout = work.kind == Work::Kind::dugout;
    Polygon corners;
    const int count = is_dugout ? 4 : 6;
    for (int corner = 0; corner < count; ++corner) {
        corners.push_back(work.at + heading(Angle(360.0 * (corner + 0.5) / count)) * reach_of(work).units());
    }
    scene.scenery.emplace_back(Plate{{corners},
                                     colours::ink.faded((is_dugout ? 0.9 : 0.45) * tint.alpha),
                                     {tint, is_dugout ? 1 : 2.2, !work.stands()}});
    if (!is_dugout) {
        scene.labels.push_back({Label::Kind::name, work.at, work.label() + (work.stands() ? "" : " (ruined)"),
                                tint, reach_of(work)});
    }
}

/// A flag on a staff, with a bar for each echelon.
void add_hq(Scene& scene, const Hq& hq, double opacity) {
    const double bars = static_cast<int>(hq.echelon) + 1;
    const Point size = Point(52, 36) * (0.85 + 0.15 * bars);
    const Point top = hq.at - Point(0, size.y * 1.9);
    const Polygon flag = hq.side == Side::red
                             ? Polygon{top, top + Point(size.x * 1.35, size.y / 2), top + Point(0, size.y)}
                             : Polygon{top, top + Point(size.x, 0), top + size, top + Point(0, size.y)};
    add_counter(scene, hq, {flag}, opacity);
    scene.pieces.emplace_back(Stroke{{hq.at, top}, marking(colours::white.faded(opacity), 1.4)});
    for (int bar = 1; bar <= bars; ++bar) {
        const Point middle = top + Point(bar * 11, size.y / 2);
        scene.pieces.emplace_back(Stroke{{middle - Point(0, 8), middle + Point(0, 8)}, symbol_pen(opacity)});
    }
    scene.pieces.emplace_back(
        Dot{hq.at, (hq.played ? colours::brass : colours::white).faded(opacity), hq.played ? 4 : 2.5});
    scene.labels.push_back({Label::Kind::name, hq.at, hq.label(),
                            hq.played ? colours::brass : colours::pale(hq.side),
                            metres(hq.played ? 50 : 30)});
}

void add_objective(Scene& scene, const Objective& objective) {
    const Colour colour = objective.taken ? colours::good : colours::brass;
    scene.scenery.emplace_back(
        Plate{objective.footprint(), colour.faded(0.25), objective.taken ? marking(colour) : dashes(colour)});
    scene.labels.push_back({Label::Kind::name, objective.at,
                            objective.label() + (objective.taken ? ", taken" : ""), colour,
                            reach_of(objective)});
}

} // namespace

void add_forces(Scene& scene, const State& state, double opacity) {
    for (const Objective& objective : state.objectives) {
        add_objective(scene, objective);
    }
    for (const Work& work : state.works) {
        add_work(scene, work, opacity);
    }
    for (const Unit& unit : state.units) {
        add_unit(scene, unit, opacity);
        if (unit.task && !unit.task->points.empty()) {
            add_digging(scene, *unit.task, unit.side, opacity);
        }
    }
    for (const Hq& hq : state.hqs) {
        add_hq(scene, hq, opacity);
    }
}

void add_highlight(Layer& layer, const Piece& piece, Colour colour) {
    layer.emplace_back(Plate{piece.footprint().grown(metres(20)), colours::none, marking(colour)});
}

std::string condition_of(const Unit& unit) {
    if (unit.status != Status::fighting) {
        return spoken(name_of(unit.status));
    }
    if (unit.posture == Posture::sheltering) {
        return "in a dugout";
    }
    if (unit.doings.at_uncut_wire || unit.delay > Minutes()) {
        return unit.doings.at_uncut_wire ? "at uncut wire" : "in the wire";
    }
    return unit.pinned ? "pinned" : "";
}

} // namespace sandtable::brigade
