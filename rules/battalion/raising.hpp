#pragma once

#include "rules/battalion/state.hpp"

namespace sandtable::battalion {

// Making forces, and changing them.

/// A company, or several alike.
struct Pattern {
    Branch branch = Branch::infantry;
    int elements = 3;
    /// For armour and recce.
    std::optional<int> armour;

    static void fields(auto field) {
        field("branch", &Pattern::branch);
        field("elements", &Pattern::elements, {.min = 1, .max = most_elements_in_a_company});
        field("armour", &Pattern::armour, {.min = 0, .max = 99});
    }
};

int usual_armour(Branch branch);
/// With no id or place yet.
Element element_of(Branch branch, int armour, const Battalion& battalion);
/// Refuses elements that are too many, or too far off the table.
Result<> check_room(const State& state, std::span<const Element> elements);

/// How a new battalion starts: all on the table, as its HQ's marker, or on the table but known only to its
/// side.
enum class Showing { deployed, marker, concealed };
constexpr auto names_of(Showing /*tag*/) {
    return names("deployed", "marker", "concealed");
}

struct Raise : Character, Pattern {
    static constexpr std::string_view name = "raise";
    static constexpr bool sets_up = true;
    Side side = Side::red;
    int companies = 3;
    /// Of its HQ.
    Point at{};
    Angle facing;
    Showing showing = Showing::deployed;
    /// In place of what the ground gives, until they move.
    std::optional<Cover> cover;
    /// Of the battalion and its HQ, in place of one that is made up.
    std::optional<PieceId> id;

    static void fields(auto field) {
        field("side", &Raise::side, {.required = true});
        field("at", &Raise::at, {.required = true});
        field("facing", &Raise::facing);
        field("companies", &Raise::companies, {.min = 1, .max = most_companies});
        field("showing", &Raise::showing);
        field("cover", &Raise::cover);
        field("id", &Raise::id);
        Pattern::fields(field);
        Character::fields(field);
    }
};

struct Raised {
    Battalion battalion;
    std::vector<Element> elements;
    /// Its id was made up for it.
    bool is_newly_named = false;
};

Result<Raised> check(const State& state, const Raise& order);
Value resolve(State& state, const Raised& raised, Play& play);

/// One more company, which waits to deploy if the rest do.
struct Attach : Pattern {
    static constexpr std::string_view name = "attach";
    static constexpr bool sets_up = true;
    PieceId battalion;

    static void fields(auto field) {
        field("battalion", &Attach::battalion, {.required = true});
        Pattern::fields(field);
    }
};

Result<Raised> check(const State& state, const Attach& order);

/// Makes a battalion of elements that are on the table and already name it, as those of a roster do.
struct Organise : Character {
    static constexpr std::string_view name = "organise";
    static constexpr bool sets_up = true;
    /// Its HQ's. The battalion takes the HQ's side and orders, and its name unless given one.
    PieceId id;
    /// Their branch and armour, and how many wait behind a marker. Any left out are judged by their elements.
    std::vector<Company> companies;

    static void fields(auto field) {
        field("id", &Organise::id, {.required = true});
        field("companies", &Organise::companies, {.longest = most_companies});
        Character::fields(field);
    }
};

Result<Raised> check(const State& state, const Organise& order);

struct AmendBattalion {
    static constexpr std::string_view name = "battalion";
    static constexpr bool sets_up = true;
    PieceId id;
    /// Any of its name, regiment, grade, orders and traits.
    Value changes;
    /// Takes it out of the game, with no test for anybody.
    bool disband = false;

    static void fields(auto field) {
        field("id", &AmendBattalion::id, {.required = true});
        field("set", &AmendBattalion::changes);
        field("disband", &AmendBattalion::disband);
    }
};

struct Amended {
    PieceId id;
    /// None if it is disbanded.
    std::optional<Character> character;
};

Result<Amended> check(const State& state, const AmendBattalion& order);
Value resolve(State& state, const Amended& amended, Play& play);

/// Adds a battery, or changes or removes the one of that name.
struct SetBattery {
    static constexpr std::string_view name = "battery";
    static constexpr bool sets_up = true;
    Side side = Side::red;
    std::string battery;
    Value changes;
    bool remove = false;

    static void fields(auto field) {
        field("side", &SetBattery::side, {.required = true});
        field("name", &SetBattery::battery, {.required = true, .longest = 200});
        field("set", &SetBattery::changes);
        field("remove", &SetBattery::remove);
    }
};

struct BatteryChange {
    SetBattery order;
    Battery battery;
};

Result<BatteryChange> check(const State& state, const SetBattery& order);
Value resolve(State& state, const BatteryChange& change, Play& play);

} // namespace sandtable::battalion
