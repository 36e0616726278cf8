#include "engine/data/text.hpp"
#include "rules/brigade/entanglements.hpp"
#include "rules/brigade/reports.hpp"
#include "rules/brigade/slice.hpp"
#include "rules/table/purpose.hpp"

#include <glm/common.hpp>

namespace sandtable::brigade {
namespace {

/// A unit is moved in steps of this, and stops at the first that meets anything.
constexpr Length pace_step = metres(10);
constexpr Length fastest = metres(400);
constexpr Length stragglers_pace = metres(100);
constexpr Length rout_pace = metres(250);
constexpr Minutes tank_test_interval{30};

/// One slice's marching, unit by unit.
class Marcher {
public:
    explicit Marcher(Umpire& umpire)
        : umpire_(umpire), state_(umpire.state), neighbours_(state_.units), wire_(state_.wire) {}

    void move(Unit& unit, bool under_fire) {
        const Time opened = state_.now - slice_length;
        if (!unit.doings.under_way_since) {
            set_out(unit, opened);
        } else if (unit.kind == Unit::Kind::tank &&
                   (opened - state_.begun.value_or(opened)) % tank_test_interval == Minutes() &&
                   rolls_a_one(subject_of(unit).under("breaking-down"), umpire_.play.dice)) {
            strand(unit, Status::broken_down);
            return;
        }
        if (!unit.pinned && unit.posture != Posture::sheltering) {
            advance(unit, under_fire);
        }
        unit.doings.won_melee = false;
        if (unit.march.route.empty() && unit.status == Status::fighting) {
            arrive(unit);
        }
    }

private:
    /// Sappers keep the work that they came to do.
    void arrive(Unit& unit) {
        std::optional<Task> task = std::move(unit.task);
        halt(unit);
        unit.task = std::move(task);
        umpire_.note(fmt::format("{} reaches {}", unit.label(), umpire_.place_name(unit.at)));
        if (!unit.task) {
            report_arrival(umpire_, unit);
        }
    }

    void set_out(Unit& unit, Time opened) {
        unit.doings.under_way_since = opened;
        unit.doings.home = unit.doings.home.value_or(unit.at);
        umpire_.note(unit.label() + " sets out");
        if (Hq* hq = umpire_.hq(unit.hq); hq && unit.kind == Unit::Kind::company &&
                                          unit.march.gait == Gait::assault &&
                                          !std::exchange(hq->has_attacked, true)) {
            report_start(umpire_, *hq, unit);
        }
    }

    void strand(Unit& tank, Status how) {
        tank.status = how;
        halt(tank);
        umpire_.note(
            fmt::format("{} is {} at {}", tank.label(), spoken(name_of(how)), umpire_.place_name(tank.at)),
            {"a 1 on a d6"}, {Cue::caption(tank.at, spoken(name_of(how)))});
        report_stranded(umpire_, tank);
    }

    /// For the whole slice, by where it starts and what lies just ahead.
    Length rate_for(const Unit& unit, bool under_fire) const {
        Going going{.gait = unit.march.gait,
                    .is_tank = unit.kind == Unit::Kind::tank,
                    .under_fire = under_fire,
                    .through_wire = unit.delay > Minutes(),
                    .won_melee = unit.doings.won_melee,
                    .rough = unit.march.gait == Gait::assault && umpire_.survey.is_cut_up(unit.at),
                    .night = state_.options.is_night(state_.now - slice_length)};
        Point from = unit.at;
        Length left = rate_of(going);
        for (auto to = unit.march.route.begin(); to != unit.march.route.end() && left > Length();
             from = *to++) {
            const Length leg = distance(from, *to);
            const Point end = within(leg, left) ? *to : Segment{from, *to}.at(left.units() / leg.units());
            going.through_wire = going.through_wire || wire_.worst_on({from, end}, unit.side);
            left = left - leg;
        }
        return rate_of(going);
    }

    bool is_in_contact(const Unit& unit, std::span<Unit* const> enemies) const {
        return unit.is_infantry() && std::ranges::any_of(enemies, [&](const Unit* enemy) {
                   return enemy->kind != Unit::Kind::tank &&
                          within(gap_between(unit.footprint(), enemy->footprint()).length, melee_reach) &&
                          !wire_.part(unit, *enemy);
               });
    }

    /// False if the wire stops it.
    bool enter_wire(Unit& unit, const Belt& belt, bool under_fire) {
        if (belt.stage == Wire::uncut && state_.options.uncut_wire_stops) {
            if (!std::exchange(unit.doings.at_uncut_wire, true)) {
                umpire_.note(unit.label() + " is stopped by uncut wire", {},
                             {Cue::caption(unit.at, "uncut wire")});
                report_wire(umpire_, unit);
            }
            return false;
        }
        unit.delay = roll_wire_delay(subject_of(unit), belt.stage, under_fire, umpire_.play.dice);
        umpire_.note(fmt::format("{} is delayed {} in {} wire", unit.label(), to_text(unit.delay),
                                 spoken(name_of(belt.stage))),
                     {fmt::format("{} minutes for each level of wire{}", under_fire ? "2d6" : "1d6",
                                  under_fire ? ", under fire" : "")});
        return true;
    }

    bool bogs(const Unit& tank, const Segment& step) const {
        const Survey& survey = umpire_.survey;
        const bool enters_bad_ground =
            survey.first_trench_on(step) || (survey.is_cut_up(step.to) && !survey.is_cut_up(step.from));
        return enters_bad_ground && rolls_a_one(subject_of(tank).under("bogging"), umpire_.play.dice);
    }

    /// Minutes in the wire come out of the slice, and what is left of it is walked at the slice's rate.
    static Length wait_in_wire(Unit& unit, Length left, Length rate) {
        const Length a_minute = rate / slice_length.count();
        const Minutes spent =
            std::min(unit.delay, Minutes(rounded_up(Length(left.units() / a_minute.units()))));
        unit.delay -= spent;
        return left - a_minute * spent.count();
    }

    void advance(Unit& unit, bool under_fire) {
        const Length rate = rate_for(unit, under_fire);
        const std::vector<Unit*> enemies = neighbours_.near(
            unit.footprint(), rate + unit.base.width + melee_reach, enemy_of(unit.side), fastest);
        std::vector<Point>& route = unit.march.route;
        Length allowed = unit.march.pace.value_or(rate);
        for (Length left = wait_in_wire(unit, rate, rate);
             !within(std::min(left, allowed), Length()) && !route.empty() && !is_in_contact(unit, enemies);) {
            const Point from = unit.at;
            const bool arrives = step_towards(unit.at, route.front(), std::min({pace_step, left, allowed}));
            const Segment step{from, unit.at};
            const Belt* belt = unit.is_infantry() ? wire_.worst_on(step, unit.side) : nullptr;
            if (belt && belt->side != unit.side && !enter_wire(unit, *belt, under_fire)) {
                unit.at = from;
                return;
            }
            unit.doings.at_uncut_wire = false;
            unit.doings.unsupplied_since.reset();
            if (from != unit.at && unit.march.gait == Gait::assault) {
                unit.facing = bearing(from, route.front());
            }
            if (unit.kind == Unit::Kind::tank && bogs(unit, step)) {
                strand(unit, Status::bogged);
                return;
            }
            route.erase(route.begin(), route.begin() + (arrives ? 1 : 0));
            allowed = allowed - distance(from, unit.at);
            left = wait_in_wire(unit, left - distance(from, unit.at), rate);
        }
    }

    Umpire& umpire_;
    State& state_;
    Neighbours neighbours_;
    Entanglements wire_;
};

void filter_back(Umpire& umpire, Unit& unit) {
    if (unit.doings.home && step_towards(unit.at, *unit.doings.home, stragglers_pace)) {
        unit.doings.home.reset();
        report_stragglers(umpire, unit);
    }
}

void run_to_the_rear(const State& state, Unit& unit) {
    const Point rear = unit.at - forward_for(unit.side) * state.table.map->size.y;
    step_towards(unit.at, glm::clamp(rear, Point(0), state.table.map->size), rout_pace);
}

} // namespace

void march(Umpire& umpire, const FireOnUnits& fire) {
    State& state = umpire.state;
    Marcher marcher(umpire);
    for (std::size_t index = 0; index < state.units.size(); ++index) {
        Unit& unit = state.units[index];
        if (unit.status == Status::spent) {
            filter_back(umpire, unit);
        } else if (unit.status == Status::running) {
            run_to_the_rear(state, unit);
        } else if (unit.is_marching(state.now - slice_length) && !unit.off_map) {
            marcher.move(unit, fire[index].is_any());
        }
    }
}

} // namespace sandtable::brigade
