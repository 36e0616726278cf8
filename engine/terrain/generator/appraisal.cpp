#include "engine/terrain/generator/appraisal.hpp"

#include "engine/terrain/sight.hpp"

#include <algorithm>
#include <cmath>

namespace sandtable::generator {
namespace {

constexpr double deployment_depth = 6;
constexpr double most_seen_of_approach = 0.1;
constexpr double least_contact = 0.12;
constexpr double least_shelter = 0.29;
constexpr double most_unevenness = 0.03;
constexpr double most_uneven_start = 0.06;

Sight sight_of(const SightConditions& conditions, Point eye, Point man) {
    return sight_between(conditions, eye, footprint_of(man).grown(inches(0.5))).sight;
}

/// The middles of equal parts of a length, each about `step` long.
std::vector<double> spread(double length, double step) {
    std::vector<double> places(static_cast<std::size_t>(length / step));
    for (std::size_t index = 0; index < places.size(); ++index) {
        places[index] = length * (static_cast<double>(index) + 0.5) / static_cast<double>(places.size());
    }
    return places;
}

/// Men in two ranks across the table, about one depth down it.
std::vector<Point> ranks_at(double depth, double width) {
    std::vector<Point> men;
    for (const double file : spread(width, std::max(2.6, width / 16))) {
        men.emplace_back(file, depth + (men.size() % 2 == 0 ? -1.5 : 1.5));
    }
    return men;
}

/// The share of lines that give this sight, from men at one depth down the table to men at another.
double share_of(Sight sight, const SightConditions& conditions, double width, double from, double to) {
    const std::vector<Point> men = ranks_at(to, width);
    double count = 0;
    for (const Point eye : ranks_at(from, width)) {
        for (const Point man : men) {
            count += sight_of(conditions, eye, man) == sight ? 1 : 0;
        }
    }
    return count / static_cast<double>(men.size() * men.size());
}

/// The share of the ground within `reach` of one edge where a man is hidden or in cover from an enemy 4"
/// ahead.
double shelter_of(const SightConditions& conditions, Point size, bool is_top, double reach) {
    const auto at = [&](double x, double depth) { return Point{x, is_top ? depth : size.y - depth}; };
    const std::vector<double> files = spread(size.x, 2.4);
    const std::vector<double> depths = spread(reach, 2);
    double count = 0;
    for (std::size_t file = 0; file < files.size(); ++file) {
        // Staggered, or a hedge across the table would cover a whole rank of them or none.
        const double stagger = static_cast<double>(file * 2 % 5) * 0.4 - 0.8;
        for (const double depth : depths) {
            const Point man = at(files[file], depth + stagger);
            count += sight_of(conditions, at(man.x, depth + stagger + 4), man) == Sight::clear ? 0 : 1;
        }
    }
    return count / static_cast<double>(files.size() * depths.size());
}

double excess(double amount, double limit) {
    return std::max(0.0, amount - limit);
}

/// How a table looks to the side at one edge. Each is a share.
struct Prospects {
    double shelter = 0;
    double shelter_at_start = 0;
    /// Of the lines from where the enemy deploys: those that find a man in the open.
    double exposure = 0;
};

Prospects prospects_of(const SightConditions& conditions, Point size, bool is_top) {
    const double start = is_top ? deployment_depth / 2 : size.y - deployment_depth / 2;
    return {shelter_of(conditions, size, is_top, size.y / 2),
            shelter_of(conditions, size, is_top, deployment_depth),
            share_of(Sight::clear, conditions, size.x, size.y - start, start)};
}

double unfairness_between(const Prospects& top, const Prospects& bottom) {
    // The halves count most: a table is never left uneven there to make its edges alike.
    return 4 * excess(std::abs(top.shelter - bottom.shelter), most_unevenness) +
           excess(std::abs(top.shelter_at_start - bottom.shelter_at_start), most_uneven_start) +
           excess(std::abs(top.exposure - bottom.exposure), most_uneven_start);
}

/// Each side needs one to hold, a little on its own side of the middle.
double houses_lacking(const Obstacles& obstacles, Point size) {
    double lack = 0;
    for (const double depth : {size.y / 2 - 3, size.y / 2 + 3}) {
        double nearest = 8;
        for (const Enclosure& room : obstacles.rooms) {
            nearest = std::min(nearest, std::abs(room.bounds.centre().y - depth));
        }
        lack += 0.1 * excess(nearest, 3);
    }
    return lack;
}

} // namespace

double unevenness_of(const Map& map) {
    const Obstacles obstacles(map);
    const SightConditions conditions{obstacles, {}, {}};
    return std::abs(shelter_of(conditions, map.size, true, map.size.y / 2) -
                    shelter_of(conditions, map.size, false, map.size.y / 2));
}

double unfairness_of(const Map& map) {
    const Obstacles obstacles(map);
    const SightConditions conditions{obstacles, {}, {}};
    return unfairness_between(prospects_of(conditions, map.size, true),
                              prospects_of(conditions, map.size, false));
}

std::vector<Segment> lines_between_ends(const Map& map) {
    const Obstacles obstacles(map);
    const SightConditions conditions{.obstacles = obstacles, .thickets = {}};
    std::vector<Point> men;
    for (const double file : spread(map.size.x, 0.6)) {
        men.emplace_back(file, men.size() % 3 == 2 ? deployment_depth / 2 : deployment_depth - 0.5);
    }
    std::vector<Segment> lines;
    for (const Point eye : men) {
        for (const Point man : men) {
            if (const Point far = map.size - man; sight_of(conditions, eye, far) != Sight::blocked) {
                lines.push_back({eye, far});
            }
        }
    }
    return lines;
}

std::vector<Segment> long_lines_on(const Map& map) {
    const Obstacles obstacles(map);
    const SightConditions conditions{.obstacles = obstacles, .thickets = {}};
    std::vector<Point> men;
    std::vector<Segment> lines;
    for (const double depth : spread(map.size.y - 2 * deployment_depth, 2.4)) {
        for (const double file : spread(map.size.x, 2.4)) {
            const Point man(file, deployment_depth + depth);
            for (const Point eye : men) {
                if (distance(eye, man) >= inches(18) && sight_of(conditions, eye, man) != Sight::blocked) {
                    lines.push_back({eye, man});
                }
            }
            men.push_back(man);
        }
    }
    return lines;
}

double shortfall_of(const Map& map) {
    const Obstacles obstacles(map);
    const SightConditions conditions{.obstacles = obstacles, .thickets = {}};
    const Prospects top = prospects_of(conditions, map.size, true);
    const Prospects bottom = prospects_of(conditions, map.size, false);
    const auto share_seen = [&](double from, double to) {
        return 1 - share_of(Sight::blocked, conditions, map.size.x, from, to);
    };
    const double middle = map.size.y / 2;
    const double start = deployment_depth - 1.5;
    // An approach is covered if little of it is seen from the enemy's own.
    const double approach = share_seen(middle - 11, middle + 11);
    const double contact = share_seen(middle - 5, middle + 5);
    return unfairness_between(top, bottom) + 30 * share_seen(start, map.size.y - start) +
           4 * (excess(approach, most_seen_of_approach) + excess(least_contact, contact) +
                excess(least_shelter, std::min(top.shelter, bottom.shelter))) +
           houses_lacking(obstacles, map.size);
}

} // namespace sandtable::generator
