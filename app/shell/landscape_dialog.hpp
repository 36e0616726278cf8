#pragma once

#include "app/ui/render/terrain_layer.hpp"
#include "app/ui/request.hpp"
#include "app/ui/surface.hpp"
#include "engine/terrain/landscape.hpp"
#include "rules/table/rulebook.hpp"

namespace sandtable {

/// Makes up tables for a game until the player likes one.
class LandscapeDialog {
public:
    explicit LandscapeDialog(const Rulebook& rulebook);

    /// Sets the request if a game is to start. False once it is closed.
    bool show(Surface& surface, Request& request);

private:
    void show_choices();
    void show_picture(Surface& surface);

    std::string game_;
    /// Those in the game's unit.
    std::vector<std::string_view> countries_;
    Landscape order_;
    /// The order that `map_` was made for.
    std::optional<Landscape> shown_;
    Result<Battlefield> map_;
    TerrainLayer terrain_;
    std::string complaint_;
};

} // namespace sandtable
