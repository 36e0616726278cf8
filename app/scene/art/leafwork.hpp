#pragma once

#include "app/scene/art/canvas.hpp"
#include "app/scene/art/palette.hpp"

namespace sandtable::art {

/// Anything round that grows. Its shape follows from where it stands.
struct Plant {
    Point centre{};
    double radius = 1;
    Foliage foliage;
};

/// Paints plants as heaps of leafy clumps.
class Leafwork {
public:
    explicit Leafwork(Canvas& canvas);

    void cast_shadow(const Plant& plant, double height) const;
    void paint_bush(const Plant& plant) const;
    void paint_tree(const Plant& plant) const;

private:
    /// `lift` brightens a clump that is high on the plant or on its sunny side.
    void paint_clump(const Plant& clump, double lift) const;
    void paint_ring(const Plant& plant, int count, double out, double size, double lift) const;

    Canvas& canvas_;
    Texture sprays_;
    Texture leaves_;
};

void cast_palm_shadow(Canvas& canvas, const Plant& palm);
void paint_palm(Canvas& canvas, const Plant& palm);

} // namespace sandtable::art
