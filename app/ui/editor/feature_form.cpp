#include "app/ui/editor/feature_form.hpp"

#include "app/ui/widgets/choice_row.hpp"

namespace sandtable::editor {
namespace {

/// It can become any kind whose points are read in the same way.
void choose_kind(Feature& feature) {
    std::vector<Terrain> kinds;
    std::vector<std::string_view> labels;
    for (std::size_t index = 0; index < enum_names<Terrain>.size(); ++index) {
        if (const auto kind = static_cast<Terrain>(index); extent_of(kind) == extent_of(feature.kind)) {
            kinds.push_back(kind);
            labels.push_back(name_of(kind));
        }
    }
    ui::row_label("Kind");
    const auto clicked = ui::dropdown("Kind", labels, std::ranges::find(kinds, feature.kind) - kinds.begin());
    if (clicked && kinds[*clicked] != feature.kind) {
        const Terrain kind = kinds[*clicked];
        feature = {.kind = kind,
                   .points = feature.points,
                   .width = has_width(kind) ? feature.width : std::nullopt,
                   .name = feature.name,
                   .side = is_trench(kind) ? feature.side : std::nullopt,
                   .unseen = feature.unseen};
    }
}

void edit_flag(std::string_view label, std::optional<bool>& flag) {
    if (const bool is_set = flag.value_or(false); ui::checkbox(label, is_set)) {
        flag = is_set ? std::nullopt : std::optional(true);
    }
}

} // namespace

std::optional<Feature> edit_feature(ScreenSeat& seat, const Feature& feature) {
    Feature changed = feature;
    choose_kind(changed);
    ui::row_label("Name");
    if (const auto name = ui::text_field("Name", feature.name.value_or(""))) {
        changed.name = name->empty() ? std::nullopt : name;
    }
    if (Length width = width_of(feature);
        has_width(feature.kind) && measure_row("Width", width, seat.units())) {
        changed.width = width;
    }
    if (int level = feature.level.value_or(1);
        feature.kind == Terrain::hill && ui::count_row("Contours", level, 1, 9)) {
        changed.level = level;
    }
    if (Holder holder = feature.side.value_or(Holder::red);
        feature.side && ui::choice_row("Dug by", holder)) {
        changed.side = holder;
    }
    if (feature.kind == Terrain::building) {
        edit_flag("It is a bunker", changed.bunker);
    }
    if (feature.kind == Terrain::door) {
        edit_flag("Shut", changed.closed);
    }
    if (seat.view().map().picture) {
        edit_flag("Unseen: the picture shows it", changed.unseen);
    }
    return changed == feature ? std::nullopt : std::optional(changed);
}

} // namespace sandtable::editor
