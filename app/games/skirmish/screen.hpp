#pragma once

#include "app/games/skirmish/battle_art.hpp"
#include "app/games/skirmish/descriptor.hpp"
#include "app/ui/panels/order_button.hpp"
#include "rules/skirmish/state.hpp"

namespace sandtable::skirmish {

inline constexpr ToolId battle_tool = "Battle";
inline constexpr ToolId campaign_tool = "Campaign";

std::unique_ptr<Tool> make_battle_tool();
std::unique_ptr<Tool> make_campaign_tool();
std::unique_ptr<Tool> make_fire_tool();
std::unique_ptr<Tool> make_grenade_tool();
std::unique_ptr<TurnBar> make_scoreboard();

inline const State& state_in(const ScreenSeat& seat) {
    return seat.view().as<State>();
}

/// The living man under the pointer, if there is one.
const Man* man_at(const View& view, const std::optional<Pointer>& pointer);
/// Null for no id, or for a man who is dead or not in the view.
const Man* man_in(const View& view, const std::optional<PieceId>& id);
/// The man selected, if exactly one is.
std::optional<PieceId> selected_man(const ToolContext& context);

/// Whether whoever is at this screen gives that side its orders.
bool is_played_here(const View& view, Side side);

/// Whether that side's AF and losses are the true ones, and not just what has been seen.
bool knows_totals_of(const View& view, Side side);

/// "face down, bleeding"; empty if nothing is amiss and his hands are free.
std::string condition_of(const Man& man);

} // namespace sandtable::skirmish
