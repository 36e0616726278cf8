#include "rules/table/measuring.hpp"

#include <cmath>
#include <limits>

namespace sandtable {
namespace {

/// The places that an end may stand for: a point, a base, or every base of a unit.
Result<std::vector<Footprint>> footprints_at(const View& view, const Ruler& ruler, const End& end) {
    if (const auto* point = std::get_if<Point>(&end)) {
        return check_point(view.map(), *point).map([&] { return std::vector{footprint_of(*point)}; });
    }
    return view.require(std::get<PieceId>(end)).map([&](const Piece* piece) {
        const std::vector<const Piece*> unit = view.unit_of(*piece);
        const bool is_within_it = std::ranges::any_of(unit, [&](const Piece* fellow) {
            return fellow != piece && std::ranges::count(ruler.through, End(fellow->id)) > 0;
        });
        return footprints_of(is_within_it || ruler.figures.value_or(false) ? std::vector{piece} : unit);
    });
}

} // namespace

std::vector<Footprint> footprints_of(std::span<const Piece* const> pieces) {
    std::vector<Footprint> bases(pieces.size());
    std::ranges::transform(pieces, bases.begin(), &Piece::footprint);
    return bases;
}

std::pair<Footprint, Footprint> nearest_of(std::span<const Footprint> from, std::span<const Footprint> to) {
    std::pair nearest(from.begin(), to.begin());
    Length least(std::numeric_limits<double>::max());
    for (auto first = from.begin(); first != from.end(); ++first) {
        for (auto second = to.begin(); second != to.end(); ++second) {
            if (const Length gap = gap_between(*first, *second).length; gap < least) {
                least = gap;
                nearest = {first, second};
            }
        }
    }
    return {*nearest.first, *nearest.second};
}

Result<Measurement> measure(const View& view, const Ruler& ruler) {
    if (ruler.through.size() < 2) {
        return refuse("a ruler needs at least two ends");
    }
    std::vector<Footprint> ends;
    std::vector<Footprint> last;
    for (const End& end : ruler.through) {
        auto places = footprints_at(view, ruler, end);
        if (!places) {
            return refused(places);
        }
        if (!last.empty()) {
            const auto [from, to] = nearest_of(last, *places);
            if (ends.empty()) {
                ends.push_back(from);
            }
            *places = {ends.emplace_back(to)};
        }
        last = std::move(*places);
    }
    Measurement found{.sighting = sight_between(view.sight_conditions(), ends.front().centre(), ends.back())};
    for (std::size_t index = 1; index < ends.size(); ++index) {
        found.length =
            found.length + found.legs.emplace_back(gap_between(ends[index - 1], ends[index])).length;
    }
    return found;
}

Region ground_within(const Ring& ring, const Piece& piece) {
    const Footprint base = piece.footprint();
    Region all_round{{outline_of(base.grown(ring.range))}};
    if (ring.arc >= 360) {
        return all_round;
    }
    const Segment front = piece.base.form == Shape::Form::rect ? Segment{base.core[0], base.core[1]}
                                                               : Segment{piece.at, piece.at};
    const double beyond = 2 * (ring.range + piece.base.width + piece.base.depth).units();
    constexpr int steps = 4;
    Polygon wedge{front.to, front.from};
    for (int step = -steps; step <= steps; ++step) {
        const Point ray = heading(piece.facing + Angle(ring.arc / 2 * step / steps)) * beyond;
        if (step <= 0) {
            wedge.push_back(front.from + ray);
        }
        if (step >= 0) {
            wedge.push_back(front.to + ray);
        }
    }
    return all_round & Region{{wedge}};
}

Result<std::vector<Touch>> touched_by(const View& view, const Template& laid) {
    const auto is_piece = [&](const PieceId& id) { return view.find(id) != nullptr; };
    return check_point(view.map(), laid.at)
        .and_then([&] { return check_rulings(laid.add, laid.drop, is_piece); })
        .map([&] {
            const Box near_by = footprint_of(laid.laid()).bounds().grown(laid.stencil.length.units() / 100);
            std::vector<Touch> found;
            for (const Piece* piece : view.pieces()) {
                const Footprint base = piece->footprint();
                const Coverage coverage =
                    base.bounds().overlaps(near_by) ? coverage_of(base, laid.laid()) : Coverage::none;
                if (coverage != Coverage::none || lists(laid.add, piece->id)) {
                    found.push_back({piece->id, coverage, !lists(laid.drop, piece->id)});
                }
            }
            return found;
        });
}

Value targets_reply(std::span<const Touch> touches) {
    Value::Object targets;
    for (const Touch& touch : touches) {
        if (touch.is_target) {
            targets.push_back({touch.id.text, Value().set("under", encode(touch.coverage))});
        }
    }
    return Value().set("targets", std::move(targets));
}

} // namespace sandtable
