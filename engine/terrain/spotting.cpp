#include "engine/terrain/spotting.hpp"

#include "engine/terrain/spotting/blockers.hpp"

#include <numeric>

namespace sandtable {
namespace spotting {
namespace {

/// Ruling on this many lines costs about as much as one try at passing them over.
constexpr std::size_t few_lines = 24;

/// Ruling on a target from this many eyes costs about as much as finding its place in a tree.
constexpr std::size_t few_eyes = 2;

bool has_line(const SightConditions& conditions, Point eye, Point target) {
    return sight_between(conditions, eye, footprint_of(target)).sight != Sight::blocked;
}

/// One who stands in smoke neither sees nor is seen, from any height.
std::vector<Member> clear_of_smoke(std::span<const Point> points, std::span<const Area> smoke) {
    std::vector<Footprint> clouds;
    std::vector<Box> bounds;
    for (const Area& cloud : smoke) {
        clouds.push_back(thick_of(cloud));
        bounds.push_back(clouds.back().bounds());
    }
    const Grid grid(bounds);
    std::vector<Member> clear;
    for (std::size_t index = 0; index < points.size(); ++index) {
        const Point at = points[index];
        if (std::ranges::none_of(grid.at(at), [&](Grid::Id id) {
                return bounds[id].contains(at) && touches(clouds[id], footprint_of(at));
            })) {
            clear.push_back({at, index});
        }
    }
    return clear;
}

/// Works down a tree of eyes and a tree of targets together.
class Search {
public:
    Search(const SightConditions& conditions, std::span<const Point> eyes, std::span<const Point> targets)
        : conditions_(conditions), eyes_(clear_of_smoke(eyes, conditions.smoke), conditions.obstacles),
          targets_(clear_of_smoke(targets, conditions.smoke), conditions.obstacles), seen_(targets.size()),
          onward_(targets_.whole().size() + 1) {
        std::iota(onward_.begin(), onward_.end(), std::size_t{0});
    }

    std::vector<bool> answer() && {
        if (eyes_.whole().size() > 0) {
            look(eyes_.whole(), targets_.whole());
        }
        return std::move(seen_);
    }

private:
    void look(const Group& from, const Group& at) {
        if (from.size() * at.size() <= few_lines) {
            try_every_line(from, at);
            return;
        }
        const Group& scout = eyes_.middle_of(from);
        if (sees_all(scout.first, at)) {
            return;
        }
        // Until the targets are all in one shadow from a single eye, fewer eyes would not help.
        if (at.size() > 1 && !are_cut_off(scout, at)) {
            halve_targets(from, at);
        } else if (from.size() > 1 && !are_cut_off(from, at)) {
            halve_eyes(from, at);
        }
    }

    void halve_targets(const Group& from, const Group& at) {
        for (const Group* half : targets_.halves_of(at)) {
            look(from, *half);
        }
    }

    void halve_eyes(const Group& from, const Group& at) {
        // Near eyes have least in their way, and leave fewer targets for the far ones.
        auto halves = eyes_.halves_of(from);
        const auto range = [&](const Group* half) {
            return distance(half->bounds.centre(), at.bounds.centre());
        };
        if (range(halves[1]) < range(halves[0])) {
            std::swap(halves[0], halves[1]);
        }
        for (const Group* half : halves) {
            look(*half, at);
        }
    }

    void try_every_line(const Group& from, const Group& at) {
        for (std::size_t target = next_unseen(at.first); target < at.end; target = next_unseen(target + 1)) {
            std::size_t eye = from.first;
            while (eye < from.end && !try_line(eye, target)) {
                ++eye;
            }
        }
    }

    /// It stops at the first that is hidden, so it wastes one ruling at most.
    bool sees_all(std::size_t eye, const Group& at) {
        std::size_t target = next_unseen(at.first);
        while (target < at.end && try_line(eye, target)) {
            target = next_unseen(target);
        }
        return target >= at.end;
    }

    bool are_cut_off(const Group& from, const Group& at) {
        // A few pieces on a crowded map are done sooner without listing all that is on it.
        if (!blockers_ && lines_blocked_ >= Blockers::cost_of_listing(conditions_)) {
            blockers_.emplace(conditions_);
        }
        return blockers_ && blockers_->cut_off(eyes_.stand_of(from), targets_.stand_of(at));
    }

    bool try_line(std::size_t eye, std::size_t target) {
        const Member& sought = targets_.member(target);
        if (!has_line(conditions_, eyes_.member(eye).at, sought.at)) {
            ++lines_blocked_;
            return false;
        }
        seen_[sought.index] = true;
        onward_[target] = target + 1;
        return true;
    }

    /// The first target from this one on that nobody has yet seen.
    std::size_t next_unseen(std::size_t target) {
        while (onward_[target] != target) {
            onward_[target] = onward_[onward_[target]];
            target = onward_[target];
        }
        return target;
    }

    SightConditions conditions_;
    GroupTree eyes_;
    GroupTree targets_;
    std::vector<bool> seen_;
    /// In the tree's order. An unseen target has its own place, and a seen one a later place to try.
    std::vector<std::size_t> onward_;
    std::size_t lines_blocked_ = 0;
    std::optional<Blockers> blockers_;
};

} // namespace
} // namespace spotting

std::vector<bool> spotted(const SightConditions& conditions, std::span<const Point> eyes,
                          std::span<const Point> targets) {
    if (eyes.size() > spotting::few_eyes && !targets.empty()) {
        return spotting::Search(conditions, eyes, targets).answer();
    }
    std::vector<bool> seen;
    std::ranges::transform(targets, std::back_inserter(seen), [&](Point target) {
        return std::ranges::any_of(eyes,
                                   [&](Point eye) { return spotting::has_line(conditions, eye, target); });
    });
    return seen;
}

} // namespace sandtable
