#pragma once

#include "app/scene/game_look.hpp"
#include "app/ui/tools/tool.hpp"

// The tools that every game has.

namespace sandtable {

inline constexpr ToolId select_tool = "Select";
inline constexpr ToolId attack_tool = "Attack";

std::unique_ptr<Tool> make_select_tool();
std::unique_ptr<Tool> make_place_tool(std::vector<Preset> presets);
/// For a game that takes a rule file.
std::unique_ptr<Tool> make_attack_tool();
std::unique_ptr<Tool> make_measure_tool();
std::unique_ptr<Tool> make_ring_tool();
std::unique_ptr<Tool> make_sight_tool();
std::unique_ptr<Tool> make_template_tool();
std::unique_ptr<Tool> make_dice_tool();
std::unique_ptr<Tool> make_rules_tool();
std::unique_ptr<Tool> make_options_tool();
std::unique_ptr<Tool> make_replay_tool();

} // namespace sandtable
