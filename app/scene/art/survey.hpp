#pragma once

#include "app/scene/art/canvas.hpp"
#include "app/scene/art/outline.hpp"

namespace sandtable::art {

/// Where one pixel lies in relation to an outline.
struct Sample {
    Pixel* pixel = nullptr;
    /// From the outline; negative inside an area.
    double distance = 0;
    /// The unit direction in which the distance grows, or zero deep inside an area.
    Point outward{};
};

/// Every pixel within `reach` of the outline or inside it. Depths greater than `reach` are not measured.
std::vector<Sample> survey(Canvas& canvas, const Outline& outline, double reach);

/// Lines and areas run together into one shape, as roads do at a junction.
class Network {
public:
    /// Pixels up to `margin` outside the shape are kept. Inner corners are filled to about `fillet`.
    Network(Canvas& canvas, double margin, double fillet)
        : canvas_(canvas), margin_(margin), fillet_(fillet) {}

    void add(const Outline& outline, double half_width);

    /// Their distances are from the edge of the whole shape.
    const std::vector<Sample>& samples() const { return samples_; }

private:
    Canvas& canvas_;
    double margin_;
    double fillet_;
    std::vector<Sample> samples_;
    /// For each pixel, its place in `samples_`, or -1.
    std::vector<int> slots_;
};

} // namespace sandtable::art
