#include "rules/skirmish/opponent/situation.hpp"

#include "rules/skirmish/fire.hpp"
#include "rules/skirmish/grenade.hpp"
#include "rules/skirmish/muster.hpp"
#include <cmath>

namespace sandtable::skirmish::opponent {

Situation::Situation(const State& known, Side own_side, const Weights& own_weights, Point around)
    : state(known), side(own_side), weights(own_weights), terms(terms_of(known)),
      survey_(Survey::borrow(known, around)) {
    const int sides = state.options.wound_die;
    for (int ce = 1; ce <= full_ce; ++ce) {
        for (int face = 0; face < sides * sides; ++face) {
            hit_worths_[ce] +=
                loss_worth(ce, (1 + face / sides) * (1 + face % sides)) / static_cast<float>(sides * sides);
        }
    }
    for (std::size_t weapon = 0; weapon < factors_.size(); ++weapon) {
        const auto kind = static_cast<Weapon>(weapon);
        const float shots = kind == Weapon::smg ? weights.smg_bursts_a_magazine : weights.shots_a_magazine;
        bursts_[weapon] =
            static_cast<int>(std::ceil(static_cast<float>(magazine_of(kind, state.options)) / shots));
        if (state.campaign.is_on()) {
            // As the stores dwindle, rounds are hoarded.
            const int shots_to_come = kind == Weapon::smg ? 6 : 70;
            bursts_[weapon] =
                std::min(bursts_[weapon], 1 + stores_to_draw_on(state, side).rounds(kind) / shots_to_come);
        }
        for (std::size_t pose = 0; pose < factors_[weapon].size(); ++pose) {
            for (const bool concealed : {false, true}) {
                factors_[weapon][pose][concealed ? 1 : 0] =
                    total_of(hit_sum(kind, {}, 0, {static_cast<Pose>(pose), concealed}, state.options));
            }
        }
    }
}

float Situation::loss_worth(int ce, int loss) const {
    if (loss >= ce) {
        return static_cast<float>(ce) + weights.life;
    }
    const float falls = loss > 0 ? 1 - static_cast<float>(ce - loss) / full_ce : 0;
    return static_cast<float>(loss) + falls * weights.knock_down;
}

int Situation::pending_loss(Spot spot) const {
    int loss = 0;
    for (const DroppedGrenade& grenade : state.battle.dropped) {
        const Footprint base = footprint_of({}, survey().at(spot), {});
        const bool is_shielded =
            state.options.walls_shield &&
            sight_between(blast_conditions_of(state), grenade.at, base).sight == Sight::blocked;
        loss += is_shielded ? 0 : blast_loss(gap_between(footprint_of(grenade.at), base).length);
    }
    return loss;
}

Luck Situation::luck() const {
    return Luck(static_cast<std::uint64_t>(state.battle.mission.seed))
        .of(static_cast<int>(state.campaign.battles.size()))
        .of(state.battle.turn)
        .of(state.battle.patrols[side].die)
        .of(static_cast<int>(side));
}

bool is_armed(const Man& man) {
    return man.rounds_loaded() + man.spare + man.grenades > 0;
}

} // namespace sandtable::skirmish::opponent
