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
        // A large one leans less, or its outer plots would be turned inside out.
        const Point lean = Point{lots.either_way(0.1), lots.either_way(0.09)} *
                           glm::min(Point(1), Point(36, 48) / Point(size.y, size.x));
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

/// Roads are this many plots apart.
constexpr std::size_t block = 4;

/// A road across the middle and lanes beside it, with tracks between each and the next.
void add_network(Draft& draft, Mesh& mesh, Terrain road) {
    const std::size_t middle = mesh.rows / 2;
    const std::size_t choices = std::min(block, mesh.columns - 1);
    for (std::size_t out = 0; out < mesh.rows - middle; out += block) {
        for (std::size_t column = 1 + draft.lots.below(choices); column < mesh.columns; column += block) {
            if (out < middle) {
                add_road(draft, mesh, {column, middle - std::min(middle, out + block)},
                         {column, middle - out}, Terrain::track);
            }
            const std::size_t opposite = mesh.columns - column;
            add_road(draft, mesh, {opposite, middle + out},
                     {opposite, std::min(mesh.rows, middle + out + block)}, Terrain::track);
        }
    }
    for (std::size_t row = middle % block; row < mesh.rows; row += block) {
        if (row > 0) {
            add_road(draft, mesh, {0, row}, {mesh.columns, row}, row == middle ? road : Terrain::track);
        }
    }
}

void add_river(Draft& draft, Mesh& mesh) {
    const std::size_t row = mesh.rows / 2;
    const std::vector<Point> line = mesh.reserve({0, row}, {mesh.columns, row}, {Beyond::trench, 3.4, 3.4});
    std::vector<Point> course{line.front()};
    for_each_segment(line, false, [&](const Segment& leg) {
        course.push_back(leg.at(0.5) + Point{0, draft.lots.either_way(1.3)});
        course.push_back(leg.to);
    });
    draft.add(Terrain::stream, std::move(course), 3.4);
}

/// A front line for each side, and support lines where the table is deep enough.
void add_trench_systems(Draft& draft, Mesh& mesh) {
    for (std::size_t out = 1; out < mesh.rows / 2 && out <= 3; out += 2) {
        add_trench(draft, mesh, mesh.rows / 2 - out, 1);
        add_trench(draft, mesh, mesh.rows / 2 + out, -1);
    }
}

/// From edge to edge, and as near the middle as may be.
void add_roads_down(Draft& draft, Mesh& mesh, Terrain road) {
    constexpr std::size_t apart = 2 * block;
    for (std::size_t column = mesh.columns / 2 % apart; column < mesh.columns; column += apart) {
        if (column > 0) {
            add_road(draft, mesh, {column, 0}, {column, mesh.rows}, road);
        }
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

std::vector<Plot> lay_out_country(Draft& draft, Point size, Middle middle, Terrain road) {
    // An even number, so that what runs across the middle is as far from one side as from the other.
    const std::size_t rows =
        2 * std::max<std::size_t>(middle == Middle::trenches ? 2 : 1,
                                  static_cast<std::size_t>((size.y + plot_width) / (2 * plot_width)));
    std::vector<double> depths;
    for (std::size_t row = 0; row <= rows; ++row) {
        depths.push_back(static_cast<double>(row) / static_cast<double>(rows));
    }
    Mesh mesh(draft.lots, size, depths);
    if (middle == Middle::river) {
        add_river(draft, mesh);
    }
    middle == Middle::road ? add_network(draft, mesh, road) : add_roads_down(draft, mesh, road);
    if (middle == Middle::trenches) {
        add_trench_systems(draft, mesh);
    }
    std::vector<Plot> plots;
    for (std::size_t index = 0; index < rows * mesh.columns; ++index) {
        const std::size_t row = index / mesh.columns;
        plots.push_back(facing_road(mesh.plot({index % mesh.columns, row}), row < rows / 2));
    }
    return plots;
}

} // namespace sandtable::generator
