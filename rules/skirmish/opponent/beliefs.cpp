#include "rules/skirmish/opponent/beliefs.hpp"

#include "rules/skirmish/action_factors.hpp"
#include "rules/skirmish/deployment.hpp"
#include "rules/skirmish/ending.hpp"
#include "rules/skirmish/opponent/errands.hpp"

#include <cmath>
#include <numeric>

namespace sandtable::skirmish::opponent {
namespace {

/// The odds of a place, against what they would be, if one of ours has lately had it in sight.
constexpr float lately_searched = 0.15F;
constexpr int most_draws = 40;

Length distance_to_nearest(Point from, std::span<const Man* const> others) {
    Length nearest(1e9);
    for (const Man* other : others) {
        nearest = std::min(nearest, distance(from, other->at));
    }
    return nearest;
}

std::vector<const Man*> living_of(const State& state, Side side) {
    std::vector<const Man*> men;
    for (const Man& man : state.men) {
        if (man.side == side && !man.is_dead()) {
            men.push_back(&man);
        }
    }
    return men;
}

Fighter fighter_of(const Situation& situation, const Man& man) {
    return {.man = &man,
            .spot = situation.survey().spot_at(man.at),
            .pose = man.pose,
            .weapon = man.weapon,
            .hand = man.hand,
            .ce = man.ce,
            .loaded = man.rounds_loaded(),
            .spare = man.spare,
            .grenades = man.grenades,
            .actions = actions_left(man),
            .rises_in = man.tally.rises_in,
            .is_leader = man.is_leader(),
            .is_courier = man.id == situation.state.battle.mission.courier};
}

/// His ammunition is a secret, so he is taken to have the usual kit.
Fighter with_usual_kit(Fighter fighter, const Options& options) {
    fighter.loaded = fighter.spare = magazine_of(fighter.weapon, options);
    fighter.grenades = fighter.hand != Hand::empty || fighter.weapon == Weapon::rifle ? 1 : 0;
    return fighter;
}

/// An enemy in the fog, and the odds of his being at each of the survey's own spots.
struct Suspect {
    Fighter fighter;
    /// Seen so lately that he is still worth a grenade.
    bool is_fresh = false;
    std::vector<float> odds;
    std::vector<float> running_odds;
};

class Detective {
public:
    Detective(const Situation& situation, const Team& ours)
        : situation_(situation), survey_(situation.survey()), state_(situation.state), battle_(state_.battle),
          enemy_(enemy_of(situation.side)), ours_(ours) {
        for (const Deed& deed : battle_.deeds) {
            if (deed.kind == Deed::Kind::move && deed.side == situation.side &&
                deed.turn + 1 >= battle_.turn && std::cmp_less(lookouts_.size(), 2 * team_size)) {
                lookouts_.push_back(survey_.spot_at(deed.path.front()));
            }
        }
    }

    std::vector<Suspect> suspects(int most) const {
        std::vector<Suspect> all;
        Strength never_seen = battle_.patrols[enemy_].in_fog;
        bool has_courier = courier_of(state_) != nullptr || battle_.mission.attacker != enemy_;
        for (const LastSeen& last : battle_.last_seen) {
            if (last.side == enemy_ && last.ce > 0 && !find_piece(state_.men, last.id)) {
                all.push_back(remembered(last));
                has_courier = has_courier || all.back().fighter.is_courier;
                --never_seen.men;
                never_seen.ce -= last.ce;
            }
        }
        for (int nth = 0; nth < std::min(never_seen.men, most); ++nth) {
            all.push_back(supposed(nth, std::clamp(never_seen.ce / never_seen.men, 1, full_ce)));
            all.back().fighter.is_courier = !has_courier && nth == 0 && battle_.mission.courier;
        }
        all.resize(std::min<std::size_t>(all.size(), most));
        heed_announcements(all);
        for (Suspect& suspect : all) {
            std::partial_sum(suspect.odds.begin(), suspect.odds.end(),
                             std::back_inserter(suspect.running_odds));
        }
        return all;
    }

    /// Out of our sight, and clear of those already placed. None if there is nowhere that he could be.
    std::optional<Spot> likeliest_place(const Suspect& suspect, const Team& placed) const {
        std::optional<Spot> best;
        float most = 0;
        for (std::size_t index = 0; index < suspect.odds.size(); ++index) {
            const auto spot = static_cast<Spot>(index);
            if (suspect.odds[index] > most) {
                const float odds = suspect.odds[index] * plausibility_of(spot, suspect.fighter, placed);
                best = odds > most ? spot : best;
                most = std::max(most, odds);
            }
        }
        return best;
    }

    std::optional<Spot> drawn_place(const Suspect& suspect, const Team& placed, Luck luck) const {
        for (int draw = 0; draw < most_draws && !suspect.odds.empty(); ++draw) {
            const auto found =
                std::ranges::upper_bound(suspect.running_odds, luck.share() * suspect.running_odds.back());
            const auto spot = static_cast<Spot>(found - suspect.running_odds.begin());
            if (found != suspect.running_odds.end() &&
                luck.share() < plausibility_of(spot, suspect.fighter, placed)) {
                return spot;
            }
        }
        return likeliest_place(suspect, placed);
    }

private:
    /// Whether his side has yet had the chance to act in this turn.
    bool has_acted() const { return battle_.phase == 2 || battle_.first == enemy_; }

    Fighter in_the_fog(Weapon weapon, int ce) const {
        return with_usual_kit({.weapon = weapon, .ce = ce, .actions = has_acted() ? 1 : actions_a_man},
                              state_.options);
    }

    template <class Odds>
    std::vector<float> odds_by(Odds odds_at) const {
        std::vector<float> odds(survey_.own_spots());
        for (std::size_t index = 0; index < odds.size(); ++index) {
            odds[index] = odds_at(index) * (survey_.is_post(static_cast<Spot>(index)) ? 1.5F : 1);
        }
        return odds;
    }

    /// Near where he was, and more likely on toward his goal than back.
    Suspect remembered(const LastSeen& last) const {
        const int turns = battle_.turn - last.turn;
        Suspect suspect{in_the_fog(last.weapon, last.ce), turns <= 1};
        suspect.fighter.is_courier = last.id == battle_.mission.courier;
        if (turns == 0 && last.pose != Pose::standing) {
            suspect.fighter.pose = last.pose;
            suspect.fighter.rises_in = battle_.phase_number() + 1;
        }
        const Field& from_there = survey_.field_to({{last.at, last.at}, inches(0.9)});
        const Field& onward = survey_.field_to(stations_of(state_, enemy_).front());
        const float was = survey_.moves_to(onward, survey_.spot_at(last.at));
        const float wander = 0.35F + 0.6F * static_cast<float>(turns);
        suspect.odds = odds_by([&](std::size_t index) {
            const float moves = from_there.moves[index];
            const float gained = std::clamp(was - onward.moves[index], -moves, moves);
            return moves > static_cast<float>(2 * turns + 2) ? 0 : std::exp((0.6F * gained - moves) / wander);
        });
        return suspect;
    }

    /// About a move a turn out of his zone, by a direct way to one of his stations.
    Suspect supposed(int nth, int ce) const {
        const std::vector<Station> stations = stations_of(state_, enemy_);
        const Field& from_zone = survey_.field_to({zone_of(state_, enemy_), {}});
        const Field& onward = survey_.field_to(stations[nth % stations.size()]);
        float whole_way = 1e6;
        for (std::size_t index = 0; index < survey_.own_spots(); ++index) {
            whole_way = std::min(whole_way, from_zone.moves[index] + onward.moves[index]);
        }
        const auto turns = static_cast<float>(battle_.turn - (has_acted() ? 0 : 1));
        const float expected = std::max(0.0F, whole_way - turns * (nth < 2 ? 1.4F : 0.9F));
        const float doubt = std::min(2.5F, 0.8F + 0.3F * turns);
        Suspect suspect{in_the_fog(nth % 3 == 2 ? Weapon::smg : Weapon::rifle, ce)};
        suspect.odds = odds_by([&](std::size_t index) {
            const float out = from_zone.moves[index];
            const float off_pace = (onward.moves[index] - expected) / doubt;
            const float off_course = (out + onward.moves[index] - whole_way) / 2;
            return out > 2 * turns + 0.1F ? 0 : std::exp(-off_pace * off_pace / 2 - off_course) + 1e-6F;
        });
        return suspect;
    }

    /// If he was announced at a goal and nobody is seen there, one of the unseen is in its ring.
    void heed_announcements(std::vector<Suspect>& suspects) const {
        for (const Goal& goal : battle_.mission.goals) {
            const auto is_there = [&](const Man* man) { return is_at(goal, man->at, state_.options); };
            if (!goal.manned[enemy_] || suspects.empty() ||
                std::ranges::any_of(living_of(state_, enemy_), is_there)) {
                continue;
            }
            const std::vector<float> ring = odds_by([&](std::size_t index) {
                return is_at(goal, survey_.at(static_cast<Spot>(index)), state_.options) ? 1.0F : 0;
            });
            Suspect& likeliest = *std::ranges::max_element(suspects, {}, [&](const Suspect& suspect) {
                return std::transform_reduce(ring.begin(), ring.end(), suspect.odds.begin(), 0.0F) /
                       (std::reduce(suspect.odds.begin(), suspect.odds.end()) + 1e-9F);
            });
            std::ranges::transform(
                likeliest.odds, ring, likeliest.odds.begin(),
                [](float odds, float inside) { return (odds + 1e-3F) * (inside + 1e-4F); });
        }
    }

    float plausibility_of(Spot spot, const Fighter& suspect, const Team& placed) const {
        const auto is_too_near = [&](const Fighter& other) {
            return distance(survey_.at(other.spot), survey_.at(spot)) < inches(1);
        };
        const auto sees_it = [&](const Fighter& own) {
            return survey_.line(own.spot, spot).has_sight(own.is_lying(), suspect.is_lying());
        };
        if (std::ranges::any_of(placed.men(), is_too_near) || std::ranges::any_of(ours_.men(), sees_it)) {
            return 0;
        }
        return std::ranges::any_of(lookouts_, [&](Spot from) { return survey_.line(from, spot).is_open; })
                   ? lately_searched
                   : 1;
    }

    const Situation& situation_;
    Survey& survey_;
    const State& state_;
    const Battle& battle_;
    Side enemy_;
    const Team& ours_;
    /// Where our men have stood in this turn and the last.
    std::vector<Spot> lookouts_;
};

Fight fight_in_view(const Situation& situation, std::span<const Man* const> group) {
    const State& state = situation.state;
    Fight fight{.situation = &situation, .phase_number = state.battle.phase_number()};
    for (const Side side : both_sides) {
        constexpr auto fresh = static_cast<float>(break_loss(patrol_size * full_ce));
        const Strength strength = strength_of(state, side);
        fight.teams[side] = {
            .side = side,
            .strength = strength,
            .brittleness = std::clamp(
                fresh / static_cast<float>(std::max(1, break_loss(strength.starting_ce))), 1.0F, 1.3F),
            .af = af_left(state, side),
            .af_to_come = af_to_come(state, side)};
    }
    for (const Man* man : group) {
        fight.ours().fighters[fight.ours().size++] = fighter_of(situation, *man);
    }
    std::vector<const Man*> enemies = living_of(state, enemy_of(situation.side));
    std::ranges::stable_sort(enemies, {},
                             [&](const Man* man) { return distance_to_nearest(man->at, group); });
    for (const Man* man : std::span(enemies).first(std::min<std::size_t>(enemies.size(), team_size))) {
        fight.ours().knows[fight.theirs().size] = true;
        fight.theirs().fighters[fight.theirs().size++] =
            with_usual_kit(fighter_of(situation, *man), state.options);
    }
    if (!state.options.fog) {
        fight.theirs().knows.set();
    }
    for (int man = 0; man < fight.ours().size; ++man) {
        fight.look_from(situation.side, man);
    }
    return fight;
}

} // namespace

std::vector<std::vector<const Man*>> groups_of(const State& state, Side side) {
    std::vector<const Man*> men = living_of(state, side);
    if (men.size() > team_size) {
        const std::vector<const Man*> enemies = living_of(state, enemy_of(side));
        std::map<const Man*, Length> remoteness;
        for (const Man* man : men) {
            remoteness[man] = actions_left(*man) > 0 ? distance_to_nearest(man->at, enemies) : Length(2e9);
        }
        std::ranges::stable_sort(men, {}, [&](const Man* man) { return remoteness[man]; });
    }
    std::vector<std::vector<const Man*>> groups((men.size() + team_size - 1) / team_size);
    for (std::size_t index = 0; index < men.size(); ++index) {
        groups[index / team_size].push_back(men[index]);
    }
    return groups;
}

std::vector<Fight> pictures_of(const Situation& situation, std::span<const Man* const> group, int most) {
    const Fight seen = fight_in_view(situation, group);
    const Detective detective(situation, seen.ours());
    const std::vector<Suspect> suspects = detective.suspects(team_size - seen.theirs().size);
    std::vector<Fight> pictures(suspects.empty() ? 1 : most, seen);
    for (int nth = 0; nth < std::ssize(pictures); ++nth) {
        Fight& picture = pictures[nth];
        Team& theirs = picture.theirs();
        for (const Suspect& suspect : suspects) {
            const Luck luck = situation.luck().of(nth).of(theirs.size);
            const auto spot = nth == 0 ? detective.likeliest_place(suspect, theirs)
                                       : detective.drawn_place(suspect, theirs, luck);
            // One who can be nowhere keeps his place in the team, so that every picture numbers them alike.
            picture.ours().knows[theirs.size] = suspect.is_fresh;
            Fighter& fighter = theirs.fighters[theirs.size++] = suspect.fighter;
            fighter.spot = spot.value_or(seen.ours().fighters.front().spot);
            fighter.ce = spot ? fighter.ce : 0;
        }
        give_errands(picture, theirs.side);
        if (nth == 0) {
            give_errands(picture, situation.side);
        } else {
            picture.ours().fighters = pictures.front().ours().fighters;
        }
    }
    return pictures;
}

} // namespace sandtable::skirmish::opponent
