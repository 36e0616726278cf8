#pragma once

#include "app/render/scene.hpp"
#include "engine/terrain/map.hpp"

#include <map>

namespace sandtable::html {

/// Draws tables as inline SVG for one page. What they share, terrain and figures, is written only once.
class Album {
public:
    /// The scene over its terrain. The caption is text.
    std::string figure_of(const Map& map, const Scene& scene, std::string_view caption);

    /// What the figures so far refer to. It shows nothing, and goes anywhere in the same page.
    std::string definitions() const;

private:
    /// Each gives an id, which `definitions` then defines.
    std::string terrain_id(const Map& map);
    std::string sprite_id(const Sprite& sprite);

    std::vector<Map> maps_;
    /// By look and tint.
    std::map<std::pair<std::optional<FigureLook>, std::uint32_t>, std::string> sprites_;
    std::string definitions_;
};

} // namespace sandtable::html
