#include "rules/brigade/fire_plan.hpp"

#include "engine/data/text.hpp"
#include "rules/brigade/grid_reference.hpp"
#include "rules/brigade/slice.hpp"
#include "rules/table/purpose.hpp"

namespace sandtable::brigade {
namespace {

constexpr int most_lifts = 500;

bool is_fired_by(const Shoot& shoot, const PieceId& id) {
    return shoot.by == id || shoot.with == id;
}

Result<> check_firer(const State& state, const Unit& firer, const Shoot& shoot) {
    using Kind = Unit::Kind;
    if (firer.kind != Kind::battery && firer.kind != Kind::mortar && firer.kind != Kind::mg) {
        return refuse("{} has no fire plan: only batteries, mortars and MGs do", firer.label());
    }
    if (firer.counter_battery) {
        return refuse("{} is on a counter-battery task, which lasts all battle", firer.label());
    }
    if (shoot.role != Role::concentrated && (firer.kind != Kind::battery || firer.gun > Gun::howitzer)) {
        return refuse("only field artillery interdicts");
    }
    const Unit* second = shoot.with ? find_piece(state.units, *shoot.with) : nullptr;
    const bool is_paired =
        second && second != &firer && second->kind == Kind::mg && second->side == firer.side;
    if (firer.kind == Kind::mg ? !is_paired : shoot.with.has_value()) {
        return refuse("{}", firer.kind == Kind::mg ? "an MG barrage needs a second section to fire with"
                                                   : "only an MG barrage has a second firer");
    }
    return {};
}

Result<> check_reach(const State& state, const Unit& firer, const Shoot& shoot) {
    const Length indirect =
        firer.kind == Unit::Kind::mortar ? state.options.mortar_reach : state.options.battery_reach;
    const Length reach = firer.kind == Unit::Kind::mg ? mg_barrage_reach : indirect;
    const Survey survey(state.table.map);
    bool does_anything = false;
    for (int lift = 0; lift < shoot.lifts(); ++lift) {
        const Point centre = shoot.centre_of_lift(lift);
        const std::string which = lift == 0 ? "the zone" : fmt::format("lift {}", lift);
        if (!Box{{0, 0}, state.table.map->size}.contains(centre)) {
            return refuse("{} is off the map", which);
        }
        if (const Length range = distance(firer.at, centre); !firer.off_map && !within(range, reach)) {
            return refuse("{} is out of reach: it is {} from {}, which reaches {}", which, in_metres(range),
                          firer.label(), in_metres(reach));
        }
        does_anything =
            does_anything || !zone_of(firer, shoot, centre).is_flat || !survey.is_dead_ground(centre);
    }
    return does_anything ? Result<>()
                         : refuse("the zone is out of reach: field guns cannot fire into a ravine or onto a "
                                  "reverse slope");
}

Result<> check_times(const State& state, const Shoot& shoot) {
    for (const Shoot& other : state.shoots) {
        const bool shares_a_firer =
            is_fired_by(other, shoot.by) || (shoot.with && is_fired_by(other, *shoot.with));
        if (shoot.timing == Timing::timed && other.timing == Timing::timed && other.number != shoot.number &&
            shares_a_firer && other.from < shoot.until() && shoot.from < other.until()) {
            return refuse("the times overlap: {} is fired from {} to {}", title_of(state, other),
                          to_text(other.from), to_text(other.until()));
        }
    }
    return {};
}

/// What has been fired by then stays in the plan, for the timeline and the debrief.
void end_shoot(State& state, int number, Time at) {
    Shoot& shoot = *find_numbered(state.shoots, number);
    if (state.begun && shoot.has_times() && shoot.from < at) {
        shoot.lasts = std::min(shoot.lasts, at - shoot.from);
    } else {
        std::erase_if(state.shoots, [&](const Shoot& each) { return each.number == number; });
    }
}

/// With any that the battle began with, as an old order might still name those.
bool is_number_taken(const State& state, int number) {
    return find_numbered(state.shoots, number) || find_numbered(state.opening.shoots, number);
}

/// Red has the numbers up to 1000, Blue the next thousand, and so on by turns. Each side counts only its own.
int fresh_number(const State& state, const Shoot& shoot) {
    constexpr int run = 1000;
    const Unit* firer = find_piece(state.units, shoot.by);
    const int turn = firer && firer->side == Side::blue ? 1 : 0;
    const auto is_its_own = [&](int number) { return (number - 1) / run % 2 == turn; };
    int last = 0;
    for (const auto* shoots : {&state.shoots, &state.opening.shoots}) {
        for (const Shoot& other : *shoots) {
            last = is_its_own(other.number) ? std::max(last, other.number) : last;
        }
    }
    return is_its_own(last + 1) ? last + 1 : last + 1 + run;
}

void call_for(Umpire& umpire, Shoot shoot) {
    State& state = umpire.state;
    const bool is_busy = std::ranges::any_of(state.shoots, [&](const Shoot& other) {
        return other.timing == Timing::called && other.by == shoot.by && state.now < other.until();
    });
    if (is_busy) {
        return;
    }
    const Minutes delay = roll_contingency_delay({shoot.by.text, title_of(state, shoot)}, umpire.play.dice);
    shoot.number = fresh_number(state, shoot);
    shoot.timing = Timing::called;
    shoot.from = state.now + delay;
    umpire.note(
        fmt::format("{} is called for, and will fall at {}", title_of(state, shoot), to_text(shoot.from)),
        {fmt::format("delay, by a d3 (our reading): {}", to_text(delay))});
    state.shoots.push_back(std::move(shoot));
}

/// One that comes too late for its time is fired as soon as it can be.
void change_plan(Umpire& umpire, Shoot shoot) {
    shoot.from = std::max(shoot.from, earliest_shoot(umpire.state));
    if (const auto sound = check(umpire.state, PlanShoot{shoot})) {
        resolve(umpire.state, *sound, umpire.play);
    } else {
        umpire.note("The guns cannot fire as ordered", {sound.error().reason});
    }
}

} // namespace

std::string title_of(const State& state, const Shoot& shoot) {
    const Unit* firer = find_piece(state.units, shoot.by);
    return shoot.title.empty() ? fmt::format("{} on {}", firer ? firer->label() : shoot.by.text,
                                             grid_reference(*state.table.map, shoot.at))
                               : shoot.title;
}

Result<> check_shoot_alone(const State& state, const Shoot& shoot) {
    if (shoot.timing == Timing::called) {
        return refuse("'timing' must be timed, contingency or preliminary");
    }
    if (shoot.lifts() > most_lifts) {
        return refuse("that is {} lifts, and the limit is {}", shoot.lifts(), most_lifts);
    }
    return require_unit(state, shoot.by).and_then([&](const Unit* firer) {
        return check_firer(state, *firer, shoot).and_then([&] { return check_reach(state, *firer, shoot); });
    });
}

Time earliest_shoot(const State& state) {
    return state.begun ? state.now + time_to_change_a_plan : Time();
}

void obey_at_the_guns(Umpire& umpire, const Order& order) {
    State& state = umpire.state;
    const Shoot* shoot = find_numbered(state.shoots, order.number.value_or(0));
    if (order.kind == Order::Kind::shoot && order.shoot) {
        change_plan(umpire, *order.shoot);
    } else if (order.kind == Order::Kind::call && shoot && shoot->timing == Timing::contingency) {
        call_for(umpire, *shoot);
    } else if (order.kind == Order::Kind::cancel && shoot) {
        umpire.note(title_of(state, *shoot) + " is cancelled");
        end_shoot(state, shoot->number, state.now);
    }
}

Result<PlanShoot> check(const State& state, const PlanShoot& order) {
    if (order.number != 0 && !find_numbered(state.shoots, order.number)) {
        return refuse("there is no shoot numbered {}", order.number);
    }
    if (order.new_number && is_number_taken(state, *order.new_number)) {
        return refuse("there is already a shoot numbered {}", *order.new_number);
    }
    if (state.begun && order.timing == Timing::preliminary) {
        return refuse("the battle has begun, so the preliminary bombardment is over");
    }
    if (state.begun && !order.at_once && order.timing == Timing::contingency) {
        return refuse("contingency fire is prepared before the battle");
    }
    if (!order.at_once && order.timing == Timing::timed && order.from < earliest_shoot(state)) {
        return refuse("a change of plan takes 2 hours, so it cannot start before {}",
                      to_text(earliest_shoot(state)));
    }
    return check_shoot_alone(state, order).and_then([&] { return check_times(state, order); }).map([&] {
        return order;
    });
}

Value resolve(State& state, const PlanShoot& order, Play& play) {
    Shoot shoot = static_cast<const Shoot&>(order);
    if (Shoot* old = find_numbered(state.shoots, order.number); old && (!state.begun || order.at_once)) {
        *old = shoot;
    } else {
        shoot.number = order.new_number.value_or(fresh_number(state, shoot));
        if (old) {
            end_shoot(state, order.number, earliest_shoot(state));
        }
        state.shoots.push_back(shoot);
    }
    const std::string when = shoot.has_times()
                                 ? fmt::format("{} to {}", to_text(shoot.from), to_text(shoot.until()))
                                 : std::string(name_of(shoot.timing));
    play.report({.text = fmt::format("Fire plan: {}, {}", title_of(state, shoot), when),
                 .audience = planners_of(state, find_piece(state.units, shoot.by)->side)});
    return Value().set("number", shoot.number);
}

Result<Shoot> shoot_alongside(const State& state, Shoot shoot) {
    return require_unit(state, shoot.by).and_then([&](const Unit* model) -> Result<Shoot> {
        const Polygon zone = beaten_zone(*model, shoot, shoot.at).core;
        shoot.at = glm::round(shoot.at + zone[1] - zone[0]);
        shoot.number = 0;
        shoot.title.clear();
        const auto first = static_cast<std::size_t>(model - state.units.data());
        for (std::size_t step = 1; step < state.units.size(); ++step) {
            const Unit& unit = state.units[(first + step) % state.units.size()];
            shoot.by = unit.id;
            if (unit.side == model->side && unit.kind == model->kind &&
                check(state, PlanShoot{shoot, true})) {
                return shoot;
            }
        }
        return refuse("no other guns are free to fire there then");
    });
}

std::vector<const Shoot*> barrage_of(const State& state, const Shoot& shoot) {
    const auto side_of = [&](const Shoot& each) {
        const Unit* firer = find_piece(state.units, each.by);
        return firer ? firer->side : Side::neutral;
    };
    const auto creeps = [](const Shoot& each) {
        return each.timing == Timing::timed && each.lift > Length();
    };
    std::vector<const Shoot*> parts;
    for (const Shoot& other : state.shoots) {
        if (other.number == shoot.number ||
            (creeps(shoot) && creeps(other) && other.from == shoot.from && other.lasts == shoot.lasts &&
             other.every == shoot.every && side_of(other) == side_of(shoot))) {
            parts.push_back(&other);
        }
    }
    return parts;
}

std::vector<Shoot> barrage_changed_like(const State& state, const Shoot& draft) {
    const Shoot* planned = find_numbered(state.shoots, draft.number);
    std::vector<Shoot> parts{draft};
    for (const Shoot* other : planned ? barrage_of(state, *planned) : std::vector<const Shoot*>()) {
        if (other == planned) {
            continue;
        }
        Shoot& part = parts.emplace_back(*other);
        part.timing = draft.timing;
        part.from = draft.from;
        part.lasts = draft.lasts;
        part.every = draft.every;
        part.lift = Length(std::round(part.lift.units() * draft.lift.units() / planned->lift.units()));
        part.facing = part.facing + (draft.facing - planned->facing);
        part.at += draft.at - planned->at;
    }
    return parts;
}

Result<CounterBattery> check(const State& state, const CounterBattery& order) {
    const auto battery = require_unit(state, order.by);
    const auto target = order.at ? require_unit(state, *order.at) : Result<const Unit*>(nullptr);
    if (!battery || !target) {
        return refused(battery ? target : battery);
    }
    if (state.begun) {
        return refuse("counter-battery tasks are given before the battle, and last all of it");
    }
    if ((*battery)->kind != Unit::Kind::battery ||
        (*target &&
         ((*target)->kind != Unit::Kind::battery || !are_enemies((*target)->side, (*battery)->side)))) {
        return refuse("counter-battery fire is by a battery, at one of the enemy's");
    }
    const auto is_its_own = [&](const Shoot& shoot) { return shoot.by == order.by; };
    return *target && std::ranges::any_of(state.shoots, is_its_own)
               ? refuse("{} has a fire plan already", (*battery)->label())
               : Result<CounterBattery>(order);
}

Value resolve(State& state, const CounterBattery& order, Play& play) {
    Unit& battery = *find_piece(state.units, order.by);
    battery.counter_battery = order.at;
    play.report({.text = order.at ? fmt::format("{} is to fire on {} all battle", battery.label(),
                                                find_piece(state.units, *order.at)->label())
                                  : battery.label() + " is freed from its counter-battery task"});
    return {};
}

int planned_bombardment(const State& state) {
    Minutes longest{};
    for (const Shoot& shoot : state.shoots) {
        longest = shoot.timing == Timing::preliminary ? std::max(longest, shoot.lasts) : longest;
    }
    return longest / an_hour;
}

Result<Bombard> check(const State& state, const Bombard& order) {
    if (state.begun) {
        return refuse("the battle has begun, so the preliminary bombardment is over");
    }
    return std::ranges::count(state.shoots, Timing::preliminary, &Shoot::timing) > 0
               ? Result<Bombard>(order)
               : refuse("no battery has a preliminary zone: first give one a preliminary shoot");
}

Value resolve(State& state, const Bombard& order, Play& play) {
    std::map<PieceId, std::vector<Zone>> zones_by_firer;
    for (const Shoot& shoot : state.shoots) {
        if (const Unit* firer = find_piece(state.units, shoot.by);
            firer && shoot.timing == Timing::preliminary) {
            zones_by_firer[shoot.by].push_back(zone_of(*firer, shoot, shoot.at));
        }
    }
    // Each stage that falls would be a line of the log; only the sum is wanted.
    Play unlogged{play.dice};
    Umpire umpire(state, unlogged);
    for (int period = 0; period < order.hours * an_hour / wire_roll_interval; ++period) {
        std::vector<Zone> zones;
        zones.reserve(zones_by_firer.size());
        for (const auto& [id, own] : zones_by_firer) {
            zones.push_back(own[period % own.size()]);
        }
        cut_wire(umpire, FireMap(state, umpire.survey, std::move(zones)), wire_roll_interval);
    }
    state.bombarded += order.hours;
    Event event{.text = fmt::format("The preliminary bombardment lasts {}", counted(order.hours, "hour"))};
    Value stages;
    for (const Side side : both_sides) {
        Value counts;
        std::vector<std::string> parts;
        for (const std::string_view stage : enum_names<Wire>) {
            const auto count = std::ranges::count_if(state.wire, [&](const Belt& belt) {
                return belt.side == side && name_of(belt.stage) == stage;
            });
            counts.set(stage, static_cast<int>(count));
            parts.push_back(fmt::format("{} {}", count, spoken(stage)));
        }
        stages.set(name_of(side), std::move(counts));
        event.working.push_back(fmt::format("{}'s belts of wire: {}", title_of(side), joined(parts)));
    }
    play.report(std::move(event));
    return Value().set("wire", std::move(stages));
}

} // namespace sandtable::brigade
