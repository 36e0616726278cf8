#include "rules/brigade/assessment.hpp"

#include "engine/data/text.hpp"
#include "engine/terrain/shading.hpp"
#include "rules/brigade/slice.hpp"

namespace sandtable::brigade {
namespace {

State as_fire_opens(State state) {
    // Dice that were never typed play as sixes.
    TypedDice sixes({});
    Play play{sixes};
    Umpire umpire(state, play);
    take_shelter(umpire, FireMap(state, umpire.survey, shellfire_at(state, state.now)));
    return state;
}

std::string firer_name(const Zone& zone) {
    switch (zone.firer) {
    case Firer::rifle_platoon: return counted(zone.count, "rifle platoon");
    case Firer::mg: return "MG";
    case Firer::mg_barrage: return "MG barrage";
    default: return spoken(name_of(zone.firer));
    }
}

Region ground_reached(const State& state, const Zone& zone, const Region& dead_ground) {
    const Region ground =
        Region{{outline_of(zone.ground, metres(0.2))}} & region_of({{0, 0}, state.table.map->size});
    if (zone.eye && state.options.direct_fire_needs_sight) {
        return ground & visible_from(sight_conditions_of(state), *zone.eye, zone.ground.bounds().grown(1));
    }
    return zone.is_flat ? ground - dead_ground : ground;
}

} // namespace

Forecast::Forecast(State state)
    : state_(as_fire_opens(std::move(state))), survey_(state_.table.map),
      fire_(state_, survey_, zones_at(state_, state_.now)) {}

Assessment Forecast::of(const PieceId& id) const {
    const Unit& unit = *find_piece(state_.units, id);
    const auto work = std::ranges::find_if(
        state_.works, [&](const Work& each) { return is_inside(unit, each, state_.now); });
    const Work* inside = work == state_.works.end() ? nullptr : &*work;
    const Cover cover = cover_of(unit, inside, survey_, state_.now);
    const Footprint target = inside && inside->stands() ? inside->footprint() : unit.footprint();
    Assessment found{unit.is_on_the_field() ? fire_.on(target, unit.side, cover) : Incoming{cover}};
    const int wof = found.incoming.wof();
    found.loses_a_box = odds_of([&](Dice& dice) { return roll_at_or_under({}, wof, dice).succeeds(); })[true];
    if (unit.is_infantry() && unit.is_marching(state_.now)) {
        const int lost = state_.options.losses_pin ? unit.lost : 0;
        const bool near_trench = is_near_enemy_trench(unit, survey_);
        found.pinned =
            odds_of([&](Dice& dice) { return roll_pin({}, wof, lost, near_trench, dice).succeeds(); })[true];
    }
    return found;
}

std::string to_text(const State& state, const Incoming::Share& share) {
    const Zone& zone = *share.zone;
    const Unit* unit = find_piece(state.units, zone.by);
    return fmt::format("{}, {}: {}", unit ? unit->label() : zone.by.text, firer_name(zone), share.wof);
}

std::vector<Region> Forecast::swathes(Side side, Cover cover, std::size_t heaviest) const {
    // Each is first the ground with at least its weight.
    std::vector<Region> swathes(heaviest);
    const Region dead_ground = survey_.dead_ground();
    for (const Zone& zone : zones()) {
        const auto wof = static_cast<std::size_t>(zone.count) * weight_of_fire(zone.firer, cover);
        if (wof == 0 || zone.spares(side, state_.options)) {
            continue;
        }
        const Region ground = ground_reached(state_, zone, dead_ground);
        for (std::size_t level = heaviest; level-- > 0;) {
            swathes[level] = swathes[level] | (level < wof ? ground : swathes[level - wof] & ground);
        }
    }
    for (std::size_t level = 0; level + 1 < heaviest; ++level) {
        swathes[level] = swathes[level] - swathes[level + 1];
    }
    return swathes;
}

} // namespace sandtable::brigade
