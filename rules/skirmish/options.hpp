#pragma once

#include "rules/table/table.hpp"

namespace sandtable::skirmish {

struct Options : TableOptions, ThicketRules {
    /// An inch is a yard.
    Options() { ground_scale = 36; }

    int smg_magazine = 32;
    int revolver_magazine = 6;
    int kneeling_modifier = -10;
    bool modifiers_add = false;
    bool range_rounds_up = true;
    int wound_die = 10;
    int scatter_percent = 4;
    int drift_degrees = 3;
    int blind_scatter = 2;
    bool pin_fills_hands = true;
    int usual_grenades = 4;
    bool blast_hurts_friends = true;
    bool walls_shield = true;
    bool by_eye = false;
    bool grenades_drop = true;
    bool limit_is_per_phase = false;
    bool af_carry_over = false;
    Length crawl = inches(1);
    bool kneeling_moves = false;
    Length climb_reach = inches(1.25);
    Length deployment_depth = inches(6);
    bool nerve_tests = true;
    int leader_bonus = 5;
    int stalemate_turns = 10;
    Length no_mans_land = inches(32);
    Length goal_reach = inches(4);
    int mission_turns = 14;
    int clash_turns = 3;
    int hold_turns = 2;
    int pursuit_chance = 60;
    int recovery = 3;
    bool winner_fills_up = true;

    static void fields(auto field) {
        constexpr Origin house = Origin::house;
        constexpr Origin reconstructed = Origin::reconstructed;
        field("smg_magazine", &Options::smg_magazine,
              {.label = "Rounds in an SMG", .min = 1, .max = 100, .origin = house});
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
              {.label = "Grenade scatter: % long or short for each pip (0: none)",
               .min = 0,
               .max = 10,
               .origin = house});
        field("drift_degrees", &Options::drift_degrees,
              {.label = "Grenade drift to one side, degrees a pip", .min = 0, .max = 5, .origin = house});
        field(
            "blind_scatter", &Options::blind_scatter,
            {.label = "A blind throw multiplies scatter and drift by", .min = 1, .max = 4, .origin = house});
        field("pin_fills_hands", &Options::pin_fills_hands,
              {.label = "With the pin out, no firing or loading", .origin = house});
        field("usual_grenades", &Options::usual_grenades,
              {.label = "Grenades in a patrol's usual kit", .min = 0, .max = 6, .origin = house});
        field("blast_hurts_friends", &Options::blast_hurts_friends,
              {.label = "A grenade hurts its thrower's side", .origin = reconstructed});
        field("walls_shield", &Options::walls_shield,
              {.label = "What blocks sight shields from blast", .origin = house});
        field("by_eye", &Options::by_eye, {.label = "Grenades by eye: no ruler and no chances"});
        field("grenades_drop", &Options::grenades_drop,
              {.label = "A man who falls drops a live grenade", .origin = house});
        field("limit_is_per_phase", &Options::limit_is_per_phase,
              {.label = "Two actions a phase, not a turn", .origin = reconstructed});
        field("af_carry_over", &Options::af_carry_over,
              {.label = "Unused AF pass to the second phase", .origin = house});
        field("crawl", &Options::crawl,
              {.label = "A prone man crawls", .min = 0.1, .max = 3, .origin = house});
        field("kneeling_moves", &Options::kneeling_moves,
              {.label = "A kneeling man may move", .origin = house});
        field("climb_reach", &Options::climb_reach,
              {.label = "A climb starts and ends within", .min = 0.5, .max = 3, .origin = house});
        field("deployment_depth", &Options::deployment_depth,
              {.label = "Patrols deploy within", .min = 2, .max = 100, .origin = house});
        field("nerve_tests", &Options::nerve_tests,
              {.label = "Test nerve when two thirds of the way to breaking", .origin = house});
        field("leader_bonus", &Options::leader_bonus,
              {.label = "A living leader adds to nerve", .min = 0, .max = 100, .origin = house});
        field("stalemate_turns", &Options::stalemate_turns,
              {.label = "Turns with no wound that end a battle", .min = 1, .max = 100, .origin = house});
        field("no_mans_land", &Options::no_mans_land,
              {.label = "Gap between a mission's deployment zones", .min = 6, .max = 200, .origin = house});
        field("goal_reach", &Options::goal_reach,
              {.label = "A man is at a goal within", .min = 1, .max = 20, .origin = house});
        field("mission_turns", &Options::mission_turns,
              {.label = "Turns allowed for a mission", .min = 1, .max = 100, .origin = house});
        field("clash_turns", &Options::clash_turns,
              {.label = "Turns at the goal that win a clash", .min = 1, .max = 100, .origin = house});
        field("hold_turns", &Options::hold_turns,
              {.label = "Turns at the house that take it", .min = 1, .max = 100, .origin = house});
        field("pursuit_chance", &Options::pursuit_chance,
              {.label = "Each pursuer's chance to hit, %", .min = 0, .max = 100, .origin = house});
        field("recovery", &Options::recovery,
              {.label = "CE regained for a battle's rest", .min = 0, .max = 100, .origin = reconstructed});
        field("winner_fills_up", &Options::winner_fills_up,
              {.label = "A winning patrol may be made up to six", .origin = reconstructed});
        ThicketRules::fields(field);
        TableOptions::fields(field);
    }
    bool operator==(const Options&) const = default;
};

} // namespace sandtable::skirmish
