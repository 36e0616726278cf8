#include "rules/skirmish/secrecy.hpp"

namespace sandtable::skirmish {
namespace {

Battle known_battle(const State& known, const State& state, Viewer viewer) {
    const Battle& battle = state.battle;
    Battle part{.stage = battle.stage,
                .turn = battle.turn,
                .phase = battle.phase,
                .first = battle.first,
                .acting = battle.acting,
                .patrols = battle.patrols,
                .quiet_turns = battle.quiet_turns,
                .verdict = battle.verdict};
    std::ranges::copy_if(battle.dropped, std::back_inserter(part.dropped),
                         [&](const DroppedGrenade& grenade) { return grenade.audience.includes(viewer); });
    for (Casualty casualty : battle.casualties) {
        if (casualty.by && !find_piece(known.men, *casualty.by)) {
            casualty.by.reset();
        }
        if (find_piece(known.men, casualty.man)) {
            part.casualties.push_back(std::move(casualty));
        }
    }
    for (const Man& man : state.men) {
        if (battle.stage != Stage::free_play && !man.hidden && !man.audience().includes(viewer)) {
            part.patrols[man.side].in_fog.add(man);
        }
    }
    return part;
}

Campaign known_campaign(const State& state, Viewer viewer) {
    const Campaign& campaign = state.campaign;
    Campaign part{.battles = campaign.battles, .winner = campaign.winner, .conceded = campaign.conceded};
    for (const Side side : both_sides) {
        const Platoon& platoon = campaign.platoons[side];
        part.platoons[side] =
            knows_secrets_of(side, viewer)
                ? platoon
                : Platoon{.name = platoon.name, .men = platoon.men, .has_chosen = platoon.has_chosen};
    }
    return part;
}

} // namespace

Strength announced_strength(const State& state, Side side) {
    Strength strength = state.battle.patrols[side].in_fog;
    for (const Man& man : state.men) {
        if (man.side == side && !man.hidden) {
            strength.add(man);
        }
    }
    return strength;
}

void add_known(State& known, const State& state, Viewer viewer) {
    known.battle = known_battle(known, state, viewer);
    known.campaign = known_campaign(state, viewer);
    known.computer = state.computer;
    for (Man& man : known.men) {
        if (!knows_secrets_of(man.side, viewer)) {
            if (viewer == Viewer::everyone) {
                man.supposed_rounds = magazine_of(man.weapon, state.options);
            }
            man.loaded.reset();
            man.spare = 0;
            man.grenades = man.hand == Hand::empty ? 0 : 1;
        }
    }
}

} // namespace sandtable::skirmish
