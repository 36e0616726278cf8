#include "rules/table/factions.hpp"

#include "rules/table/table.hpp"

namespace sandtable {
namespace {

const Faction* faction_in(const Table& table, Side side) {
    const auto found = std::ranges::find(table.sides, side, &Faction::side);
    return found == table.sides.end() ? nullptr : &*found;
}

} // namespace

std::vector<Faction> factions_of(const Table& table) {
    return table.sides.empty() ? std::vector<Faction>{{Side::red}, {Side::blue}} : table.sides;
}

std::vector<Side> sides_of(const Table& table) {
    std::vector<Side> sides;
    std::ranges::transform(factions_of(table), std::back_inserter(sides), &Faction::side);
    return sides;
}

std::string title_of(const Table& table, Side side) {
    const Faction* faction = faction_in(table, side);
    return faction && !faction->name.empty() ? faction->name : std::string(title_of(side));
}

bool are_friends(const Table& table, Side a, Side b) {
    const Faction* first = faction_in(table, a);
    const Faction* second = faction_in(table, b);
    return a == b ? a != Side::neutral
                  : first && second && first->alliance && first->alliance == second->alliance;
}

bool are_enemies(const Table& table, Side a, Side b) {
    return are_enemies(a, b) && !are_friends(table, a, b);
}

std::optional<Audience> allies_of(const Table& table, Side side) {
    Audience allies;
    for (const Faction& other : table.sides) {
        if (other.side != side && are_friends(table, side, other.side)) {
            allies = allies | own_audience(other.side);
        }
    }
    return allies == Audience() ? std::nullopt : std::optional(allies);
}

void enrol(Table& table, Side side) {
    if (std::vector<Faction> sides = factions_of(table);
        side != Side::neutral && std::ranges::count(sides, side, &Faction::side) == 0) {
        sides.push_back({side});
        std::ranges::sort(sides, {}, &Faction::side);
        table.sides = std::move(sides);
    }
}

} // namespace sandtable
