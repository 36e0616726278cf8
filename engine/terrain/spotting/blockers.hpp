#pragma once

#include "engine/terrain/sight.hpp"
#include "engine/terrain/spotting/groups.hpp"

namespace sandtable::spotting {

/// A cloud less a part of the tolerance, so that whatever touches this touches the cloud, however it rounds.
Footprint thick_of(const Area& cloud);

/// Something convex that stops sight: a leg of wall, one side of a wood or hill, a cloud, or a spoke. A spoke
/// runs through a cloud from its centre to a neighbour, and serves when a group is wrapped round the cloud.
struct Blocker {
    enum class Kind { wall, wood, hill, cloud, spoke };

    Kind kind = Kind::wall;
    /// Its wall's, wood's, hill's or cloud's place in the conditions's list of them.
    Grid::Id source = 0;
    Footprint shape;
    Box bounds;

    /// For all but a cloud.
    Segment line() const { return {shape.core.front(), shape.core.back()}; }
};

/// All that stops sight, and which of it touches which.
class Blockers {
public:
    explicit Blockers(const SightConditions& conditions);

    /// Roughly, in rulings on sight.
    static std::size_t cost_of_listing(const SightConditions& conditions);

    /// True only if every line from a member of one to a member of the other is blocked.
    ///
    /// Those lines all lie in the hull of the two stands, whose outline is the back of each and a flank on
    /// either side. A chain of blockers that runs within it from flank to flank, and touches neither stand,
    /// cuts it in two with a stand in each part. So every line meets the chain.
    bool cut_off(const Stand& eyes, const Stand& targets);

private:
    struct Joint {
        Grid::Id with = 0;
        Point at{};
    };

    bool stops_all_between(const Blocker& blocker, const Stand& eyes, const Stand& targets) const;
    const std::vector<Joint>& joints_of(Grid::Id id);

    SightConditions conditions_;
    std::vector<Blocker> all_;
    Grid grid_;
    /// Each is found on first use.
    std::vector<std::optional<std::vector<Joint>>> joints_;
    /// The number of the last search that came to each.
    std::vector<std::size_t> reached_in_;
    std::size_t searches_ = 0;
};

} // namespace sandtable::spotting
