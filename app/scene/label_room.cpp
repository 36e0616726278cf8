#include "app/scene/label_room.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace sandtable {
namespace {

/// Where a label's middle may go, the best first, as steps from its anchor.
std::vector<Point> offsets_for(const Label& label, Point size, double clearance, double ui_scale) {
    if (label.kind == Label::Kind::badge || label.kind == Label::Kind::place) {
        return {Point()};
    }
    static constexpr std::array<Point, 8> ways{
        {{0, -1}, {0, 1}, {1, 0}, {-1, 0}, {1, -1}, {-1, -1}, {1, 1}, {-1, 1}}};
    std::vector<Point> offsets;
    for (int ring = 0; ring < (label.is_minor() ? 1 : 4); ++ring) {
        for (const Point way : std::span(ways).first(label.is_minor() ? 4 : 8)) {
            // Names hang below, which leaves the space above for everything else.
            offsets.push_back((label.kind == Label::Kind::name ? -way : way) *
                              (size / 2.0 + clearance + (3 + 22 * ring) * ui_scale));
        }
    }
    // Counters are never dropped for want of room round their unit.
    if (label.kind == Label::Kind::counter) {
        offsets.emplace_back(0, 0);
    }
    return offsets;
}

} // namespace

bool LabelRoom::covers_a_label(const Box& box) const {
    return std::any_of(taken_.lower_bound(box.min.y - tallest_), taken_.upper_bound(box.max.y),
                       [&](const auto& entry) { return entry.second.overlaps(box); });
}

void LabelRoom::take(const Box& box) {
    taken_.emplace(box.min.y, box);
    tallest_ = std::max(tallest_, box.size().y);
}

std::optional<Box> LabelRoom::find_room(const Label& label, Point size, const Box& room) const {
    const std::vector<Point> offsets = offsets_for(label, size, label.clearance.units() * scale_, ui_scale_);
    const auto first_free = [&](bool spare_pieces) -> std::optional<Box> {
        for (const Point offset : offsets) {
            const Point corner = glm::round(label.at * scale_ + offset - size / 2.0);
            if (const Box box{corner, corner + size}; room.contains(box.min) && room.contains(box.max) &&
                                                      !covers_a_label(box) &&
                                                      !(spare_pieces && covers_a_piece(box))) {
                return box;
            }
        }
        return std::nullopt;
    };
    const std::optional<Box> clear = first_free(label.kind != Label::Kind::badge);
    return clear || label.kind >= Label::Kind::name ? clear : first_free(false);
}

bool LabelRoom::covers_a_piece(const Box& box) const {
    const Box ground{box.min / scale_, box.max / scale_};
    const Segment middle{{ground.min.x, ground.centre().y}, {ground.max.x, ground.centre().y}};
    return grid_.any_near(middle, Length(ground.size().y / 2),
                          [&](Grid::Id id) { return occupied_[id].overlaps(ground); });
}

} // namespace sandtable
