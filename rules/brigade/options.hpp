#pragma once

#include "rules/brigade/forces.hpp"
#include "rules/table/table.hpp"

namespace sandtable::brigade {

struct Options : TableOptions {
    Options() { ground_scale = 2500; }

    Time dawn = at_hour(5);
    Time dusk = at_hour(21);
    bool solo = false;
    bool red_standing_orders = false;
    bool blue_standing_orders = true;
    bool air_reports = true;
    bool red_umpire = false;
    bool blue_umpire = false;
    /// 0 for no end.
    int hours = 6;
    /// 0 for no situation reports but those that are ordered.
    Minutes quiet_limit{60};
    Length rifle_reach = metres(300);
    int counter_battery_effect = 2;
    bool uncut_wire_stops = true;
    bool shells_hit_friends = true;
    bool losses_pin = true;
    bool direct_fire_needs_sight = true;
    Length mortar_reach = metres(600);
    Length battery_reach = metres(6000);
    Length dugout_reach = metres(150);
    Length melee_retreat = metres(100);
    Minutes mending{30};

    bool has_standing_orders(Side side) const {
        return side == Side::red ? red_standing_orders : blue_standing_orders;
    }
    /// Then its HQs get a slip only when he releases it, and the side's own view is his.
    bool has_umpire(Side side) const { return side == Side::red ? red_umpire : blue_umpire; }
    bool is_night(Time time) const { return time.of_day() < dawn.of_day() || time.of_day() >= dusk.of_day(); }
    /// Of sight, only the blocking counts, and no side sees the map anyway.
    static bool uses(std::string_view key) {
        return key != "fog" && key != "cover_reach" && key != "ground_conceals";
    }

    static void fields(auto field) {
        constexpr Origin house = Origin::house;
        constexpr Origin reconstructed = Origin::reconstructed;
        field("solo", &Options::solo, {.label = "Solo: I command Red from messages alone"});
        field("red_standing_orders", &Options::red_standing_orders, {.label = "Red runs on standing orders"});
        field("blue_standing_orders", &Options::blue_standing_orders,
              {.label = "Blue runs on standing orders"});
        field("air_reports", &Options::air_reports, {.label = "Divisions get air reports"});
        field("red_umpire", &Options::red_umpire, {.label = "Red's umpire reads its slips first"});
        field("blue_umpire", &Options::blue_umpire, {.label = "Blue's umpire reads its slips first"});
        field("hours", &Options::hours,
              {.label = "The battle lasts (hours; 0: no end)", .min = 0, .max = 9999, .origin = house});
        field("quiet_limit", &Options::quiet_limit,
              {.label = "A battalion reports after (min; 0: never)", .min = 0, .max = 1440, .origin = house});
        field("dawn", &Options::dawn, {.label = "Dawn"});
        field("dusk", &Options::dusk, {.label = "Dusk"});
        field("rifle_reach", &Options::rifle_reach,
              {.label = "Rifles reach (m): 300, or 500", .min = 50, .max = 1000});
        field("counter_battery_effect", &Options::counter_battery_effect,
              {.label = "Counter-battery silences on a d6 up to", .min = 0, .max = 6});
        field("uncut_wire_stops", &Options::uncut_wire_stops,
              {.label = "Uncut wire stops infantry, and does not just delay it"});
        field("shells_hit_friends", &Options::shells_hit_friends,
              {.label = "Artillery hits friends too", .origin = reconstructed});
        field("losses_pin", &Options::losses_pin,
              {.label = "Each box lost is −1 to the pin roll", .origin = reconstructed});
        field("direct_fire_needs_sight", &Options::direct_fire_needs_sight,
              {.label = "Rifles, MGs and tanks need sight", .origin = house});
        field("mortar_reach", &Options::mortar_reach,
              {.label = "A mortar reaches (m)", .min = 50, .max = 10'000, .origin = house});
        field("battery_reach", &Options::battery_reach,
              {.label = "A battery on the map reaches (m)", .min = 500, .max = 30'000, .origin = house});
        field("dugout_reach", &Options::dugout_reach,
              {.label = "Men use a dugout within (m)", .min = 0, .max = 500, .origin = house});
        field("melee_retreat", &Options::melee_retreat,
              {.label = "A melee's loser retreats (m)", .min = 30, .max = 500, .origin = house});
        field("mending", &Options::mending,
              {.label = "Quiet minutes to mend a line", .min = 5, .max = 1440, .origin = house});
        TableOptions::fields(field);
    }
    bool operator==(const Options&) const = default;
};

} // namespace sandtable::brigade
