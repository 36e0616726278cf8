#include "rules/brigade/digging.hpp"

#include "engine/data/text.hpp"
#include "rules/brigade/reports.hpp"
#include "rules/brigade/slice.hpp"

namespace sandtable::brigade {
namespace {

Footprint site_of(const Task& task) {
    return footprint_of(Segment{task.points.front(), task.points.back()});
}

bool has_labour(const Neighbours& neighbours, const Unit& sappers) {
    const Footprint site = site_of(*sappers.task);
    int platoons = 0;
    for (const Unit* unit : neighbours.near(site, labour_reach, sappers.side)) {
        const bool is_free = unit->kind == Unit::Kind::company && !unit->doings.under_way_since &&
                             unit->posture == Posture::manning;
        platoons += is_free ? unit->boxes() : 0;
    }
    return platoons >= platoons_to_dig(sappers.task->work) &&
           within(gap_between(site, sappers.footprint()).length, labour_reach);
}

void finish(State& state, Side side, const Task& task) {
    if (is_one_place(task.work)) {
        Work work;
        work.id = numbered_id(state, "dug-");
        work.name = "New " + spoken(name_of(task.work));
        work.side = side;
        work.at = task.points.front();
        work.kind = task.work == Earthwork::dugout ? Work::Kind::dugout : Work::Kind::strongpoint;
        work.base = usual_base(work.kind);
        state.works.push_back(std::move(work));
        return;
    }
    const Terrain narrow =
        task.work == Earthwork::communication_trench ? Terrain::communication_trench : Terrain::sap;
    keep_paper_map(state);
    Map map = *state.table.map;
    map.features.push_back({.kind = task.work == Earthwork::fire_trench ? Terrain::trench : narrow,
                            .points = task.points,
                            .side = side == Side::red ? Holder::red : Holder::blue});
    state.table.map = std::move(map);
}

} // namespace

Minutes time_for(const Task& task) {
    Length length;
    for_each_segment(task.points, false,
                     [&](const Segment& leg) { length = length + distance(leg.from, leg.to); });
    return time_to_dig(task.work, task.from, length);
}

Result<> check_task(const State& state, const Unit& unit, const Task& task) {
    if (unit.kind != Unit::Kind::sappers) {
        return refuse("{} cannot lead the digging: give it to sappers, with the infantry within {}",
                      unit.label(), in_metres(labour_reach));
    }
    if (is_one_place(task.work) ? task.points.size() != 1 : task.points.size() < 2) {
        return refuse("a {} needs {}", spoken(name_of(task.work)),
                      is_one_place(task.work) ? "one point" : "a line of at least two points");
    }
    return check_on_map(state, task.points);
}

void dig(Umpire& umpire, const FireOnUnits& fire) {
    State& state = umpire.state;
    std::optional<Neighbours> neighbours;
    for (std::size_t index = 0; index < state.units.size(); ++index) {
        Unit& unit = state.units[index];
        if (!unit.task || !check_task(state, unit, *unit.task) || !unit.is_in_action() ||
            !unit.march.route.empty() || unit.posture != Posture::manning ||
            !has_labour(neighbours ? *neighbours : neighbours.emplace(state.units), unit)) {
            continue;
        }
        unit.task->done += slice_length.count() * (fire[index].is_any() ? 1 : 2);
        if (Minutes(unit.task->done / 2) >= time_for(*unit.task)) {
            const Task task = *std::exchange(unit.task, std::nullopt);
            finish(state, unit.side, task);
            umpire.note(fmt::format("{} finishes its {}", unit.label(), spoken(name_of(task.work))));
            umpire.is_needed = true;
            report_dug(umpire, unit, task);
        }
    }
}

} // namespace sandtable::brigade
