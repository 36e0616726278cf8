#pragma once

#include "app/scene/art/canvas.hpp"
#include "app/scene/art/features_in_view.hpp"

namespace sandtable::art {

/// Some of a map's features, measured in the other unit so that the layers made for that unit can paint them.
class Loan {
public:
    /// Takes the kinds that are `lent`, with every length multiplied by `factor`.
    Loan(const Map& map, const Box& view, MapUnit unit, double factor, bool (*lent)(Terrain));
    // The scene points into the map.
    Loan(const Loan&) = delete;
    Loan& operator=(const Loan&) = delete;

    /// Calls `layers` with the scene, while the canvas is measured in its unit.
    template <class Layers>
    void paint(Canvas& canvas, Layers layers) const {
        if (scene_.empty()) {
            return;
        }
        const double scale = canvas.scale();
        canvas.rescale(scale / factor_);
        layers(scene_);
        canvas.rescale(scale);
    }

private:
    double factor_;
    Map map_;
    FeaturesInView scene_;
};

} // namespace sandtable::art
