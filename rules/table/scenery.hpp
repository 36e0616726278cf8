#pragma once

#include "rules/table/game.hpp"

// The commands that change what stands in the way: terrain, doors and smoke.

namespace sandtable {

/// Opens or shuts the door nearest a point.
struct SetDoor {
    static constexpr std::string_view name = "door";
    Point at{};
    bool closed = false;

    static void fields(auto field) {
        field("at", &SetDoor::at, {.required = true});
        field("closed", &SetDoor::closed);
    }
};

struct LaySmoke : Area {
    static constexpr std::string_view name = "smoke";
};

struct LiftSmoke {
    static constexpr std::string_view name = "lift-smoke";

    static void fields(auto /*field*/) {}
};

/// The nearest door within `reach` of the point; null if there is none.
const Feature* door_near(const Map& map, Point point, Length reach);

/// The smoke that would cover a template; none for a cone.
std::optional<LaySmoke> smoke_under(const LaidStencil& laid);

Result<> carry_out(Game& game, const Feature& feature, Play& play);
Result<> carry_out(Game& game, const SetDoor& order, Play& play);
Result<> carry_out(Game& game, const LaySmoke& smoke, Play& play);
Result<> carry_out(Game& game, const LiftSmoke& lift, Play& play);

} // namespace sandtable
