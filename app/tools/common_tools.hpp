#pragma once

#include "app/tools/tool.hpp"

// The tools that every game has.

namespace sandtable {

/// Something that the place tool offers.
struct Preset {
    std::string label;
    /// The fields of `place`, but for id, side, position and facing.
    Value fields;
};

std::unique_ptr<Tool> make_select_tool();
std::unique_ptr<Tool> make_place_tool(std::vector<Preset> presets);
std::unique_ptr<Tool> make_measure_tool();
std::unique_ptr<Tool> make_ring_tool();
std::unique_ptr<Tool> make_sight_tool();
std::unique_ptr<Tool> make_template_tool();
std::unique_ptr<Tool> make_dice_tool();
std::unique_ptr<Tool> make_rules_tool();
std::unique_ptr<Tool> make_options_tool();
std::unique_ptr<Tool> make_replay_tool();

} // namespace sandtable
