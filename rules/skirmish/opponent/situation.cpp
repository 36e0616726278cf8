#include "rules/skirmish/opponent/situation.hpp"

#include "rules/skirmish/ending.hpp"
#include "rules/skirmish/grenade.hpp"

#include <cmath>

namespace sandtable::skirmish::opponent {
namespace {

/// So many turns with no wound wear all caution away, so that the computer attacks a side that sits tight.
constexpr int patience = 5;
/// In a campaign, no burst is more than this part of a magazine.
constexpr int sparing_part = 5;

constexpr auto falling_chances = [] {
    std::array<double, full_ce + 1> chances{};
    for (int ce = 1; ce <= full_ce; ++ce) {
        for (int roll = 1; roll <= 100; ++roll) {
            chances.at(ce) += reaction_to(ce, roll) == Reaction::carries_on ? 0 : 0.01;
        }
    }
    return chances;
}();

int margin_of(const Strength& patrol) {
    return break_loss(patrol.starting_ce) - patrol.lost();
}

} // namespace

Situation::Situation(const State& known, Side own_side, const Weights& own_weights)
    : state(known), side(own_side), weights(own_weights), survey(Survey::of(known)) {
    for (const Man& man : state.men) {
        if (!man.is_dead() && man.side != Side::neutral) {
            (man.side == side ? friends : enemies).push_back(&man);
        }
    }
    const int margin = std::min(margin_of(strength_of(state, side)), margin_of(supposed_enemy(state, side)));
    turns_left = std::clamp(margin / weights.loss_a_turn, 0.3, 4.0);

    const int quiet = state.battle.quiet_turns;
    const double worn = quiet / std::min<double>(patience, state.options.stalemate_turns / 2.0);
    caution = weights.caution * std::max(0.0, 1 - worn);
    progress = weights.progress * (1 + std::min(quiet, patience));
}

double Situation::worth_of(int ce) const {
    if (ce <= 0) {
        return 0;
    }
    const double fitness = 1 - weights.frailty * (full_ce - ce) / full_ce;
    const double bled = ce <= bleeding_ce ? std::min<double>(ce, weights.bleeding) : 0;
    return ce - bled + weights.life * turns_left * fitness;
}

double Situation::loss_worth(int ce, int loss, Hand hand) const {
    if (loss == 0) {
        return 0;
    }
    const int left = std::max(0, ce - loss);
    const bool drops = hand == Hand::pin_out && state.options.grenades_drop;
    const double fall = drops ? worth_of(left) : weights.knock_down;
    return worth_of(ce) - worth_of(left) + falling_chances.at(left) * fall;
}

Worth Situation::worth_against(int ce, Hand hand) const {
    Worth worth;
    const int die = state.options.wound_die;
    for (int first = 1; first <= die; ++first) {
        for (int second = 1; second <= die; ++second) {
            worth.hit += loss_worth(ce, WoundDice{first, second}.loss(), hand) / (die * die);
        }
    }
    int losses = 0;
    for (Length off; off < blast_radius; off = off + inches(0.5)) {
        worth.blast += loss_worth(ce, blast_loss(off), hand);
        losses += blast_loss(off);
    }
    worth.blast /= losses;
    return worth;
}

int Situation::pending_loss(const Man& man, Point at) const {
    int loss = 0;
    for (const DroppedGrenade& grenade : state.battle.dropped) {
        loss += blast_loss(std::max(Length(), distance(grenade.at, at) - man.base.width / 2));
    }
    return std::min(loss, man.ce);
}

int Situation::burst(Weapon weapon, int loaded, int chance) const {
    const int magazine = magazine_of(weapon, state.options);
    // A round adds the same whenever it is fired, so he shares them among the shots that he has to come. But
    // if the rounds count for more than the shot itself, it pays to fire them all and load again.
    const int shots_to_come = 1 + static_cast<int>(std::lround(weights.shots_a_turn * turns_left));
    const int share = chance < magazine ? loaded : loaded / shots_to_come;
    const int most = state.campaign.is_on() ? magazine / sparing_part : magazine;
    return std::min(loaded, std::max(1, std::min({share, most, 101 - chance})));
}

Seed Situation::seed() const {
    std::uint64_t bits = state.table.map->features.size();
    const auto stir = [&](double number) { bits = bits * 1'000'003 + std::llround(number * 16); };
    stir(state.battle.phase_number());
    for (const Man* man : friends) {
        stir(man->at.x);
        stir(man->at.y);
        stir(man->ce);
        stir(man->actions);
    }
    return Seed(bits);
}

Strength supposed_enemy(const State& state, Side side) {
    Strength enemy = strength_of(state, enemy_of(side));
    const auto seen = std::ranges::count(state.men, enemy_of(side), &Man::side);
    if (state.options.fog || enemy.men == 0) {
        for (auto unseen = static_cast<int>(patrol_size) - seen; unseen > 0; --unseen) {
            enemy.add(Man());
        }
    }
    return enemy;
}

bool is_armed(const Man& man) {
    return man.rounds_loaded() + man.spare + man.grenades > 0;
}

} // namespace sandtable::skirmish::opponent
