#pragma once

#include "engine/terrain/routes.hpp"

namespace sandtable::routing {

/// Where a man can stand, and which straight steps he can take.
class Footing {
public:
    struct Crossing {
        Point at{};
        Terrain kind = Terrain::hedge;
    };

    explicit Footing(const Obstacles& obstacles);

    /// All that is in his way, whether or not he can climb it.
    std::span<const Barrier> barriers() const { return barriers_; }
    const Grid& grid() const { return grid_; }
    const Box& table() const { return table_; }

    bool is_in_water(Point at) const;
    std::optional<Terrain> obstruction_at(Point at) const;
    bool has_room(Point at) const {
        return table_.grown(tolerance.units()).contains(at) && !obstruction_at(at);
    }

    /// Whether a step from dry ground keeps its elbow room, or at least comes no nearer than it starts.
    bool is_clear(const Segment& step) const;
    /// The same from anywhere: one who has been put in water may wade out.
    bool can_leave(const Segment& step) const;

    /// Where a step first meets something that can be climbed.
    std::optional<Crossing> first_crossing(const Segment& step) const;
    /// What a step climbs, if it is a fair climb.
    std::optional<Terrain> climbed_by(const Segment& step, Length reach) const;

private:
    template <class Heeds>
    bool is_clear_of(const Segment& step, Heeds heeds) const;

    Box table_;
    std::vector<Barrier> barriers_;
    Grid grid_;
    std::vector<Enclosure> ponds_;
    Grid pond_grid_;
};

inline const Footing& footing_of(const Obstacles& obstacles) {
    return obstacles.footing.built_from(obstacles);
}

/// A quarter turn clockwise.
inline Point turned(Point offset) {
    return {-offset.y, offset.x};
}

} // namespace sandtable::routing
