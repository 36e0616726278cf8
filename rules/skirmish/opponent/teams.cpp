#include "rules/skirmish/opponent/teams.hpp"

#include "rules/skirmish/action_factors.hpp"
#include "rules/skirmish/deployment.hpp"

namespace sandtable::skirmish::opponent {
namespace {

Length distance_to_nearest(const Man& man, std::span<const Man* const> others) {
    Length nearest(1e9);
    for (const Man* other : others) {
        nearest = std::min(nearest, distance(man.at, other->at));
    }
    return nearest;
}

Fighter fighter_of(const Situation& situation, const Man& man, int ce) {
    return {.man = &man,
            .spot = situation.survey.spot_at(man.at),
            .at = man.at,
            .pose = man.pose,
            .weapon = man.weapon,
            .hand = man.hand,
            .ce = man.ce,
            .loaded = man.rounds_loaded(),
            .spare = man.spare,
            .grenades = man.grenades,
            .actions = actions_left(man),
            .worth = situation.worth_against(ce, Hand::empty),
            .pin_out_worth = situation.worth_against(ce, Hand::pin_out)};
}

/// His ammunition is a secret. He is taken to have the usual kit, less a grenade that has been seen to burst.
Fighter enemy_fighter(const Situation& situation, const Man& man) {
    const State& state = situation.state;
    // No shot is wasted on what a dropped grenade is about to do.
    Fighter fighter = fighter_of(situation, man, man.ce - situation.pending_loss(man, man.at));
    const bool has_thrown = std::ranges::any_of(state.battle.casualties, [&](const Casualty& casualty) {
        return casualty.cause == Cause::grenade && casualty.by == man.id;
    });
    fighter.loaded = fighter.spare = magazine_of(man.weapon, state.options);
    fighter.grenades = man.hand != Hand::empty || !has_thrown ? 1 : 0;
    return fighter;
}

/// As many as are in view, or else a patrol of riflemen.
void add_supposed_enemies(const Situation& situation, Team& team) {
    const Box zone = zone_of(situation.state, enemy_of(situation.side));
    const bool is_counted = !situation.enemies.empty() && !situation.state.options.fog;
    const auto count = static_cast<int>(
        is_counted ? std::min<std::size_t>(situation.enemies.size(), team_size) : patrol_size);
    for (; team.size < count; ++team.size) {
        Man man = is_counted ? *situation.enemies[team.size] : Man();
        man.at = zone.min + zone.size() * Point((team.size + 0.5) / count, team.size % 2 == 0 ? 0.3 : 0.7);
        man.pose = Pose::prone;
        Fighter& fighter = team.men[team.size] = enemy_fighter(situation, man);
        fighter.man = nullptr;
        if (situation.state.battle.is_on()) {
            // They teach a man to use cover on the way. They must not hold him where he could fire at them.
            fighter.worth = {};
            fighter.grenades = 0;
        }
    }
}

void add_enemies(const Situation& situation, const Group& group, Team& team) {
    const Battle& battle = situation.state.battle;
    std::vector<const Man*> enemies = situation.enemies;
    if (enemies.empty() || (battle.is_forming() && !battle.patrols[enemy_of(situation.side)].deployed)) {
        add_supposed_enemies(situation, team);
        return;
    }
    std::ranges::stable_sort(enemies, {},
                             [&](const Man* man) { return distance_to_nearest(*man, group.men); });
    for (; team.size < std::min<int>(team_size, static_cast<int>(enemies.size())); ++team.size) {
        team.men[team.size] = enemy_fighter(situation, *enemies[team.size]);
    }
}

} // namespace

std::vector<Group> groups_of(const Situation& situation) {
    std::vector<std::pair<Length, const Man*>> men;
    men.reserve(situation.friends.size());
    for (const Man* man : situation.friends) {
        men.emplace_back(actions_left(*man) > 0 ? distance_to_nearest(*man, situation.enemies) : Length(2e9),
                         man);
    }
    if (men.size() > team_size) {
        std::ranges::stable_sort(men, {}, [](const auto& each) { return each.first; });
    }
    std::vector<Group> groups((men.size() + team_size - 1) / team_size);
    for (std::size_t index = 0; index < men.size(); ++index) {
        groups[index / team_size].men.push_back(men[index].second);
        groups[index / team_size].objectives.emplace_back();
    }
    return groups;
}

void give_objectives(const Situation& situation, Group& group) {
    std::ranges::transform(group.men, group.objectives.begin(), [&](const Man* man) {
        return actions_left(*man) > 0 ? objective_of(situation, *man) : Objective();
    });
}

Fight fight_of(const Situation& situation, const Group& group) {
    Fight fight{&situation};
    for (const Man* man : group.men) {
        Fighter& fighter = fight.ours.men[fight.ours.size] = fighter_of(situation, *man, man->ce);
        fighter.objective = &group.objectives[fight.ours.size++];
    }
    add_enemies(situation, group, fight.theirs);
    for (const auto& [team, side] :
         {std::pair(&fight.ours, situation.side), std::pair(&fight.theirs, enemy_of(situation.side))}) {
        team->af = std::min(af_left(situation.state, side), actions_a_man * team->size);
        team->af_to_come = std::min(af_to_come(situation.state, side), actions_a_man * team->size);
    }
    fight.survey();
    return fight;
}

} // namespace sandtable::skirmish::opponent
