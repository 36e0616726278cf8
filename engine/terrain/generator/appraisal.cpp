#include "engine/terrain/generator/appraisal.hpp"

#include "engine/terrain/sight.hpp"

#include <algorithm>
#include <cmath>

namespace sandtable::generator {
namespace {

constexpr double most_clear_lines = 0.19;
constexpr double least_contact = 0.18;
constexpr double least_shelter = 0.28;
constexpr double most_unevenness = 0.05;

Sight sight_of(const Outlook& outlook, Point eye, Point man) {
    return sight_between(outlook, eye, footprint_of(man).grown(inches(0.5))).sight;
}

/// The middles of equal parts of a length, each about `step` long.
std::vector<double> spread(double length, double step) {
    std::vector<double> places(static_cast<std::size_t>(length / step));
    for (std::size_t index = 0; index < places.size(); ++index) {
        places[index] = length * (static_cast<double>(index) + 0.5) / static_cast<double>(places.size());
    }
    return places;
}

/// The share of lines that give this sight, from men at one depth down the table to men at another.
double share_of(Sight sight, const Outlook& outlook, double width, double from, double to) {
    const std::vector<double> files = spread(width, 5);
    double count = 0;
    for (const double eye : files) {
        for (const double man : files) {
            count += sight_of(outlook, {eye, from}, {man, to}) == sight ? 1 : 0;
        }
    }
    return count / static_cast<double>(files.size() * files.size());
}

/// The share of one half of the table where a man is hidden or in cover from an enemy 4" ahead of him.
double shelter_of(const Outlook& outlook, Point size, bool is_top) {
    const auto at = [&](double x, double depth) { return Point{x, is_top ? depth : size.y - depth}; };
    const std::vector<double> files = spread(size.x, 2.4);
    const std::vector<double> depths = spread(size.y / 2, 2);
    double count = 0;
    for (std::size_t file = 0; file < files.size(); ++file) {
        // Staggered, or a hedge across the table would cover a whole rank of them or none.
        const double stagger = static_cast<double>(file * 2 % 5) * 0.4 - 0.8;
        for (const double depth : depths) {
            const Point man = at(files[file], depth + stagger);
            count += sight_of(outlook, at(man.x, depth + stagger + 4), man) == Sight::clear ? 0 : 1;
        }
    }
    return count / static_cast<double>(files.size() * depths.size());
}

double excess(double amount, double limit) {
    return std::max(0.0, amount - limit);
}

} // namespace

double unevenness_of(const Map& map) {
    const Obstacles obstacles(map);
    const Outlook outlook{obstacles, {}, {}};
    return std::abs(shelter_of(outlook, map.size, true) - shelter_of(outlook, map.size, false));
}

double shortfall_of(const Map& map) {
    const Obstacles obstacles(map);
    const Outlook outlook{obstacles, {}, {}};
    const Point size = map.size;
    const double clear_lines = std::max(share_of(Sight::clear, outlook, size.x, 4, size.y - 4),
                                        share_of(Sight::clear, outlook, size.x, size.y - 4, 4));
    // Two moves in from where each patrol deploys.
    const double contact = 1 - share_of(Sight::blocked, outlook, size.x, 12, size.y - 12);
    const double top = shelter_of(outlook, size, true);
    const double bottom = shelter_of(outlook, size, false);
    return excess(clear_lines, most_clear_lines) + excess(least_contact, contact) +
           excess(least_shelter, std::min(top, bottom)) + excess(std::abs(top - bottom), most_unevenness);
}

} // namespace sandtable::generator
