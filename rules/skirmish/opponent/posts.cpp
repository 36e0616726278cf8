#include "rules/skirmish/opponent/posts.hpp"

#include "engine/terrain/routes.hpp"

#include <cmath>
#include <map>
#include <numbers>

namespace sandtable::skirmish::opponent {
namespace {

constexpr double least_apart = 1.02;
constexpr double from_the_wall = 0.6;
constexpr double along_a_hedge = 2;
/// Two of these, rounded to a hundredth, are just within a move.
constexpr double lattice_step = 1.49;

class Pegs {
public:
    Pegs(const Obstacles& obstacles, const Box& window) : obstacles_(obstacles), window_(window) {}

    void add(std::vector<Point>& list, Point exact) {
        const Point at = glm::round(exact * 100.0) / 100.0;
        if (window_.contains(at) && !is_crowded(at) && !obstruction_at(obstacles_, at)) {
            cells_.emplace(cell_of(at), at);
            list.push_back(at);
        }
    }

    void add_astride(std::vector<Point>& list, const Segment& line) {
        const double length = distance(line.from, line.to).units();
        if (length == 0 || !box_between(line.from, line.to).overlaps(window_)) {
            return;
        }
        const Point aside = rotated((line.to - line.from) / length, Angle(90)) * from_the_wall;
        const int count = std::max(1, static_cast<int>(std::lround(length / along_a_hedge)));
        for (int post = 0; post < count; ++post) {
            add(list, line.at((post + 0.5) / count) + aside);
            add(list, line.at((post + 0.5) / count) - aside);
        }
    }

private:
    using Cell = std::pair<int, int>;

    static Cell cell_of(Point at) {
        return {static_cast<int>(at.x / least_apart), static_cast<int>(at.y / least_apart)};
    }

    bool is_crowded(Point at) const {
        const auto [column, row] = cell_of(at);
        const auto is_near = [&](const auto& peg) { return distance(peg.second, at).units() < least_apart; };
        return std::ranges::any_of(std::array{column - 1, column, column + 1}, [&, middle = row](int each) {
            return std::any_of(cells_.lower_bound({each, middle - 1}), cells_.upper_bound({each, middle + 1}),
                               is_near);
        });
    }

    const Obstacles& obstacles_;
    Box window_;
    std::multimap<Cell, Point> cells_;
};

} // namespace

Places places_in(const Map& map, const Obstacles& obstacles, const Box& window) {
    Pegs pegs(obstacles, window.grown(-0.3));
    Places places;
    // Doors come first, or a room might be left with no way in.
    for (const Feature& feature : map.features) {
        if (feature.kind == Terrain::door) {
            pegs.add_astride(places.posts, {feature.points.front(), feature.points.back()});
        }
    }
    for (const Barrier& barrier : obstacles.low) {
        pegs.add_astride(places.posts, barrier.line);
    }
    for (const auto& [line, kind] : obstacles.solid) {
        const Point along = glm::normalize(line.to - line.from) * from_the_wall;
        for (const double turn : {45.0, 315.0}) {
            pegs.add(places.posts, line.to + rotated(along, Angle(turn)));
            pegs.add(places.posts, line.from - rotated(along, Angle(turn)));
        }
    }
    for (const Barrier& barrier : obstacles.climbable) {
        pegs.add_astride(places.lattice, barrier.line);
    }
    const Point pitch(lattice_step, lattice_step * std::numbers::sqrt3 / 2);
    for (int row = 0; row * pitch.y < window.size().y; ++row) {
        for (int column = 0; column * pitch.x < window.size().x; ++column) {
            pegs.add(places.lattice, window.min + 0.5 + pitch * Point(column + row % 2 * 0.5, row));
        }
    }
    return places;
}

} // namespace sandtable::skirmish::opponent
