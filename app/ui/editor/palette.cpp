#include "app/ui/editor/palette.hpp"

#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/gauges.hpp"
#include "engine/data/text.hpp"
#include "engine/terrain/drafting.hpp"

namespace sandtable::editor {
namespace {

using enum Terrain;

constexpr std::size_t swatches_in_a_row = 5;
// clang-format off
constexpr auto swatches = std::to_array<Swatch>({
    {building}, {ruin},                 {building, true}, {door},   {window},
    {wall},     {low_wall},             {hedge},          {fence},  {wire},
    {road},     {track},                {paving},         {stream}, {water},
    {tree},     {woods},                {orchard},        {palms},  {scrub},
    {wheat},    {ploughed},             {meadow},         {mud},    {rocks},
    {trench},   {communication_trench}, {sap},            {crater}, {cut_up},
    {hill},     {dunes},                {ravine},         {reverse_slope}});
// clang-format on
static_assert(swatches.size() == enum_names<Terrain>.size() + 1);

/// Of one sample, in inches. Its name covers the lowest third.
constexpr Point sample_size(6, 4.8);
constexpr std::size_t swatch_rows = (swatches.size() + swatches_in_a_row - 1) / swatches_in_a_row;

Point corner_of_sample(std::size_t index) {
    return Point(index % swatches_in_a_row, index / swatches_in_a_row) * sample_size;
}

std::vector<Feature> sample_of(Swatch swatch) {
    const Terrain kind = swatch.kind;
    const std::vector<Point> house{{1.3, 2.9}, {1.3, 0.5}, {4.5, 0.5}, {4.5, 2.9}};
    if (is_door_or_window(kind)) {
        return {{wall, {{0.6, 1.8}, {5.2, 1.8}}, Length(0.6)}, {kind, {{2, 1.8}, {3.8, 1.8}}, Length(0.6)}};
    }
    if (kind == building || kind == ruin) {
        return {{.kind = kind, .points = house, .bunker = swatch.is_bunker}};
    }
    switch (extent_of(kind)) {
    case Extent::spots: return {{kind, {{2.9, 1.8}}, Length(2.7)}};
    case Extent::line:
        return {
            {kind, {{1, 2.3}, {3, 1.5}, {5, 1.7}}, std::clamp(width_of({kind}), Length(0.45), Length(1.5))}};
    default: return {{kind, {{0.7, 0.6}, {5.2, 0.6}, {5.2, 3.8}, {0.7, 3.8}}}};
    }
}

Map samples_on(Ground ground) {
    Map map{.size = Point(swatches_in_a_row, swatch_rows) * sample_size, .ground = ground};
    for (std::size_t index = 0; index < swatches.size(); ++index) {
        for (Feature& feature : sample_of(swatches[index])) {
            std::ranges::for_each(feature.points, [&](Point& point) { point += corner_of_sample(index); });
            map.features.push_back(std::move(feature));
        }
    }
    return map;
}

std::string short_name_of(Swatch swatch) {
    switch (swatch.kind) {
    case communication_trench: return "Comms";
    case reverse_slope: return "Reverse";
    case ploughed: return "Plough";
    default: return swatch.name();
    }
}

/// Its picture is already there. True if it is clicked.
bool show_swatch(Swatch swatch, const Box& box, bool is_chosen, std::string_view objection) {
    const std::string name = swatch.name();
    const ui::Scope scope(name);
    ImGui::SetCursorScreenPos(to_imgui(box.min));
    const bool is_clicked = ImGui::InvisibleButton("swatch", to_imgui(box.size()));
    ui::mark(name);
    const Box caption{{box.min.x, box.max.y - ui::px(17)}, box.max};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(to_imgui(objection.empty() ? caption.min : box.min), to_imgui(box.max),
                       (is_chosen ? colours::brass : colours::black.faded(0.62)).packed());
    ui::draw_text({caption.min, caption.max - Point(0, ui::px(3))}, short_name_of(swatch),
                  is_chosen ? colours::ink : colours::text, ui::frame().fonts.small, 0.5);
    list.AddRect(to_imgui(box.min), to_imgui(box.max), colours::panel.packed(), 0, 0, ui::px(3));
    if (is_chosen || ImGui::IsItemHovered()) {
        ui::draw_plate(box.grown(-ui::px(1)), colours::none, is_chosen ? colours::brass : colours::white);
    }
    ui::tooltip(objection.empty() && name != short_name_of(swatch) ? name : objection);
    return is_clicked && objection.empty();
}

} // namespace

std::string Swatch::name() const {
    return is_bunker ? "Bunker" : capitalised(spoken(name_of(kind)));
}

std::optional<Swatch> Palette::show(Swatch chosen, const Map& table) {
    const Ground ground = table.ground == Ground::sea ? Ground::grass : table.ground;
    if (!samples_ || (*samples_)->ground != ground) {
        samples_ = Battlefield(samples_on(ground));
    }
    // It leaves room for a scrollbar, whose coming would otherwise have it painted again.
    const double scale = (ImGui::GetWindowWidth() - ImGui::GetStyle().ScrollbarSize) / (*samples_)->size.x;
    const Point corner = from_imgui(ImGui::GetCursorScreenPos());
    const Box whole{corner, corner + (*samples_)->size * scale};
    if (ui::frame().drawing) {
        terrain_.draw(*ImGui::GetWindowDrawList(), tiles_, *samples_,
                      {whole, (*samples_)->size / 2.0, scale});
    }
    std::optional<Swatch> clicked;
    for (std::size_t index = 0; index < swatch_rows * swatches_in_a_row; ++index) {
        const Point from = corner + corner_of_sample(index) * scale;
        const Box box{glm::round(from), glm::round(from + sample_size * scale)};
        if (index >= swatches.size()) {
            ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(box.min), to_imgui(box.max),
                                                      colours::panel.packed());
            continue;
        }
        const Swatch swatch = swatches[index];
        const bool is_the_games = swatch.kind == wire && table.unit == MapUnit::metres;
        if (show_swatch(swatch, box, swatch == chosen,
                        is_the_games
                            ? "On a map of the ground, the game lays the wire and counts the damage to it"
                            : "")) {
            clicked = swatch;
        }
    }
    ui::gap(2);
    return clicked;
}

} // namespace sandtable::editor
