#pragma once

#include "rules/skirmish/state.hpp"

// Raising a platoon, choosing a patrol from it, and drawing kit.

namespace sandtable::skirmish {

/// An officer and three squads of six, with full stores. Each seed deals other names.
Platoon raised_platoon(Side side, int seed);

/// A sergeant and five men with the usual kit, for a single battle.
std::vector<Man> fresh_patrol(Side side, const Options& options);

/// The winning patrol's survivors, who must fight the next battle too; nobody for the loser.
std::vector<PieceId> staying_on(const State& state, Side side);

/// The stores, with whatever its men on the table have drawn put back.
Stores stores_to_draw_on(const State& state, Side side);

/// What is left when these kits are drawn. A count goes below nothing if there is too little.
Stores after_drawing(Stores stores, std::span<const Kit> kits);

/// Two smgs and four rifles, the usual grenades and two magazines each, as far as the stores allow.
std::vector<Kit> usual_kit(const State& state, Side side, std::span<const PieceId> men);
/// Two magazines.
int usual_rounds(Weapon weapon, const Options& options);
/// For one more man in a patrol: whatever the usual kit still lacks, from what the others have left.
Kit kit_to_join(const State& state, Side side, std::span<const Kit> others, const PieceId& id);
/// Those who must stay on, and then the fittest who are not bleeding, with a leader if one is fit.
std::vector<Kit> usual_patrol(const State& state, Side side);
/// The last patrol, with the fittest in the places of the dead, as far as the stores allow.
std::vector<Kit> same_as_last_time(const State& state, Side side);

/// It can be given again until the battle begins.
struct ChoosePatrol {
    static constexpr std::string_view name = "patrol";
    Side side = Side::red;
    /// The usual patrol if none are given.
    std::vector<Kit> men;

    static void fields(auto field) {
        field("side", &ChoosePatrol::side, {.required = true});
        field("men", &ChoosePatrol::men, {.longest = 100});
    }
};

Result<ChoosePatrol> check(const State& state, const ChoosePatrol& order);
Value resolve(State& state, const ChoosePatrol& order, Play& play);

} // namespace sandtable::skirmish
