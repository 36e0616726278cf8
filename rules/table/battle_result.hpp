#pragma once

#include "rules/table/by_side.hpp"

namespace sandtable {

/// How a battle ended. Once there is one, everybody knows all of it.
struct BattleResult {
    /// Neutral for a draw.
    Side winner = Side::neutral;
    std::string why;
    /// What each side gained and lost, a line for each thing.
    BySide<std::vector<std::string>> reckoning;

    /// "Red wins", or "A draw".
    std::string headline() const {
        return winner == Side::neutral ? "A draw" : fmt::format("{} wins", title_of(winner));
    }
    Event announcement() const {
        return {.text = fmt::format("{}: {}", headline(), why), .audience = Audience::all()};
    }

    static void fields(auto field) {
        field("winner", &BattleResult::winner, {.required = true, .any_choice = true});
        field("why", &BattleResult::why, {.longest = 1000});
        field("reckoning", &BattleResult::reckoning);
    }
    bool operator==(const BattleResult&) const = default;
};

} // namespace sandtable
