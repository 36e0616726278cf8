#pragma once

#include "rules/table/by_side.hpp"

namespace sandtable::skirmish {

enum class Weapon { rifle, smg, revolver };

constexpr auto names_of(Weapon /*tag*/) {
    return names("rifle", "smg", "revolver");
}

enum class Pose { standing, kneeling, prone, face_up, face_down };

constexpr auto names_of(Pose /*tag*/) {
    return names("standing", "kneeling", "prone", "face-up", "face-down");
}

enum class Rank { private_soldier, sergeant, officer };

constexpr auto names_of(Rank /*tag*/) {
    return names("private", "sergeant", "officer");
}

/// How far he has got with a grenade.
enum class Hand { empty, grenade, pin_out };

constexpr auto names_of(Hand /*tag*/) {
    return names("empty", "grenade", "pin-out");
}

/// Combat Efficiency of an unhurt man.
inline constexpr int full_ce = 100;
/// At this or less he bleeds.
inline constexpr int bleeding_ce = 25;
inline constexpr int most_rounds = 9999;
inline constexpr int most_grenades = 99;

/// What the turn order keeps on each man. A side's figures are sums of these, so a view that lacks a man
/// tells nothing of him.
struct Tally {
    /// None until he is in a battle.
    std::optional<int> starting_ce;
    /// He was alive as the turn opened, and so gave his side an Action Factor.
    bool gave_af = false;
    /// The AF that he has used in this phase.
    int spent = 0;
    /// The first phase, counted through the battle, in which he may rise. He may roll over in the one before.
    int rises_in = 0;

    static void fields(auto field) {
        field("starting_ce", &Tally::starting_ce, {.min = 0, .max = full_ce});
        field("gave_af", &Tally::gave_af);
        field("spent", &Tally::spent, {.min = 0, .max = 10'000});
        field("rises_in", &Tally::rises_in, {.min = 0});
    }
    bool operator==(const Tally&) const = default;
};

struct Man : Piece {
    enum class Kind { man };

    Kind kind = Kind::man;
    Weapon weapon = Weapon::rifle;
    int ce = full_ce;
    Pose pose = Pose::standing;
    /// Empty only while he is being placed, when it stands for a full magazine.
    std::optional<int> loaded;
    int spare = 0;
    /// One in his hand is among them.
    int grenades = 0;
    Hand hand = Hand::empty;
    Rank rank = Rank::private_soldier;
    /// Those that count towards his limit.
    int actions = 0;
    Tally tally;
    /// Where he has been told to march to.
    std::optional<Point> destination;
    /// Only in the public view, and never saved: a full magazine. There he is taken to have what an action
    /// needs, so that the game can be played from it, and the true position decides.
    std::optional<int> supposed_rounds;

    /// The dead stay on the table, and no rule touches them.
    bool is_dead() const { return ce == 0; }
    bool can_see() const { return !is_dead(); }
    bool is_down() const { return pose == Pose::face_up || pose == Pose::face_down; }
    bool is_lying() const { return pose == Pose::prone || is_down(); }
    bool is_bleeding() const { return !is_dead() && ce <= bleeding_ce; }
    bool is_leader() const { return rank != Rank::private_soldier; }
    int rounds_loaded() const { return loaded.value_or(0); }
    int rounds_to_fire() const { return supposed_rounds.value_or(rounds_loaded()); }

    static std::span<const std::string_view> secret_fields() {
        static constexpr auto kit = names("loaded", "spare", "grenades", "destination");
        return kit;
    }
    bool uses(std::string_view key) const { return key != "actions" || tally.starting_ce; }

    static void fields(auto field) {
        Piece::fields(field);
        field("kind", &Man::kind);
        field("weapon", &Man::weapon, {.label = "Weapon"});
        field("ce", &Man::ce, {.label = "CE", .min = 0, .max = full_ce});
        field("pose", &Man::pose, {.label = "Pose"});
        field("loaded", &Man::loaded, {.label = "Rounds loaded", .min = 0, .max = most_rounds});
        field("spare", &Man::spare, {.label = "Spare rounds", .min = 0, .max = most_rounds});
        field("grenades", &Man::grenades, {.label = "Grenades", .min = 0, .max = most_grenades});
        field("hand", &Man::hand, {.label = "In his hand"});
        field("rank", &Man::rank, {.label = "Rank"});
        field("actions", &Man::actions, {.label = "Actions taken", .min = 0, .max = 99});
        field("tally", &Man::tally);
        field("destination", &Man::destination);
    }
    bool operator==(const Man&) const = default;
};

constexpr auto names_of(Man::Kind /*tag*/) {
    return names("man");
}

} // namespace sandtable::skirmish
