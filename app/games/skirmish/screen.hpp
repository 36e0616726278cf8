#pragma once

#include "app/games/game_screen.hpp"
#include "rules/skirmish/state.hpp"

namespace sandtable::skirmish {

GameScreen screen();

std::unique_ptr<Tool> make_fire_tool();
std::unique_ptr<Tool> make_grenade_tool();

/// The living man under the pointer, if there is one.
const Man* man_at(const View& view, const std::optional<Pointer>& pointer);
/// Null for no id, or for a man who is dead or not in the view.
const Man* man_in(const View& view, const std::optional<PieceId>& id);
/// The man selected, if exactly one is.
std::optional<PieceId> selected_man(const Desk& desk);

} // namespace sandtable::skirmish
