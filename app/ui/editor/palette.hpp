#pragma once

#include "app/ui/render/terrain_layer.hpp"

namespace sandtable::editor {

/// Something that the brush can lay.
struct Swatch {
    Terrain kind = Terrain::building;
    bool is_bunker = false;

    std::string name() const;
    bool operator==(const Swatch&) const = default;
};

/// A picture of each, with like kinds in a row. They are all parts of one small map.
class Palette {
public:
    explicit Palette(TileCache& tiles) : tiles_(tiles) {}

    /// Gives the one that is clicked. `table` is the map that is being drawn on.
    std::optional<Swatch> show(Swatch chosen, const Map& table);

private:
    TileCache& tiles_;
    std::optional<Battlefield> samples_;
    TerrainLayer terrain_;
};

} // namespace sandtable::editor
