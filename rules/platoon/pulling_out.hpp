#pragma once

#include "rules/platoon/withdrawal.hpp"

namespace sandtable::platoon {

// Withdrawal with no figures on the map: the players say which row their men are in.

/// Some men in one row: one leader, all of a team, or so many rankers.
struct Party {
    Row row = Row::near_row;
    std::optional<int> leader;
    std::optional<std::string> team;
    std::optional<int> men;

    static void fields(auto field) {
        field("row", &Party::row, {.required = true});
        field("leader", &Party::leader);
        field("team", &Party::team);
        field("men", &Party::men, {.min = 0, .max = 200});
    }
};

/// Anyone who is in no party is safe.
struct PullOut {
    static constexpr std::string_view name = "pull-out";
    Side side = Side::red;
    bool rout = false;
    std::vector<Party> parties;

    static void fields(auto field) {
        field("side", &PullOut::side, {.required = true});
        field("rout", &PullOut::rout);
        field("parties", &PullOut::parties, {.longest = 200});
    }
};

struct PullingOut {
    struct Leaver {
        /// None if the side has no platoon to keep count in.
        std::optional<int> man;
        std::string who;
        Row row = Row::near_row;
    };

    Withdraw order;
    /// In the order of the parties, which is the order of their dice.
    std::vector<Leaver> leavers;
};

Result<PullingOut> check(const State& state, const PullOut& order);
Value odds_reply(const State& state, const PullingOut& pulling_out);
Value resolve(State& state, const PullingOut& pulling_out, Play& play);

Forecast forecast_of(const PullingOut& pulling_out);

/// A party for each leader and each team in play, section by section, in the row that most of its figures are
/// in; the worse, if they are evenly split.
std::vector<Party> parties_of(const State& state, Side side);

} // namespace sandtable::platoon
