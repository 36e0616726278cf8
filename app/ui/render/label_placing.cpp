#include "app/ui/render/label_placing.hpp"

#include <algorithm>
#include <cfloat>
#include <glm/common.hpp>

namespace sandtable {
namespace {

/// More could not be read.
constexpr std::size_t most_labels_in_view = 250;
/// Names appear once the thing named is this many pixels in radius.
constexpr double least_named_radius = 7;

} // namespace

Lettering lettering_of(const Easel& easel, Label::Kind kind) {
    const auto scaled = [&](ImFont* font, double size, Point padding) {
        return Lettering{font, static_cast<float>(size * easel.ui_scale), padding * easel.ui_scale};
    };
    switch (kind) {
    case Label::Kind::result: return scaled(easel.title_font, 22, {8, 2});
    case Label::Kind::measure: return scaled(easel.strong_font, 17, {6, 2});
    case Label::Kind::counter: return scaled(easel.strong_font, 17, {7, 0});
    case Label::Kind::name: return scaled(easel.small_font, 14, {4, 0});
    default: return scaled(easel.strong_font, 14, {4, 0});
    }
}

LabelPlacer::LabelPlacer(const Easel& easel, std::span<const Box> occupied)
    : LabelRoom(occupied, easel.camera.scale, easel.ui_scale), easel_(easel) {}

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

std::vector<PlacedLabel> place_labels(const Easel& easel, std::span<const Label> labels,
                                      std::span<const Box> occupied) {
    std::vector<const Label*> wanted(labels.size());
    std::ranges::transform(labels, wanted.begin(), [](const Label& label) { return &label; });
    std::vector<PlacedLabel> placed;
    LabelPlacer(easel, occupied).place_in_view(std::move(wanted), placed);
    return placed;
}

} // namespace sandtable
