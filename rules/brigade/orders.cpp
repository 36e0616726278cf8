#include "rules/brigade/orders.hpp"

#include "engine/data/text.hpp"
#include "rules/brigade/digging.hpp"
#include "rules/brigade/fire_plan.hpp"
#include "rules/brigade/reports.hpp"
#include "rules/brigade/slice.hpp"

namespace sandtable::brigade {
namespace {

Result<> check_march(const State& state, const Unit* unit, const std::optional<March>& march) {
    if (!march || march->route.empty()) {
        return refuse("an advance needs a 'march' with a route");
    }
    return unit && unit->off_map ? refuse("{} is off the map", unit->label())
                                 : check_on_map(state, march->route);
}

Result<> check_numbered(const State& state, Side side, const Order& order) {
    const Shoot* shoot = find_numbered(state.shoots, order.number.value_or(0));
    const Unit* firer = shoot ? find_piece(state.units, shoot->by) : nullptr;
    if (!firer || firer->side != side) {
        return refuse("{} has no shoot numbered {}", title_of(side), order.number.value_or(0));
    }
    return order.kind == Order::Kind::call && shoot->timing != Timing::contingency
               ? refuse("only contingency fire can be called for")
               : Result<>();
}

void carry_out(Umpire& umpire, Unit& unit, const Order& order) {
    if (order.kind == Order::Kind::supply) {
        unit.has_bombs = true;
        unit.doings.melee_rounds = 0;
        unit.doings.unsupplied_since.reset();
        return;
    }
    // Wire that it is caught in holds it whichever way it is now to go.
    const Minutes delay = unit.delay;
    halt(unit);
    unit.delay = order.kind == Order::Kind::hold ? Minutes() : delay;
    if (order.kind == Order::Kind::advance) {
        unit.march = *order.march;
    } else if (order.kind == Order::Kind::dig) {
        unit.task = order.task;
        unit.task->done = 0;
        const Point site = order.task->points.front();
        unit.march = {within(distance(unit.at, site), labour_reach) ? std::vector<Point>()
                                                                    : std::vector{site},
                      umpire.state.now};
    }
}

} // namespace

Result<> check_order(const State& state, Side side, const Unit* unit, const Order& order) {
    switch (order.kind) {
    case Order::Kind::advance: return check_march(state, unit, order.march);
    case Order::Kind::dig:
        return unit && order.task ? check_task(state, *unit, *order.task)
                                  : refuse("digging needs a 'task', and sappers to give it to");
    case Order::Kind::call:
    case Order::Kind::cancel: return check_numbered(state, side, order);
    case Order::Kind::shoot:
        if (const Unit* firer = order.shoot ? find_piece(state.units, order.shoot->by) : nullptr;
            !firer || firer->side != side) {
            return refuse("a change of fire plan needs a 'shoot' by one of {}'s own units", title_of(side));
        }
        return check_shoot_alone(state, *order.shoot);
    default: return {};
    }
}

bool is_concerned(const Unit& unit, const Order& order) {
    const bool is_for_companies = order.kind == Order::Kind::advance || order.kind == Order::Kind::report;
    return unit.kind == Unit::Kind::company || (!is_for_companies && unit.is_infantry());
}

void shift_route(const Map& map, March& march, double eastwards) {
    for (Point& point : march.route) {
        point.x = std::clamp(point.x + eastwards, 0.0, map.size.x);
    }
}

void obey(Umpire& umpire, Unit* unit, const Order& order) {
    if (order.is_for_the_guns()) {
        obey_at_the_guns(umpire, order);
        return;
    }
    if (!unit || order.kind == Order::Kind::report || !check_order(umpire.state, unit->side, unit, order)) {
        return;
    }
    const Hq* hq = umpire.hq(unit->hq);
    const bool is_risky = order.kind == Order::Kind::advance || order.kind == Order::Kind::dig;
    const std::string text = order_text(umpire.state, umpire.survey, unit->side, order);
    if (is_risky && hq && hq->morale != Morale::carry_on) {
        umpire.note(unit->label() + " ignores its orders, as its battalion will only hold", {text});
        return;
    }
    carry_out(umpire, *unit, order);
    umpire.note(unit->label() + " gets its orders", {text});
}

std::string order_text(const State& state, const Survey& survey, Side side, const Order& order) {
    const Shoot* numbered = find_numbered(state.shoots, order.number.value_or(0));
    const std::string shoot = numbered ? title_of(state, *numbered) : "the shoot";
    switch (order.kind) {
    case Order::Kind::advance:
        return fmt::format("{} to {} {}.",
                           order.march->gait == Gait::assault ? "Advance" : "Move by the trenches",
                           place_name(state, survey, side, order.march->route.back()),
                           order.march->start > state.now ? "at " + to_text(order.march->start) : "at once");
    case Order::Kind::hold: return "Hold where you are.";
    case Order::Kind::dig:
        return fmt::format("Dig a {} at {}.", spoken(name_of(order.task->work)),
                           place_name(state, survey, side, order.task->points.front()));
    case Order::Kind::supply: return "Bombs, water and rations herewith.";
    case Order::Kind::report: return "Report your situation.";
    case Order::Kind::call: return fmt::format("Fire {} now.", shoot);
    case Order::Kind::cancel: return fmt::format("Cancel {}.", shoot);
    default:
        return fmt::format("Fire on {} from {} for {}.", place_name(state, survey, side, order.shoot->at),
                           to_text(order.shoot->from), to_text(order.shoot->lasts));
    }
}

Result<GiveOrder> check(const State& state, const GiveOrder& order) {
    return require_unit(state, order.id)
        .and_then([&](const Unit* unit) {
            const bool can_obey = unit->status == Status::fighting || order.kind == Order::Kind::supply ||
                                  order.is_for_the_guns();
            return can_obey ? check_order(state, unit->side, unit, order)
                            : refuse("{} is {}", unit->label(), spoken(name_of(unit->status)));
        })
        .map([&] { return order; });
}

Value resolve(State& state, const GiveOrder& order, Play& play) {
    Umpire umpire(state, play);
    Unit& unit = *umpire.unit(order.id);
    if (order.is_for_the_guns()) {
        obey_at_the_guns(umpire, order);
        return {};
    }
    if (order.kind == Order::Kind::report) {
        umpire.note(unit.label() + " is told to report");
        report_situation(umpire, unit.id);
        return {};
    }
    carry_out(umpire, unit, order);
    play.report(
        {.text = fmt::format("{}: {}", unit.label(), order_text(state, umpire.survey, unit.side, order)),
         .audience = planners_of(state, unit.side)});
    return {};
}

} // namespace sandtable::brigade
