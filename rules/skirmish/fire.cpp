#include "rules/skirmish/fire.hpp"

#include "engine/data/text.hpp"
#include "rules/skirmish/action_factors.hpp"
#include "rules/table/purpose.hpp"

namespace sandtable::skirmish {
namespace {

//                                     rifle smg revolver
constexpr std::array weapon_factors = {99, 59, 39};
constexpr int concealed_modifier = -30;
constexpr int prone_modifier = -20;

struct Outcome {
    int to_hit = 0;
    WoundDice wound_dice;
    /// Empty for a miss.
    std::optional<Wound> wound;
};

Outcome shoot(const State& state, const Shot& shot, Dice& dice) {
    const Man& firer = *find_piece(state.men, shot.order.by);
    const Man& target = *find_piece(state.men, shot.order.at);
    const int to_hit =
        dice.roll({{"to-hit", firer.id.text, firer.label() + " to hit"}, 100, {shot.sum.chance}});
    if (to_hit > shot.sum.chance) {
        return {to_hit};
    }
    const WoundDice thrown = roll_wound(subject_of(target), state.options, dice);
    return {to_hit, thrown, suffer(subject_of(target), target.ce, thrown.loss(), dice)};
}

} // namespace

int total_of(const HitSum& sum) {
    return row_for(weapon_factors, sum.weapon) - sum.range + sum.rounds + sum.concealed + sum.kneeling +
           sum.prone;
}

HitSum hit_sum(Weapon weapon, Length range, int rounds, Exposure target, const Options& options) {
    HitSum sum{weapon, rounded_up(options.range_rounds_up ? range : range - inches(0.5)), rounds};
    sum.concealed = target.concealed ? concealed_modifier : 0;
    if (target.pose != Pose::standing && (!target.concealed || options.modifiers_add)) {
        sum.kneeling = target.pose == Pose::kneeling ? options.kneeling_modifier : 0;
        sum.prone = target.pose == Pose::kneeling ? 0 : prone_modifier;
    }
    sum.chance = std::clamp(total_of(sum), 0, 100);
    return sum;
}

std::string to_text(const HitSum& sum) {
    std::string text = fmt::format("{} {} − range {} + rounds {}", name_of(sum.weapon),
                                   row_for(weapon_factors, sum.weapon), sum.range, sum.rounds);
    for (const auto& [name, amount] :
         {std::pair("concealed", sum.concealed), std::pair("kneeling (house rule)", sum.kneeling),
          std::pair("prone", sum.prone)}) {
        text += amount == 0 ? "" : fmt::format(" − {} {}", name, -amount);
    }
    const int total = total_of(sum);
    return total == sum.chance ? fmt::format("{} = {}", text, total)
                               : fmt::format("{} = {}, which counts as {}", text, total, sum.chance);
}

Result<Shot> check(const State& state, const Fire& fire) {
    const auto able = man_with_free_hands(state, fire.by);
    const auto living = living_man(state, fire.at);
    if (!able || !living) {
        return refused(able ? living : able);
    }
    const Man& firer = **able;
    const Man& target = **living;
    if (firer.id == target.id) {
        return refuse("{} cannot fire at himself", firer.label());
    }
    if (fire.rounds > firer.rounds_to_fire()) {
        return refuse("{} has {} loaded, and cannot fire {}", firer.label(),
                      counted(firer.rounds_loaded(), "round"), fire.rounds);
    }
    const Sighting sighting = fire.sight
                                  ? Sighting{*fire.sight, "ruled by the host", target.at}
                                  : sight_between(sight_conditions_of(state), firer.at, target.footprint());
    if (sighting.sight == Sight::blocked) {
        return refuse("{} cannot see {}: sight is {}", firer.label(), target.label(), to_text(sighting));
    }
    const Length range = gap_between(firer.footprint(), target.footprint()).length;
    const Exposure exposure{target.pose, sighting.sight == Sight::cover};
    return Shot{fire, range, sighting, hit_sum(firer.weapon, range, fire.rounds, exposure, state.options)};
}

ShotOdds shot_odds(const State& state, const Shot& shot) {
    ShotOdds odds;
    std::optional<Wound> wound;
    const auto count = [&](double chance) {
        odds.loss[wound ? wound->loss : 0] += chance;
        if (wound) {
            odds.reaction[wound->reaction] += chance;
        }
    };
    for_each_way([&](Dice& dice) { wound = shoot(state, shot, dice).wound; }, count);
    return odds;
}

Value odds_reply(const State& state, const Shot& shot) {
    return Value().set("chance", shot.sum.chance).set("odds", encode_odds(shot_odds(state, shot).loss));
}

Value resolve(State& state, const Shot& shot, Play& play) {
    const auto [to_hit, wound_dice, wound] = shoot(state, shot, play.dice);
    Man& firer = *find_piece(state.men, shot.order.by);
    Man& target = *find_piece(state.men, shot.order.at);
    firer.loaded = firer.rounds_to_fire() - shot.order.rounds;
    firer.facing = bearing(firer.at, target.at);
    spend_action(state, firer);
    state.battle.patrols[target.side].is_marching = false;
    note_deed(state.battle, firer, wound ? Deed::Kind::hit : Deed::Kind::miss, {firer.at, target.at});

    Event event{
        .text = fmt::format("{} fires {} at {} and {}", firer.label(), counted(shot.order.rounds, "round"),
                            target.label(), wound ? "hits" : "misses"),
        .working = {fmt::format("range {}, {} {}", to_text(shot.range),
                                shot.sighting.sight == Sight::cover ? "target in" : "sight",
                                to_text(shot.sighting)),
                    to_text(shot.sum), fmt::format("d100: {}, needing {} or less", to_hit, shot.sum.chance)},
        .audience = firer.audience() & target.audience(),
        .cues = {Cue::shot(firer.at, target.at)},
        .about = firer.id.text};
    if (!wound) {
        event.cues.push_back(Cue::caption(target.at, "Miss"));
    }
    report_by_eye(state, std::move(event), play);

    Value reply = Value().set("chance", shot.sum.chance).set("hit", wound.has_value()).set("loss", 0);
    if (wound) {
        inflict(state.battle, target, *wound, {Cause::bullet, firer.id, to_text(wound_dice, state.options)},
                play);
        reply.set("loss", wound->loss).set("reaction", encode(wound->reaction));
    }
    return reply;
}

Result<Loading> check(const State& state, const Load& load) {
    return man_with_free_hands(state, load.id).and_then([&](const Man* man) -> Result<Loading> {
        const int room = magazine_of(man->weapon, state.options) - man->rounds_loaded();
        if (room <= 0) {
            return refuse("{}'s magazine is full", man->label());
        }
        if (man->spare == 0 && !man->supposed_rounds) {
            return refuse("{} has no spare rounds", man->label());
        }
        return Loading{load.id, std::min(room, man->spare)};
    });
}

Value resolve(State& state, const Loading& loading, Play& play) {
    Man& man = *find_piece(state.men, loading.id);
    man.loaded = man.rounds_loaded() + loading.rounds;
    man.spare -= loading.rounds;
    // How many it took is his own side's secret.
    take_action(state, man, "loads", play);
    return Value().set("loaded", man.rounds_loaded()).set("spare", man.spare);
}

} // namespace sandtable::skirmish
