#include "engine/terrain/routing/network.hpp"

#include <numeric>

namespace sandtable::routing {
namespace {

constexpr Length stile_spacing = inches(1.25);
/// Stiles are spread more thinly where there would be more than about this many.
constexpr double most_stiles = 20'000;

/// A map with more places than this is huge.
constexpr std::size_t most_linked_in_full = 2000;
constexpr std::size_t neighbours_when_huge = 300;

void add_stiles(std::vector<Corner>& places, const Footing& footing, std::span<const Barrier> climbable) {
    Length total;
    for (const Barrier& barrier : climbable) {
        total = total + distance(barrier.line.from, barrier.line.to);
    }
    const Length spacing = std::max(stile_spacing, total / most_stiles);
    for (const auto& [line, kind] : climbable) {
        const Point aside = turned(glm::normalize(line.to - line.from)) * stile_reach.units();
        const int count = rounded_up(distance(line.from, line.to) / spacing.units());
        for (int index = 0; index < count; ++index) {
            const Point middle = line.at((index + 0.5) / count);
            const Segment step{middle - aside, middle + aside};
            if (footing.has_room(step.from) && footing.climbed_by(step, stile_reach)) {
                places.push_back({step.from});
                places.push_back({step.to});
            }
        }
    }
}

} // namespace

Network::Network(const Obstacles& obstacles)
    : footing_(footing_of(obstacles)),
      places_(corners_of(obstacles).all().begin(), corners_of(obstacles).all().end()),
      first_stile_(static_cast<Id>(places_.size())) {
    add_stiles(places_, footing_, obstacles.climbable);
    grid_ = grid_over(places_);
    links_ = std::vector<Links>(size());
    if (!is_huge()) {
        for (Id place = 0; place < size(); ++place) {
            links_from(place);
        }
    }
}

bool Network::is_huge() const {
    return size() > most_linked_in_full;
}

std::vector<Network::Id> Network::places_near(Point point) const {
    std::vector<Id> near;
    if (!is_huge()) {
        near.resize(size());
        std::iota(near.begin(), near.end(), 0);
        return near;
    }
    for (Length margin{grid_.cell_size() * 4}; near.size() < neighbours_when_huge; margin = margin * 1.5) {
        near = grid_.near({point, point}, margin);
    }
    return near;
}

std::span<const Network::Link> Network::links_from(Id place) const {
    Links& links = links_[place];
    std::call_once(links.found, [&] {
        for (const Id other : places_near(at(place))) {
            const Point along = at(other) - at(place);
            if (other != place && places_[place].is_grazed(along) && places_[other].is_grazed(along) &&
                footing_.is_clear({at(place), at(other)})) {
                links.list.push_back({other, distance(at(place), at(other))});
            }
        }
    });
    return links.list;
}

} // namespace sandtable::routing
