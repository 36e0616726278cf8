#pragma once

#include "engine/record/position.hpp"
#include "rules/table/table.hpp"

namespace sandtable::battalion {

enum class Cover { open, hasty, prepared, fortified };

constexpr auto names_of(Cover /*tag*/) {
    return names("open", "hasty", "prepared", "fortified");
}

enum class Orders { march, attack, defend, ambush };

constexpr auto names_of(Orders /*tag*/) {
    return names("march", "attack", "defend", "ambush");
}

inline constexpr int most_hits = 99;

/// A platoon.
struct Element : Piece {
    enum class Kind { men, softskin, gun, afv };

    Kind kind = Kind::men;
    int armour = 0;
    bool open_top = false;
    Cover cover = Cover::open;
    Orders orders = Orders::attack;
    int hits = 0;

    static bool can_see() { return true; }
    bool uses(std::string_view key) const {
        return kind == Kind::afv || (key != "armour" && key != "open_top");
    }

    static void fields(auto field) {
        Piece::fields(field);
        field("kind", &Element::kind, {.label = "Kind"});
        field("armour", &Element::armour, {.label = "Armour", .min = 0, .max = 99});
        field("open_top", &Element::open_top, {.label = "Open top"});
        field("cover", &Element::cover, {.label = "Cover"});
        field("orders", &Element::orders, {.label = "Orders"});
        field("hits", &Element::hits, {.label = "Hits", .min = 0, .max = most_hits});
    }
    bool operator==(const Element&) const = default;
};

constexpr auto names_of(Element::Kind /*tag*/) {
    return names("men", "softskin", "gun", "afv");
}

struct Options : TableOptions {
    /// An inch is 50 yards: a house value.
    Options() { ground_scale = 1800; }

    int hits_to_pin = 2;
    int hits_to_remove = 4;
    Shape usual_template = Shape::rect(inches(4), inches(4));
    bool any_touch_counts = true;
    bool seven_reads_low = true;
    bool best_protection_counts = true;

    static void fields(auto field) {
        constexpr Origin house = Origin::house;
        constexpr Origin reconstructed = Origin::reconstructed;
        field("hits_to_pin", &Options::hits_to_pin,
              {.label = "Hits that pin", .min = 1, .max = most_hits, .origin = house});
        field("hits_to_remove", &Options::hits_to_remove,
              {.label = "Hits that remove", .min = 1, .max = most_hits, .origin = house});
        field("template", &Options::usual_template, {.label = "Usual template", .origin = house});
        field("any_touch_counts", &Options::any_touch_counts,
              {.label = "Any touch of a base counts, not only its centre", .origin = house});
        field("seven_reads_low", &Options::seven_reads_low,
              {.label = "A 7 reads as 4–6, not as 8–15", .origin = reconstructed});
        field("best_protection_counts", &Options::best_protection_counts,
              {.label = "The better of armour and cover counts", .origin = reconstructed});
        TableOptions::fields(field);
    }
    bool operator==(const Options&) const = default;
};

struct State {
    static constexpr std::string_view name = "battalion";
    Table table;
    Options options;
    std::vector<Element> elements;

    static void rosters(auto visit) { visit(&State::elements); }
    static void fields(auto field) {
        field("table", &State::table, {.required = true});
        field("options", &State::options);
        field("elements", &State::elements, {.longest = max_pieces});
    }
};

bool is_pinned(const Element& element, const Options& options);

/// Removes the elements that have taken too many hits.
void settle(State& state, Play& play);

} // namespace sandtable::battalion
