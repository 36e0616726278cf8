#include "app/games/battalion/reference.hpp"

#include "engine/data/text.hpp"
#include "rules/battalion/combat_dice.hpp"
#include "rules/battalion/hit_and_extra.hpp"
#include "rules/battalion/observation.hpp"
#include "rules/battalion/victory.hpp"
#include <fmt/ranges.h>

namespace sandtable::battalion {
namespace {

using printouts::Chart;

constexpr std::array all_protections{Protection::unprotected, Protection::protected_, Protection::tough};
constexpr std::array all_grades{Grade::unmilitary, Grade::poor, Grade::green, Grade::experienced,
                                Grade::veteran};

std::string titled(auto choice) {
    return capitalised(spoken(name_of(choice)));
}

void add_steps(Chart& chart, const SteppedDie& die, std::string_view aside = {}) {
    for (const auto& [reason, steps] : die.steps) {
        chart.rows.push_back({capitalised(reason) + std::string(aside), with_sign(steps)});
    }
}

Chart distances(const Options& options) {
    Chart chart{
        "Distances",
        fmt::format("An inf-move is how far men move, and vehicles go {} times that. Stay within {} of "
                    "the HQ, or {} on the march. {} pin an element, which then goes no nearer to the "
                    "enemy; {} remove it.",
                    options.vehicle_moves, to_text(options.command), to_text(options.command_on_march),
                    counted(options.hits_to_pin, "hit"), options.hits_to_remove),
        {{}, {}},
        Origin::house};
    for (std::size_t band = 0; band < enum_names<Band>.size(); ++band) {
        chart.rows[0].emplace_back(enum_names<Band>[band]);
        chart.rows[1].push_back(to_text(options.length_of(static_cast<Band>(band))));
    }
    return chart;
}

Chart command(const Options& options) {
    Chart chart{
        "Command points",
        fmt::format("Roll as the card turns; a 1 counts as 2. A point activates a company or sends a patrol. "
                    "The ladder of dice is {}.",
                    joined(enum_names<CommandDie>)),
        {{"Companies", "1", "2", "3", "4", "5", "Actions a turn"}}};
    for (const Grade grade : all_grades) {
        chart.rows.push_back({titled(grade)});
        for (int companies = 1; companies <= 5; ++companies) {
            chart.rows.back().emplace_back(name_of(command_die(grade, companies, options)));
        }
        chart.rows.back().push_back(std::to_string(act_limit(grade)));
    }
    return chart;
}

Chart identifying(const Options& options) {
    Chart chart{"Identifying",
                "It needs sight. Hidden is in a prepared position or better, seen from the front.",
                {{"Observer", "Vehicle or gun", "Men", "Hidden"}}};
    for (const bool patrolling : {false, true}) {
        for (const Eyes eyes : {Eyes::foot, Eyes::vehicle, Eyes::recce}) {
            chart.rows.push_back({titled(eyes) + (patrolling ? ", on patrol" : "")});
            for (const Quarry quarry : {Quarry::vehicle, Quarry::men, Quarry::hidden}) {
                chart.rows.back().push_back(
                    to_text(options.length_of(spotting_band(eyes, quarry, patrolling))));
            }
        }
    }
    return chart;
}

Chart protection(const Options& options) {
    Chart chart{"Protection",
                "Under shellfire, an element in a fortification on ambush orders takes no hits.",
                {{"", "Counts as"}}};
    const auto add = [&](std::string words, const Element& element) {
        chart.rows.push_back({std::move(words), std::string(name_of(protection_of(element, options)))});
    };
    add("In the open, with no armour", {});
    add("Hasty cover", {{}, Element::Kind::men, 0, false, Cover::hasty});
    add("Open-topped, or armour 1–2", {{}, Element::Kind::afv, 2});
    add("Closed, with armour 3 or more", {{}, Element::Kind::afv, 3});
    add("Prepared position or fortification", {{}, Element::Kind::men, 0, false, Cover::prepared});
    return chart;
}

Chart one_die(const Options& options) {
    const std::vector<int> columns = shelling_columns(options);
    Chart chart{"Artillery",
                "One die for each element under the template. Hits on unprotected / protected / tough. "
                "A 1 leaves only smoke.",
                {{"Guns", "Die"}}};
    for (std::size_t column = 1; column <= columns.size(); ++column) {
        chart.rows[0].push_back(column < columns.size()
                                    ? printouts::span_text(columns[column - 1] + 1, columns[column])
                                    : fmt::format("{}+", columns.back() + 1));
    }
    for (std::size_t index = 0; index < enum_names<Weapon>.size(); ++index) {
        const auto weapon = static_cast<Weapon>(index);
        chart.rows.push_back({titled(weapon), fmt::format("d{}", die_of(weapon))});
        for (std::size_t column = 1; column <= columns.size(); ++column) {
            std::vector<std::string> hits;
            hits.reserve(all_protections.size());
            for (const Protection protection : all_protections) {
                hits.push_back(std::to_string(hits_in_column(weapon, column, protection)));
            }
            chart.rows.back().push_back(columns[column - 1] < die_of(weapon) ? joined(hits, "/") : "–");
        }
    }
    return chart;
}

Chart extra_dice() {
    using Kind = Element::Kind;
    std::vector<std::string> gunners;
    for (const Grade grade : {Grade::poor, Grade::green, Grade::veteran}) {
        gunners.push_back(fmt::format("{} {}", name_of(grade),
                                      with_sign(extra_die({}, {.gunners = grade}, 1).gunner_steps)));
    }
    Chart chart{
        "Artillery: the die",
        fmt::format("Each element under the template takes 1 hit, and extra hits on this die's top face. "
                    "Gunners step it along {}: {}.",
                    fmt::join(extra_ladder, ", "), joined(gunners)),
        {{"Target", fmt::format("under {} mm", calibres_that_step.front())}}};
    for (const int calibre : calibres_that_step) {
        chart.rows[0].push_back(fmt::format("from {}", calibre));
    }
    for (const auto& [words, target] : std::initializer_list<std::pair<const char*, Element>>{
             {"Men or softskins in the open", {}},
             {"Guns, or hasty cover", {{}, Kind::gun}},
             {"Open armour, or prepared", {{}, Kind::afv, 1, true}},
             {"Closed armour, or fortified", {{}, Kind::afv, 5}}}) {
        chart.rows.push_back({words, fmt::format("d{}", extra_die(target, {.calibre = 1}, 1).sides)});
        for (const int calibre : calibres_that_step) {
            chart.rows.back().push_back(fmt::format("d{}", extra_die(target, {.calibre = calibre}, 1).sides));
        }
    }
    return chart;
}

Chart extra_hit_counts() {
    using Kind = Element::Kind;
    Chart chart{"Artillery: extra hits", "The last three are aircraft.", {{"Target"}}};
    std::vector<Guns> columns{{.calibre = 1}};
    chart.rows[0].push_back(fmt::format("under {} mm", calibre_columns.front()));
    for (const int calibre : calibre_columns) {
        columns.push_back({.calibre = calibre});
        chart.rows[0].push_back(fmt::format("from {}", calibre));
    }
    for (const Aircraft aircraft : {Aircraft::mg, Aircraft::cannon, Aircraft::bomb}) {
        columns.push_back({.aircraft = aircraft});
        chart.rows[0].emplace_back(row_for(names("MG", "cannon", "bomb"), aircraft));
    }
    const auto [medium, heavy] = armour_rows;
    for (const auto& [words, target] : std::initializer_list<std::pair<std::string, Element>>{
             {"Men", {}},
             {"Softskin", {{}, Kind::softskin}},
             {"Gun", {{}, Kind::gun}},
             {"Armour " + printouts::span_text(1, medium - 1), {{}, Kind::afv, 1}},
             {"Armour " + printouts::span_text(medium, heavy - 1), {{}, Kind::afv, medium}},
             {fmt::format("Armour {}+", heavy), {{}, Kind::afv, heavy}}}) {
        chart.rows.push_back({words});
        for (const Guns& guns : columns) {
            chart.rows.back().push_back(std::to_string(extra_hits(target, guns)));
        }
    }
    return chart;
}

Chart missions(const Options& options) {
    const bool is_older = options.hit_and_extra;
    return {
        "Missions",
        fmt::format("House values: a template is {}, and a battery has {}. A second request in a turn, and a "
                    "shoot at one element, need a d6 of {}+ and {}+.",
                    to_text(options.usual_template), counted(options.ammunition, "mission"),
                    options.repeat_needs, options.single_needs),
        {{"", "What it does"},
         {"Harassing", is_older ? "Stays for the turn. One hit, on the top face only."
                                : "Stays for the turn. One hit at most (house rule)."},
         {"Concentration", is_older ? "One die, a step smaller for each further template."
                                    : "A die a template; the best counts (house rule)."},
         {"Time on target", "A die a template, and they add up."},
         {"Barrage", "Stays until lifted, and shoots at whatever crosses."}}};
}

std::string needs(const Options& options) {
    std::vector<std::string> parts;
    parts.reserve(all_protections.size());
    for (const Protection protection : all_protections) {
        parts.push_back(fmt::format("{}+ if {}", needed_against(protection, options), name_of(protection)));
    }
    return joined(parts);
}

Chart direct_fire(const Options& options) {
    const auto reach = [&](Element::Kind kind) {
        return to_text(options.length_of(reach_of_fire({{}, kind})));
    };
    Chart chart{
        "Direct fire",
        fmt::format("Each element rolls its grade's die (as for 3 companies) at one target, for a hit on {}. "
                    "Men reach {}, guns {} and tanks {}. Closed armour needs a weapon against it. In place "
                    "of firing, each can rally off one hit on {}+.",
                    needs(options), reach(Element::Kind::men), reach(Element::Kind::gun),
                    reach(Element::Kind::afv), options.rally_needs),
        {{"", "Die sizes"}},
        Origin::house};
    add_steps(chart, FireFactors{.range = Range::close}.stepping());
    add_steps(
        chart,
        FireFactors{.range = Range::beyond, .heavy = true, .pinned = true, .surprise = true}.stepping());
    return chart;
}

Chart assault(const Options& options) {
    Chart chart{"Close assault",
                fmt::format("Elements within {} that are not pinned roll one die between them. The target is "
                            "destroyed on {}. If not, each takes a hit.",
                            to_text(options.close), needs(options)),
                {{"", "Die sizes"}},
                Origin::house};
    add_steps(chart, AssaultFactors{.elements = 2, .supports = 1}.stepping(), ", each");
    add_steps(chart, AssaultFactors{.assault_troops = true, .damage = Damage::hit}.stepping());
    add_steps(chart, AssaultFactors{.damage = Damage::pinned}.stepping());
    return chart;
}

Chart discipline(const Options& options) {
    Chart chart{
        "Discipline",
        fmt::format(
            "A unit that loses a sub-unit rolls its battalion's command die, and must beat all that it "
            "has lost.{}",
            options.full_discipline ? "" : " If it fails it is removed, and its parent tests."),
        {{"", "Die sizes"}}};
    const auto add = [&](const Circumstances& is, std::string_view aside = {}) {
        SteppedDie die = Trial{.lost = 1, .circumstances = is}.stepping();
        // The first is always for its cover.
        die.steps.erase(die.steps.begin());
        add_steps(chart, die, aside);
    };
    for (const Cover cover : {Cover::open, Cover::hasty, Cover::prepared, Cover::fortified}) {
        add_steps(chart, Trial{.circumstances = {cover}}.stepping());
    }
    add({.with_hq = true, .assault = true, .stubborn = true, .aggressive = true});
    add({.damage = Damage::hit, .alone = true, .shelled = true});
    add({.damage = Damage::pinned}, " (house rule)");
    add({.brittle = true}, ", for each sub-unit lost");
    add({.helpless = true});
    add({.cover = Cover::prepared, .helpless = true}, ", in defences");
    return chart;
}

Chart failures(const Options& options) {
    Chart chart{"A failed test", "", {{"The die", "The unit"}}};
    for (std::size_t index = 0; index < enum_names<CommandDie>.size(); ++index) {
        // Hasty cover and one hit leave the die where it is.
        Trial trial{static_cast<CommandDie>(index), 0, {Cover::hasty, Damage::hit}};
        const Conduct first = trial.failure(options);
        trial.circumstances.cannot_hide = trial.circumstances.cannot_fall_back = true;
        const Conduct otherwise = trial.failure(options);
        const std::string words =
            spoken(name_of(first)) +
            (otherwise == first ? "" : ", or if it cannot, " + spoken(name_of(otherwise)));
        if (chart.rows.back()[1] == words) {
            chart.rows.back()[0] += fmt::format(", {}", enum_names<CommandDie>[index]);
        } else {
            chart.rows.push_back({std::string(enum_names<CommandDie>[index]), words});
        }
    }
    return chart;
}

} // namespace

std::vector<Chart> reference_charts(const View& view) {
    const Options& options = view.as<State>().options;
    std::vector charts{distances(options), command(options), identifying(options), protection(options)};
    if (options.hit_and_extra) {
        charts.insert(charts.end(), {extra_dice(), extra_hit_counts()});
    } else {
        charts.push_back(one_die(options));
    }
    charts.push_back(missions(options));
    if (options.direct_fire) {
        charts.insert(charts.end(), {direct_fire(options), assault(options)});
    }
    charts.push_back(discipline(options));
    if (options.full_discipline) {
        charts.push_back(failures(options));
    }
    charts.push_back({"Victory", "", {{"Who wins"}, {victory_conditions(options)}}, Origin::house});
    return charts;
}

} // namespace sandtable::battalion
