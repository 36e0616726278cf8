#pragma once

#include "app/games/platoon/screen.hpp"
#include "rules/platoon/pulling_out.hpp"

namespace sandtable::platoon {

/// The players' word on which row their men are in, when the figures are not on our map.
class PartyForm {
public:
    /// Each leader, and then each team or else a count of men for each row.
    void show(const State& state, Side side, bool by_teams);
    double height(const State& state, Side side, bool by_teams) const;
    std::vector<Party> parties(const State& state, Side side, bool by_teams) const;

    /// The next digits are for the first count.
    void start_counting() { wants_keys_ = true; }

private:
    /// The named parties, as they are laid out: each section by itself.
    std::vector<std::vector<Party>> groups(const State& state, Side side, bool by_teams) const;

    /// By leader or team. The others stay where the map or their nerve puts them.
    std::map<std::pair<std::optional<int>, std::optional<std::string>>, Row> rows_;
    std::array<int, enum_names<Row>.size()> counts_{};
    bool wants_keys_ = false;
};

Colour colour_of(Row row);
/// "N", "M", "F" or "P".
std::string_view initial_of(Row row);

} // namespace sandtable::platoon
