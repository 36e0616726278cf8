#include "engine/terrain/routing/journey.hpp"

#include "engine/terrain/routing/network.hpp"

#include <limits>
#include <queue>

namespace sandtable::routing {
namespace {

using Id = Network::Id;

constexpr Id start = std::numeric_limits<Id>::max();

/// Only a huge map has so many places, and there the search gives up.
constexpr int most_visits = 5000;

/// On a huge map the distance left counts for this much more, which finds a slightly longer way far sooner.
constexpr double haste_when_huge = 1.25;

struct Lead {
    /// The cost so far, and the straight line to the end.
    Length hope;
    Length cost;
    Id place = 0;
    Id previous = start;

    bool operator>(const Lead& other) const {
        return std::tie(hope, place, previous) > std::tie(other.hope, other.place, other.previous);
    }
};

/// A* over the network. To walk to a stile is to climb it, so one end's lead stands for landing at that end.
class LongSearch {
public:
    LongSearch(const Obstacles& obstacles, const Errand& errand)
        : footing_(footing_of(obstacles)), network_(network_of(obstacles)), errand_(errand),
          climbs_(errand.pace.climb && within(stile_reach, *errand.pace.climb)),
          haste_(network_.is_huge() ? haste_when_huge : 1),
          visits_(network_.size(), Visit{errand.budget + tolerance}) {}

    std::vector<Waypoint> run() {
        // Most of these walks are never wanted, so each is tested only when its turn comes.
        for (const Id place : network_.places_near(errand_.from)) {
            offer(start, place, errand_.spent + distance(errand_.from, network_.at(place)));
        }
        for (int count = 0; !leads_.empty() && count < most_visits;) {
            const Lead lead = leads_.top();
            leads_.pop();
            if (!is_sound(lead)) {
                continue;
            }
            visits_[lead.place] = {lead.cost, lead.previous, true};
            ++count;
            if (footing_.is_clear({network_.at(lead.place), errand_.to})) {
                return way_by(lead.place);
            }
            for (const auto& [to, length] : network_.links_from(lead.place)) {
                offer(lead.place, to, lead.cost + length);
            }
        }
        return {};
    }

private:
    struct Visit {
        Length cost;
        Id previous = start;
        bool is_done = false;
    };

    /// The place that is walked to, in order to get to this one.
    Id approach_to(Id place) const { return network_.is_stile(place) ? network_.other_end(place) : place; }

    /// A climb wastes the rest of a move and takes another, but may start short of the stile and end beyond.
    Length after_climb(Length cost) const {
        const Length move = errand_.pace.move;
        const Length gain = *errand_.pace.climb - stile_reach;
        const double moves = std::ceil(std::max(0.0, (cost - gain - tolerance).units()) / move.units());
        return std::max(move * (moves + 1) - gain, cost + stile_reach * 2);
    }

    void offer(Id previous, Id walked_to, Length cost) {
        const Id place = approach_to(walked_to);
        Visit& visit = visits_[place];
        if (visit.is_done || cost >= visit.cost || (network_.is_stile(place) && !climbs_)) {
            return;
        }
        cost = network_.is_stile(place) ? after_climb(cost) : cost;
        if (cost >= visit.cost) {
            return;
        }
        if (const Length left = distance(network_.at(place), errand_.to);
            within(cost + left, errand_.budget)) {
            leads_.push({cost + left * haste_, cost, place, previous});
            if (previous != start) {
                visit.cost = cost;
            }
        }
    }

    bool is_sound(const Lead& lead) const {
        return !visits_[lead.place].is_done &&
               (lead.previous != start ||
                footing_.is_clear({errand_.from, network_.at(approach_to(lead.place))}));
    }

    std::vector<Waypoint> way_by(Id last) const {
        std::vector<Waypoint> way{{errand_.to}};
        for (Id place = last; place != start; place = visits_[place].previous) {
            way.push_back({network_.at(place), network_.is_stile(place)});
            if (network_.is_stile(place)) {
                way.push_back({network_.at(network_.other_end(place))});
            }
        }
        way.push_back({errand_.from});
        std::ranges::reverse(way);
        return way;
    }

    const Footing& footing_;
    const Network& network_;
    Errand errand_;
    bool climbs_;
    double haste_;
    std::vector<Visit> visits_;
    std::priority_queue<Lead, std::vector<Lead>, std::greater<>> leads_;
};

} // namespace

std::vector<Waypoint> journey_for(const Obstacles& obstacles, const Errand& errand) {
    if (footing_of(obstacles).is_clear({errand.from, errand.to})) {
        return {{errand.from}, {errand.to}};
    }
    return LongSearch(obstacles, errand).run();
}

} // namespace sandtable::routing
