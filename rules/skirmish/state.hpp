#pragma once

#include "engine/record/position.hpp"
#include "rules/table/table.hpp"

namespace sandtable::skirmish {

enum class Weapon { rifle, smg, revolver };

constexpr auto names_of(Weapon /*tag*/) {
    return names("rifle", "smg", "revolver");
}

enum class Pose { standing, kneeling, prone, face_up, face_down };

constexpr auto names_of(Pose /*tag*/) {
    return names("standing", "kneeling", "prone", "face-up", "face-down");
}

/// Combat Efficiency of an unhurt man.
inline constexpr int full_ce = 100;
inline constexpr int most_rounds = 9999;

struct Man : Piece {
    enum class Kind { man };

    Kind kind = Kind::man;
    Weapon weapon = Weapon::rifle;
    int ce = full_ce;
    Pose pose = Pose::standing;
    /// Empty only while he is being placed, when it stands for a full magazine.
    std::optional<int> loaded;
    int spare = 0;
    int grenades = 0;

    /// The dead stay on the table, and no rule touches them.
    bool is_dead() const { return ce == 0; }
    bool can_see() const { return !is_dead(); }
    bool is_down() const { return pose == Pose::face_up || pose == Pose::face_down; }
    int rounds_loaded() const { return loaded.value_or(0); }

    static void fields(auto field) {
        Piece::fields(field);
        field("kind", &Man::kind);
        field("weapon", &Man::weapon, {.label = "Weapon"});
        field("ce", &Man::ce, {.label = "CE", .min = 0, .max = full_ce});
        field("pose", &Man::pose, {.label = "Pose"});
        field("loaded", &Man::loaded, {.label = "Rounds loaded", .min = 0, .max = most_rounds});
        field("spare", &Man::spare, {.label = "Spare rounds", .min = 0, .max = most_rounds});
        field("grenades", &Man::grenades, {.label = "Grenades", .min = 0, .max = 99});
    }
    bool operator==(const Man&) const = default;
};

constexpr auto names_of(Man::Kind /*tag*/) {
    return names("man");
}

struct Options : TableOptions {
    /// An inch is a yard.
    Options() { ground_scale = 36; }

    int smg_magazine = 25;
    int revolver_magazine = 6;
    int kneeling_modifier = -10;
    bool modifiers_add = false;
    bool range_rounds_up = true;
    int wound_die = 10;
    int scatter_percent = 3;
    bool blast_hurts_friends = true;
    bool walls_shield = true;

    static void fields(auto field) {
        constexpr Origin house = Origin::house;
        constexpr Origin reconstructed = Origin::reconstructed;
        field("smg_magazine", &Options::smg_magazine,
              {.label = "Rounds in an smg", .min = 1, .max = 100, .origin = house});
        field("revolver_magazine", &Options::revolver_magazine,
              {.label = "Rounds in a revolver", .min = 1, .max = 100, .origin = house});
        field("kneeling_modifier", &Options::kneeling_modifier,
              {.label = "Target kneeling in the open", .min = -100, .max = 0, .origin = house});
        field("modifiers_add", &Options::modifiers_add,
              {.label = "Pose counts as well as concealment", .origin = reconstructed});
        field("range_rounds_up", &Options::range_rounds_up,
              {.label = "Range rounds up, not to the nearest inch", .origin = house});
        field("wound_die", &Options::wound_die,
              {.label = "Sides of the two wound dice", .min = 2, .max = 20, .origin = house});
        field("scatter_percent", &Options::scatter_percent,
              {.label = "Grenade scatter, % a pip (0: none)", .min = 0, .max = 10, .origin = house});
        field("blast_hurts_friends", &Options::blast_hurts_friends,
              {.label = "A grenade hurts its thrower's side", .origin = reconstructed});
        field("walls_shield", &Options::walls_shield,
              {.label = "What blocks sight shields from blast", .origin = house});
        TableOptions::fields(field);
    }
    bool operator==(const Options&) const = default;
};

struct State {
    static constexpr std::string_view name = "skirmish";
    Table table;
    Options options;
    std::vector<Man> men;

    static void rosters(auto visit) { visit(&State::men); }
    static void fields(auto field) {
        field("table", &State::table, {.required = true});
        field("options", &State::options);
        field("men", &State::men, {.longest = max_pieces});
    }
};

int magazine_of(Weapon weapon, const Options& options);

/// A side's living men, and their CE together.
struct Strength {
    int men = 0;
    int ce = 0;
};

Strength strength_of(const State& state, Side side);

Result<const Man*> living_man(const State& state, const PieceId& id);
/// A man who is alive and not knocked down.
Result<const Man*> able_man(const State& state, const PieceId& id);

/// Fills a new man's magazine, and keeps every magazine within its size.
void settle(State& state, Play& play);

} // namespace sandtable::skirmish
