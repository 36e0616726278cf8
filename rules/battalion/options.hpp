#pragma once

#include "rules/battalion/element.hpp"
#include "rules/table/table.hpp"

namespace sandtable::battalion {

/// The rules' named distances, from the shortest.
enum class Band { contact, close, inf_move, firefight, hvy_weapons, tank };
constexpr auto names_of(Band /*tag*/) {
    return names("contact", "close", "inf-move", "firefight", "hvy-weapons", "tank");
}

struct Options : TableOptions {
    /// An inch is 50 yards: a house value.
    Options() { ground_scale = 1800; }

    bool hit_and_extra = false;
    bool full_discipline = false;
    bool limits = true;
    bool direct_fire = true;
    /// Off in a save whose elements go by their ids, so that a correction does not rename them.
    bool names_elements = true;

    /// 0 for none.
    int turn_limit = 10;
    /// Neutral in a meeting engagement.
    Side attacker = Side::neutral;
    bool open_objectives = false;

    Length contact = inches(1);
    Length close = inches(3);
    Length inf_move = inches(6);
    Length firefight = inches(12);
    Length hvy_weapons = inches(24);
    Length tank = inches(36);
    Length command = inches(12);
    Length command_on_march = inches(18);
    int vehicle_moves = 2;

    int hits_to_pin = 2;
    int hits_to_remove = 4;
    Shape usual_template = Shape::rect(inches(4), inches(4));
    int smoke_height = 2;
    int ammunition = 8;
    int repeat_needs = 4;
    int single_needs = 4;
    int unprotected_needs = 4;
    int protected_needs = 6;
    int tough_needs = 8;
    int rally_needs = 4;
    Cover in_buildings = Cover::hasty;
    Cover in_bunkers = Cover::fortified;
    Cover in_woods = Cover::hasty;
    Cover in_trenches = Cover::prepared;
    bool observers_must_see = true;
    bool any_touch_counts = true;
    bool seven_reads_low = true;
    bool best_protection_counts = true;
    bool one_step_down = false;

    Length length_of(Band band) const {
        return row_for(std::array{contact, close, inf_move, firefight, hvy_weapons, tank}, band);
    }
    Length command_distance(Orders orders) const {
        return orders == Orders::march ? command_on_march : command;
    }

    static void fields(auto field) {
        constexpr Origin house = Origin::house;
        constexpr Origin reconstructed = Origin::reconstructed;
        const auto length = [](std::string_view label) {
            return About{.label = label, .min = 0.1, .max = 200, .origin = house};
        };
        const auto count = [](std::string_view label, double most) {
            return About{.label = label, .min = 1, .max = most, .origin = house};
        };
        field("hit_and_extra", &Options::hit_and_extra,
              {.label = "Artillery by hit and extra, not by one die"});
        field("full_discipline", &Options::full_discipline,
              {.label = "Full discipline tests, not quick ones"});
        field("limits", &Options::limits,
              {.label = "Once begun, refuse moves and fire that break the rules"});
        field("direct_fire", &Options::direct_fire,
              {.label = "Direct fire, assaults and rallying", .origin = house});
        field("names_elements", &Options::names_elements);
        field("turn_limit", &Options::turn_limit,
              {.label = "Last turn (0: none)", .min = 0, .max = 999, .origin = house});
        field("attacker", &Options::attacker, {.label = "Attacker, if any", .origin = house});
        field("open_objectives", &Options::open_objectives,
              {.label = "Both sides know all the objectives", .origin = house});
        field("smoke_height", &Options::smoke_height, {.label = "Smoke height", .min = 1, .max = 99});
        field("contact", &Options::contact, length("Contact range (in)"));
        field("close", &Options::close, length("Close range (in)"));
        field("inf_move", &Options::inf_move, length("Infantry move (in)"));
        field("firefight", &Options::firefight, length("Firefight range (in)"));
        field("hvy_weapons", &Options::hvy_weapons, length("Heavy weapons range (in)"));
        field("tank", &Options::tank, length("Tank range (in)"));
        field("command", &Options::command, length("Command distance (in)"));
        field("command_on_march", &Options::command_on_march, length("Command distance on the march (in)"));
        field("vehicle_moves", &Options::vehicle_moves, count("Infantry moves in a vehicle's move", 9));
        field("hits_to_pin", &Options::hits_to_pin, count("Hits that pin", most_hits));
        field("hits_to_remove", &Options::hits_to_remove, count("Hits that remove", most_hits));
        field("template", &Options::usual_template, {.label = "Usual template", .origin = house});
        field("ammunition", &Options::ammunition, count("Fire missions for each battery", 999));
        field("repeat_needs", &Options::repeat_needs, count("A battery answers again on a d6 of", 6));
        field("single_needs", &Options::single_needs, count("A shoot at one element lands on a d6 of", 6));
        field("unprotected_needs", &Options::unprotected_needs, count("To hit the unprotected", 20));
        field("protected_needs", &Options::protected_needs, count("To hit the protected", 20));
        field("tough_needs", &Options::tough_needs, count("To hit the tough", 20));
        field("rally_needs", &Options::rally_needs, count("Rallying needs", 20));
        field("in_buildings", &Options::in_buildings, {.label = "In buildings", .origin = house});
        field("in_bunkers", &Options::in_bunkers, {.label = "In bunkers", .origin = house});
        field("in_woods", &Options::in_woods, {.label = "In woods, craters", .origin = house});
        field("in_trenches", &Options::in_trenches, {.label = "In trenches", .origin = house});
        field("observers_must_see", &Options::observers_must_see,
              {.label = "A battery's observer must see where it fires", .origin = house});
        field("any_touch_counts", &Options::any_touch_counts,
              {.label = "Any touch of a base counts, not only its centre", .origin = house});
        field("seven_reads_low", &Options::seven_reads_low,
              {.label = "An artillery roll of 7 counts as 4–6, not as 8–15", .origin = reconstructed});
        field("best_protection_counts", &Options::best_protection_counts,
              {.label = "The better of armour and cover counts", .origin = reconstructed});
        field("one_step_down", &Options::one_step_down,
              {.label = "Under three companies is one die size down, however few", .origin = reconstructed});
        TableOptions::fields(field);
    }
    bool operator==(const Options&) const = default;
};

} // namespace sandtable::battalion
