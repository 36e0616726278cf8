#pragma once

#include "app/scene/sprite_art.hpp"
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
    /// By subject and tint.
    std::map<Sprite::Subject, std::map<std::uint32_t, std::string>, SubjectOrder> sprites_;
    int sprites_defined_ = 0;
    std::string definitions_;
};

} // namespace sandtable::html
