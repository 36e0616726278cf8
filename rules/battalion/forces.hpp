#pragma once

#include "rules/battalion/element.hpp"

namespace sandtable::battalion {

// The order of battle: who commands whom, and what is not on the table.

enum class Grade { unmilitary, poor, green, experienced, veteran };
constexpr auto names_of(Grade /*tag*/) {
    return names("unmilitary", "poor", "green", "experienced", "veteran");
}

/// What a failed discipline test makes a unit do, from the worst.
enum class Conduct { disperses, falls_back, hides };
constexpr auto names_of(Conduct /*tag*/) {
    return names("disperses", "falls-back", "hides");
}

inline constexpr int most_elements_in_a_company = 9;
inline constexpr std::size_t most_battalions = 200;

struct Company {
    Branch branch = Branch::infantry;
    int armour = 0;
    /// Its elements at full strength.
    int raised = 3;
    /// Those that have yet to deploy.
    int waiting = 0;
    /// The losses that it has tested for.
    int tested = 0;
    /// By area fire, in this turn.
    bool shelled = false;
    /// Until it is next activated.
    std::optional<Conduct> conduct;

    static void fields(auto field) {
        field("branch", &Company::branch);
        field("armour", &Company::armour, {.min = 0, .max = 99});
        field("raised", &Company::raised, {.min = 0, .max = max_pieces});
        field("waiting", &Company::waiting, {.min = 0, .max = most_elements_in_a_company});
        field("tested", &Company::tested, {.min = 0, .max = max_pieces});
        field("shelled", &Company::shelled);
        field("conduct", &Company::conduct);
    }
    bool operator==(const Company&) const = default;
};

/// The part of a battalion that its owner can change at will.
struct Character {
    std::string name;
    std::string regiment;
    Grade grade = Grade::experienced;
    Orders orders = Orders::attack;
    bool assault = false;
    bool stubborn = false;
    bool aggressive = false;
    bool brittle = false;

    static void fields(auto field) {
        field("name", &Character::name, {.label = "Name", .longest = 200});
        field("regiment", &Character::regiment, {.label = "Regiment", .longest = 200});
        field("grade", &Character::grade, {.label = "Grade"});
        field("orders", &Character::orders, {.label = "Orders"});
        field("assault", &Character::assault, {.label = "Assault troops"});
        field("stubborn", &Character::stubborn, {.label = "Stubborn"});
        field("aggressive", &Character::aggressive, {.label = "Aggressive"});
        field("brittle", &Character::brittle, {.label = "Brittle"});
    }
    bool operator==(const Character&) const = default;
};

struct Battalion : Character {
    /// Its HQ's.
    PieceId id;
    Side side = Side::red;
    /// Empty in the view of one who knows only that it exists.
    std::vector<Company> companies;
    std::vector<Point> objectives;
    /// It has been seen or patrolled, or has begun to deploy, and must finish.
    bool must_deploy = false;
    /// Its HQ has yet to take the one relocation that follows deploying.
    bool free_move = false;
    int tested = 0;

    bool is_deployed() const {
        return std::ranges::all_of(companies, [](const Company& company) { return company.waiting == 0; });
    }

    static void fields(auto field) {
        field("id", &Battalion::id, {.required = true});
        field("side", &Battalion::side, {.required = true});
        Character::fields(field);
        field("companies", &Battalion::companies, {.longest = most_companies});
        field("objectives", &Battalion::objectives, {.longest = 20});
        field("must_deploy", &Battalion::must_deploy);
        field("free_move", &Battalion::free_move);
        field("tested", &Battalion::tested, {.min = 0, .max = most_companies});
    }
    bool operator==(const Battalion&) const = default;
};

struct Regiment {
    std::string name;
    Side side = Side::red;
    /// The centre line of its route.
    std::vector<Point> route;
    Length width = inches(24);
    int tested = 0;

    static void fields(auto field) {
        field("name", &Regiment::name, {.required = true, .longest = 200});
        field("side", &Regiment::side, {.required = true});
        field("route", &Regiment::route, {.longest = 100});
        field("width", &Regiment::width, {.min = 1, .max = 1000});
        field("tested", &Regiment::tested, {.min = 0, .max = most_battalions});
    }
    bool operator==(const Regiment&) const = default;
};

/// A company of a battalion; or with no company, its HQ.
struct CompanyId {
    PieceId battalion;
    int company = 0;

    static void fields(auto field) {
        field("battalion", &CompanyId::battalion, {.required = true});
        field("company", &CompanyId::company, {.min = 0, .max = most_companies});
    }
    bool operator==(const CompanyId&) const = default;
};

enum class Weapon { light, light_field, field, medium, heavy, light_mortar, medium_mortar, heavy_mortar };
constexpr auto names_of(Weapon /*tag*/) {
    return names("light", "light-field", "field", "medium", "heavy", "light-mortar", "medium-mortar",
                 "heavy-mortar");
}

enum class Aircraft { mg, cannon, bomb };
constexpr auto names_of(Aircraft /*tag*/) {
    return names("mg", "cannon", "bomb");
}

/// Whatever lays a template, described for both methods.
struct Guns {
    Weapon weapon = Weapon::field;
    /// In mm; the weapon's usual one if not given.
    std::optional<int> calibre;
    /// In place of the weapon.
    std::optional<Aircraft> aircraft;
    Grade gunners = Grade::experienced;

    static void fields(auto field) {
        field("weapon", &Guns::weapon);
        field("calibre", &Guns::calibre, {.min = 1, .max = 1000});
        field("aircraft", &Guns::aircraft);
        field("gunners", &Guns::gunners);
    }
    bool operator==(const Guns&) const = default;
};

/// It is off the table.
struct Battery : Guns {
    /// No other on its side has it.
    std::string name;
    Side side = Side::red;
    /// In missions.
    int ammunition = 0;
    /// The requests made of it in this turn.
    int requests = 0;
    std::optional<CompanyId> observer;

    static void fields(auto field) {
        field("name", &Battery::name, {.required = true, .longest = 200});
        field("side", &Battery::side, {.required = true});
        Guns::fields(field);
        field("ammunition", &Battery::ammunition, {.min = 0, .max = 999});
        field("requests", &Battery::requests, {.min = 0});
        field("observer", &Battery::observer);
    }
    bool operator==(const Battery&) const = default;
};

enum class MissionKind { shoot, harassing, concentration, time_on_target, barrage };
constexpr auto names_of(MissionKind /*tag*/) {
    return names("shoot", "harassing", "concentration", "time-on-target", "barrage");
}

/// Whether its templates are laid on one another.
constexpr bool stacks(MissionKind kind) {
    return kind == MissionKind::concentration || kind == MissionKind::time_on_target;
}

} // namespace sandtable::battalion
