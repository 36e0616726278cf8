#pragma once

#include "engine/dice/odds.hpp"
#include "engine/record/position.hpp"
#include "rules/platoon/state.hpp"

namespace sandtable::platoon {

inline constexpr Length near_limit = inches(12);
inline constexpr Length middle_limit = inches(24);
/// A line that comes within this of an active enemy is not clear.
inline constexpr Length enemy_reach = inches(6);

/// From best to worst. Windows headers define `near` and `far` as macros.
enum class Row { near_row, middle_row, far_row, pinned_row };

constexpr auto names_of(Row /*tag*/) {
    return names("near", "middle", "far", "pinned");
}

struct FateRoll {
    /// None in the near row.
    std::optional<int> face;
    Fate fate = Fate::safe;
};

FateRoll roll_fate(Row row, bool rout, const Subject& who, Dice& dice);
Odds<Fate> fate_odds(Row row, bool rout);
/// "far row, d6: 3 (captured on 1, dispersed on 2)".
std::string fate_working(Row row, bool rout, FateRoll roll);

struct Withdraw {
    static constexpr std::string_view name = "withdraw";
    Side side = Side::red;
    bool rout = false;

    static void fields(auto field) {
        field("side", &Withdraw::side, {.required = true});
        field("rout", &Withdraw::rout);
    }
};

/// "3 safe, 1 dispersed and 0 captured".
std::string tally_text(std::map<Fate, int> count);

/// Marks it on a man of the platoon, and on his figure.
void meet_fate(State& state, Side side, int man, Fate fate);

/// A figure's way back to one jump-off point.
struct WayBack {
    PieceId jump_off_point;
    /// Base edge to marker edge.
    Gap gap;
    bool clear = true;
    /// With the option of any route: each corner of one that is not straight, from centre to centre.
    std::vector<Point> detour;
};

struct Withdrawal {
    struct Leaver {
        PieceId id;
        Row row = Row::near_row;
        /// The way that gives him the best row; none if he is not deployed or his side has no jump-off point.
        std::optional<WayBack> way;
    };

    Withdraw order;
    /// In the order placed, which is the order of their dice.
    std::vector<Leaver> leavers;
};

Result<Withdrawal> check(const State& state, const Withdraw& order);
Value odds_reply(const State& state, const Withdrawal& withdrawal);
Value resolve(State& state, const Withdrawal& withdrawal, Play& play);

struct Forecast {
    std::map<Row, int> men_in_row;
    /// The mean number of men who meet each fate.
    std::map<Fate, double> expected;
    double chance_of_no_loss = 1;
};

Forecast forecast_of(const Withdrawal& withdrawal);

/// The ground that a base must touch to be near or middle, and that a clear line must not.
struct Zones {
    std::vector<Footprint> near_band;
    std::vector<Footprint> middle_band;
    std::vector<Footprint> threatened;
};

Zones zones_of(const State& state, Side side);

} // namespace sandtable::platoon
