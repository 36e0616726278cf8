#include "engine/terrain/generator/layout.hpp"

#include <algorithm>

namespace sandtable::generator {
namespace {

constexpr double plot_width = 12;
constexpr double track_width = 2;
constexpr double verge = 0.6;
/// From a trench to its wire.
constexpr double wire_offset = 2.3;

/// A corner of the mesh of plots.
struct Node {
    std::size_t column = 0;
    std::size_t row = 0;
};

/// What runs along a border, and how far the plots above it, or to its left, and below it stand back.
struct Strip {
    Beyond beyond = Beyond::neighbour;
    double before = 0;
    double after = 0;
};

/// A grid with its corners pushed about. Roads and trenches follow its lines.
class Mesh {
public:
    Mesh(Lots& lots, Point size, std::span<const double> depths)
        : columns(static_cast<std::size_t>(size.x / plot_width)), rows(depths.size() - 1), size_(size),
          strips_(2 * (columns + 1) * (rows + 1)) {
        // The whole grid leans, so that little is square to the table.
        const Point lean{lots.either_way(0.1), lots.either_way(0.09)};
        for (std::size_t row = 0; row <= rows; ++row) {
            for (std::size_t column = 0; column <= columns; ++column) {
                const Point even{static_cast<double>(column) / static_cast<double>(columns), depths[row]};
                const Point out = (even - 0.5) * size;
                const Point push =
                    Point{lots.either_way(1.1), lots.either_way(0.7)} + Point{out.y * lean.x, out.x * lean.y};
                const Point freedom{column % columns == 0 ? 0 : 1, row % rows == 0 ? 0 : 1};
                points_.push_back(even * size + push * freedom);
            }
        }
    }

    const std::size_t columns;
    const std::size_t rows;

    /// Keeps a strip clear along one line of the mesh, from a node to a later one, and returns its course.
    std::vector<Point> reserve(Node from, Node to, const Strip& strip) {
        const bool is_across = from.row == to.row;
        std::vector<Point> course;
        for (Node node = from; index_of(node) != index_of(to); ++(is_across ? node.column : node.row)) {
            course.push_back(at(node));
            strips_[border_from(node, is_across)] = strip;
        }
        course.push_back(at(to));
        run_off(course.front(), course[1]);
        run_off(course.back(), course[course.size() - 2]);
        return course;
    }

    Plot plot(Node node) const {
        const Node right{node.column + 1, node.row};
        const Node below{node.column, node.row + 1};
        const std::array ids{border_from(node, true), border_from(right, false), border_from(below, true),
                             border_from(node, false)};
        const std::array at_edge{node.row == 0, right.column == columns, below.row == rows, node.column == 0};
        Plot whole{.corners = {at(node), at(right), at({right.column, below.row}), at(below)}};
        std::array<double, 4> margins{};
        for (std::size_t side = 0; side < 4; ++side) {
            const Strip& strip = strips_[ids[side]];
            whole.borders[side] = {at_edge[side] ? Beyond::table_edge : strip.beyond, ids[side]};
            margins[side] = side == 1 || side == 2 ? strip.before : strip.after;
        }
        return whole.shrunk(margins);
    }

private:
    std::size_t index_of(Node node) const { return node.row * (columns + 1) + node.column; }
    std::size_t border_from(Node node, bool is_across) const {
        return 2 * index_of(node) + (is_across ? 0 : 1);
    }
    Point at(Node node) const { return points_[index_of(node)]; }

    /// So that the round end of a road is not seen on the table.
    void run_off(Point& end, Point before) const {
        if (!Box{{0, 0}, size_}.grown(-0.5).contains(end)) {
            end += (end - before) / distance(before, end).units();
        }
    }

    Point size_;
    std::vector<Point> points_;
    std::vector<Strip> strips_;
};

void add_road(Draft& draft, Mesh& mesh, Node from, Node to, Terrain kind) {
    const double width = kind == Terrain::track ? track_width : 2.6;
    const double margin = width / 2 + verge;
    draft.add(kind, mesh.reserve(from, to, {Beyond::road, margin, margin}), width);
}

/// `forward` is 1 if the enemy is down the table, and -1 if he is up it.
void add_trench(Draft& draft, Mesh& mesh, std::size_t row, double forward) {
    const double ahead = wire_offset + 0.4;
    const Strip strip{Beyond::trench, forward > 0 ? 1.2 : ahead, forward > 0 ? ahead : 1.2};
    std::vector<Point> trench;
    for_each_segment(mesh.reserve({0, row}, {mesh.columns, row}, strip), false, [&](const Segment& leg) {
        const auto at = [&](double along, double out) { return leg.at(along) + Point{0, out * forward}; };
        // Fire bays, with a traverse between each and the next.
        for (const double bay : {0.0, 0.5}) {
            const double start = bay + draft.lots.between(0.07, 0.13);
            const double end = bay + draft.lots.between(0.37, 0.43);
            trench.insert(trench.end(),
                          {at(start - 0.04, -0.6), at(start, 0.6), at(end, 0.6), at(end + 0.04, -0.6)});
        }
        draft.add(Terrain::wire, {at(draft.lots.between(0.15, 0.3), wire_offset),
                                  at(draft.lots.between(0.65, 0.85), wire_offset)});
    });
    trench.front().x -= 2;
    trench.back().x += 2;
    draft.add(Terrain::trench, std::move(trench));
}

/// Where the rows of plots meet, as fractions of the table's depth.
std::vector<double> depths_of(Plan plan) {
    switch (plan) {
    case Plan::road_across: return {0, 0.215, 0.5, 0.785, 1};
    case Plan::road_down: return {0, 0.27, 0.73, 1};
    default: return {0, 0.2, 0.5, 0.8, 1};
    }
}

void add_ways(Draft& draft, Mesh& mesh, Plan plan, Terrain road) {
    const std::size_t first = 1 + draft.lots.below(mesh.columns - 1);
    if (plan == Plan::road_across) {
        // The tracks never meet: a crossroads would give a clear shot from edge to edge.
        const std::size_t second = 1 + (first + draft.lots.below(mesh.columns - 2)) % (mesh.columns - 1);
        const std::size_t middle = mesh.rows / 2;
        add_road(draft, mesh, {first, 0}, {first, middle}, Terrain::track);
        add_road(draft, mesh, {second, middle}, {second, mesh.rows}, Terrain::track);
        add_road(draft, mesh, {0, middle}, {mesh.columns, middle}, road);
        return;
    }
    if (plan == Plan::road_down) {
        const std::size_t left = 1 + draft.lots.below(2);
        add_road(draft, mesh, {0, left}, {first, left}, Terrain::track);
        add_road(draft, mesh, {first, mesh.rows - left}, {mesh.columns, mesh.rows - left}, Terrain::track);
    }
    add_road(draft, mesh, {first, 0}, {first, mesh.rows}, road);
    if (plan == Plan::trench_lines) {
        add_trench(draft, mesh, 1, 1);
        add_trench(draft, mesh, mesh.rows - 1, -1);
    }
}

/// Turned to front on a road, across the table for choice, so that houses stand broadside to the fight.
Plot facing_road(Plot plot, bool is_upper) {
    const std::size_t inner = is_upper ? 2 : 0;
    auto front = static_cast<std::ptrdiff_t>(inner);
    for (const std::size_t side : std::array<std::size_t, 4>{inner, 2 - inner, 1, 3}) {
        if (plot.borders[side].beyond == Beyond::road) {
            front = static_cast<std::ptrdiff_t>(side);
            break;
        }
    }
    std::ranges::rotate(plot.corners, plot.corners.begin() + front);
    std::ranges::rotate(plot.borders, plot.borders.begin() + front);
    return plot;
}

} // namespace

std::vector<std::vector<Plot>> lay_out(Draft& draft, Point size, Plan plan, Terrain road) {
    Mesh mesh(draft.lots, size, depths_of(plan));
    add_ways(draft, mesh, plan, road);
    std::vector<std::vector<Plot>> rows(mesh.rows);
    for (std::size_t row = 0; row < mesh.rows; ++row) {
        for (std::size_t column = 0; column < mesh.columns; ++column) {
            rows[row].push_back(facing_road(mesh.plot({column, row}), row < mesh.rows / 2));
        }
    }
    return rows;
}

} // namespace sandtable::generator
