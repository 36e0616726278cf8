#include "rules/brigade/clock.hpp"

#include "engine/data/text.hpp"
#include "rules/brigade/debrief.hpp"
#include "rules/brigade/fire_plan.hpp"
#include "rules/brigade/reports.hpp"
#include "rules/brigade/slice.hpp"
#include "rules/brigade/verdict.hpp"
#include "rules/table/purpose.hpp"

namespace sandtable::brigade {
namespace {

constexpr Time end_of_time(999 * a_day - Minutes(1));

void bring_up(Umpire& umpire, Unit& tank) {
    const TankStart start = roll_tank_start(subject_of(tank), umpire.play.dice);
    umpire.note(fmt::format("{} {}", tank.label(), spoken(name_of(start))),
                {fmt::format("d6 {}", umpire.play.dice.rolls().back().face)});
    if (start == TankStart::starts) {
        return;
    }
    halt(tank);
    tank.status = Status::broken_down;
    if (start == TankStart::breaks_down_on_the_way) {
        tank.at.y = tank.side == Side::red ? umpire.state.table.map->size.y - tank.base.depth.units()
                                           : tank.base.depth.units();
    }
    report_stranded(umpire, tank);
}

bool is_time_to_stop(const Umpire& umpire, Until until) {
    return row_for(std::array{false, umpire.is_needed, umpire.rings.red, umpire.rings.blue}, until);
}

} // namespace

Result<Begin> check(const State& state, const Begin& order) {
    return state.begun ? refuse("the battle began at {}", to_text(*state.begun)) : Result<Begin>(order);
}

Value resolve(State& state, const Begin& /*order*/, Play& play) {
    if (const int hours = planned_bombardment(state); hours > 0 && state.bombarded == 0) {
        resolve(state, Bombard{hours}, play);
    }
    state.begun = state.now;
    state.opening = static_cast<const Dispositions&>(state);
    play.report(
        {.text = fmt::format("{}  The battle begins", clock_face(state.now)), .audience = Audience::all()});
    Umpire umpire(state, play);
    for (Unit& unit : state.units) {
        if (unit.kind == Unit::Kind::tank && unit.status == Status::fighting) {
            bring_up(umpire, unit);
        }
    }
    Tracer(state).trace();
    return Value().set("now", encode(state.now));
}

Result<Advance> check(const State& state, const Advance& order) {
    if (order.minutes % slice_length != Minutes()) {
        return refuse("time runs in slices of 5 minutes, and {} is not a whole number of them",
                      order.minutes.count());
    }
    return state.now + order.minutes > end_of_time ? refuse("the clock runs for 999 days at most")
                                                   : Result<Advance>(order);
}

Value resolve(State& state, const Advance& order, Play& play) {
    if (!state.begun) {
        resolve(state, Begin(), play);
    }
    if (state.screen == Screen::slip) {
        state.screen = std::exchange(state.under_slip, std::nullopt).value_or(Screen::clock);
        state.posted.reset();
    }
    const bool was_over = state.result.has_value();
    const Time end = state.now + order.minutes;
    const std::size_t heading = play.events.size();
    play.report({.audience = Audience::all()});
    Umpire umpire(state, play);
    Tracer tracer(state);
    auto first_of_slice = static_cast<std::ptrdiff_t>(heading);
    do {
        first_of_slice = std::ssize(play.events);
        play_slice(umpire);
        tracer.trace();
        judge_battle(state, play);
    } while (state.now < end && !is_time_to_stop(umpire, order.until) &&
             (order.until == Until::time || was_over || !state.result));
    // Of a long run, only the last slice is still happening on the map.
    std::for_each(play.events.begin(), play.events.begin() + first_of_slice,
                  [](Event& event) { event.cues.clear(); });
    play.events[heading].text = "The clock runs to " + to_text(state.now);
    return Value().set("now", encode(state.now));
}

Result<SetClock> check(const State& state, const SetClock& order) {
    return state.begun ? refuse("the battle has begun, so the clock only runs forward")
                       : Result<SetClock>(order);
}

Value resolve(State& state, const SetClock& order, Play& play) {
    state.now = order.time;
    play.report({.text = "The clock is set to " + to_text(state.now), .audience = Audience::all()});
    return {};
}

} // namespace sandtable::brigade
