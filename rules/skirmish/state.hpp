#pragma once

#include "engine/record/position.hpp"
#include "rules/skirmish/options.hpp"
#include "rules/skirmish/platoon.hpp"

namespace sandtable::skirmish {

/// How well the computer plays.
enum class Level { random, greedy, strong };

constexpr auto names_of(Level /*tag*/) {
    return names("random", "greedy", "strong");
}

struct State {
    static constexpr std::string_view name = "skirmish";
    Table table;
    Options options;
    std::vector<Man> men;
    Battle battle;
    Campaign campaign;
    /// None for a side that a person plays.
    BySide<std::optional<Level>> computer;

    static void rosters(auto visit) { visit(&State::men); }
    static void fields(auto field) {
        field("table", &State::table, {.required = true});
        field("options", &State::options);
        field("men", &State::men, {.longest = max_pieces});
        field("battle", &State::battle);
        field("campaign", &State::campaign);
        field("computer", &State::computer);
    }
};

/// Refuses a mission without its goals, or a deed without its path.
Result<> check_sound(const State& state);

int magazine_of(Weapon weapon, const Options& options);

Strength strength_of(const State& state, Side side);

/// For `sight_conditions_of`.
std::vector<Point> places_lain_in(const State& state);

/// Patrols are chosen blind, and deploy so in fog or against the computer. A battle that is over has no fog.
Fog fog_in(const State& state);

/// Adds to the battle's map, unless the man is one whom the host has hidden.
void note_deed(Battle& battle, const Man& man, Deed::Kind kind, std::vector<Point> path);

/// Who may hear a side's totals: both, unless there is fog or that would give away a hidden man.
Audience audience_of(const State& state, Side side);

Result<const Man*> living_man(const State& state, const PieceId& id);

/// Whether players are guessing ranges, so that no screen may measure for them.
inline bool bars_measuring(const State& state) {
    return state.options.by_eye && state.battle.stage != Stage::free_play &&
           state.battle.stage != Stage::over;
}

/// Reports an event whose working gives a range away. While ranges are guessed, that is the umpire's alone.
void report_by_eye(const State& state, Event event, Play& play);

} // namespace sandtable::skirmish
