#pragma once

#include "engine/terrain/obstacles.hpp"

#include <unordered_map>

namespace sandtable::spotting {

/// An eye or a target, and its place in the list that it came from.
struct Member {
    Point at{};
    std::size_t index = 0;
};

/// Members that stand near one another: a stretch of their tree's order.
struct Group {
    std::size_t first = 0;
    std::size_t end = 0;
    Box bounds;
    /// Where its tree keeps its two halves, if it has more than one member.
    std::size_t halves = 0;

    std::size_t size() const { return end - first; }
    double breadth() const { return std::max(bounds.size().x, bounds.size().y); }
};

/// Far more than the ruling's own tolerance, so that no line of a group comes down to rounding.
inline constexpr Length elbow_room = tolerance * 100;

/// The ground that a group stands on.
struct Stand {
    /// Convex, with `elbow_room` round every member.
    Footprint ground;
    Box bounds;
    /// That of its highest member.
    int level = 0;
    /// Those that hold any member, in order.
    std::vector<Grid::Id> woods;
};

/// Points, halved and halved again down to single ones.
class GroupTree {
public:
    GroupTree(std::vector<Member> members, const Obstacles& obstacles);

    const Member& member(std::size_t place) const { return members_[place]; }
    const Group& whole() const { return groups_.front(); }
    std::array<const Group*, 2> halves_of(const Group& group) const {
        return {&groups_[group.halves], &groups_[group.halves + 1]};
    }
    /// A group of one, near its middle.
    const Group& middle_of(const Group& group) const;
    /// Worked out on first use.
    const Stand& stand_of(const Group& group);

private:
    void divide(std::size_t group);
    Stand stand_of_members(const Group& group) const;
    Stand stand_of_halves(const Group& group);

    const Obstacles* obstacles_;
    std::vector<Member> members_;
    std::vector<Group> groups_;
    std::unordered_map<const Group*, Stand> stands_;
};

} // namespace sandtable::spotting
