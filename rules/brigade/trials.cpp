#include "rules/brigade/trials.hpp"

#include "engine/data/text.hpp"
#include "rules/brigade/clock.hpp"
#include "rules/brigade/slice.hpp"

namespace sandtable::brigade {
namespace {

constexpr Minutes aftermath = 2 * an_hour;
constexpr Minutes longest_trial = 7 * a_day;
/// Each run draws from its own stretch of the seed's dice.
constexpr std::int64_t dice_for_a_run = std::int64_t{1} << 32U;

struct Strength {
    int boxes = 0;
    int tanks = 0;
};

Strength strength_of(const State& state, Side side) {
    Strength strength;
    for (const Unit& unit : state.units) {
        if (unit.side == side && unit.kind == Unit::Kind::tank) {
            strength.tanks += unit.status == Status::fighting ? 1 : 0;
        } else if (unit.side == side && !unit.off_map) {
            strength.boxes += unit.boxes();
        }
    }
    return strength;
}

void watch_objectives(const State& state, Trial& trial) {
    trial.objectives.resize(state.objectives.size());
    for (std::size_t index = 0; index < state.objectives.size(); ++index) {
        Trial::Prize& prize = trial.objectives[index];
        prize.taken = prize.taken ? prize.taken : state.objectives[index].taken;
        prize.held = state.objectives[index].taken.has_value();
    }
}

} // namespace

Minutes trial_length(const State& state) {
    Time last = state.now;
    for (const Unit& unit : state.units) {
        last = unit.march.route.empty() ? last : std::max(last, unit.march.start);
    }
    for (const Shoot& shoot : state.shoots) {
        last = shoot.has_times() ? std::max(last, shoot.until()) : last;
    }
    return std::min(last - state.now + aftermath, longest_trial);
}

Trial play_trial(State state, Seed seed, int run, std::optional<Minutes> length) {
    state.options.red_standing_orders = state.options.blue_standing_orders = true;
    const Time end = state.now + length.value_or(trial_length(state));
    const BySide<Strength> before{strength_of(state, Side::red), strength_of(state, Side::blue)};
    SeededDice dice(seed, run * dice_for_a_run);
    Play play{dice};
    if (!state.begun) {
        resolve(state, Begin(), play);
    }
    Trial trial;
    watch_objectives(state, trial);
    for (Umpire umpire(state, play); state.now < end; play.events.clear()) {
        play_slice(umpire);
        watch_objectives(state, trial);
    }
    for (const Side side : both_sides) {
        const Strength after = strength_of(state, side);
        trial.boxes_lost[side] = before[side].boxes - after.boxes;
        trial.tanks_lost[side] = before[side].tanks - after.tanks;
    }
    return trial;
}

Tally::Tally(const State& state) {
    for (const Objective& objective : state.objectives) {
        objectives.push_back({objective.id, objective.label()});
    }
    for (const Side side : both_sides) {
        const Strength strength = strength_of(state, side);
        losses[side] = {strength.boxes, strength.tanks};
    }
}

void Tally::add(const Trial& trial) {
    for (std::size_t index = 0; index < objectives.size(); ++index) {
        objectives[index].taken += trial.objectives.at(index).taken ? 1 : 0;
        objectives[index].held += trial.objectives.at(index).held ? 1 : 0;
    }
    for (const Side side : both_sides) {
        Losses& sum = losses[side];
        const int lost = trial.boxes_lost[side];
        sum.boxes_lost += lost;
        sum.tanks_lost += trial.tanks_lost[side];
        sum.fewest = runs == 0 ? lost : std::min(sum.fewest, lost);
        sum.most = std::max(sum.most, lost);
    }
    ++runs;
}

std::string to_text(const Tally& tally, Side side) {
    const Tally::Losses& own = tally.losses[side];
    const std::string tanks =
        own.tanks == 0
            ? ""
            : fmt::format(", and {:.1f} of {}", tally.per_run(own.tanks_lost), counted(own.tanks, "tank"));
    return fmt::format("{} loses {:.1f} of {} boxes ({} to {}){}", title_of(side),
                       tally.per_run(own.boxes_lost), own.boxes, own.fewest, own.most, tanks);
}

} // namespace sandtable::brigade
