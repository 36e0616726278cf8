#include "rules/platoon/patrol.hpp"

#include "engine/data/text.hpp"
#include <glm/common.hpp>

namespace sandtable::platoon {
namespace {

constexpr Shape marker_base = Shape::round(inches(2));
constexpr Shape jump_off_base = Shape::round(inches(1.6));

Result<const PatrolMarker*> require_marker(const State& state, const PieceId& id) {
    const PatrolMarker* marker = find_piece(state.patrol_markers, id);
    return marker ? Result<const PatrolMarker*>(marker)
                  : refuse("there is no patrol marker {}", in_quotes(id.text));
}

Length gap_from(const PatrolMarker& marker, Point at, const Piece& other) {
    return gap_between(footprint_of(marker.base, at, marker.facing), other.footprint()).length;
}

bool would_lock(const State& state, const PatrolMarker& marker, Point at) {
    return std::ranges::any_of(state.patrol_markers, [&](const PatrolMarker& other) {
        return are_enemies(marker.side, other.side) &&
               within(gap_from(marker, at, other), state.options.patrol_lock);
    });
}

Result<> check_step(const State& state, const PatrolMarker& marker, Point to) {
    if (const Length step = distance(marker.at, to); !within(step, state.options.patrol_move)) {
        return refuse("that is {}, and a marker moves {}", to_text(step), to_text(state.options.patrol_move));
    }
    if (!Box{{0, 0}, state.table.map->size}.contains(to)) {
        return refuse("that is off the table");
    }
    const std::vector<const PatrolMarker*> chain = chain_of(state, marker.side);
    const auto link = std::ranges::find(chain, &marker) - chain.begin();
    for (const auto next : {link - 1, link + 1}) {
        if (next < 0 || next >= std::ssize(chain)) {
            continue;
        }
        if (const Length gap = gap_from(marker, to, *chain[next]); !within(gap, state.options.patrol_chain)) {
            return refuse("that is {} from {}, the next in its chain, and the most is {}", to_text(gap),
                          chain[next]->label(), to_text(state.options.patrol_chain));
        }
    }
    return {};
}

/// The ways that the lines from the two nearest enemy markers run on beyond this one, turning clockwise from
/// the first to the second.
std::optional<std::pair<Point, Point>> wedge_sides(const State& state, const PatrolMarker& marker) {
    std::vector<const PatrolMarker*> enemies = chain_of(state, enemy_of(marker.side));
    std::erase_if(enemies, [&](const PatrolMarker* enemy) { return enemy->at == marker.at; });
    if (enemies.size() < 2) {
        return std::nullopt;
    }
    std::ranges::stable_sort(enemies, {},
                             [&](const PatrolMarker* enemy) { return distance(enemy->at, marker.at); });
    const Point first = glm::normalize(marker.at - enemies[0]->at);
    const Point second = glm::normalize(marker.at - enemies[1]->at);
    return cross(first, second) >= 0 ? std::pair(first, second) : std::pair(second, first);
}

/// Edge to edge, so between centres it is more.
Length least_between_centres(const State& state, const PatrolMarker& marker) {
    return state.options.jump_off_back + (marker.base.width + jump_off_base.width) / 2;
}

/// Where the table ends first, the point goes on its edge.
constexpr double edge_strip = 1;

bool is_for_same_part(const Entry& one, const Entry& other) {
    return one.side == other.side && one.scenario == other.scenario && one.attacks == other.attacks;
}

} // namespace

Entry entry_of(const State& state, Side side) {
    const Engagement* attack = state.campaign ? state.campaign->engagement() : nullptr;
    Entry usual{.side = side, .edge = side == Side::red ? TableEdge::south : TableEdge::north};
    if (attack) {
        using enum Scenario;
        usual.scenario = attack->scenario;
        usual.attacks = attack->attacker == side;
        const bool is_across = attack->scenario == patrol || attack->scenario == attack_and_defend ||
                               (attack->scenario == flank_attack && usual.attacks);
        if (!is_across) {
            usual.edge = side == Side::red ? TableEdge::west : TableEdge::east;
        }
        if (!usual.attacks && attack->scenario != patrol) {
            usual.depth = inches(is_across ? 12 : 18);
        }
        usual.jump_offs += attack->scenario == flank_attack && usual.attacks ? 1 : 0;
    }
    const auto own = std::ranges::find_if(state.entries,
                                          [&](const Entry& entry) { return is_for_same_part(entry, usual); });
    return own == state.entries.end() ? usual : *own;
}

Angle inward_from(TableEdge edge) {
    return Angle(row_for(std::array{90, 270, 180, 0}, edge));
}

Point entry_point(const Map& map, const Entry& entry) {
    const Point inward = glm::round(heading(inward_from(entry.edge)));
    const double to_middle = std::abs(glm::dot(inward, map.size)) / 2;
    return map.size / 2.0 - inward * std::max(0.0, to_middle - std::max(entry.depth.units(), 1.5));
}

Result<SetEntry> check(const State& state, const SetEntry& order) {
    return check_fighting(order.side).map([&] {
        SetEntry placed = order;
        const Entry present = entry_of(state, order.side);
        placed.scenario = present.scenario;
        placed.attacks = present.attacks;
        return placed;
    });
}

Value resolve(State& state, const SetEntry& order, Play& play) {
    std::erase_if(state.entries, [&](const Entry& entry) { return is_for_same_part(entry, order); });
    state.entries.push_back(static_cast<const Entry&>(order));
    play.report(
        {.text = fmt::format("{} comes on from the {}, {} in, with {} for {}", title_of(order.side),
                             name_of(order.edge), to_text(order.depth), counted(order.markers, "marker"),
                             counted(order.jump_offs, "jump-off point")),
         .audience = Audience::all()});
    return {};
}

Result<StartPatrol> check(const State& state, const StartPatrol& order) {
    if (!Box{{0, 0}, state.table.map->size}.contains(order.at)) {
        return refuse("that is off the table");
    }
    return check_fighting(order.side).and_then([&] { return check_game_is_on(state); }).map([&] {
        return order;
    });
}

Value resolve(State& state, const StartPatrol& order, Play& play) {
    std::erase_if(state.patrol_markers,
                  [&](const PatrolMarker& marker) { return marker.side == order.side; });
    const Point size = state.table.map->size;
    const Point to_edge = glm::min(order.at, size - order.at);
    const bool is_upright = order.along ? *order.along <= TableEdge::east : to_edge.x < to_edge.y;
    const Point along = is_upright ? Point(0, 2.6) : Point(2.6, 0);
    const Point half = along * ((order.markers - 1) / 2.0);
    const Point first =
        glm::clamp(order.at, glm::min(half + 1.0, size / 2.0), glm::max(size - half - 1.0, size / 2.0)) -
        half;
    for (int link = 0; link < order.markers; ++link) {
        const Piece piece{unused_id(state, fmt::format("{}P{}", title_of(order.side).front(), link + 1)),
                          fmt::format("Patrol {}", link + 1),
                          order.side,
                          first + along * static_cast<double>(link),
                          {},
                          marker_base};
        state.patrol_markers.push_back({piece});
    }
    play.report({.text = fmt::format("{} brings on {}", title_of(order.side),
                                     counted(order.markers, "patrol marker")),
                 .audience = Audience::all()});
    return {};
}

std::vector<const PatrolMarker*> chain_of(const State& state, Side side) {
    std::vector<const PatrolMarker*> chain;
    for (const PatrolMarker& marker : state.patrol_markers) {
        if (marker.side == side) {
            chain.push_back(&marker);
        }
    }
    return chain;
}

bool is_locked(const State& state, const PatrolMarker& marker) {
    return would_lock(state, marker, marker.at);
}

bool is_patrol_over(const State& state) {
    return std::ranges::any_of(both_sides, [&](Side side) {
        const std::vector<const PatrolMarker*> chain = chain_of(state, side);
        return !chain.empty() && std::ranges::all_of(chain, [&](const PatrolMarker* marker) {
            return is_locked(state, *marker);
        });
    });
}

Result<Advance> check(const State& state, const Advance& order) {
    return require_marker(state, order.id)
        .and_then([&](const PatrolMarker* marker) {
            if (is_locked(state, *marker) || is_patrol_over(state)) {
                return Result<>(
                    is_locked(state, *marker)
                        ? refuse("{} is locked", marker->label())
                        : refuse("the patrol phase is over, as one side's markers are all locked"));
            }
            return check_step(state, *marker, order.to);
        })
        .map([&] { return order; });
}

Value resolve(State& state, const Advance& order, Play& play) {
    PatrolMarker& marker = *find_piece(state.patrol_markers, order.id);
    const Point from = marker.at;
    marker.at = farthest_towards(state, marker, order.to);
    state.patrol_mover = enemy_of(marker.side);
    const bool locks = is_locked(state, marker);
    play.report({.text = fmt::format("{}'s {} moves {}{}", title_of(marker.side), marker.label(),
                                     to_text(distance(from, marker.at)), locks ? ", and locks" : ""),
                 .audience = marker.audience()});
    if (is_patrol_over(state)) {
        play.report({.text = "The patrol phase is over", .audience = Audience::all()});
    }
    return Value().set("at", encode(marker.at)).set("locked", locks).set("over", is_patrol_over(state));
}

Point farthest_towards(const State& state, const PatrolMarker& marker, Point goal) {
    const Segment way{marker.at, goal};
    const auto is_open = [&](double fraction) {
        return check_step(state, marker, way.at(fraction)) && !would_lock(state, marker, way.at(fraction));
    };
    // It may brush past an enemy's reach on the way, so the line is walked before the end is narrowed down.
    const double stride = std::min(1.0, 0.1 / std::max(distance(marker.at, goal).units(), 0.1));
    double open = 0;
    while (open < 1 && is_open(std::min(1.0, open + stride))) {
        open = std::min(1.0, open + stride);
    }
    double shut = std::min(1.0, open + stride);
    for (int halving = 0; halving < 16; ++halving) {
        const double middle = (open + shut) / 2;
        (is_open(middle) ? open : shut) = middle;
    }
    return open < 1 && check_step(state, marker, way.at(shut)) ? way.at(shut)
                                                               : (open < 1 ? way.at(open) : goal);
}

Region wedge_behind(const State& state, const PatrolMarker& marker) {
    const auto sides = wedge_sides(state, marker);
    if (!sides) {
        return {};
    }
    const Box table{{0, 0}, state.table.map->size};
    const double beyond = 4 * glm::length(table.max);
    const Point middle =
        heading(bearing({}, sides->first) +
                Angle((bearing({}, sides->second) - bearing({}, sides->first)).degrees() / 2));
    const std::array<Polygon, 1> wedge{{{marker.at, marker.at + sides->first * beyond,
                                         marker.at + middle * beyond, marker.at + sides->second * beyond}}};
    const std::array<Polygon, 1> too_near{
        outline_of(footprint_of(marker.at).grown(least_between_centres(state, marker)))};
    return (united(wedge) & region_of(table)) - (united(too_near) & region_of(table.grown(-edge_strip)));
}

Result<PlaceJumpOff> check(const State& state, const PlaceJumpOff& order) {
    return require_marker(state, order.id).and_then([&](const PatrolMarker* marker) -> Result<PlaceJumpOff> {
        const auto sides = wedge_sides(state, *marker);
        const Box table{{0, 0}, state.table.map->size};
        const Point offset = order.at - marker->at;
        if (marker->used || !sides) {
            return marker->used ? refuse("{} has its jump-off point already", marker->label())
                                : refuse("a wedge needs two enemy markers");
        }
        if (!table.contains(order.at) || cross(sides->first, offset) < -tolerance.units() ||
            cross(offset, sides->second) < -tolerance.units() ||
            glm::dot(offset, sides->first + sides->second) < 0) {
            return refuse("that is outside the wedge behind {}", marker->label());
        }
        if (table.grown(-edge_strip).contains(order.at) &&
            !within(least_between_centres(state, *marker), distance(marker->at, order.at))) {
            return refuse("a jump-off point is at least {} behind its marker, or on the table's edge",
                          to_text(state.options.jump_off_back));
        }
        return order;
    });
}

Value resolve(State& state, const PlaceJumpOff& order, Play& play) {
    PatrolMarker& marker = *find_piece(state.patrol_markers, order.id);
    marker.used = true;
    const auto number = std::ranges::count(state.jump_off_points, marker.side, &JumpOffPoint::side) + 1;
    const Piece piece{unused_id(state, fmt::format("{}J{}", title_of(marker.side).front(), number)),
                      fmt::format("Jump-off {}", number),
                      marker.side,
                      order.at,
                      {},
                      jump_off_base};
    state.jump_off_points.push_back({piece});
    play.report(
        {.text = fmt::format("{} puts a jump-off point behind {}", title_of(marker.side), marker.label()),
         .audience = Audience::all()});
    return Value().set("id", piece.id.text);
}

Result<EndPatrol> check(const State& state, const EndPatrol& order) {
    return state.patrol_markers.empty() ? refuse("there are no patrol markers on the table")
                                        : Result<EndPatrol>(order);
}

Value resolve(State& state, const EndPatrol& /*order*/, Play& play) {
    state.patrol_markers.clear();
    state.patrol_mover = Side::neutral;
    play.report({.text = "The patrol markers come off", .audience = Audience::all()});
    return {};
}

} // namespace sandtable::platoon
