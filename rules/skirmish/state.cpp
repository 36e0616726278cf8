#include "rules/skirmish/state.hpp"

#include "engine/data/text.hpp"

namespace sandtable::skirmish {

Result<> check_sound(const State& state) {
    const Battle& battle = state.battle;
    if (const std::size_t goals =
            row_for(std::array<std::size_t, 6>{0, 1, 1, most_goals, 1, 0}, battle.mission.kind);
        battle.mission.goals.size() != goals) {
        return refuse("the mission '{}' must have {}", name_of(battle.mission.kind),
                      counted(static_cast<int>(goals), "goal"));
    }
    return std::ranges::all_of(battle.deeds, [](const Deed& deed) { return !deed.path.empty(); })
               ? Result<>()
               : refuse("every deed of a battle must have a path");
}

int magazine_of(Weapon weapon, const Options& options) {
    return row_for(std::array{10, options.smg_magazine, options.revolver_magazine}, weapon);
}

Strength strength_of(const State& state, Side side) {
    Strength strength = state.battle.patrols[side].in_fog;
    for (const Man& man : state.men) {
        if (man.side == side) {
            strength.add(man);
        }
    }
    return strength;
}

std::vector<Point> places_lain_in(const State& state) {
    std::vector<Point> places;
    for (const Man& man : state.men) {
        if (man.is_lying()) {
            places.push_back(man.at);
        }
    }
    return places;
}

Fog fog_in(const State& state) {
    const Stage stage = state.battle.stage;
    const bool has_computer = state.computer.red || state.computer.blue;
    if (stage == Stage::muster || (stage == Stage::deployment && (state.options.fog || has_computer))) {
        return Fog::blind;
    }
    return state.options.fog && stage != Stage::over ? Fog::by_sight : Fog::none;
}

void note_deed(Battle& battle, const Man& man, Deed::Kind kind, std::vector<Point> path) {
    // More would make a map that nobody could read.
    constexpr std::size_t most_deeds = 2000;
    if (battle.is_on() && !man.hidden && battle.deeds.size() < most_deeds) {
        battle.deeds.push_back({kind, man.id, man.side, battle.turn, std::move(path)});
    }
}

Audience audience_of(const State& state, Side side) {
    const bool hides =
        std::ranges::any_of(state.men, [&](const Man& man) { return man.side == side && man.hidden; });
    return hides || fog_in(state) != Fog::none ? own_audience(side) : Audience::all();
}

Result<const Man*> living_man(const State& state, const PieceId& id) {
    const Man* man = find_piece(state.men, id);
    if (!man) {
        return refuse("there is no man {}", in_quotes(id.text));
    }
    if (man->is_dead()) {
        return refuse("{} is dead", man->label());
    }
    return man;
}

void report_by_eye(const State& state, Event event, Play& play) {
    std::vector<std::string> secret =
        bars_measuring(state) ? std::exchange(event.working, {}) : std::vector<std::string>();
    play.report(std::move(event));
    if (!secret.empty()) {
        play.report({.text = "For the umpire's eyes", .working = std::move(secret)});
    }
}

} // namespace sandtable::skirmish
