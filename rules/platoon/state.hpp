#pragma once

#include "rules/table/table.hpp"

namespace sandtable::platoon {

enum class Fate { safe, dispersed, captured };

constexpr auto names_of(Fate /*tag*/) {
    return names("safe", "dispersed", "captured");
}

struct Figure : Piece {
    enum class Kind { figure };

    Kind kind = Kind::figure;
    bool pinned = false;
    bool broken = false;
    /// Not yet deployed.
    bool reserve = false;
    /// Set once his side has left the table. He stays where he stood, so that the players can see why.
    std::optional<Fate> fate;

    bool can_see() const { return !reserve; }
    bool uses(std::string_view key) const { return key != "fate" || fate; }

    static void fields(auto field) {
        Piece::fields(field);
        field("kind", &Figure::kind);
        field("pinned", &Figure::pinned, {.label = "Pinned"});
        field("broken", &Figure::broken, {.label = "Broken"});
        field("reserve", &Figure::reserve, {.label = "Not deployed"});
        field("fate", &Figure::fate, {.label = "Fate"});
    }
    bool operator==(const Figure&) const = default;
};

constexpr auto names_of(Figure::Kind /*tag*/) {
    return names("figure");
}

struct JumpOffPoint : Piece {
    enum class Kind { jump_off };

    Kind kind = Kind::jump_off;

    static bool can_see() { return false; }

    static void fields(auto field) {
        Piece::fields(field);
        field("kind", &JumpOffPoint::kind);
    }
    bool operator==(const JumpOffPoint&) const = default;
};

constexpr auto names_of(JumpOffPoint::Kind /*tag*/) {
    return names("jump-off");
}

struct Options : TableOptions {
    /// 12" is 40 yards.
    Options() { ground_scale = 120; }

    bool broken_enemies_block = false;
    bool broken_count_as_pinned = true;
    bool pinned_roll_when_near = true;

    static void fields(auto field) {
        field("broken_enemies_block", &Options::broken_enemies_block,
              {.label = "Broken enemies block a withdrawal too", .origin = Origin::reconstructed});
        field("broken_count_as_pinned", &Options::broken_count_as_pinned,
              {.label = "Broken men use the pinned row", .origin = Origin::house});
        field("pinned_roll_when_near", &Options::pinned_roll_when_near,
              {.label = "Pinned men roll even when near", .origin = Origin::reconstructed});
        TableOptions::fields(field);
    }
    bool operator==(const Options&) const = default;
};

struct State {
    static constexpr std::string_view name = "platoon";
    Table table;
    Options options;
    std::vector<JumpOffPoint> jump_off_points;
    std::vector<Figure> figures;

    static void rosters(auto visit) {
        visit(&State::jump_off_points);
        visit(&State::figures);
    }
    static void fields(auto field) {
        field("table", &State::table, {.required = true});
        field("options", &State::options);
        field("jump_off_points", &State::jump_off_points, {.longest = max_pieces});
        field("figures", &State::figures, {.longest = max_pieces});
    }
};

} // namespace sandtable::platoon
