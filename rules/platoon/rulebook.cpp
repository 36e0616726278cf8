#include "rules/platoon/rulebook.hpp"

#include "rules/platoon/withdrawal.hpp"
#include "rules/table/game_of.hpp"

namespace sandtable::platoon {
namespace {

struct WithdrawalQuery {
    static constexpr std::string_view name = "platoon.withdrawal";
    static constexpr std::string_view title = "Withdrawal and rout";
    static constexpr std::string_view outcome = "fate";
    Row row = Row::middle_row;
    bool rout = false;

    static void fields(auto field) {
        field("row", &WithdrawalQuery::row, {.label = "Row", .required = true});
        field("rout", &WithdrawalQuery::rout, {.label = "Rout"});
    }
};

Ruling look_up(const WithdrawalQuery& query, const Options& /*options*/, Dice& dice) {
    const FateRoll roll = roll_fate(query.row, query.rout, "the figure", dice);
    return {Value().set("fate", encode(roll.fate)),
            fmt::format("He is {}: {}", name_of(roll.fate), fate_working(query.row, query.rout, roll))};
}

} // namespace

Rulebook rulebook() {
    return {.name = State::name,
            .title = "Platoon",
            .credit = "After At the Sharp End, the campaign supplement to TooFatLardies' Chain of Command.",
            .from_snapshot = GameOf<State, Withdraw>::from_snapshot,
            .tables = {rule_table<Options>(WithdrawalQuery{})}};
}

} // namespace sandtable::platoon
