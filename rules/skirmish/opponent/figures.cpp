#include "rules/skirmish/opponent/figures.hpp"

#include "rules/skirmish/exposure.hpp"
#include "rules/skirmish/opponent/levels.hpp"
#include <set>

namespace sandtable::skirmish {
namespace {

void add_deeds(Figures& figures, const State& state) {
    std::map<PieceId, const Deed*> latest;
    std::set<PieceId> moved;
    for (const Deed& deed : state.battle.deeds) {
        const Deed* last = std::exchange(latest[deed.by], &deed);
        if (deed.kind == Deed::Kind::move) {
            moved.insert(deed.by);
            ++figures.moves;
            figures.steps_back += last && opponent::is_step_back(*last, deed.path.back(), deed.turn) ? 1 : 0;
        } else if (deed.kind != Deed::Kind::lob) {
            figures.shots.push_back((distance(deed.path.front(), deed.path.back()) - Shape().width).units());
        } else {
            figures.throws.push_back(
                (distance(deed.path.front(), deed.path.back()) - Shape().width / 2).units());
        }
    }
    figures.men += static_cast<int>(state.men.size());
    figures.men_unmoved += static_cast<int>(state.men.size() - moved.size());
}

} // namespace

void Figures::add_battle(const State& state) {
    const Battle& battle = state.battle;
    add_deeds(*this, state);
    for (const Casualty& casualty : battle.casualties) {
        if (casualty.cause == Cause::bullet) {
            harm_by_fire[static_cast<std::size_t>(find_piece(state.men, *casualty.by)->weapon)] +=
                casualty.loss;
        }
        harm_by_grenades += casualty.cause == Cause::grenade ? casualty.loss : 0;
    }
    turns.push_back(battle.turn);
    over_in_turn_1 += battle.turn == 1 ? 1 : 0;
    ended_by_choice += battle.verdict->ending == Ending::retreated ? 1 : 0;
    const Mission& mission = battle.mission;
    const bool has_attacker = mission.exists() && mission.kind != Mission::Kind::clash;
    ++missions[mission.kind].battles;
    missions[mission.kind].attacker +=
        battle.verdict->winner == (has_attacker ? mission.attacker : Side::red) ? 1 : 0;
}

void Figures::add_turn(const State& state) {
    for (const Man& man : state.men) {
        man_turns += man.is_dead() ? 0 : 1;
        turns_in_the_open +=
            !man.is_dead() && !man.is_lying() && watchers_of(state, man, man.at).in_the_open > 0 ? 1 : 0;
    }
}

void Figures::add(const Figures& more) {
    for (int Figures::*const count :
         {&Figures::actions, &Figures::moves, &Figures::steps_back, &Figures::idle_af,
          &Figures::turns_in_the_open, &Figures::man_turns, &Figures::men, &Figures::men_unmoved,
          &Figures::harm_by_grenades, &Figures::over_in_turn_1, &Figures::ended_by_choice,
          &Figures::short_of_rounds, &Figures::short_of_grenades}) {
        this->*count += more.*count;
    }
    std::ranges::copy(more.turns, std::back_inserter(turns));
    std::ranges::copy(more.shots, std::back_inserter(shots));
    std::ranges::copy(more.throws, std::back_inserter(throws));
    std::ranges::transform(harm_by_fire, more.harm_by_fire, harm_by_fire.begin(), std::plus());
    for (const auto& [kind, wins] : more.missions) {
        missions[kind].battles += wins.battles;
        missions[kind].attacker += wins.attacker;
    }
}

} // namespace sandtable::skirmish
