#include "app/games/skirmish/reference.hpp"

#include "engine/data/text.hpp"
#include "rules/skirmish/action_factors.hpp"
#include "rules/skirmish/ending.hpp"
#include "rules/skirmish/fire.hpp"
#include "rules/skirmish/grenade.hpp"
#include "rules/skirmish/movement.hpp"
#include "rules/skirmish/wounds.hpp"

namespace sandtable::skirmish {
namespace {

using printouts::Chart;

constexpr std::array all_weapons{Weapon::rifle, Weapon::smg, Weapon::revolver};

Chart actions(const Options& options) {
    return {"The turn",
            fmt::format(
                "A side has an Action Factor (AF) for each man. A d10 says how many are for the first phase; "
                "the rest are for the second. A man takes {} a {} at most.",
                counted(actions_a_man, "action"), options.limit_is_per_phase ? "phase" : "turn"),
            {{"One action", "What he can do"},
             {"Move", fmt::format("{}; prone, {} (house rule)", to_text(full_move), to_text(options.crawl))},
             {"Fire", "any rounds that are loaded, at one man"},
             {"Load", "a full magazine"},
             {"Change pose", "stand, kneel, go prone or roll over"},
             {"A grenade", "three: take it out, pull the pin, throw"}}};
}

Chart hitting(const Options& options) {
    Chart chart{"To hit",
                "A d100 at or under this, plus 1 for each round fired. It is 1 less for each inch.",
                {{"Range"}}};
    for (const Weapon weapon : all_weapons) {
        chart.rows[0].emplace_back(name_of(weapon));
    }
    for (const int range : {0, 3, 6, 9, 12, 18, 24, 30, 36}) {
        chart.rows.push_back({to_text(inches(range))});
        for (const Weapon weapon : all_weapons) {
            chart.rows.back().push_back(
                std::to_string(hit_sum(weapon, inches(range), 0, {}, options).chance));
        }
    }
    chart.rows.push_back({"Magazine"});
    for (const Weapon weapon : all_weapons) {
        chart.rows.back().push_back(std::to_string(magazine_of(weapon, options)));
    }
    return chart;
}

Chart targets(const Options& options) {
    const auto sum_for = [&](Exposure target) { return hit_sum(Weapon::rifle, {}, 0, target, options); };
    return {"The target",
            options.modifiers_add ? "They add up." : "Only one of them counts.",
            {{"", "Add"},
             {"Concealed", with_sign(sum_for({.concealed = true}).concealed)},
             {"Prone, or knocked down", with_sign(sum_for({Pose::prone}).prone)},
             {"Kneeling (house rule)", with_sign(sum_for({Pose::kneeling}).kneeling)}}};
}

Chart wounds(const Options& options) {
    Chart chart{"Wounds",
                fmt::format("A hit costs d{0} × d{0} Combat Efficiency, or CE (house rule). A man who lives "
                            "then rolls a d100. "
                            "At {1} CE or less he bleeds.",
                            options.wound_die, bleeding_ce),
                {{"CE left", "Carries on", "Falls face up", "Falls face down"}}};
    for (int ce = 90; ce >= 10; ce -= 10) {
        chart.rows.push_back({std::to_string(ce), printouts::span_text(1, ce),
                              printouts::span_text(ce + 1, highest_face_up(ce)),
                              printouts::span_text(highest_face_up(ce) + 1, 100)});
    }
    return chart;
}

Chart grenades() {
    Chart chart{
        "Grenades",
        fmt::format("A throw is {} at most. Measure from the burst to the base.", to_text(longest_throw)),
        {{"Distance"}, {"CE lost"}}};
    for (int away = 0; away <= rounded_up(blast_radius); ++away) {
        chart.rows[0].push_back(to_text(inches(away)));
        chart.rows[1].push_back(std::to_string(blast_loss(inches(away))));
    }
    return chart;
}

Chart breaking(const Options& options) {
    Chart chart{"Breaking",
                "A patrol must retreat once it has lost this much.",
                {{"Its CE at the start", "Breaks at"}}};
    if (options.nerve_tests) {
        chart.rows[0].emplace_back("Tests nerve past");
        chart.note += fmt::format(" A test (house rule) is a d100, at or under the share of its CE that is "
                                  "left, {} for its leader.",
                                  with_sign(options.leader_bonus));
    }
    for (int ce = 600; ce >= 300; ce -= 50) {
        chart.rows.push_back({std::to_string(ce), std::to_string(break_loss(ce))});
        if (options.nerve_tests) {
            chart.rows.back().push_back(std::to_string(steady_loss(ce)));
        }
    }
    return chart;
}

} // namespace

std::vector<Chart> reference_charts(const View& view) {
    const Options& options = view.as<State>().options;
    return {actions(options), hitting(options), targets(options),
            wounds(options),  grenades(),       breaking(options)};
}

} // namespace sandtable::skirmish
