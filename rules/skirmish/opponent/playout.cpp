#include "rules/skirmish/opponent/playout.hpp"

#include "rules/skirmish/action_factors.hpp"
#include "rules/skirmish/ending.hpp"
#include "rules/skirmish/grenade.hpp"
#include "rules/skirmish/opponent/luck.hpp"
#include "rules/skirmish/opponent/party.hpp"
#include "rules/skirmish/turn.hpp"

namespace sandtable::skirmish::opponent {

class Playouts::Playout {
public:
    Playout(const Playouts& playouts, const Fight& fight)
        : playouts_(playouts), situation_(playouts.situation_), options_(situation_.state.options),
          ours_(situation_, fight.ours, strength_of(situation_.state, situation_.side)),
          theirs_(situation_, fight.theirs, supposed_enemy(situation_.state, situation_.side)),
          phase_number_(situation_.state.battle.phase_number()),
          we_act_first_(situation_.state.battle.first == situation_.side) {
        ours_.af = 0;
        for (Party* party : {&ours_, &theirs_}) {
            std::ranges::for_each(party->men, [&](Actor& man) { appraise(man); });
        }
    }

    double play(std::span<const Action> attacks, int number) {
        luck_ = Luck(playouts_.seed_).of(number);
        for (const Action& attack : attacks) {
            make_planned(attack);
        }
        if (const Battle& battle = situation_.state.battle; battle.is_on()) {
            finish_turn(battle.phase);
        }
        for (int turn = 0; turn < situation_.weights.playout_turns && counts_ > 0; ++turn) {
            counts_ *= situation_.weights.playout_fade;
            open_turn(luck_.of(-2 - turn));
            finish_turn(1);
        }
        return worth_;
    }

private:
    bool is_ours(const Party& party) const { return &party == &ours_; }
    Party& enemy_of(const Party& party) { return is_ours(party) ? theirs_ : ours_; }

    void score(const Party& party, double worth) {
        worth_ += counts_ * (is_ours(party) ? worth : -situation_.caution * worth);
    }

    /// A chance of the end is not rolled for: the rest of the playout counts for that much less.
    void lose(const Party& party, double chance) {
        worth_ += counts_ * chance * (is_ours(party) ? -1 : 1) * situation_.weights.victory;
        counts_ *= 1 - chance;
    }

    void appraise(Actor& man) const {
        const auto& worths = man.hand == Hand::pin_out ? playouts_.pin_out_worths_ : playouts_.worths_;
        man.worth = worths[std::max(0, man.ce - man.pending_loss)];
    }

    void open_turn(Luck luck) {
        const int our_die = luck.roll(10);
        const int their_die = luck.roll(10);
        ours_.open_turn(our_die);
        theirs_.open_turn(their_die);
        we_act_first_ = our_die == their_die ? !we_act_first_ : our_die > their_die;
    }

    void finish_turn(int phase) {
        for (; phase <= 2 && counts_ > 0; ++phase, ++phase_number_) {
            act(we_act_first_ ? ours_ : theirs_);
            act(we_act_first_ ? theirs_ : ours_);
            close_phase(ours_);
            close_phase(theirs_);
        }
        const double ours_goes = ours_.chance_of_retreat(options_);
        const double theirs_goes = theirs_.chance_of_retreat(options_);
        // If both must go, the weaker does.
        if (ours_.patrol.ce < theirs_.patrol.ce) {
            lose(ours_, ours_goes);
            lose(theirs_, theirs_goes);
        } else {
            lose(theirs_, theirs_goes);
            lose(ours_, ours_goes);
        }
    }

    void close_phase(Party& party) {
        for (Actor& man : party.men) {
            const int bled = man.ce <= bleeding_ce ? bleeding_loss : 0;
            if (const int loss = std::min(man.ce, std::exchange(man.pending_loss, 0) + bled); loss > 0) {
                take_loss(party, man, loss);
            }
        }
        party.af = std::exchange(party.af_to_come, 0);
        if (options_.limit_is_per_phase) {
            party.renew_actions();
        }
    }

    void act(Party& party) {
        const double idle_af = is_ours(party) ? 0 : situation_.weights.idle_af;
        std::array<Intent, team_size> intents;
        for (bool is_stale = true; party.af > 0 && counts_ > 0; --party.af) {
            for (int man = 0; man < party.team->size && (is_stale || party.af == 1); ++man) {
                intents[man] = party.intent_of(man, enemy_of(party), phase_number_);
            }
            const auto man =
                static_cast<int>(std::ranges::max_element(intents, {}, &Intent::rate) - intents.begin());
            if (intents[man].rate <= idle_af) {
                score(party, party.af * idle_af);
                return;
            }
            const int enemy_ce = enemy_of(party).patrol.ce;
            work_at(party, man, intents[man]);
            is_stale = enemy_of(party).patrol.ce != enemy_ce;
            intents[man] = party.intent_of(man, enemy_of(party), phase_number_);
        }
    }

    void work_at(Party& party, int man, const Intent& intent) {
        Actor& actor = party.men[man];
        --actor.actions;
        if (actor.actions_to_rise > 0) {
            --actor.actions_to_rise;
        } else if (intent.is_grenade) {
            actor.hand = row_for(std::array{Hand::grenade, Hand::pin_out, Hand::empty}, actor.hand);
            appraise(actor);
            if (actor.hand == Hand::empty) {
                --actor.grenades;
                lob(party, man, intent);
            }
        } else if (actor.loaded == 0) {
            actor.loaded = std::min(actor.spare, magazine_of(party.team->men[man].weapon, options_));
            actor.spare -= actor.loaded;
        } else {
            actor.loaded -= std::min(actor.loaded, party.team->threats[man][intent.target].rounds);
            fire(party, man, intent, party.chance_to_hit(man, enemy_of(party), intent.target));
        }
    }

    /// If its target has been hurt since the plan was made, the man thinks again.
    void make_planned(const Action& attack) {
        const bool stands = theirs_.team->men[attack.target].ce == theirs_.men[attack.target].ce;
        const Intent planned{attack.worth, attack.target};
        if (attack.kind == Action::Kind::lob) {
            lob(ours_, attack.man, stands ? planned : ours_.best_throw(attack.man, theirs_));
        } else if (stands) {
            fire(ours_, attack.man, planned, attack.chance);
        } else {
            const Intent shot = ours_.best_shot(attack.man, theirs_);
            fire(ours_, attack.man, shot, ours_.chance_to_hit(attack.man, theirs_, shot.target));
        }
    }

    /// A man's nth attack has the same dice whenever he makes it.
    Luck luck_for(Party& party, int man) const {
        return luck_.of((party.men[man].attacks++ * team_size + man) * 2 + (is_ours(party) ? 0 : 1));
    }

    void fire(Party& party, int man, const Intent& shot, int chance) {
        score(party, shot.worth);
        if (Luck luck = luck_for(party, man); luck.roll(100) <= chance) {
            const WoundDice thrown{luck.roll(options_.wound_die), luck.roll(options_.wound_die)};
            wound(enemy_of(party), shot.target, thrown.loss(), luck);
        }
    }

    /// What shields the target is taken to shield his neighbours too.
    void lob(Party& party, int man, const Intent& lob) {
        score(party, lob.worth);
        Survey& survey = situation_.survey;
        Party& enemy = enemy_of(party);
        const Spot from = party.team->men[man].spot;
        const Spot to = enemy.team->men[lob.target].spot;
        Luck luck = luck_for(party, man);
        const int over = luck.roll(10);
        const auto overshoot = survey.line(from, to).lob.overshoot(over - luck.roll(10), options_);
        if (!overshoot) {
            return;
        }
        const Point burst =
            survey.at(to) + glm::normalize(survey.at(to) - survey.at(from)) * overshoot->units();
        for (int each = 0; each < enemy.team->size; ++each) {
            wound(enemy, each, loss_at(distance(burst, enemy.team->men[each].at)), luck);
        }
    }

    void wound(Party& party, int target, int loss, Luck& luck) {
        Actor& man = party.men[target];
        if (loss == 0 || man.ce == 0) {
            return;
        }
        party.is_wounded = true;
        const int left = std::max(0, man.ce - loss);
        if (const Reaction reaction = reaction_to(left, luck.roll(100)); reaction != Reaction::carries_on) {
            man.actions_to_rise = reaction == Reaction::face_up ? 1 : 2;
            man.rises_in = phase_number_ + man.actions_to_rise;
            man.has_fallen = true;
            if (man.hand == Hand::pin_out && options_.grenades_drop) {
                man.hand = Hand::empty;
                man.pending_loss = loss_at(Length());
            }
        }
        take_loss(party, man, man.ce - left);
    }

    void take_loss(Party& party, Actor& man, int loss) {
        man.ce -= loss;
        party.patrol.ce -= loss;
        appraise(man);
        if (is_broken(party.patrol)) {
            lose(party, 1);
        }
    }

    const Playouts& playouts_;
    const Situation& situation_;
    const Options& options_;
    Party ours_;
    Party theirs_;
    int phase_number_;
    bool we_act_first_;
    Luck luck_{0};
    /// How much what happens now counts: less as the turns go by, and nothing once the battle is over.
    double counts_ = 1;
    double worth_ = 0;
};

Playouts::Playouts(const Situation& situation) : situation_(situation), seed_(situation.seed().bits()) {
    for (int ce = 1; ce <= full_ce; ++ce) {
        worths_[ce] = situation.worth_against(ce, Hand::empty);
        pin_out_worths_[ce] = situation.worth_against(ce, Hand::pin_out);
    }
}

double Playouts::worth(const Fight& fight, std::span<const Action> attacks, int first, int count) const {
    const Playout start(*this, fight);
    double sum = 0;
    for (int number = first; number < first + count; ++number) {
        sum += Playout(start).play(attacks, number);
    }
    return sum;
}

} // namespace sandtable::skirmish::opponent
