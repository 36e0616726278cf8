#pragma once

#include "engine/geometry/region.hpp"
#include "rules/battalion/state.hpp"

namespace sandtable::battalion {

/// The ground that a company's patrol covers: straight ahead of it, between its outer edges, as far as it
/// could identify anything or until something stops it.
Region patrol_ground(const State& state, const CompanyId& company);

/// The part of that ground which one of its elements has in sight. The patrol finds whatever touches it and
/// is near enough, or is in a house and within contact of it.
Region ground_searched(const State& state, const Element& scout, const Region& covered);

/// With an ambush outstanding, it is that patrol's report, and costs nothing more.
struct Patrol : CompanyId {
    static constexpr std::string_view name = "patrol";
    /// The host waives the command point.
    bool anyway = false;

    static void fields(auto field) {
        CompanyId::fields(field);
        field("anyway", &Patrol::anyway);
    }
};

Result<Patrol> check(const State& state, const Patrol& order);
Value resolve(State& state, const Patrol& order, Play& play);

} // namespace sandtable::battalion
