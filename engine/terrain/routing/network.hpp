#pragma once

#include "engine/terrain/routing/corners.hpp"

namespace sandtable::routing {

/// How far from a hedge the two ends of a stile are.
inline constexpr Length stile_reach = inches(0.4);

/// The places that a long way goes by, and the straight walks between them. They are the corners, and then
/// the two ends of each stile, which is a spot chosen for climbing over.
class Network {
public:
    using Id = Grid::Id;

    struct Link {
        Id to = 0;
        Length length;
    };

    explicit Network(const Obstacles& obstacles);

    std::size_t size() const { return places_.size(); }
    bool is_huge() const;
    Point at(Id place) const { return places_[place].at; }
    bool is_stile(Id place) const { return place >= first_stile_; }
    Id other_end(Id stile) const { return first_stile_ + ((stile - first_stile_) ^ 1U); }

    /// Every place, or on a huge map the nearest few hundred.
    std::vector<Id> places_near(Point point) const;

    std::span<const Link> links_from(Id place) const;

private:
    struct Links {
        std::once_flag found;
        std::vector<Link> list;
    };

    const Footing& footing_;
    /// The ends of a stile have no normals, so that every line grazes them.
    std::vector<Corner> places_;
    Id first_stile_;
    Grid grid_;
    /// A huge map finds these only for the places that a search comes to.
    mutable std::vector<Links> links_;
};

inline const Network& network_of(const Obstacles& obstacles) {
    return obstacles.network.built_from(obstacles);
}

} // namespace sandtable::routing
