#include "rules/battalion/rule_tables.hpp"

#include "engine/data/text.hpp"
#include "rules/battalion/combat_dice.hpp"
#include "rules/battalion/discipline_die.hpp"
#include "rules/battalion/hit_and_extra.hpp"
#include "rules/battalion/observation.hpp"
#include "rules/battalion/one_die.hpp"

namespace sandtable::battalion {
namespace {

struct ArtilleryQuery {
    static constexpr std::string_view name = "battalion.artillery";
    static constexpr std::string_view title = "Artillery, one die";
    static constexpr std::string_view outcome = "hits";
    Weapon weapon = Weapon::field;
    Protection protection = Protection::unprotected;

    static void fields(auto field) {
        field("weapon", &ArtilleryQuery::weapon, {.label = "Weapon", .required = true});
        field("protection", &ArtilleryQuery::protection, {.label = "Target", .required = true});
    }
};

Ruling look_up(const ArtilleryQuery& query, const Options& options, Dice& dice) {
    const Shelling shelling = shell(query.weapon, query.protection, "the element", options, dice);
    return {Value().set("hits", shelling.hits),
            fmt::format("{}: {}", counted(shelling.hits, "hit"),
                        shelling_working(query.weapon, query.protection, shelling))};
}

/// So that a form can offer no aircraft, too.
enum class Attacker { none, mg, cannon, bomb };
constexpr auto names_of(Attacker /*tag*/) {
    return names("none", "mg", "cannon", "bomb");
}

struct ExtraQuery {
    static constexpr std::string_view name = "battalion.extra";
    static constexpr std::string_view title = "Artillery, hit and extra";
    static constexpr std::string_view outcome = "hits";
    int calibre = 105;
    Attacker aircraft = Attacker::none;
    Element::Kind target = Element::Kind::men;
    int armour = 0;
    bool open_top = false;
    Cover cover = Cover::open;
    Grade gunners = Grade::experienced;
    MissionKind mission = MissionKind::shoot;
    int templates = 2;

    static void fields(auto field) {
        field("calibre", &ExtraQuery::calibre, {.label = "Calibre (mm)", .min = 1, .max = 1000});
        field("aircraft", &ExtraQuery::aircraft, {.label = "Or aircraft"});
        field("target", &ExtraQuery::target, {.label = "Target", .required = true});
        field("armour", &ExtraQuery::armour, {.label = "Armour", .min = 0, .max = 99});
        field("open_top", &ExtraQuery::open_top, {.label = "Open top"});
        field("cover", &ExtraQuery::cover, {.label = "Cover"});
        field("gunners", &ExtraQuery::gunners, {.label = "Gunners"});
        field("mission", &ExtraQuery::mission, {.label = "Mission"});
        field("templates", &ExtraQuery::templates,
              {.label = "Templates, if concentrated", .min = 1, .max = 9});
    }
};

Ruling look_up(const ExtraQuery& query, const Options& /*options*/, Dice& dice) {
    const Element target{{}, query.target, query.armour, query.open_top, query.cover};
    Guns guns{.calibre = query.calibre, .gunners = query.gunners};
    if (query.aircraft != Attacker::none) {
        guns.aircraft = static_cast<Aircraft>(static_cast<int>(query.aircraft) - 1);
    }
    const bool harassing = query.mission == MissionKind::harassing;
    const ExtraRoll roll =
        roll_extra(target, guns, query.mission == MissionKind::concentration ? query.templates : 1, harassing,
                   "the element", dice);
    return {Value().set("die", fmt::format("d{}", roll.die.sides)).set("hits", roll.hits),
            fmt::format("{}: {}", counted(roll.hits, "hit"), extra_working(guns, harassing, roll))};
}

struct CommandQuery {
    static constexpr std::string_view name = "battalion.command";
    static constexpr std::string_view title = "Command points";
    static constexpr std::string_view outcome = "points";
    Grade grade = Grade::experienced;
    int companies = 3;

    static void fields(auto field) {
        field("grade", &CommandQuery::grade, {.label = "Grade", .required = true});
        field("companies", &CommandQuery::companies,
              {.label = "Companies", .required = true, .min = 0, .max = 99});
    }
};

Ruling look_up(const CommandQuery& query, const Options& options, Dice& dice) {
    const CommandDie die = command_die(query.grade, query.companies, options);
    const DieRoll roll = roll_die(die, "command", dice);
    const int points = points_of(die, roll);
    return {Value().set("die", encode(die)).set("points", points),
            fmt::format("{}: {}{}", counted(points, "point"), to_text(die, roll),
                        points > roll.total ? ", which counts as 2" : "")};
}

struct SpotQuery {
    static constexpr std::string_view name = "battalion.spot";
    static constexpr std::string_view title = "Identification";
    static constexpr std::string_view outcome = "band";
    Eyes observer = Eyes::foot;
    Quarry target = Quarry::men;
    bool patrol = false;

    static void fields(auto field) {
        field("observer", &SpotQuery::observer, {.label = "Observer", .required = true});
        field("target", &SpotQuery::target, {.label = "Target", .required = true});
        field("patrol", &SpotQuery::patrol, {.label = "Patrolling"});
    }
};

Ruling look_up(const SpotQuery& query, const Options& options, Dice& /*dice*/) {
    const Band band = spotting_band(query.observer, query.target, query.patrol);
    return {Value().set("band", encode(band)),
            fmt::format("Identified within {} range, which is {} (house rule)", name_of(band),
                        to_text(options.length_of(band)))};
}

struct DisciplineQuery : CommandQuery, Circumstances {
    static constexpr std::string_view name = "battalion.discipline";
    static constexpr std::string_view title = "Discipline";
    static constexpr std::string_view outcome = "result";
    int lost = 0;
    bool full = false;

    static void fields(auto field) {
        CommandQuery::fields(field);
        field("lost", &DisciplineQuery::lost, {.label = "Sub-units lost", .min = 0, .max = 99});
        field("full", &DisciplineQuery::full, {.label = "The full test, not the quick one"});
        Circumstances::fields(field);
    }
};

Ruling look_up(const DisciplineQuery& query, Options options, Dice& dice) {
    options.full_discipline = query.full;
    const Trial trial{command_die(query.grade, query.companies, options), query.lost, query};
    const Verdict verdict = roll_trial(trial, "discipline", options, dice);
    const std::string_view result = verdict.conduct ? name_of(*verdict.conduct) : "holds";
    return {Value().set("die", encode(trial.die())).set("result", result),
            fmt::format("It {}: {}", spoken(result), trial_working(trial, verdict.roll))};
}

struct FireQuery : FireFactors {
    static constexpr std::string_view name = "battalion.fire";
    static constexpr std::string_view title = "Direct fire (house rule)";
    static constexpr std::string_view outcome = "hits";
    Protection protection = Protection::unprotected;

    static void fields(auto field) {
        FireFactors::fields(field);
        field("protection", &FireQuery::protection, {.label = "Target"});
    }
};

Ruling look_up(const FireQuery& query, const Options& options, Dice& dice) {
    const auto [is_hit, working] =
        Attempt{query.stepping(), needed_against(query.protection, options)}.roll("fire", dice);
    return {Value().set("hits", is_hit ? 1 : 0), fmt::format("{}: {}", is_hit ? "A hit" : "A miss", working)};
}

struct AssaultQuery : AssaultFactors {
    static constexpr std::string_view name = "battalion.assault";
    static constexpr std::string_view title = "Close assault (house rule)";
    static constexpr std::string_view outcome = "result";
    Protection protection = Protection::unprotected;

    static void fields(auto field) {
        AssaultFactors::fields(field);
        field("protection", &AssaultQuery::protection, {.label = "Target"});
    }
};

Ruling look_up(const AssaultQuery& query, const Options& options, Dice& dice) {
    const auto [succeeds, working] =
        Attempt{query.stepping(), needed_against(query.protection, options)}.roll("assault", dice);
    return {
        Value().set("result", succeeds ? "carried" : "repulsed"),
        fmt::format("{}: {}", succeeds ? "The target is destroyed" : "Each attacker takes a hit", working)};
}

} // namespace

std::vector<RuleTable> rule_tables() {
    return {rule_table<Options>(ArtilleryQuery{}),
            rule_table<Options>(ExtraQuery{}),
            rule_table<Options>(CommandQuery{}),
            rule_table<Options>(SpotQuery{}),
            rule_table<Options>(DisciplineQuery{{}, {}, 1}),
            rule_table<Options>(FireQuery{}),
            rule_table<Options>(AssaultQuery{})};
}

} // namespace sandtable::battalion
