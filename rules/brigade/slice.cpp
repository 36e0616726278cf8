#include "rules/brigade/slice.hpp"

#include "rules/brigade/reports.hpp"
#include "rules/brigade/signals.hpp"
#include "rules/table/purpose.hpp"

namespace sandtable::brigade {

void play_slice(Umpire& umpire) {
    State& state = umpire.state;
    if (&*umpire.survey.map() != &*state.table.map) {
        umpire.survey = Survey(state.table.map);
    }
    const std::vector<PieceId> silenced = roll_counter_battery(umpire);
    take_shelter(umpire, FireMap(state, umpire.survey, shellfire_at(state, state.now, silenced)));
    const FireMap fire(state, umpire.survey, zones_at(state, state.now, silenced));

    // Whatever is written in this slice sets out in the next.
    const std::size_t already_sent = state.messages.size();
    state.now = state.now + slice_length;
    const FireOnUnits on_units = suffer_fire(umpire, fire);
    cut_wire(umpire, fire, slice_length);
    cut_lines(umpire, fire);
    march(umpire, on_units);
    fight_melees(umpire);
    judge_objectives(umpire);
    test_morale(umpire);
    dig(umpire, on_units);
    follow_standing_orders(umpire);
    observe_from_hqs(umpire, fire);
    report_after_silence(umpire);
    carry_messages(umpire, fire, already_sent);
}

std::vector<PieceId> roll_counter_battery(Umpire& umpire) {
    std::vector<PieceId> firing;
    for (const Zone& zone : shellfire_at(umpire.state, umpire.state.now)) {
        firing.push_back(zone.by);
    }
    std::ranges::sort(firing);
    std::vector<PieceId> silenced;
    for (const Unit& battery : umpire.state.units) {
        const Unit* target = battery.is_in_action() ? umpire.unit(battery.counter_battery) : nullptr;
        if (target && std::ranges::binary_search(firing, target->id) &&
            roll_at_or_under(subject_of(battery).under("counter-battery", "counter-battery"),
                             umpire.state.options.counter_battery_effect, umpire.play.dice)
                .succeeds()) {
            silenced.push_back(target->id);
            umpire.note(fmt::format("{} silences {} for these 5 minutes", battery.label(), target->label()));
        }
    }
    return silenced;
}

void halt(Unit& unit) {
    unit.march.route.clear();
    unit.task.reset();
    unit.delay = {};
    unit.pinned = unit.doings.at_uncut_wire = false;
    unit.doings.under_way_since.reset();
}

void lose_box(Umpire& umpire, Unit& unit, std::vector<std::string> why) {
    ++unit.lost;
    if (unit.boxes() > 0) {
        umpire.note(unit.kind == Unit::Kind::tank
                        ? unit.label() + " is hit"
                        : fmt::format("{} loses a box, and has {} left", unit.label(), unit.boxes()),
                    std::move(why), {Cue::caption(unit.at, "−1")});
        report_losses(umpire, unit);
        return;
    }
    unit.status = unit.kind == Unit::Kind::company ? Status::spent : Status::destroyed;
    halt(unit);
    const std::string_view fate = unit.status == Status::spent ? "spent" : "knocked out";
    umpire.note(fmt::format("{} is {}", unit.label(), fate), std::move(why),
                {Cue::caption(unit.at, std::string(fate))});
}

} // namespace sandtable::brigade
