#include "engine/data/text.hpp"
#include "rules/brigade/reports.hpp"
#include "rules/brigade/signals.hpp"
#include "rules/brigade/slice.hpp"
#include "rules/table/purpose.hpp"

// Holding ground: objectives, supply, morale, and the standing orders of a side with no players.

namespace sandtable::brigade {
namespace {

constexpr Minutes morale_interval{30};
constexpr Minutes until_hungry = 12 * an_hour;
/// An enemy this near, and coming on, is attacking a unit.
constexpr Length attack_reach = metres(300);
constexpr Length counter_attack_reach = metres(1200);
constexpr Minutes counter_attack_delay{30};
constexpr Length sos_reach = metres(500);
constexpr Minutes sos_interval{60};

bool is_attacked(const Neighbours& neighbours, const Unit& unit) {
    return std::ranges::any_of(neighbours.near(unit.footprint(), attack_reach, enemy_of(unit.side)),
                               [](const Unit* enemy) {
                                   return enemy->doings.under_way_since && enemy->march.gait == Gait::assault;
                               });
}

std::vector<Unit*> infantry_on(const Neighbours& neighbours, const Objective& objective, Side side) {
    std::vector<Unit*> units = neighbours.near(objective.footprint(), {}, side);
    std::erase_if(units, [](const Unit* unit) { return !unit->is_infantry(); });
    return units;
}

struct Battalion {
    std::vector<Unit*> units;
    int boxes = 0;
    int full_strength = 0;
};

bool is_in_defence(const Neighbours& neighbours, const Hq& hq, const Battalion& battalion) {
    const auto is_going_forward = [](const Unit* unit) {
        return unit->is_in_action() && unit->doings.under_way_since;
    };
    const auto is_threatened = [&](const Unit* unit) {
        return unit->is_in_action() && is_attacked(neighbours, *unit);
    };
    return std::ranges::none_of(battalion.units, is_going_forward) &&
           (!hq.has_attacked || std::ranges::any_of(battalion.units, is_threatened));
}

std::vector<MoraleFactor> morale_factors(const Hq& hq, const Battalion& battalion, Time now) {
    const std::array applies{hq.leader == Leader::brilliant,
                             hq.leader == Leader::good,
                             hq.leader == Leader::weak,
                             hq.quality >= Quality::veteran,
                             hq.quality == Quality::raw,
                             4 * battalion.boxes < battalion.full_strength,
                             std::ranges::any_of(
                                 battalion.units, [&](const Unit* unit) { return is_hungry(*unit, now); })};
    return factors_that_apply<MoraleFactor>(applies);
}

void roll_for(Umpire& umpire, Hq& hq, const Battalion& battalion) {
    const Score score =
        roll_morale(subject_of(hq), morale_factors(hq, battalion, umpire.state.now), umpire.play.dice);
    const Morale before = std::exchange(hq.morale, morale_for(score.total));
    if (const bool is_first = !std::exchange(hq.last_morale_roll, umpire.state.now);
        is_first || before != hq.morale) {
        umpire.note(
            fmt::format("{} {}", hq.label(),
                        row_for(names("carries on", "will only hold", "runs"), hq.morale)),
            {fmt::format("{} of {} boxes left", battalion.boxes, battalion.full_strength), score.working});
    }
    if (hq.morale == Morale::run) {
        umpire.is_needed = true;
        report_rout(umpire, hq);
    }
    for (Unit* unit : battalion.units) {
        if (hq.morale == Morale::run && unit->is_in_action()) {
            halt(*unit);
            unit->status = Status::running;
        } else if (hq.morale == Morale::hold) {
            // A move that was planned for later is a riskier order too.
            unit->march.route.clear();
        }
    }
}

void watch_supply(Umpire& umpire, Unit& unit) {
    const Time now = umpire.state.now;
    if (!unit.doings.unsupplied_since && unit.doings.home && !unit.doings.under_way_since &&
        umpire.survey.trench_near(footprint_of(unit.at), enemy_of(unit.side))) {
        unit.doings.unsupplied_since = now;
    }
    if (is_hungry(unit, now) && !is_hungry(unit, now - slice_length)) {
        umpire.note(unit.label() + " is hungry and thirsty");
        report_hunger(umpire, unit);
    }
}

/// It calls for the nearest contingency shoot, which is the one that was laid for this front.
void send_up_sos(Umpire& umpire, Unit& unit) {
    unit.doings.last_flare = umpire.state.now;
    std::optional<int> nearest;
    Length reach = sos_reach;
    for (const Shoot& shoot : umpire.state.shoots) {
        if (shoot.timing != Timing::contingency || !within(distance(shoot.at, unit.at), reach)) {
            continue;
        }
        if (const Unit* firer = umpire.unit(shoot.by); firer && firer->side == unit.side) {
            nearest = shoot.number;
            reach = distance(shoot.at, unit.at);
        }
    }
    if (nearest) {
        signal_sos(umpire, unit, *nearest);
    }
}

void counter_attack(Umpire& umpire, const Neighbours& neighbours, const Objective& lost) {
    const auto is_ready = [&](const Unit* unit) {
        const Hq* hq = umpire.hq(unit->hq);
        return unit->counter_attacks && unit->march.route.empty() && (!hq || hq->morale == Morale::carry_on);
    };
    for (Unit* unit : neighbours.near(lost.footprint(), counter_attack_reach, enemy_of(lost.side))) {
        if (is_ready(unit)) {
            unit->counter_attacks = false;
            unit->march = {{lost.at}, umpire.state.now};
            umpire.note(
                fmt::format("{} is to counter-attack {}, on standing orders", unit->label(), lost.label()));
        }
    }
}

} // namespace

bool is_hungry(const Unit& unit, Time now) {
    return unit.is_in_action() && unit.doings.unsupplied_since &&
           now - *unit.doings.unsupplied_since >= until_hungry;
}

void judge_objectives(Umpire& umpire) {
    const Neighbours neighbours(umpire.state.units);
    for (Objective& objective : umpire.state.objectives) {
        const std::vector<Unit*> attackers = infantry_on(neighbours, objective, objective.side);
        const std::vector<Unit*> defenders = infantry_on(neighbours, objective, enemy_of(objective.side));
        const bool changes_hands = objective.taken ? attackers.empty() && !defenders.empty()
                                                   : !attackers.empty() && defenders.empty();
        if (!changes_hands) {
            continue;
        }
        Unit& taker = *(objective.taken ? defenders : attackers).front();
        objective.taken = objective.taken ? std::nullopt : std::optional(umpire.state.now);
        const std::string_view verb = objective.taken ? "takes" : "retakes";
        umpire.note(fmt::format("{} {} {}", taker.label(), verb, objective.label()), {},
                    {Cue::caption(objective.at, objective.taken ? "Taken" : "Retaken")});
        umpire.is_needed = true;
        report_capture(umpire, taker, objective);
    }
}

void test_morale(Umpire& umpire) {
    State& state = umpire.state;
    std::vector<Battalion> battalions(state.hqs.size());
    for (Unit& unit : state.units) {
        if (const Hq* hq = umpire.hq(unit.hq); hq && unit.is_infantry()) {
            Battalion& battalion = battalions[hq - state.hqs.data()];
            battalion.units.push_back(&unit);
            battalion.boxes += unit.boxes();
            battalion.full_strength += unit.full_strength();
        }
        if (unit.is_in_action() && unit.is_infantry()) {
            watch_supply(umpire, unit);
        }
    }
    const Neighbours neighbours(state.units);
    for (std::size_t index = 0; index < state.hqs.size(); ++index) {
        Hq& hq = state.hqs[index];
        const Battalion& battalion = battalions[index];
        const bool is_due = !hq.last_morale_roll || state.now - *hq.last_morale_roll >= morale_interval;
        if (hq.echelon == Echelon::battalion && hq.morale != Morale::run && is_due && battalion.boxes > 0 &&
            2 * battalion.boxes <= battalion.full_strength && is_in_defence(neighbours, hq, battalion)) {
            roll_for(umpire, hq, battalion);
        }
    }
}

void follow_standing_orders(Umpire& umpire) {
    State& state = umpire.state;
    const Neighbours neighbours(state.units);
    for (Unit& unit : state.units) {
        const bool can_signal =
            (unit.kind == Unit::Kind::company || unit.kind == Unit::Kind::mg) && unit.is_in_action() &&
            unit.posture != Posture::sheltering && !unit.doings.under_way_since &&
            (!unit.doings.last_flare || state.now - *unit.doings.last_flare >= sos_interval);
        if (can_signal && state.options.has_standing_orders(unit.side) && is_attacked(neighbours, unit)) {
            send_up_sos(umpire, unit);
        }
    }
    for (const Objective& objective : state.objectives) {
        if (objective.taken && state.now - *objective.taken == counter_attack_delay &&
            state.options.has_standing_orders(enemy_of(objective.side))) {
            counter_attack(umpire, neighbours, objective);
        }
    }
}

} // namespace sandtable::brigade
