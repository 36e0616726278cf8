#include "engine/data/text.hpp"
#include "rules/brigade/reports.hpp"
#include "rules/brigade/slice.hpp"
#include "rules/table/purpose.hpp"

// Sheltering, pinning and losses; and what shells do to works, wire and telephone lines.

namespace sandtable::brigade {
namespace {

/// Nobody goes underground with the enemy this near, as he is when he has just taken the trench.
constexpr Length too_close_to_shelter = metres(150);

Grid index_of(const std::vector<Work>& works) {
    std::vector<Box> bounds(works.size());
    std::ranges::transform(works, bounds.begin(), [](const Work& work) { return work.footprint().bounds(); });
    return Grid(bounds);
}

/// The works that a unit might be in or go to.
std::vector<Work*> works_near(State& state, const Grid& grid, const Unit& unit) {
    std::vector<Work*> works;
    for (const Grid::Id id : near_footprint(grid, footprint_of(unit.at), state.options.dugout_reach)) {
        works.push_back(&state.works[id]);
    }
    return works;
}

const Work* nearest_dugout(const State& state, std::span<Work* const> works, const Unit& unit) {
    const Work* nearest = nullptr;
    Length reach = state.options.dugout_reach;
    for (const Work* work : works) {
        if (const Length away = distance(work->at, unit.at); work->kind == Work::Kind::dugout &&
                                                             work->stands() && work->side == unit.side &&
                                                             within(away, reach)) {
            nearest = work;
            reach = away;
        }
    }
    return nearest;
}

void come_up(Umpire& umpire, Unit& unit) {
    if (unit.doings.shaken && rolls_a_one(subject_of(unit).under("leaving-the-dugout"), umpire.play.dice)) {
        umpire.note(unit.label() + " stays down, though the fire has lifted", {"a 1 on a d6"});
        return;
    }
    unit.posture = Posture::leaving;
    unit.doings.shaken = false;
    unit.doings.dugout.reset();
    umpire.note(unit.label() + " comes up from its dugout");
}

std::string wof_working(const Incoming& incoming) {
    std::vector<std::string> parts;
    for (const auto& [zone, wof] : incoming.shares) {
        if (wof > 0) {
            parts.push_back(fmt::format(
                "{} {}", zone->firer == Firer::rifle_platoon ? "rifles" : spoken(name_of(zone->firer)), wof));
        }
    }
    return fmt::format("weight of fire {} ({}): {}", incoming.wof(), name_of(incoming.cover),
                       joined(parts, " + "));
}

/// Only one that is trying to move has anything to lose by it.
void test_pinning(Umpire& umpire, Unit& unit, const Incoming& incoming, Time opened) {
    const bool was_pinned = std::exchange(unit.pinned, false);
    if (!unit.is_infantry() || !unit.is_marching(opened)) {
        return;
    }
    const Test test =
        roll_pin(subject_of(unit), incoming.wof(), umpire.state.options.losses_pin ? unit.lost : 0,
                 is_near_enemy_trench(unit, umpire.survey), umpire.play.dice);
    unit.pinned = test.succeeds();
    if (unit.pinned && !was_pinned) {
        umpire.note(unit.label() + " is pinned", {wof_working(incoming), to_text(test)});
    } else if (was_pinned && !unit.pinned) {
        umpire.note(unit.label() + " is no longer pinned");
    }
    if (unit.pinned) {
        report_pinned(umpire, unit, incoming);
    }
}

void bury(Umpire& umpire, Unit& unit) {
    unit.lost = unit.full_strength();
    unit.status = Status::destroyed;
    halt(unit);
    umpire.note(unit.label() + " is buried in it", {}, {Cue::caption(unit.at, "buried")});
}

void shell_work(Umpire& umpire, Work& work, const Incoming& incoming, std::span<Unit* const> inside) {
    const Test test = roll_at_or_under(subject_of(work).under("damage"), incoming.wof(), umpire.play.dice);
    for (Unit* unit : inside) {
        unit->doings.shaken = unit->doings.shaken || (work.kind == Work::Kind::dugout && incoming.wof() > 0);
    }
    if (!test.succeeds()) {
        return;
    }
    ++work.hits;
    const bool collapses = !work.stands() && work.kind == Work::Kind::dugout;
    const std::string_view end = collapses ? ", and collapses" : ", and is ruined";
    umpire.note(fmt::format("{} is hit{}", work.label(), work.stands() ? "" : end),
                {wof_working(incoming), to_text(test)}, {Cue::burst(work.at, metres(50))});
    for (Unit* unit : inside) {
        if (collapses) {
            bury(umpire, *unit);
        } else {
            lose_box(umpire, *unit, {"inside " + work.label()});
        }
    }
}

/// A zone counts once, however many of the line's legs it touches.
int shellfire_on(std::span<const Point> course, Side side, const FireMap& fire) {
    std::map<const Zone*, int> shelling;
    for_each_segment(course, false, [&](const Segment& leg) {
        for (const auto& [zone, wof] : fire.on(footprint_of(leg), side, Cover::open).shares) {
            shelling[zone] = zone->is_shellfire() ? wof : 0;
        }
    });
    int total = 0;
    for (const auto& [zone, wof] : shelling) {
        total += wof;
    }
    return total;
}

} // namespace

void take_shelter(Umpire& umpire, const FireMap& shellfire) {
    State& state = umpire.state;
    const Grid grid = index_of(state.works);
    const Neighbours neighbours(state.units);
    for (Unit& unit : state.units) {
        if (!unit.is_on_the_field() || !unit.is_infantry()) {
            continue;
        }
        const std::vector<Work*> works = works_near(state, grid, unit);
        const bool is_in_a_strongpoint = std::ranges::any_of(works, [&](const Work* work) {
            return work->kind == Work::Kind::strongpoint && work->stands() &&
                   is_inside(unit, *work, state.now);
        });
        const Work* dugout =
            is_in_a_strongpoint || unit.is_marching(state.now) ? nullptr : nearest_dugout(state, works, unit);
        const auto can_go_down = [&] {
            return unit.posture == Posture::sheltering ||
                   neighbours.near(unit.footprint(), too_close_to_shelter, enemy_of(unit.side)).empty();
        };
        if (dugout &&
            shellfire.on(unit.footprint(), unit.side, Cover::parapet).wof_of(&Zone::is_shellfire) > 0 &&
            can_go_down()) {
            if (std::exchange(unit.posture, Posture::sheltering) != Posture::sheltering) {
                umpire.note(unit.label() + " takes to its dugout");
            }
            unit.doings.dugout = dugout->id;
        } else if (unit.posture == Posture::sheltering) {
            come_up(umpire, unit);
        } else {
            unit.posture = Posture::manning;
        }
    }
}

FireOnUnits suffer_fire(Umpire& umpire, const FireMap& fire) {
    State& state = umpire.state;
    const Time opened = state.now - slice_length;
    const Grid grid = index_of(state.works);
    std::vector<std::vector<Unit*>> garrisons(state.works.size());
    FireOnUnits on_units;
    for (Unit& unit : state.units) {
        Incoming& incoming = on_units.emplace_back();
        if (!unit.is_on_the_field()) {
            continue;
        }
        const std::vector<Work*> works = works_near(state, grid, unit);
        const auto found =
            std::ranges::find_if(works, [&](const Work* work) { return is_inside(unit, *work, opened); });
        const Work* inside = found == works.end() ? nullptr : *found;
        incoming = fire.on(unit.footprint(), unit.side, cover_of(unit, inside, umpire.survey, opened));
        test_pinning(umpire, unit, incoming, opened);
        if (inside && inside->stands()) {
            garrisons[inside - state.works.data()].push_back(&unit);
        } else if (const Test test = roll_at_or_under(subject_of(unit).under("casualties"), incoming.wof(),
                                                      umpire.play.dice);
                   test.succeeds()) {
            lose_box(umpire, unit, {wof_working(incoming), to_text(test)});
        }
    }
    for (std::size_t index = 0; index < state.works.size(); ++index) {
        if (Work& work = state.works[index]; work.stands()) {
            const Side holder = garrisons[index].empty() ? work.side : garrisons[index].front()->side;
            const Cover cover = work.kind == Work::Kind::dugout ? Cover::dugout : Cover::strongpoint;
            shell_work(umpire, work, fire.on(work.footprint(), holder, cover), garrisons[index]);
        }
    }
    return on_units;
}

void cut_wire(Umpire& umpire, const FireMap& fire, Minutes of_fire) {
    for (Belt& belt : umpire.state.wire) {
        const int wof = belt.stage == Wire::destroyed
                            ? 0
                            : fire.on(footprint_of(belt.line()), Side::neutral, Cover::parapet)
                                  .wof_of(&Zone::is_concentrated);
        belt.shelled += wof > 0 ? of_fire : Minutes();
        if (belt.shelled < wire_roll_interval) {
            continue;
        }
        belt.shelled = {};
        const std::string name = fmt::format("wire {}", belt.number);
        if (const Test test = roll_at_or_under({"cutting-wire", name, name}, wof, umpire.play.dice);
            test.succeeds()) {
            belt.stage = static_cast<Wire>(static_cast<int>(belt.stage) + 1);
            umpire.note(fmt::format("{}'s wire at {} is {}", title_of(belt.side),
                                    umpire.place_name(belt.line().at(0.5)), spoken(name_of(belt.stage))),
                        {to_text(test)});
        }
    }
}

void cut_lines(Umpire& umpire, const FireMap& fire) {
    for (Line& line : umpire.state.lines) {
        const Hq* from = umpire.hq(line.from);
        const Hq* to = umpire.hq(line.to);
        if (!from || !to) {
            continue;
        }
        const int wof = shellfire_on(course_of(*from, line, *to), from->side, fire);
        const std::string name = fmt::format("The line from {} to {}", from->label(), to->label());
        line.quiet = line.cut && wof == 0 ? line.quiet + slice_length : Minutes();
        if (line.cut && line.quiet >= umpire.state.options.mending) {
            line.cut = false;
            umpire.note(name + " is mended");
        } else if (const Test test =
                       roll_at_or_under({"cutting-a-line", line.from.text + " " + line.to.text, name},
                                        line.cut ? 0 : wof, umpire.play.dice, line.buried ? 1 : 0);
                   test.succeeds()) {
            line.cut = true;
            umpire.note(name + " is cut", {to_text(test)});
        }
    }
}

} // namespace sandtable::brigade
