#include "rules/table/formation.hpp"

#include <glm/common.hpp>

#include <cmath>
#include <numbers>

namespace sandtable {
namespace {

/// The piece's bounds in a frame where `facing` is up.
Box bounds_facing(const Piece& piece, Angle facing) {
    return footprint_of(piece.base, rotated(piece.at, Angle() - facing), piece.facing - facing).bounds();
}

template <class Order>
std::vector<Move> for_each_piece(Group group, Order order) {
    std::vector<Move> moves;
    for (const Piece* piece : group) {
        moves.push_back(order(*piece));
    }
    return moves;
}

} // namespace

Point centre_of(Group group) {
    Point sum{};
    for (const Piece* piece : group) {
        sum += piece->at;
    }
    return sum / static_cast<double>(group.size());
}

Segment front_of(Group group) {
    const Angle facing = group.front()->facing;
    std::vector<Point> corners;
    for (const Piece* piece : group) {
        const Box bounds = bounds_facing(*piece, facing);
        corners.insert(corners.end(), {bounds.min, bounds.max});
    }
    const Box all = bounds_of(corners);
    return {rotated(all.min, facing), rotated({all.max.x, all.min.y}, facing)};
}

Point kept_on_table(Point offset, std::span<const Point> centres, const Map& map) {
    const Box bounds = bounds_of(centres);
    return glm::clamp(offset, glm::min(-bounds.min, Point(0)), glm::max(map.size - bounds.max, Point(0)));
}

std::vector<Move> shifted(Group group, Point offset) {
    return for_each_piece(group, [&](const Piece& piece) { return Move{piece.id, piece.at + offset}; });
}

std::vector<Move> turned(Group group, Point pivot, Angle by) {
    return for_each_piece(group, [&](const Piece& piece) {
        return Move{piece.id, pivot + rotated(piece.at - pivot, by), piece.facing + by};
    });
}

std::vector<Move> advanced(Group group, Length length) {
    return for_each_piece(group, [&](const Piece& piece) {
        return Move{piece.id, piece.at + heading(piece.facing) * length.units()};
    });
}

std::vector<Move> lined_up(Group group, Length interval) {
    const Angle facing = group.front()->facing;
    std::vector<const Piece*> rank(group.begin(), group.end());
    std::ranges::stable_sort(rank, {},
                             [&](const Piece* piece) { return bounds_facing(*piece, facing).centre().x; });

    Length frontage = interval * static_cast<double>(rank.size() - 1);
    for (const Piece* piece : rank) {
        frontage = frontage + piece->base.width;
    }
    const Point middle = front_of(group).at(0.5);
    Length left = frontage * -0.5;
    return for_each_piece(rank, [&](const Piece& piece) {
        const Point offset((left + piece.base.width / 2).units(), piece.base.depth.units() / 2);
        left = left + piece.base.width + interval;
        return Move{piece.id, middle + rotated(offset, facing), facing};
    });
}

Wheel wheel_towards(Point pivot, Point outer_corner, Point towards, std::optional<Length> allowance,
                    Length slack) {
    const double degrees =
        std::round(std::remainder((bearing(pivot, towards) - bearing(pivot, outer_corner)).degrees(), 360));
    const Length per_degree = distance(pivot, outer_corner) * std::numbers::pi / 180;
    const Length march = caught(per_degree * std::abs(degrees), allowance, slack);
    return {pivot, std::copysign(march.units() / per_degree.units(), degrees), march};
}

Length caught(Length dragged, std::optional<Length> allowance, Length slack) {
    return allowance && dragged > *allowance && dragged < *allowance + slack ? *allowance : dragged;
}

Value as_one_step(const std::vector<Move>& moves) {
    std::vector<Value> commands;
    std::ranges::transform(moves, std::back_inserter(commands), command_of<Move>);
    return as_one_step(std::move(commands));
}

std::vector<Move> moves_in(const Value& command) {
    std::vector<Move> moves;
    const Value::List* parts = command["commands"].list();
    for (Value part : parts ? *parts : Value::List{command}) {
        if (part["do"] != Value(Move::name)) {
            return {};
        }
        part.take("do");
        moves.push_back(decode<Move>(part).value_or(Move()));
    }
    return moves;
}

} // namespace sandtable
