#pragma once

#include "app/ui/render/kept_picture.hpp"
#include "app/ui/render/label_placing.hpp"
#include "app/ui/render/terrain_layer.hpp"

namespace sandtable {

/// Draws a table and all that is on it in one viewport. The still scene is kept as a picture, and a frame
/// draws afresh only the patches where the live one differs, with the tool's marks and labels on top.
class TableLayer {
public:
    enum class Surround { wooden_edge, black };

    explicit TableLayer(Surround surround) : surround_(surround) {}

    void draw(const Easel& easel, TileCache& tiles, const Battlefield& map, const LiveScene& scene);

private:
    /// The part of a scene that lies under the tool's own marks.
    struct Underlay {
        const Scene& scene;
        std::size_t marks = 0;
        std::span<const PlacedLabel> labels;
    };

    /// All but the scene that the kept picture depends on.
    struct Setting {
        const Map* map = nullptr;
        double scale = 0;
        double ui_scale = 0;
        int losses = 0;

        bool operator==(const Setting&) const = default;
    };

    void take_still(const Easel& easel, const std::shared_ptr<const Scene>& still);
    void show_kept(KeptPicture& picture, const Easel& easel, TileCache& tiles,
                   std::span<const PlacedLabel> labels);
    void paint(const Easel& easel, TileCache& tiles, const Underlay& underlay) const;

    Surround surround_;
    TerrainLayer terrain_;
    Battlefield map_;
    Setting setting_;
    std::shared_ptr<const Scene> still_;
    /// The still scene's minor labels, placed for the whole table so that panning does not move them; and the
    /// place of each in that scene's list.
    std::vector<PlacedLabel> labels_;
    std::vector<std::size_t> label_places_;
    KeptPicture kept_;
    /// The same without its labels, to cover those that have given way. It is drawn only where that happens.
    KeptPicture unlabelled_;
};

} // namespace sandtable
