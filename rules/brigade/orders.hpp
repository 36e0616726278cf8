#pragma once

#include "rules/brigade/umpire.hpp"

namespace sandtable::brigade {

/// Refuses an order that lacks what its kind needs, or that its reader could never carry out. It asks nothing
/// that the writer could not know. `unit` is null for an order to an HQ.
Result<> check_order(const State& state, Side side, const Unit* unit, const Order& order);

/// Whether an HQ passes that order to this unit of its own.
bool is_concerned(const Unit& unit, const Order& order);
/// Sideways, as far as the map's edge.
void shift_route(const Map& map, March& march, double eastwards);

/// `unit` is null for an order to the guns.
void obey(Umpire& umpire, Unit* unit, const Order& order);

/// As it would be written on a slip: "Advance to Dagger Trench (D4c) at 07:30."
std::string order_text(const State& state, const Survey& survey, Side side, const Order& order);

/// The umpire's word, or the plan made before the battle: it acts at once.
struct GiveOrder : Order {
    static constexpr std::string_view name = "order";
    PieceId id;

    static void fields(auto field) {
        field("id", &GiveOrder::id, {.required = true});
        Order::fields(field);
    }
};

Result<GiveOrder> check(const State& state, const GiveOrder& order);
Value resolve(State& state, const GiveOrder& order, Play& play);

} // namespace sandtable::brigade
