#include "rules/brigade/state.hpp"

#include "engine/data/text.hpp"

#include <map>

namespace sandtable::brigade {
namespace {

void fit_base(Piece& piece, const Shape& usual) {
    piece.base = piece.base == Shape() ? usual : piece.base;
}

/// Else a slip of the hand would send one side's reports to the other.
void keep_sides_apart(State& state, Play& play) {
    std::map<PieceId, Side> sides;
    for (const Hq& hq : state.hqs) {
        sides.emplace(hq.id, hq.side);
    }
    const auto detach = [&](const Piece& piece, std::optional<PieceId>& above) {
        if (const auto found = above ? sides.find(*above) : sides.end();
            found != sides.end() && found->second != piece.side) {
            play.report({.text = fmt::format("{} now has no HQ above it, as {} is not on its side",
                                             piece.label(), in_quotes(above->text))});
            above.reset();
        }
    };
    for (Unit& unit : state.units) {
        detach(unit, unit.hq);
    }
    for (Hq& hq : state.hqs) {
        detach(hq, hq.parent);
    }
}

} // namespace

Result<const Unit*> require_unit(const State& state, const PieceId& id) {
    const Unit* unit = find_piece(state.units, id);
    return unit ? Result<const Unit*>(unit) : refuse("there is no unit {}", in_quotes(id.text));
}

Result<const Hq*> require_hq(const State& state, const PieceId& id) {
    const Hq* hq = find_piece(state.hqs, id);
    return hq ? Result<const Hq*>(hq) : refuse("there is no HQ {}", in_quotes(id.text));
}

Result<const Piece*> require_correspondent(const State& state, const PieceId& id) {
    const Piece* hq = find_piece(state.hqs, id);
    const Piece* piece = hq ? hq : find_piece(state.units, id);
    return piece ? Result<const Piece*>(piece) : refuse("there is no unit or HQ {}", in_quotes(id.text));
}

bool is_at_or_below(const State& state, std::optional<PieceId> own, const PieceId& hq) {
    // No chain of command is longer than the list of HQs, unless it goes round in a ring.
    for (std::size_t link = 0; own && own != hq && link < state.hqs.size(); ++link) {
        const Hq* above = find_piece(state.hqs, *own);
        own = above ? above->parent : std::nullopt;
    }
    return own == hq;
}

PieceId numbered_id(const State& state, std::string_view stem) {
    for (int number = 2;; ++number) {
        PieceId id{fmt::format("{}{}", stem, number)};
        if (!has_piece(state, id)) {
            return id;
        }
    }
}

Result<> check_on_map(const State& state, std::span<const Point> points) {
    const Box map{{0, 0}, state.table.map->size};
    const auto off = std::ranges::find_if(points, [&](Point point) { return !map.contains(point); });
    return off == points.end() ? Result<>()
                               : refuse("the point [{:g}, {:g}] is off the map, which is {:g} × {:g} m",
                                        off->x, off->y, map.max.x, map.max.y);
}

std::vector<Point> course_of(const Hq& from, const Line& line, const Hq& to) {
    std::vector<Point> course{from.at};
    course.insert(course.end(), line.via.begin(), line.via.end());
    course.push_back(to.at);
    return course;
}

bool step_towards(Point& at, Point goal, Length stride) {
    const Length away = distance(at, goal);
    at = within(away, stride) ? goal : Segment{at, goal}.at(stride.units() / away.units());
    return at == goal;
}

Shape usual_base(Work::Kind kind) {
    return Shape::round(metres(kind == Work::Kind::strongpoint ? 90 : 36));
}

Shape usual_base(Unit::Kind kind) {
    constexpr std::array<Point, 6> sizes{{{200, 40}, {40, 40}, {40, 40}, {100, 50}, {36, 60}, {50, 40}}};
    return Shape::rect(metres(row_for(sizes, kind).x), metres(row_for(sizes, kind).y));
}

void keep_paper_map(State& state) {
    if (state.begun && !state.paper_map) {
        state.paper_map = state.table.map;
    }
}

void settle(State& state, Play& play) {
    keep_sides_apart(state, play);
    for (Unit& unit : state.units) {
        fit_base(unit, usual_base(unit.kind));
        unit.lost = std::min(unit.lost, unit.full_strength());
        unit.off_map = unit.off_map && unit.kind == Unit::Kind::battery;
        if (unit.boxes() == 0 && unit.status != Status::spent && unit.status != Status::destroyed) {
            unit.status = unit.kind == Unit::Kind::company ? Status::spent : Status::destroyed;
        } else if (unit.boxes() > 0 && (unit.status == Status::spent || unit.status == Status::destroyed)) {
            unit.status = Status::fighting;
        }
    }
    for (Work& work : state.works) {
        fit_base(work, usual_base(work.kind));
    }
    for (Hq& hq : state.hqs) {
        fit_base(hq, Shape::round(metres(60)));
    }
    for (Objective& objective : state.objectives) {
        fit_base(objective, Shape::round(metres(200)));
    }
}

} // namespace sandtable::brigade
