#pragma once

#include "app/render/scene_painter.hpp"
#include "engine/geometry/grid.hpp"

#include <map>

namespace sandtable {

struct Lettering {
    ImFont* font = nullptr;
    float size = 0;
    Point padding{};
};

Lettering lettering_of(const Easel& easel, Label::Kind kind);

struct PlacedLabel {
    Label label;
    /// In pixels from the table's top left.
    Box box;
    Point text_size{};

    bool operator==(const PlacedLabel&) const = default;
};

/// Finds room for labels one at a time, so that none covers an earlier one.
class LabelPlacer {
public:
    /// `occupied` is ground, and must outlive this.
    LabelPlacer(const Easel& easel, std::span<const Box> occupied);

    /// The nearest free place within `room`; for a major label, one that covers a piece will do if there is
    /// no other.
    std::optional<PlacedLabel> place(const Label& label, const Box& room);
    /// In their order of importance, those that are in the easel's viewport.
    void place_in_view(std::vector<const Label*> labels, std::vector<PlacedLabel>& placed);

    bool covers_a_label(const Box& box) const;
    void take(const Box& box);

private:
    std::optional<Box> find_room(const Label& label, Point size, const Box& room) const;
    bool covers_a_piece(const Box& box) const;

    const Easel& easel_;
    std::span<const Box> occupied_;
    Grid grid_;
    /// By their tops.
    std::multimap<double, Box> taken_;
    double tallest_ = 0;
};

/// Moves or drops those in the viewport so that none covers another.
std::vector<PlacedLabel> place_labels(const Easel& easel, std::span<const Label> labels,
                                      std::span<const Box> occupied);

} // namespace sandtable
