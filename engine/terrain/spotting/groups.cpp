#include "engine/terrain/spotting/groups.hpp"

#include "engine/terrain/spotting/hull.hpp"

#include <glm/common.hpp>

#include <numeric>

namespace sandtable::spotting {
namespace {

/// A larger group's stand is made from those of its halves, so that no member is gone through at every level.
constexpr std::size_t small_group = 32;

Stand stand_round(std::span<const Point> points, int level, std::vector<Grid::Id> woods) {
    std::ranges::sort(woods);
    woods.erase(std::unique(woods.begin(), woods.end()), woods.end());
    return {{hull_of(points), {}}, bounds_of(points), level, std::move(woods)};
}

} // namespace

GroupTree::GroupTree(std::vector<Member> members, const Obstacles& obstacles)
    : obstacles_(&obstacles), members_(std::move(members)) {
    groups_.reserve(2 * members_.size());
    groups_.push_back({0, members_.size()});
    if (!members_.empty()) {
        divide(0);
    }
}

void GroupTree::divide(std::size_t group) {
    const std::size_t first = groups_[group].first;
    const std::size_t end = groups_[group].end;
    const std::span<Member> members = std::span(members_).subspan(first, end - first);
    Box bounds{members.front().at, members.front().at};
    for (const Member& each : members) {
        bounds = {glm::min(bounds.min, each.at), glm::max(bounds.max, each.at)};
    }
    groups_[group].bounds = bounds;
    if (members.size() == 1) {
        return;
    }
    const int axis = bounds.size().x >= bounds.size().y ? 0 : 1;
    std::ranges::nth_element(members, members.begin() + std::ssize(members) / 2, {},
                             [axis](const Member& each) { return each.at[axis]; });
    const std::size_t halves = groups_.size();
    groups_[group].halves = halves;
    groups_.push_back({first, std::midpoint(first, end)});
    groups_.push_back({std::midpoint(first, end), end});
    divide(halves);
    divide(halves + 1);
}

const Group& GroupTree::middle_of(const Group& group) const {
    const auto offset = [&](const Group* part) {
        return distance(part->bounds.centre(), group.bounds.centre());
    };
    const Group* middle = &group;
    while (middle->size() > 1) {
        middle = std::ranges::min(halves_of(*middle), {}, offset);
    }
    return *middle;
}

const Stand& GroupTree::stand_of(const Group& group) {
    if (const auto known = stands_.find(&group); known != stands_.end()) {
        return known->second;
    }
    Stand stand = group.size() <= small_group ? stand_of_members(group) : stand_of_halves(group);
    return stands_.emplace(&group, std::move(stand)).first->second;
}

Stand GroupTree::stand_of_members(const Group& group) const {
    std::vector<Point> places;
    int level = 0;
    std::vector<Grid::Id> woods;
    for (const Member& each : std::span(members_).subspan(group.first, group.size())) {
        places.push_back(each.at);
        level = std::max(level, obstacles_->level_at(each.at));
        std::ranges::copy_if(obstacles_->index.woods.at(each.at), std::back_inserter(woods),
                             [&](Grid::Id id) { return obstacles_->woods[id].holds(each.at); });
    }
    std::vector<Point> room;
    for (const Point corner : hull_of(places)) {
        for (const Point way : {Point(-1, -1), Point(1, -1), Point(1, 1), Point(-1, 1)}) {
            room.push_back(corner + way * elbow_room.units());
        }
    }
    return stand_round(room, level, std::move(woods));
}

Stand GroupTree::stand_of_halves(const Group& group) {
    std::vector<Point> corners;
    int level = 0;
    std::vector<Grid::Id> woods;
    for (const Group* half : halves_of(group)) {
        const Stand& part = stand_of(*half);
        corners.insert(corners.end(), part.ground.core.begin(), part.ground.core.end());
        level = std::max(level, part.level);
        woods.insert(woods.end(), part.woods.begin(), part.woods.end());
    }
    return stand_round(corners, level, std::move(woods));
}

} // namespace sandtable::spotting
