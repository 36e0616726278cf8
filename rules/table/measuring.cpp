#include "rules/table/measuring.hpp"

#include <cmath>

namespace sandtable {
namespace {

Result<Footprint> footprint_at(const View& view, const End& end) {
    if (const auto* point = std::get_if<Point>(&end)) {
        return check_point(view.map(), *point).map([&] { return footprint_of(*point); });
    }
    return view.require(std::get<PieceId>(end)).map([](const Piece* piece) { return piece->footprint(); });
}

} // namespace

Result<Measurement> measure(const View& view, const Ruler& ruler) {
    if (ruler.through.size() < 2) {
        return refuse("a ruler needs at least two ends");
    }
    std::vector<Footprint> ends;
    for (const End& end : ruler.through) {
        auto footprint = footprint_at(view, end);
        if (!footprint) {
            return refused(footprint);
        }
        ends.push_back(std::move(*footprint));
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
