#pragma once

#include "app/scene/scene.hpp"
#include "engine/geometry/grid.hpp"

#include <map>

namespace sandtable {

/// Finds room on a picture for labels, one at a time, so that none covers an earlier one. Boxes are in
/// pixels.
class LabelRoom {
public:
    /// `occupied` is ground, and must outlive this. `scale` is in pixels to a unit of it.
    LabelRoom(std::span<const Box> occupied, double scale, double ui_scale)
        : occupied_(occupied), grid_(occupied), scale_(scale), ui_scale_(ui_scale) {}

    /// The nearest free place within `room`; for a major label, one that covers a piece will do if there is
    /// no other.
    std::optional<Box> find_room(const Label& label, Point size, const Box& room) const;
    void take(const Box& box);
    bool covers_a_label(const Box& box) const;

private:
    bool covers_a_piece(const Box& box) const;

    std::span<const Box> occupied_;
    Grid grid_;
    double scale_;
    double ui_scale_;
    /// By their tops.
    std::multimap<double, Box> taken_;
    double tallest_ = 0;
};

} // namespace sandtable
