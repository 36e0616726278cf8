#include "rules/brigade/fire.hpp"

#include <map>
#include <set>

namespace sandtable::brigade {
namespace {

Firer firer_of(const Unit& unit, Role role) {
    if (unit.kind != Unit::Kind::battery) {
        return unit.kind == Unit::Kind::mg ? Firer::mg_barrage : Firer::mortar;
    }
    return role == Role::concentrated
               ? row_for(std::array{Firer::field, Firer::field, Firer::heavy, Firer::very_heavy}, unit.gun)
               : Firer::interdicting;
}

Footprint mg_sector(const Unit& section) {
    constexpr int chords = 15;
    Polygon corners{section.at};
    for (int chord = 0; chord <= chords; ++chord) {
        const Angle off(mg_arc * chord / chords - mg_arc / 2);
        corners.push_back(section.at + heading(section.facing + off) * mg_reach.units());
    }
    return {corners};
}

/// Infantry does not fire on the move, or from a dugout. A tank always does.
bool is_at_its_post(const Unit& unit, Time time) {
    return unit.is_in_action() &&
           (unit.kind == Unit::Kind::tank || (unit.posture == Posture::manning && !unit.is_marching(time)));
}

std::vector<const Shoot*> falling_shoots(const State& state, Time time) {
    std::vector<const Shoot*> falling;
    std::set<PieceId> busy;
    for (const Timing timing : {Timing::called, Timing::timed}) {
        for (const Shoot& shoot : state.shoots) {
            if (shoot.timing == timing && shoot.falls_at(time) && busy.insert(shoot.by).second) {
                falling.push_back(&shoot);
            }
        }
    }
    return falling;
}

std::vector<Box> bounds_of_zones(const std::vector<Zone>& zones) {
    std::vector<Box> bounds(zones.size());
    std::ranges::transform(zones, bounds.begin(), [](const Zone& zone) { return zone.ground.bounds(); });
    return bounds;
}

} // namespace

Shape zone_shape(Unit::Kind firer, Role role) {
    Point size = row_for(std::array{Point(250, 100), Point(750, 250), Point(750, 100)}, role);
    if (firer != Unit::Kind::battery) {
        size = Point(firer == Unit::Kind::mg ? 100 : 50);
    }
    return Shape::rect(metres(size.x), metres(size.y));
}

Footprint beaten_zone(const Unit& firer, const Shoot& shoot, Point centre) {
    return footprint_of(zone_shape(firer.kind, shoot.role), centre, shoot.facing);
}

Zone zone_of(const Unit& firer, const Shoot& shoot, Point centre) {
    return {.by = firer.id,
            .side = firer.side,
            .firer = firer_of(firer, shoot.role),
            .ground = beaten_zone(firer, shoot, centre),
            .is_flat = firer.kind == Unit::Kind::battery && firer.gun == Gun::field};
}

std::optional<Zone> swept_zone(const Unit& unit, const Options& options) {
    const auto zone = [&](Firer firer, int count, Footprint ground) {
        return Zone{unit.id, unit.side, firer, count, std::move(ground), unit.at};
    };
    const Point ahead = unit.at + heading(unit.facing) * options.rifle_reach.units() / 2.0;
    switch (unit.kind) {
    case Unit::Kind::company:
        return zone(Firer::rifle_platoon, unit.boxes(),
                    footprint_of(Shape::rect(unit.base.width, options.rifle_reach), ahead, unit.facing));
    case Unit::Kind::mg: return zone(Firer::mg, 1, mg_sector(unit));
    case Unit::Kind::tank: return zone(Firer::tank, 1, footprint_of(unit.at).grown(tank_reach));
    default: return std::nullopt;
    }
}

std::vector<Zone> shellfire_at(const State& state, Time time, std::span<const PieceId> silenced) {
    std::map<PieceId, const Unit*> ready;
    for (const Unit& unit : state.units) {
        if (unit.kind != Unit::Kind::company && is_at_its_post(unit, time)) {
            ready.emplace(unit.id, &unit);
        }
    }
    for (const PieceId& id : silenced) {
        ready.erase(id);
    }
    std::vector<Zone> zones;
    for (const Shoot* shoot : falling_shoots(state, time)) {
        if (ready.contains(shoot->by) && (!shoot->with || ready.contains(*shoot->with))) {
            zones.push_back(zone_of(*ready[shoot->by], *shoot, shoot->centre_at(time)));
        }
    }
    return zones;
}

std::vector<Zone> zones_at(const State& state, Time time, std::span<const PieceId> silenced) {
    std::vector<Zone> zones = shellfire_at(state, time, silenced);
    std::set<PieceId> laying_barrages;
    for (const Shoot* shoot : falling_shoots(state, time)) {
        laying_barrages.insert({shoot->by, shoot->with.value_or(shoot->by)});
    }
    for (const Unit& unit : state.units) {
        if (is_at_its_post(unit, time) && !laying_barrages.contains(unit.id)) {
            if (std::optional<Zone> zone = swept_zone(unit, state.options)) {
                zones.push_back(std::move(*zone));
            }
        }
    }
    return zones;
}

int Incoming::wof() const {
    int total = 0;
    for (const Share& share : shares) {
        total += share.wof;
    }
    return total;
}

int Incoming::wof_of(bool (Zone::*counts)() const) const {
    int total = 0;
    for (const Share& share : shares) {
        total += (share.zone->*counts)() ? share.wof : 0;
    }
    return total;
}

FireMap::FireMap(const State& state, const Survey& survey, std::vector<Zone> zones)
    : state_(state), survey_(survey), zones_(std::move(zones)), grid_(bounds_of_zones(zones_)) {}

Incoming FireMap::on(const Footprint& target, Side side, Cover cover) const {
    const Options& options = state_.options;
    Incoming incoming{cover};
    for (const Grid::Id id : near_footprint(grid_, target)) {
        const Zone& zone = zones_[id];
        if (zone.spares(side, options) ||
            !zone.ground.bounds().overlaps(target.bounds().grown(tolerance.units()))) {
            continue;
        }
        const Gap gap = gap_between(zone.ground, target);
        if (!within(gap.length, Length()) || (zone.is_flat && survey_.is_dead_ground(target.centre()))) {
            continue;
        }
        if (!zone.eye || !options.direct_fire_needs_sight ||
            sight_between(sight_conditions_of(state_), *zone.eye, target).sight != Sight::blocked) {
            incoming.shares.push_back({&zone, zone.count * weight_of_fire(zone.firer, cover)});
        }
    }
    return incoming;
}

Cover cover_of(const Unit& unit, const Work* inside, const Survey& survey, Time now) {
    if (unit.kind == Unit::Kind::tank) {
        return Cover::strongpoint;
    }
    if (inside && inside->stands()) {
        return inside->kind == Work::Kind::dugout ? Cover::dugout : Cover::strongpoint;
    }
    const bool is_over_the_top =
        unit.is_marching(now) && unit.march.gait == Gait::assault && !unit.doings.won_melee;
    const bool is_in_a_trench = !is_over_the_top && survey.trench_near(footprint_of(unit.at));
    return inside || is_in_a_trench || survey.is_screened(unit.at) ? Cover::parapet : Cover::open;
}

bool is_inside(const Unit& unit, const Work& work, Time now) {
    if (work.kind == Work::Kind::dugout) {
        return unit.posture == Posture::sheltering && unit.doings.dugout == work.id;
    }
    return unit.is_infantry() && unit.posture != Posture::sheltering && !unit.is_marching(now) &&
           touches(work.footprint(), footprint_of(unit.at));
}

bool is_near_enemy_trench(const Unit& unit, const Survey& survey) {
    return survey.trench_near(unit.footprint(), enemy_of(unit.side));
}

} // namespace sandtable::brigade
