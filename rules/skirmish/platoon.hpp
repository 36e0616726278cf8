#pragma once

#include "engine/terrain/obstacles.hpp"
#include "rules/skirmish/battle.hpp"

// What a campaign keeps between its battles.

namespace sandtable::skirmish {

inline constexpr std::size_t patrol_size = 6;
/// A side with nobody this fit has lost.
inline constexpr int fit_ce = 50;

struct Soldier {
    PieceId id;
    std::string name;
    Rank rank = Rank::private_soldier;
    /// From 1; the officer is in none.
    int squad = 0;
    int ce = full_ce;

    bool is_dead() const { return ce == 0; }

    static void fields(auto field) {
        field("id", &Soldier::id, {.required = true});
        field("name", &Soldier::name, {.longest = 200});
        field("rank", &Soldier::rank);
        field("squad", &Soldier::squad, {.min = 0, .max = 3});
        field("ce", &Soldier::ce, {.min = 0, .max = full_ce});
    }
    bool operator==(const Soldier&) const = default;
};

struct Stores {
    int rifles = 0;
    int smgs = 0;
    int revolvers = 0;
    int rifle_rounds = 0;
    int smg_rounds = 0;
    int revolver_rounds = 0;
    int grenades = 0;

    static constexpr std::array weapons_by_kind{&Stores::rifles, &Stores::smgs, &Stores::revolvers};
    static constexpr std::array rounds_by_kind{&Stores::rifle_rounds, &Stores::smg_rounds,
                                               &Stores::revolver_rounds};

    int& weapons(Weapon kind) { return this->*row_for(weapons_by_kind, kind); }
    int weapons(Weapon kind) const { return this->*row_for(weapons_by_kind, kind); }
    int& rounds(Weapon kind) { return this->*row_for(rounds_by_kind, kind); }
    int rounds(Weapon kind) const { return this->*row_for(rounds_by_kind, kind); }

    static void fields(auto field) {
        const auto count = [&](std::string_view key, int Stores::*member, std::string_view label) {
            field(key, member, {.label = label, .min = 0, .max = 1e8});
        };
        count("rifles", &Stores::rifles, "Rifles");
        count("smgs", &Stores::smgs, "SMGs");
        count("revolvers", &Stores::revolvers, "Revolvers");
        count("rifle_rounds", &Stores::rifle_rounds, "Rifle rounds");
        count("smg_rounds", &Stores::smg_rounds, "SMG rounds");
        count("revolver_rounds", &Stores::revolver_rounds, "Revolver rounds");
        count("grenades", &Stores::grenades, "Grenades");
    }
    bool operator==(const Stores&) const = default;
};

/// What one man draws from the stores.
struct Kit {
    PieceId id;
    Weapon weapon = Weapon::rifle;
    /// Loaded and spare together.
    int rounds = 0;
    int grenades = 0;

    static void fields(auto field) {
        field("id", &Kit::id, {.required = true});
        field("weapon", &Kit::weapon);
        field("rounds", &Kit::rounds, {.min = 0, .max = most_rounds});
        field("grenades", &Kit::grenades, {.min = 0, .max = most_grenades});
    }
    bool operator==(const Kit&) const = default;
};

struct Platoon {
    std::string name;
    std::vector<Soldier> men;
    Stores stores;
    /// The latest that it sent out.
    std::vector<Kit> patrol;
    /// Whether that is for the present battle.
    bool has_chosen = false;

    /// Null if he is not on its strength.
    const Soldier* find(const PieceId& id) const {
        const auto found = std::ranges::find(men, id, &Soldier::id);
        return found == men.end() ? nullptr : &*found;
    }

    static void fields(auto field) {
        field("name", &Platoon::name, {.longest = 200});
        field("men", &Platoon::men, {.longest = 100});
        field("stores", &Platoon::stores);
        field("patrol", &Platoon::patrol, {.longest = patrol_size});
        field("has_chosen", &Platoon::has_chosen);
    }
    bool operator==(const Platoon&) const = default;
};

/// A battle that has been fought.
struct Report {
    Battlefield map;
    /// As they ended it, without their ammunition.
    std::vector<Man> men;
    std::vector<Casualty> casualties;
    Mission mission;
    std::vector<Deed> deeds;
    int turns = 0;
    Verdict verdict;
    /// Each whole platoon's, after the others had rested.
    BySide<int> ce;

    static void fields(auto field) {
        field("map", &Report::map, {.required = true});
        field("men", &Report::men, {.longest = max_pieces});
        field("casualties", &Report::casualties);
        field("mission", &Report::mission);
        field("deeds", &Report::deeds);
        field("turns", &Report::turns, {.min = 0});
        field("verdict", &Report::verdict, {.required = true});
        field("ce", &Report::ce);
    }
    bool operator==(const Report&) const = default;
};

struct Campaign {
    BySide<Platoon> platoons;
    std::vector<Report> battles;
    std::optional<Side> winner;
    bool conceded = false;

    bool exists() const { return !platoons.red.men.empty(); }
    bool is_on() const { return exists() && !winner; }

    static void fields(auto field) {
        field("platoons", &Campaign::platoons);
        field("battles", &Campaign::battles);
        field("winner", &Campaign::winner);
        field("conceded", &Campaign::conceded);
    }
    bool operator==(const Campaign&) const = default;
};

} // namespace sandtable::skirmish
