#include "rules/skirmish/secrecy.hpp"
#include "rules/skirmish/sightings.hpp"

namespace sandtable::skirmish {
namespace {

bool is_in_fog(const State& state, const Man& man, Viewer viewer) {
    return state.battle.is_on() && !man.hidden && !man.audience().includes(viewer);
}

/// Each patrol's strength is announced as the battle begins. After that he is as he was last seen.
void add_as_last_known(Strength& strength, const Battle& battle, const Man& man, Viewer viewer) {
    const int starting_ce = man.tally.starting_ce.value_or(man.ce);
    const LastSeen* last = last_seen_by(battle, man.id, viewer);
    Man supposed;
    supposed.ce = last ? last->ce : starting_ce;
    supposed.tally = {.starting_ce = starting_ce, .gave_af = !supposed.is_dead()};
    strength.add(supposed);
}

Patrol known_patrol(const State& state, Side side, Viewer viewer) {
    const Patrol& patrol = state.battle.patrols[side];
    if (knows_secrets_of(side, viewer)) {
        return patrol;
    }
    Patrol part{.zone = patrol.zone,
                .deployed = patrol.deployed,
                .die = patrol.die,
                .extra_af = state.options.fog ? 0 : patrol.extra_af,
                .in_fog = patrol.in_fog};
    const bool has_formed = !state.campaign.exists() || state.campaign.platoons[side].has_chosen;
    if (fog_in(state) == Fog::blind && has_formed) {
        constexpr int men = patrol_size;
        part.in_fog = {.men = men, .ce = men * full_ce, .starting_ce = men * full_ce};
    }
    for (const Man& man : state.men) {
        if (man.side == side && is_in_fog(state, man, viewer)) {
            add_as_last_known(part.in_fog, state.battle, man, viewer);
        }
    }
    return part;
}

std::vector<Casualty> known_casualties(const State& known, const State& state, Viewer viewer) {
    const bool is_foggy = fog_in(state) != Fog::none && viewer != Viewer::umpire;
    std::vector<Casualty> casualties;
    for (Casualty casualty : state.battle.casualties) {
        const Man* by = casualty.by ? find_piece(known.men, *casualty.by) : nullptr;
        if (!by || (is_foggy && !knows_secrets_of(by->side, viewer))) {
            casualty.by.reset();
        }
        if (is_foggy ? casualty.audience.includes(viewer) : find_piece(known.men, casualty.man) != nullptr) {
            // Who else saw it would tell a side that it is watched.
            casualty.audience = viewer == Viewer::umpire ? casualty.audience : Audience::all();
            casualties.push_back(std::move(casualty));
        }
    }
    return casualties;
}

int known_quiet_turns(const Battle& battle, std::span<const Casualty> casualties) {
    int last_wound = 0;
    for (const Casualty& casualty : casualties) {
        last_wound =
            casualty.cause != Cause::bleeding && casualty.turn < battle.turn ? casualty.turn : last_wound;
    }
    return std::clamp(battle.turn - 1 - last_wound, 0, 1000);
}

Battle known_battle(const State& known, const State& state, Viewer viewer) {
    const Battle& battle = state.battle;
    Battle part{.stage = battle.stage,
                .turn = battle.turn,
                .phase = battle.phase,
                .first = battle.first,
                .acting = battle.acting,
                .patrols = {known_patrol(state, Side::red, viewer), known_patrol(state, Side::blue, viewer)},
                .mission = battle.mission,
                .quiet_turns = battle.quiet_turns,
                .casualties = known_casualties(known, state, viewer),
                .verdict = battle.verdict};
    if (fog_in(state) != Fog::none && viewer != Viewer::umpire) {
        part.quiet_turns = known_quiet_turns(battle, part.casualties);
    }
    std::ranges::copy_if(battle.dropped, std::back_inserter(part.dropped),
                         [&](const DroppedGrenade& grenade) { return grenade.audience.includes(viewer); });
    std::ranges::copy_if(battle.last_seen, std::back_inserter(part.last_seen),
                         [&](const LastSeen& last) { return last.audience.includes(viewer); });
    std::ranges::copy_if(battle.deeds, std::back_inserter(part.deeds), [&](const Deed& deed) {
        return battle.stage == Stage::over || knows_secrets_of(deed.side, viewer);
    });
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
        if (const Viewer enemy = viewer_of(enemy_of(side));
            man.side == side && is_in_fog(state, man, enemy)) {
            add_as_last_known(strength, state.battle, man, enemy);
        } else if (man.side == side && !man.hidden) {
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
            man.destination.reset();
            man.spare = 0;
            man.grenades = man.hand == Hand::empty ? 0 : 1;
        }
    }
}

} // namespace sandtable::skirmish
