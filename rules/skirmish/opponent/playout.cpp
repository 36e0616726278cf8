#include "rules/skirmish/opponent/playout.hpp"

#include "rules/skirmish/action_factors.hpp"
#include "rules/skirmish/ending.hpp"
#include "rules/skirmish/grenade.hpp"
#include "rules/skirmish/turn.hpp"

#include <cmath>

namespace sandtable::skirmish::opponent {
namespace {

class Playout {
public:
    Playout(const Fight& fight, const Script& script, Luck luck, bool swaps_initiative)
        : fight_(fight), situation_(*fight.situation), weights_(situation_.weights), state_(situation_.state),
          script_(script), luck_(luck), swaps_initiative_(swaps_initiative), turn_(state_.battle.turn),
          first_(state_.battle.first), score_(score_of(state_.battle.mission)) {}

    float play() {
        const Side us = situation_.side;
        if (script_.first) {
            act(us, *script_.first);
            fight_.ours().fighters[script_.first->man].detour = script_.detour;
            if (script_.then && !has_found_someone_) {
                act(us, *script_.then);
            }
            play_phase(us);
        }
        if (us == first_) {
            play_phase(enemy_of(us));
        }
        if (!state_.battle.dropped.empty()) {
            burst(luck_, [&](const Fighter& victim) {
                const int loss = situation_.pending_loss(victim.spot);
                return Losses{loss, loss};
            });
        }
        const int last_turn = turn_ + weights_.playout_turns - 1;
        for (close_phase(); weight_ > 0 && (fight_.phase_number % 2 == 1 || turn_ < last_turn);
             close_phase()) {
            open_phase();
            play_phase(first_);
            play_phase(enemy_of(first_));
        }
        return worth_;
    }

private:
    void credit(Side side, float worth) { worth_ += (side == situation_.side ? worth : -worth) * weight_; }

    /// With that chance.
    void win(Side side, float chance = 1) {
        credit(side, weights_.victory * chance);
        weight_ *= 1 - chance;
    }

    void open_phase() {
        const bool opens_turn = ++fight_.phase_number % 2 == 1;
        if (opens_turn) {
            ++turn_;
            weight_ *= weights_.playout_fade;
            is_wounded_ = {};
            Luck dice = luck_.of(turn_);
            BySide<int> die{dice.roll(10), dice.roll(10)};
            die = swaps_initiative_ ? BySide<int>{die.blue, die.red} : die;
            const Side higher = die.red > die.blue ? Side::red : Side::blue;
            first_ = die.red == die.blue ? enemy_of(first_) : higher;
            for (const Side side : both_sides) {
                Team& team = fight_.teams[side];
                team.af_to_come = af_for_phase(2, die[side], team.strength.men);
                team.af = af_for_phase(1, die[side], team.strength.men);
            }
        }
        for (const Side side : both_sides) {
            Team& team = fight_.teams[side];
            team.af = opens_turn ? team.af : team.af_to_come;
            for (Fighter& fighter : team.men()) {
                fighter.actions =
                    opens_turn || state_.options.limit_is_per_phase ? actions_a_man : fighter.actions;
            }
        }
    }

    void play_phase(Side side) {
        const Team& team = fight_.teams[side];
        if (team.af <= 0 || weight_ == 0) {
            return;
        }
        const bool is_ours = side == situation_.side;
        const Temper temper = is_ours ? script_.temper : Temper();
        const Men holding = is_ours && turn_ == state_.battle.turn ? script_.holding : Men();
        Tactician tactician(fight_, side, temper);
        std::array<std::optional<Action>, team_size> choices;
        for (Men stale = Men().set(); team.af > 0 && weight_ > 0;) {
            for (int man = 0; man < team.size; ++man) {
                choices[man] = stale[man] ? tactician.best_action_of(man, !holding[man]) : choices[man];
            }
            const std::optional<Action> best = *std::ranges::max_element(
                choices, {}, [](const std::optional<Action>& choice) { return choice ? choice->gain : 0; });
            if (!best) {
                return;
            }
            stale = Men().set(best->man);
            if (act(side, *best)) {
                tactician = Tactician(fight_, side, temper);
                stale.set();
            } else {
                tactician.follow(best->man);
                stale |= bound_for(*best, choices);
            }
        }
    }

    /// Those who meant to move to the place that has just been taken.
    static Men bound_for(const Action& taken, std::span<const std::optional<Action>> choices) {
        Men men;
        for (std::size_t man = 0; man < choices.size() && taken.kind == Kind::move; ++man) {
            men[man] = choices[man] && choices[man]->kind == Kind::move && choices[man]->to == taken.to;
        }
        return men;
    }

    /// True if the side must think again: an enemy has been found, or has fallen.
    bool act(Side side, const Action& action) {
        const Fighter& fighter = fight_.teams[side].fighters[action.man];
        const Spot from = fighter.spot;
        has_found_someone_ = fight_.take(side, action);
        const Luck luck =
            luck_.of(turn_).of(static_cast<int>(side) * team_size + action.man).of(fighter.actions);
        if (action.kind == Kind::move) {
            const float gained =
                fight_.way_left(fighter.errand, from) - fight_.way_left(fighter.errand, action.to);
            credit(side,
                   gained * (side == situation_.side ? weights_.own_progress : weights_.enemy_progress));
        } else if (action.kind == Kind::fire) {
            return shoot(side, action, luck);
        } else if (action.kind == Kind::lob) {
            credit(side, -weights_.grenade / 2);
            return action.target && lob(side, action, luck);
        }
        return has_found_someone_;
    }

    bool shoot(Side side, const Action& action, Luck luck) {
        Fighter& target = fight_.teams[enemy_of(side)].fighters[*action.target];
        credit(side, 0.01F * static_cast<float>(action.chance) * situation_.hit_worth(target.ce) *
                         fight_.stake_of(enemy_of(side), target));
        if (luck.roll(100) > action.chance) {
            return false;
        }
        const int first = luck.roll(state_.options.wound_die);
        const int loss = first * luck.roll(state_.options.wound_die);
        return wound(enemy_of(side), target, loss, luck.roll(100));
    }

    bool lob(Side side, const Action& action, Luck luck) {
        Survey& survey = situation_.survey();
        const Fighter& thrower = fight_.teams[side].fighters[action.man];
        // Our first throw is at where we take him to be, and in this picture he may be elsewhere.
        const Spot aim = action.to;
        const Line line = survey.line(aim, thrower.spot);
        const bool is_blind = !line.has_sight(false, thrower.is_lying());
        const auto pips = [&luck] {
            const int first = luck.roll(10);
            return first - luck.roll(10);
        };
        const int scatter = pips();
        const Point landing = landing_of({survey.at(thrower.spot), survey.at(aim)},
                                         spread_of(state_.options, is_blind, false), scatter, pips());
        burst(luck, [&](const Fighter& victim) {
            const Point at = survey.at(victim.spot);
            const float open = survey.is_indoors(victim.spot) ? through_walls : 1;
            const int loss = blast_loss(std::max(Length(), distance(at, landing) - inches(0.5)));
            return Losses{
                static_cast<int>(open * survey.blast_of(is_blind, line.range).loss_at(at - survey.at(aim))),
                luck.share() < open ? loss : 0};
        });
        return true;
    }

    struct Losses {
        int mean = 0;
        int rolled = 0;
    };

    /// All its wounds are scored before any is dealt, as the first may end the battle.
    template <class LossesOf>
    void burst(Luck luck, LossesOf losses_of) {
        BySide<std::array<int, team_size>> rolled;
        for (const Side side : both_sides) {
            for (int man = 0; man < fight_.teams[side].size; ++man) {
                const Fighter& victim = fight_.teams[side].fighters[man];
                const Losses losses = victim.is_alive() ? losses_of(victim) : Losses();
                rolled[side][man] = losses.rolled;
                credit(enemy_of(side), losses.mean > 0 ? situation_.loss_worth(victim.ce, losses.mean) *
                                                             fight_.stake_of(side, victim)
                                                       : 0);
            }
        }
        for (const Side side : both_sides) {
            for (int man = 0; man < fight_.teams[side].size; ++man) {
                wound(side, fight_.teams[side].fighters[man], rolled[side][man], luck.of(man).roll(100));
            }
        }
    }

    /// True if he falls.
    bool wound(Side side, Fighter& fighter, int loss, int reaction_roll) {
        if (loss == 0 || !fighter.is_alive()) {
            return false;
        }
        is_wounded_[side] = true;
        lose(side, fighter, loss);
        const Reaction reaction = reaction_to(fighter.ce, reaction_roll);
        if (reaction == Reaction::carries_on) {
            return false;
        }
        fighter.pose = reaction == Reaction::face_up ? Pose::face_up : Pose::face_down;
        fighter.rises_in = fight_.phase_number + (reaction == Reaction::face_up ? 1 : 2);
        if (fighter.hand == Hand::pin_out && state_.options.grenades_drop) {
            fighter.hand = Hand::empty;
            credit(enemy_of(side), fighter.is_alive() ? situation_.loss_worth(fighter.ce, full_ce) : 0);
            lose(side, fighter, full_ce);
        }
        return true;
    }

    void lose(Side side, Fighter& fighter, int loss) {
        if (!fighter.is_alive()) {
            return;
        }
        Strength& strength = fight_.teams[side].strength;
        strength.ce -= std::min(loss, fighter.ce);
        fighter.ce -= std::min(loss, fighter.ce);
        strength.men -= fighter.is_alive() ? 0 : 1;
        if (is_broken(strength) || (fighter.is_courier && !fighter.is_alive())) {
            win(enemy_of(side));
        }
    }

    void close_phase() {
        for (const Side side : both_sides) {
            for (Fighter& fighter : fight_.teams[side].men()) {
                if (fighter.ce <= bleeding_ce) {
                    lose(side, fighter, bleeding_loss);
                }
            }
        }
        if (fight_.phase_number % 2 == 0) {
            std::ranges::for_each(both_sides, [&](Side side) { test_nerve(side); });
            score_the_turn();
        }
    }

    void test_nerve(Side side) {
        const Team& team = fight_.teams[side];
        const Strength& patrol = team.strength;
        if (is_wounded_[side] && state_.options.nerve_tests &&
            patrol.lost() > steady_loss(patrol.starting_ce)) {
            const bool has_leader = std::ranges::any_of(
                team.men(), [](const Fighter& man) { return man.is_leader && man.is_alive(); });
            win(enemy_of(side), 1 - 0.01F * static_cast<float>(nerve_chance(patrol.ce, patrol.starting_ce,
                                                                            has_leader, state_.options)));
        }
    }

    void score_the_turn() {
        const Mission& mission = state_.battle.mission;
        Presence presence;
        for (const Side side : both_sides) {
            for (const Fighter& fighter : fight_.teams[side].men()) {
                if (fighter.is_alive() && !fighter.is_down()) {
                    add_presence(presence, state_, side, situation_.survey().at(fighter.spot),
                                 fighter.is_courier);
                }
            }
        }
        const BySide<int> before = score_.points;
        const std::optional<Verdict> verdict = judge(situation_.terms, presence, turn_, score_);
        for (const Side side : mission.exists() ? both_sides : std::span<const Side>()) {
            credit(side, weights_.scoring * static_cast<float>(score_.points[side] - before[side]) /
                             static_cast<float>(situation_.terms.needed));
        }
        if (verdict && verdict->winner != Side::neutral) {
            // Such a win comes with no wounds to its credit.
            credit(verdict->winner, weights_.victory);
            win(verdict->winner);
        }
    }

    Fight fight_;
    const Situation& situation_;
    const Weights& weights_;
    const State& state_;
    const Script& script_;
    Luck luck_;
    bool swaps_initiative_;
    int turn_;
    Side first_;
    Score score_;
    BySide<bool> is_wounded_;
    bool has_found_someone_ = false;
    float worth_ = 0;
    /// What anything still to come counts for. It is nothing once the battle is over.
    float weight_ = 1;
};

} // namespace

float played_out(const Fight& fight, const Script& script, Luck luck, bool swaps_initiative) {
    return Playout(fight, script, luck, swaps_initiative).play();
}

} // namespace sandtable::skirmish::opponent
