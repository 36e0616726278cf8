#include "rules/skirmish/opponent/tactics.hpp"

namespace sandtable::skirmish::opponent {
namespace {

/// Three men can use all of a patrol's AF.
constexpr float most_turns_of_fire = 2.4F;
/// He may as well have a grenade ready when an enemy is this near.
constexpr int ready_within = 18;
constexpr float huddle = 4;

float readiness_of(const Fighter& fighter) {
    return fighter.loaded + fighter.spare == 0
               ? 0
               : row_for(std::array{1.0F, 1.0F, 1.0F, 0.5F, 0.2F}, fighter.pose);
}

float percent(int chance) {
    return 0.01F * static_cast<float>(chance);
}

} // namespace

/// Keeps the best action, or all of them.
class Tactician::Offers {
public:
    Offers(float least, bool keeps_all) : least_(least), keeps_all_(keeps_all) {}

    bool wants(float gain) const { return keeps_all_ || gain > least_; }
    void add(const Action& action) {
        if (keeps_all_) {
            all.push_back(action);
        } else if (action.gain > least_) {
            best = action;
            least_ = action.gain;
        }
    }

    std::optional<Action> best;
    std::vector<Action> all;

private:
    float least_;
    bool keeps_all_;
};

Tactician::Tactician(const Fight& fight, Side side, const Temper& temper)
    : fight_(&fight), situation_(fight.situation), team_(&fight.teams[side]), temper_(temper),
      has_dropped_grenade_(!situation_->state.battle.dropped.empty() &&
                           fight.phase_number == situation_->state.battle.phase_number()) {
    const Team& enemy = fight.teams[enemy_of(side)];
    for (int place = 0; place < enemy.size; ++place) {
        if (const Fighter& his = enemy.fighters[place]; his.is_alive() && team_->knows[place]) {
            const float stake = fight.stake_of(enemy.side, his);
            const float nears_death = 1 + situation_->weights.life / static_cast<float>(his.ce + 50);
            foes_[foe_count_++] = {&his,
                                   place,
                                   his.is_lying(),
                                   situation_->burst(his.weapon, his.loaded),
                                   stake * situation_->hit_worth(his.ce),
                                   stake * nears_death,
                                   readiness_of(his)};
        }
    }
    for (int man = 0; man < team_->size; ++man) {
        const Fighter& fighter = team_->fighters[man];
        own_hit_worths_[man] = fight.stake_of(side, fighter) * situation_->hit_worth(fighter.ce);
        follow(man);
    }
}

void Tactician::follow(int man) {
    const Fighter& fighter = team_->fighters[man];
    for (Foe& foe : std::span(foes_).first(foe_count_)) {
        foe.targets[man] = fighter.is_alive() && situation_->survey()
                                                     .line(foe.fighter->spot, fighter.spot)
                                                     .has_sight(foe.lies, fighter.is_lying());
    }
}

Prospect Tactician::prospect_of(int man, Spot spot, Pose pose) const {
    const Fighter& fighter = team_->fighters[man];
    const bool lies = pose != Pose::standing && pose != Pose::kneeling;
    const int burst = situation_->burst(fighter.weapon, fighter.loaded > 0 ? fighter.loaded : fighter.spare);
    Survey& survey = situation_->survey();
    Prospect prospect;
    for (const Foe& foe : foes()) {
        const Line line = survey.line(foe.fighter->spot, spot);
        if (!line.has_sight(foe.lies, lies)) {
            continue;
        }
        const int ours =
            std::min(100, situation_->factor(fighter.weapon, foe.fighter->pose, line.covers_near) -
                              line.range + burst);
        if (const float shot = percent(ours) * foe.hit_worth;
            shot > prospect.shot && fighter.loaded + fighter.spare > 0) {
            prospect.shot = shot;
            prospect.target = foe.place;
        }
        const int his =
            situation_->factor(foe.fighter->weapon, pose, line.covers_far) - line.range + foe.burst;
        const auto others = static_cast<float>(Men(foe.targets).reset(man).count());
        prospect.danger += percent(std::clamp(his, 0, 100)) * foe.readiness / (1 + others);
        prospect.watchers[foe.place] = true;
    }
    prospect.danger = std::min(prospect.danger, most_turns_of_fire) * own_hit_worths_[man];
    return prospect;
}

float Tactician::standing_of(int man, Spot spot, const Prospect& prospect) const {
    const Weights& weights = situation_->weights;
    const Fighter& fighter = team_->fighters[man];
    const float way = fight_->way_left(fighter.detour.field ? fighter.detour : fighter.errand, spot);
    return weights.stay * prospect.shot - temper_.caution * weights.caution * prospect.danger -
           temper_.progress * way + (situation_->survey().is_post(spot) ? weights.post : 0) -
           (has_dropped_grenade_ ? situation_->loss_worth(fighter.ce, situation_->pending_loss(spot)) : 0);
}

std::vector<Action> Tactician::actions_of(int man) const {
    Offers offers(0, true);
    offer_all(man, true, offers);
    return std::move(offers.all);
}

std::optional<Action> Tactician::best_action_of(int man, bool may_move) const {
    Offers offers(situation_->weights.effort, false);
    offer_all(man, may_move, offers);
    return offers.best;
}

void Tactician::offer_all(int man, bool may_move, Offers& offers) const {
    const Fighter& fighter = team_->fighters[man];
    const int phases_down = fighter.rises_in - fight_->phase_number;
    if (!fighter.is_alive() || fighter.actions <= 0 || team_->af <= 0) {
        return;
    }
    if (fighter.pose == Pose::face_down) {
        if (phases_down <= 1) {
            offers.add({.kind = Kind::roll_over, .man = man, .gain = 2 * situation_->weights.effort});
        }
        return;
    }
    const Prospect here = prospect_of(man, fighter.spot, fighter.pose);
    if (fighter.pose == Pose::face_up) {
        if (phases_down <= 0) {
            offer_poses(
                man, standing_of(man, fighter.spot, {.danger = here.danger}) - 2 * situation_->weights.effort,
                offers);
        }
        return;
    }
    const float standing = standing_of(man, fighter.spot, here);
    offer_fire(man, here, offers);
    offer_grenade(man, here, offers);
    offer_poses(man, standing, offers);
    if (fighter.pose == Pose::standing && may_move) {
        offer_moves(man, here, standing - crowding_at(man, fighter.spot).value_or(0), offers);
    }
}

void Tactician::offer_fire(int man, const Prospect& here, Offers& offers) const {
    const Fighter& fighter = team_->fighters[man];
    const Options& options = situation_->state.options;
    if (fighter.hand == Hand::pin_out && options.pin_fills_hands) {
        return;
    }
    if (fighter.spare > 0 && fighter.loaded < magazine_of(fighter.weapon, options)) {
        const float idle = fighter.loaded <= 3 ? 1.5F * situation_->weights.effort : 0;
        offers.add(
            {.kind = Kind::load, .man = man, .gain = fighter.loaded == 0 ? 2 * idle + here.shot / 2 : idle});
    }
    for (const Foe& foe : fighter.loaded > 0 && offers.wants(here.shot) ? foes() : foes().first(0)) {
        if (here.watchers[foe.place]) {
            const Line line = situation_->survey().line(foe.fighter->spot, fighter.spot);
            const int chance =
                std::min(100, situation_->factor(fighter.weapon, foe.fighter->pose, line.covers_near) -
                                  line.range + situation_->burst(fighter.weapon, fighter.loaded));
            if (chance > 0) {
                offers.add({.kind = Kind::fire,
                            .man = man,
                            .target = foe.place,
                            .chance = chance,
                            .gain = percent(chance) * foe.hit_worth});
            }
        }
    }
}

float Tactician::throw_worth(int man, const Foe& target) const {
    Survey& survey = situation_->survey();
    const Fighter& thrower = team_->fighters[man];
    const Line line = survey.line(target.fighter->spot, thrower.spot);
    const bool is_blind = !line.has_sight(false, thrower.is_lying());
    const Point aim = survey.at(target.fighter->spot);
    const Survey::Blast& blast = survey.blast_of(is_blind, line.range);
    const auto loss_of = [&](const Fighter& victim) {
        return std::min(blast.loss_at(survey.at(victim.spot) - aim), static_cast<float>(victim.ce));
    };
    float worth = 0;
    for (const Foe& foe : foes()) {
        worth += loss_of(*foe.fighter) * foe.blast_worth *
                 (survey.is_indoors(foe.fighter->spot) ? through_walls : 1);
    }
    float risk = 0;
    for (const Fighter& comrade : team_->men()) {
        risk += loss_of(comrade);
    }
    return risk > most_risk_to_friends ? -risk : worth - risk;
}

void Tactician::offer_grenade(int man, const Prospect& here, Offers& offers) const {
    const Fighter& fighter = team_->fighters[man];
    const Weights& weights = situation_->weights;
    if (fighter.grenades == 0) {
        return;
    }
    const bool throws_at_once = std::min(fighter.actions, team_->af) >= 2;
    for (const Foe& foe : foes()) {
        const int range = situation_->survey().line(foe.fighter->spot, fighter.spot).range;
        if (range >= longest_flight || (range > ready_within + 6 && fighter.hand != Hand::pin_out)) {
            continue;
        }
        const float worth = throw_worth(man, foe);
        Action action{.man = man, .target = foe.place, .to = foe.fighter->spot};
        if (fighter.hand == Hand::empty) {
            action.kind = Kind::take_out;
            action.gain =
                std::max((worth - weights.grenade) / 3, range <= ready_within ? 1.2F * weights.effort : 0);
        } else if (fighter.hand == Hand::grenade) {
            action.kind = Kind::pull_pin;
            action.gain = (worth - weights.grenade) / 2 - (throws_at_once ? 0 : 1 + here.danger);
        } else {
            action.kind = Kind::lob;
            action.gain = worth > 0 ? worth + weights.grenade : worth;
        }
        offers.add(action);
    }
    if (fighter.hand == Hand::pin_out) {
        offers.add({.kind = Kind::lob, .man = man, .gain = 1.5F * weights.effort + here.shot / 2});
    }
}

float Tactician::followed_through(int man, float gain, const Prospect& after) const {
    const Fighter& fighter = team_->fighters[man];
    const bool can_fire =
        temper_.follows_through && fighter.actions >= 2 && team_->af >= 2 && fighter.loaded > 0;
    return can_fire && after.shot > 0 ? std::max(gain, (gain + after.shot) / 2 - situation_->weights.effort)
                                      : gain;
}

std::optional<float> Tactician::crowding_at(int man, Spot spot) const {
    const Survey& survey = situation_->survey();
    const Point at = survey.at(spot);
    const auto squared_to = [&](const Fighter& other) {
        const Point offset = survey.at(other.spot) - at;
        return glm::dot(offset, offset);
    };
    float crowding = 0;
    for (int other = 0; other < team_->size; ++other) {
        const double squared =
            other != man && team_->fighters[other].is_alive() ? squared_to(team_->fighters[other]) : 100;
        if (squared < 1) {
            return std::nullopt;
        }
        crowding += situation_->weights.crowding *
                    std::max(0.0F, 1 - static_cast<float>(squared) / (huddle * huddle));
    }
    const bool is_taken =
        std::ranges::any_of(foes(), [&](const Foe& foe) { return squared_to(*foe.fighter) < 1; });
    return is_taken ? std::nullopt : std::optional(crowding);
}

void Tactician::offer_moves(int man, const Prospect& here, float standing, Offers& offers) const {
    const Fighter& fighter = team_->fighters[man];
    const float cost = fighter.actions == 1 ? situation_->weights.last_action : 0;
    for (const Survey::Step& step : situation_->survey().steps(fighter.spot)) {
        const Prospect there = prospect_of(man, step.to, Pose::standing);
        const float gain = standing_of(man, step.to, there) - standing - cost;
        // A shot that he has already is no reason to move.
        const float whole = here.shot > 0 ? gain : followed_through(man, gain, there);
        if (const auto crowding = offers.wants(whole) ? crowding_at(man, step.to) : std::nullopt) {
            offers.add({.kind = Kind::move, .man = man, .to = step.to, .gain = whole - *crowding});
        }
    }
}

void Tactician::offer_poses(int man, float standing, Offers& offers) const {
    const Fighter& fighter = team_->fighters[man];
    const Weights& weights = situation_->weights;
    // On his feet he can get on with his errand, or away from a grenade.
    const Errand& errand = fighter.detour.field ? fighter.detour : fighter.errand;
    const float mobility =
        std::min(fight_->way_left(errand, fighter.spot), errand.weight) * temper_.progress * 0.7F;
    if (fighter.pose != Pose::standing) {
        const Prospect upright = prospect_of(man, fighter.spot, Pose::standing);
        const float gain = standing_of(man, fighter.spot, upright) - standing + mobility;
        const bool had_shot = !fighter.is_down() && prospect_of(man, fighter.spot, fighter.pose).shot > 0;
        offers.add({.kind = Kind::pose,
                    .man = man,
                    .pose = Pose::standing,
                    .gain = had_shot ? gain : followed_through(man, gain, upright)});
    }
    if (fighter.pose != Pose::prone && (foe_count_ > 0 || fighter.is_down())) {
        const Prospect lying = prospect_of(man, fighter.spot, Pose::prone);
        const float gain = standing_of(man, fighter.spot, lying) - standing - weights.lying;
        offers.add({.kind = Kind::pose,
                    .man = man,
                    .pose = Pose::prone,
                    .gain = fighter.is_down() ? followed_through(man, gain, lying) : gain - mobility});
    }
}

} // namespace sandtable::skirmish::opponent
