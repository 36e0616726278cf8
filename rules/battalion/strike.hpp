#pragma once

#include "engine/dice/odds.hpp"
#include "rules/battalion/state.hpp"

namespace sandtable::battalion {

// What the templates over one element do to it, by whichever method is in force.

/// It takes no hits, and rolls no die.
bool is_spared(const Element& target, const Options& options);

/// The one-die table's row for the guns.
Weapon row_of(const Guns& guns);

struct Strike {
    const Element& target;
    MissionKind kind = MissionKind::shoot;
    const Options& options;

    /// The arithmetic is added to `working`, if that is given.
    int hits(std::span<const Guns> stack, Dice& dice, std::vector<std::string>* working = nullptr) const;
    /// Whether the templates' hits are rolled one by one, and then combined by `combined`.
    bool is_separable() const { return kind != MissionKind::concentration || !options.hit_and_extra; }
    int combined(int first, int second) const {
        return kind == MissionKind::concentration ? std::max(first, second) : first + second;
    }
};

/// The odds of two rolls' hits, put together.
Odds<int> combined(const Odds<int>& first, const Odds<int>& second,
                   const std::function<int(int, int)>& together);

/// Marks the hits, and says so.
Event take_hits(State& state, const PieceId& id, int hits, std::vector<std::string> working,
                bool is_area_fire);

} // namespace sandtable::battalion
