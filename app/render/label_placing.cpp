#include "app/render/label_placing.hpp"

#include <algorithm>
#include <cfloat>
#include <glm/common.hpp>

namespace sandtable {
namespace {

/// More could not be read.
constexpr std::size_t most_labels_in_view = 250;
/// Names appear once the thing named is this many pixels in radius.
constexpr double least_named_radius = 7;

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
    return offsets;
}

} // namespace

Lettering lettering_of(const Easel& easel, Label::Kind kind) {
    const auto scaled = [&](ImFont* font, double size, Point padding) {
        return Lettering{font, static_cast<float>(size * easel.ui_scale), padding * easel.ui_scale};
    };
    switch (kind) {
    case Label::Kind::result: return scaled(easel.title_font, 22, {8, 2});
    case Label::Kind::measure: return scaled(easel.strong_font, 17, {6, 2});
    case Label::Kind::name: return scaled(easel.small_font, 14, {4, 0});
    default: return scaled(easel.strong_font, 14, {4, 0});
    }
}

LabelPlacer::LabelPlacer(const Easel& easel, std::span<const Box> occupied)
    : easel_(easel), occupied_(occupied), grid_(occupied) {}

std::optional<PlacedLabel> LabelPlacer::place(const Label& label, const Box& room) {
    if (label.kind >= Label::Kind::name &&
        label.clearance.units() * easel_.camera.scale < least_named_radius * easel_.ui_scale) {
        return std::nullopt;
    }
    const Lettering lettering = lettering_of(easel_, label.kind);
    const Point text_size =
        from_imgui(lettering.font->CalcTextSizeA(lettering.size, FLT_MAX, 0, label.text.c_str()));
    const Point size = text_size + 2.0 * lettering.padding;
    const std::optional<Box> box = find_room(label, {std::max(size.x, size.y), size.y}, room);
    if (!box) {
        return std::nullopt;
    }
    take(*box);
    return PlacedLabel{label, *box, text_size};
}

void LabelPlacer::place_in_view(std::vector<const Label*> labels, std::vector<PlacedLabel>& placed) {
    const Box seen = easel_.camera.seen();
    std::ranges::stable_sort(labels, {}, &Label::kind);
    for (const Label* label : labels) {
        if (placed.size() >= most_labels_in_view) {
            return;
        }
        if (auto found = seen.contains(label->at) ? place(*label, easel_.camera.window()) : std::nullopt) {
            placed.push_back(std::move(*found));
        }
    }
}

bool LabelPlacer::covers_a_label(const Box& box) const {
    return std::any_of(taken_.lower_bound(box.min.y - tallest_), taken_.upper_bound(box.max.y),
                       [&](const auto& entry) { return entry.second.overlaps(box); });
}

void LabelPlacer::take(const Box& box) {
    taken_.emplace(box.min.y, box);
    tallest_ = std::max(tallest_, box.size().y);
}

std::optional<Box> LabelPlacer::find_room(const Label& label, Point size, const Box& room) const {
    const double scale = easel_.camera.scale;
    const std::vector<Point> offsets =
        offsets_for(label, size, label.clearance.units() * scale, easel_.ui_scale);
    const auto first_free = [&](bool spare_pieces) -> std::optional<Box> {
        for (const Point offset : offsets) {
            const Point corner = glm::round(label.at * scale + offset - size / 2.0);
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

bool LabelPlacer::covers_a_piece(const Box& box) const {
    const Box ground{box.min / easel_.camera.scale, box.max / easel_.camera.scale};
    const Segment middle{{ground.min.x, ground.centre().y}, {ground.max.x, ground.centre().y}};
    return grid_.any_near(middle, Length(ground.size().y / 2),
                          [&](Grid::Id id) { return occupied_[id].overlaps(ground); });
}

std::vector<PlacedLabel> place_labels(const Easel& easel, std::span<const Label> labels,
                                      std::span<const Box> occupied) {
    std::vector<const Label*> wanted(labels.size());
    std::ranges::transform(labels, wanted.begin(), [](const Label& label) { return &label; });
    std::vector<PlacedLabel> placed;
    LabelPlacer(easel, occupied).place_in_view(std::move(wanted), placed);
    return placed;
}

} // namespace sandtable
