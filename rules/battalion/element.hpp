#pragma once

#include "rules/table/piece.hpp"

namespace sandtable::battalion {

enum class Cover { open, hasty, prepared, fortified };
constexpr auto names_of(Cover /*tag*/) {
    return names("open", "hasty", "prepared", "fortified");
}

enum class Orders { march, attack, defend, ambush };
constexpr auto names_of(Orders /*tag*/) {
    return names("march", "attack", "defend", "ambush");
}

/// What a company is made of, and what a hidden formation's marker shows.
enum class Branch { infantry, motorised, guns, armour, recce };
constexpr auto names_of(Branch /*tag*/) {
    return names("infantry", "motorised", "guns", "armour", "recce");
}

inline constexpr int most_hits = 99;
inline constexpr int most_companies = 12;

/// A platoon, or a battalion's HQ.
struct Element : Piece {
    enum class Kind { men, softskin, gun, afv };

    Kind kind = Kind::men;
    int armour = 0;
    bool open_top = false;
    Cover cover = Cover::open;
    Orders orders = Orders::attack;
    int hits = 0;
    bool recce = false;
    bool anti_tank = false;
    /// Each move then sets its cover, which the host can still change.
    bool follows_ground = false;
    std::optional<PieceId> battalion;
    /// From 1; 0 for the HQ.
    int company = 0;
    /// Set while it is the marker of a formation that has not deployed.
    std::optional<Branch> formation;
    /// In this turn.
    int acts = 0;
    /// Where it was before this command, while that matters.
    std::optional<Point> stood_at;
    /// What it has been activated for and has yet to move, until the next card.
    std::optional<Length> move_left;

    static bool can_see() { return true; }
    bool is_vehicle() const { return kind == Kind::afv || kind == Kind::softskin; }
    bool is_hq() const { return battalion && company == 0; }
    bool can_fight_armour() const { return anti_tank || kind == Kind::gun || kind == Kind::afv; }

    std::span<const std::string_view> secret_fields() const {
        static constexpr auto of_a_marker = names("orders", "armour");
        return formation ? of_a_marker : std::span<const std::string_view>();
    }

    bool uses(std::string_view key) const {
        if (key == "armour" || key == "open_top") {
            return kind == Kind::afv;
        }
        return key == "anti_tank" ? kind == Kind::men || kind == Kind::softskin : key != "acts" || battalion;
    }

    static void fields(auto field) {
        Piece::fields(field);
        field("kind", &Element::kind, {.label = "Kind"});
        field("armour", &Element::armour, {.label = "Armour", .min = 0, .max = 99});
        field("open_top", &Element::open_top, {.label = "Open top"});
        field("cover", &Element::cover, {.label = "Cover"});
        field("orders", &Element::orders, {.label = "Orders"});
        field("hits", &Element::hits, {.label = "Hits", .min = 0, .max = most_hits});
        field("acts", &Element::acts, {.label = "Has acted", .min = 0, .max = 99});
        field("follows_ground", &Element::follows_ground, {.label = "Takes its cover from the ground"});
        field("recce", &Element::recce, {.label = "Recce or cavalry"});
        field("anti_tank", &Element::anti_tank, {.label = "Has a weapon against armour"});
        field("battalion", &Element::battalion);
        field("company", &Element::company, {.min = 0, .max = most_companies});
        field("formation", &Element::formation);
        field("stood_at", &Element::stood_at);
        field("move_left", &Element::move_left, {.min = 0});
    }
    bool operator==(const Element&) const = default;
};

inline void use_up_move(Element& element, Length moved) {
    const Length left = element.move_left.value_or(Length()) - moved;
    element.move_left = left > tolerance ? std::optional(left) : std::nullopt;
}

constexpr auto names_of(Element::Kind /*tag*/) {
    return names("men", "softskin", "gun", "afv");
}

} // namespace sandtable::battalion
