#pragma once

#include "app/scene/label_room.hpp"
#include "app/ui/render/scene_painter.hpp"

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

/// Places labels in the window's own lettering.
class LabelPlacer : public LabelRoom {
public:
    /// `occupied` is ground, and must outlive this.
    LabelPlacer(const Easel& easel, std::span<const Box> occupied);

    std::optional<PlacedLabel> place(const Label& label, const Box& room);
    /// In their order of importance, those that are in the easel's viewport.
    void place_in_view(std::vector<const Label*> labels, std::vector<PlacedLabel>& placed);

private:
    const Easel& easel_;
};

/// Moves or drops those in the viewport so that none covers another.
std::vector<PlacedLabel> place_labels(const Easel& easel, std::span<const Label> labels,
                                      std::span<const Box> occupied);

} // namespace sandtable
