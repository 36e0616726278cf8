#pragma once

#include "engine/geometry/region.hpp"
#include "rules/battalion/state.hpp"

namespace sandtable::battalion {

// Hidden movement: a formation is only its HQ's marker until it deploys.

/// Where its elements may be: a rectangle behind the HQ with its corners at command distance, or on the
/// march, a column.
Footprint footprint_of_formation(const State& state, const Element& hq);
/// For drawing: the part of that which could be reached from the HQ.
Region deployment_ground(const State& state, const Element& hq);

/// A company's elements abreast about a point, or in file on the march, with ids that no piece has.
std::vector<Element> form_company(const State& state, const Battalion& battalion, int company, Point at,
                                  Angle facing);
/// Where a company goes if nobody says otherwise.
Point usual_place(const State& state, const Battalion& battalion, int company, Point hq, Angle facing);

/// Whether both sides must deploy, and have yet to roll for the order.
bool needs_roll_off(const State& state);

struct RollOff {
    static constexpr std::string_view name = "roll-off";
    static void fields(auto /*field*/) {}
};

Result<RollOff> check(const State& state, const RollOff& order);
Value resolve(State& state, const RollOff& order, Play& play);

/// Puts one company on the table.
struct Deploy : CompanyId {
    static constexpr std::string_view name = "deploy";
    /// Its usual place if not given.
    std::optional<Point> at;
    /// The HQ's if not given.
    std::optional<Angle> facing;
    /// The host waives the order of deploying and the legal ground.
    bool anyway = false;

    static void fields(auto field) {
        CompanyId::fields(field);
        field("at", &Deploy::at);
        field("facing", &Deploy::facing);
        field("anyway", &Deploy::anyway);
    }
};

struct Deployment {
    CompanyId company;
    std::vector<Element> elements;
    /// What the host has waived, if anything.
    std::string waived;
};

Result<Deployment> check(const State& state, const Deploy& order);
Value resolve(State& state, const Deployment& deployment, Play& play);

/// The HQ's one free relocation.
struct Relocate {
    static constexpr std::string_view name = "relocate";
    PieceId battalion;
    /// It stays where it is if not given.
    std::optional<Point> to;

    static void fields(auto field) {
        field("battalion", &Relocate::battalion, {.required = true});
        field("to", &Relocate::to);
    }
};

Result<Relocate> check(const State& state, const Relocate& order);
Value resolve(State& state, const Relocate& order, Play& play);

} // namespace sandtable::battalion
