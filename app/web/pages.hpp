#pragma once

#include "app/web/panel.hpp"
#include "rules/table/formation.hpp"

// The pages of a phone that every game has, and the parts that a game's own are made of.

namespace sandtable::web {

/// Whichever page the draft is for.
void show_page(Panel& panel);
/// For the bar at the foot of the phone: a label and a draft each.
Value tools_for(const Sitting& sitting);

/// A button for each awaited action but those with these commands, which the game has pages for.
void offer_awaited(Panel& panel, std::span<const std::string_view> but_for = {});
void outline(Panel& panel, Group pieces, Colour colour);
/// Small buttons that turn something, and how far they have.
Angle turning(Panel& panel);

/// How a dragged piece moves.
struct Handling {
    /// All that go with it, unless the player says otherwise.
    std::vector<const Piece*> group;
    /// The drag goes no farther.
    std::optional<Length> allowance;
    std::function<Value(const std::vector<Move>&)> order;
};

void show_move(Panel& panel, const Piece& piece, Handling handling);
/// Where the finger has taken the piece, which can be picked up again from there.
Point dragged_to(Panel& panel, const Piece& piece);
void add_ghost(Panel& panel, const Piece& piece, const Move& move);

/// A rule file's procedures for that unit. False if the game has none.
bool show_attack(Panel& panel, const Piece& by, const Piece* target);

} // namespace sandtable::web
