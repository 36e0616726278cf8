#include "app/ui/game_descriptor.hpp"

namespace sandtable {

Tools tools_for(const GameDescriptor& game) {
    Tools tools;
    tools.push_back(game.select_tool ? game.select_tool() : make_select_tool());
    // A game that has no presets places its own pieces, and has no use for figures' rings, sight or
    // templates.
    const bool has_figures = !game.presets.empty();
    if (has_figures) {
        std::vector<Preset> presets = game.presets;
        presets.push_back(
            {"Marker", Value().set("kind", "marker").set("base", encode(Shape::round(inches(1.2))))});
        tools.push_back(make_place_tool(std::move(presets)));
    }
    for (const auto make : game.tools) {
        tools.push_back(make());
    }
    tools.push_back(make_measure_tool());
    if (has_figures) {
        for (const auto make : {make_ring_tool, make_sight_tool, make_template_tool}) {
            tools.push_back(make());
        }
    }
    tools.push_back(make_dice_tool());
    return tools;
}

} // namespace sandtable
