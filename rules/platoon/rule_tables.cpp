#include "rules/platoon/rule_tables.hpp"

#include "engine/data/text.hpp"
#include "rules/platoon/characters.hpp"
#include "rules/platoon/medals.hpp"
#include "rules/platoon/withdrawal.hpp"

namespace sandtable::platoon {
namespace {

struct WithdrawalQuery {
    static constexpr std::string_view name = "platoon.withdrawal";
    static constexpr std::string_view title = "Withdrawal and rout";
    static constexpr std::string_view outcome = "fate";
    Row row = Row::middle_row;
    bool rout = false;

    static void fields(auto field) {
        field("row", &WithdrawalQuery::row, {.label = "From his jump-off point", .required = true});
        field("rout", &WithdrawalQuery::rout, {.label = "Rout"});
    }
};

Ruling look_up(const WithdrawalQuery& query, const Options& /*options*/, Dice& dice) {
    const FateRoll roll = roll_fate(query.row, query.rout, "the figure", dice);
    return {Value().set("fate", encode(roll.fate)),
            fmt::format("He is {}: {}", name_of(roll.fate), fate_working(query.row, query.rout, roll))};
}

struct CasualtiesQuery {
    static constexpr std::string_view name = "platoon.casualties";
    static constexpr std::string_view title = "Casualties";
    static constexpr std::string_view outcome = "back";
    int killed = 0;
    int morale_lead = 0;

    static void fields(auto field) {
        field("killed", &CasualtiesQuery::killed, {.label = "Killed", .min = 0, .max = 10'000});
        field("morale_lead", &CasualtiesQuery::morale_lead,
              {.label = "Winner's lead in Force Morale", .min = 0, .max = most_morale});
    }
};

Ruling look_up(const CasualtiesQuery& query, const Options& /*options*/, Dice& /*dice*/) {
    const auto [lost, miss_next, back] = split_casualties(query.killed, query.morale_lead);
    return {Value().set("lost", lost).set("miss_next", miss_next).set("back", back),
            fmt::format("Of {} killed, with a lead of {} in Force Morale: {} lost, {} to miss the next game, "
                        "{} back at once",
                        query.killed, query.morale_lead, lost, miss_next, back)};
}

struct DurationQuery {
    static constexpr std::string_view name = "platoon.duration";
    static constexpr std::string_view title = "Turn limit";
    static constexpr std::string_view outcome = "turns";
    int rungs = 0;

    static void fields(auto field) {
        field("rungs", &DurationQuery::rungs,
              {.label = "Rungs on the ladder", .required = true, .min = 1, .max = 1000});
    }
};

Ruling look_up(const DurationQuery& query, const Options& /*options*/, Dice& /*dice*/) {
    const int turns = turn_limit_for(query.rungs);
    return {Value().set("turns", turns),
            fmt::format("{} turns: {} rungs + {}, the greater of 3 and half of them", turns, query.rungs,
                        turns - query.rungs)};
}

struct ReplacementsQuery {
    static constexpr std::string_view name = "platoon.replacements";
    static constexpr std::string_view title = "Replacements";
    static constexpr std::string_view outcome = "men";
    int lost = 0;
    int opinion = 0;
    int divisor = 2;

    static void fields(auto field) {
        field("lost", &ReplacementsQuery::lost, {.label = "Lost for good", .min = 0, .max = 10'000});
        field("opinion", &ReplacementsQuery::opinion,
              {.label = "CO's opinion", .min = -opinion_limit, .max = opinion_limit});
        field("divisor", &ReplacementsQuery::divisor, {.label = "Divide losses by", .min = 2, .max = 5});
    }
};

Ruling look_up(const ReplacementsQuery& query, const Options& /*options*/, Dice& dice) {
    const Call call{query.lost, query.opinion, query.divisor, query.lost};
    const Reading reading = roll_replacements("the platoon", call, dice);
    return {Value().set("men", reading.value),
            fmt::format("{}: {}", counted(reading.value, "replacement"), working_of(call, reading))};
}

Ruling change_of_opinion(std::string_view whose, std::string_view cause, Reading reading) {
    return {Value().set("change", reading.value), fmt::format("{} opinion changes by {}: {}, d6 {}", whose,
                                                              with_sign(reading.value), cause, reading.die)};
}

struct CoQuery {
    static constexpr std::string_view name = "platoon.co";
    static constexpr std::string_view title = "The CO's opinion";
    static constexpr std::string_view outcome = "change";
    Outcome result = Outcome::victory;

    static void fields(auto field) {
        field("result", &CoQuery::result, {.label = "Result", .required = true});
    }
};

Ruling look_up(const CoQuery& query, const Options& /*options*/, Dice& dice) {
    return change_of_opinion("The CO's", spoken(name_of(query.result)),
                             roll_co_opinion("the platoon", query.result, dice));
}

struct MenQuery {
    static constexpr std::string_view name = "platoon.men";
    static constexpr std::string_view title = "The men's opinion";
    static constexpr std::string_view outcome = "change";
    Grievance line = Grievance::more_dead;

    static void fields(auto field) { field("line", &MenQuery::line, {.label = "Cause", .required = true}); }
};

Ruling look_up(const MenQuery& query, const Options& /*options*/, Dice& dice) {
    return change_of_opinion("The men's", wording_of(query.line),
                             roll_mens_opinion("the platoon", query.line, dice));
}

struct OutlookQuery : Cell {
    static constexpr std::string_view name = "platoon.outlook";
    static constexpr std::string_view title = "The leader's outlook";
    static constexpr std::string_view outcome = "outlook";
    Outcome result = Outcome::victory;
    Way way = Way::up;

    static void fields(auto field) {
        Cell::fields(field);
        field("result", &OutlookQuery::result, {.label = "Result", .required = true});
        field("way", &OutlookQuery::way, {.label = "His step, if he may choose"});
    }
};

Ruling look_up(const OutlookQuery& query, const Options& /*options*/, Dice& dice) {
    const Way way = roll_outlook_step("the leader", query.result, query.way, dice);
    const Cell cell = stepped(query, way);
    return {encode(cell).set("outlook", word_for(cell)),
            fmt::format("{} (row {}, column {}): from {}, {}, {}", word_for(cell), cell.row, cell.column,
                        word_for(query), dice.rolls().empty() ? "with no die" : last_die(dice),
                        way == Way::nowhere ? "no step" : fmt::format("a step {}", name_of(way)))};
}

enum class Commission { officer, nco };

constexpr auto names_of(Commission /*tag*/) {
    return names("officer", "nco");
}

struct MedalQuery {
    static constexpr std::string_view name = "platoon.medal";
    static constexpr std::string_view title = "Medal recommended";
    static constexpr std::string_view outcome = "award";
    Nation nation = Nation::british;
    Commission rank = Commission::officer;
    int extra = 0;

    static void fields(auto field) {
        field("nation", &MedalQuery::nation, {.label = "Nation", .required = true});
        field("rank", &MedalQuery::rank, {.label = "Rank", .required = true});
        field("extra", &MedalQuery::extra, {.label = "Extra dice", .min = 0, .max = 12});
    }
};

Ruling look_up(const MedalQuery& query, const Options& /*options*/, Dice& dice) {
    const bool officer = query.rank == Commission::officer;
    const Citation citation = roll_citation("the leader", query.nation, officer, query.extra, {}, dice);
    const std::string_view award = medal_ladder(query.nation, officer)[citation.step];
    return {Value().set("award", award), fmt::format("{}: {}", award, citation.working)};
}

struct DecisionQuery {
    static constexpr std::string_view name = "platoon.decision";
    static constexpr std::string_view title = "Medal decided";
    static constexpr std::string_view outcome = "decision";
    bool same_turn = false;
    int opinion = 0;

    static void fields(auto field) {
        field("same_turn", &DecisionQuery::same_turn, {.label = "In the turn of the deed"});
        field("opinion", &DecisionQuery::opinion,
              {.label = "CO's opinion", .min = -opinion_limit, .max = opinion_limit});
    }
};

Ruling look_up(const DecisionQuery& query, const Options& /*options*/, Dice& dice) {
    const std::optional<int> modifier = favour_at(query.opinion).medals;
    const Decision decision =
        modifier ? roll_decision("the medal", query.same_turn, *modifier, dice) : Decision::wait;
    return {
        Value().set("decision", encode(decision)),
        fmt::format("{}: {}",
                    row_for(names("No decision yet", "A lower award", "Awarded as asked", "A higher award"),
                            decision),
                    modifier
                        ? fmt::format("{}, {} from the CO (house rule)", last_die(dice), with_sign(*modifier))
                        : "the CO allows no medals")};
}

struct SuccessionQuery {
    static constexpr std::string_view name = "platoon.successor";
    static constexpr std::string_view title = "A senior leader's successor";
    static constexpr std::string_view outcome = "successor";
    Vacancy lost = Vacancy::only_senior;
    bool medal = false;

    static void fields(auto field) {
        field("lost", &SuccessionQuery::lost, {.label = "Leader lost", .required = true});
        field("medal", &SuccessionQuery::medal, {.label = "A junior has a medal"});
    }
};

Ruling look_up(const SuccessionQuery& query, const Options& /*options*/, Dice& dice) {
    const auto [successor, working] = roll_succession("the leader", query.lost, query.medal, dice);
    return {
        Value().set("successor", encode(successor)),
        fmt::format("{}: {}",
                    row_for(names("A new officer", "A senior NCO is sent", "A junior is promoted", "Nobody"),
                            successor),
                    working)};
}

struct PrisonerQuery {
    static constexpr std::string_view name = "platoon.prisoner";
    static constexpr std::string_view title = "A captured leader";
    static constexpr std::string_view outcome = "fate";

    static void fields(auto /*field*/) {}
};

Ruling look_up(const PrisonerQuery& /*query*/, const Options& /*options*/, Dice& dice) {
    const Captivity captivity = roll_captivity("the leader", dice);
    return {Value().set("fate", encode(captivity)),
            fmt::format("He {}: {}",
                        row_for(names("is gone for good", "rolls again next turn", "escapes"), captivity),
                        last_die(dice))};
}

struct MoraleQuery {
    static constexpr std::string_view name = "platoon.morale";
    static constexpr std::string_view title = "Starting Force Morale";
    static constexpr std::string_view outcome = "morale";
    int modifier = 0;

    static void fields(auto field) {
        field("modifier", &MoraleQuery::modifier, {.label = "Modifier", .min = -20, .max = 20});
    }
};

Ruling look_up(const MoraleQuery& query, const Options& /*options*/, Dice& dice) {
    const Reading reading = roll_force_morale("the platoon", query.modifier, dice);
    return {Value().set("morale", reading.value),
            fmt::format("Force Morale {}: d6 {}, modifier {}", reading.value, reading.die,
                        with_sign(query.modifier))};
}

} // namespace

std::vector<RuleTable> rule_tables() {
    return {rule_table<Options>(WithdrawalQuery{}),
            rule_table<Options>(CasualtiesQuery{9, 2}),
            rule_table<Options>(CoQuery{}),
            rule_table<Options>(MenQuery{}),
            rule_table<Options>(OutlookQuery{{8, 3}}),
            rule_table<Options>(MedalQuery{.extra = 2}),
            rule_table<Options>(DecisionQuery{}),
            rule_table<Options>(SuccessionQuery{}),
            rule_table<Options>(PrisonerQuery{}),
            rule_table<Options>(ReplacementsQuery{12, 1}),
            rule_table<Options>(MoraleQuery{}),
            rule_table<Options>(DurationQuery{11})};
}

} // namespace sandtable::platoon
