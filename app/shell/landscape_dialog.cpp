#include "app/shell/landscape_dialog.hpp"

#include "app/shell/games.hpp"
#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/form_editor.hpp"
#include "app/ui/widgets/icons.hpp"
#include "app/ui/widgets/panes.hpp"

namespace sandtable {

LandscapeDialog::LandscapeDialog(const Rulebook& rulebook) : game_(rulebook.name) {
    for (const std::string_view name : enum_names<Country>) {
        if (unit_of(decode<Country>(name).value()) == rulebook.bare_map.unit) {
            countries_.push_back(name);
        }
    }
    order_ = {decode<Country>(countries_.front()).value(),
              descriptor_of(game_).generated_size.value_or(rulebook.bare_map.size), Density::normal,
              Seed::fresh()};
}

bool LandscapeDialog::show(Surface& surface, Request& request) {
    return ui::dialog("landscape", {900, 680}, [&] {
        ui::title("A generated table");
        show_choices();
        if (std::exchange(shown_, order_) != order_) {
            map_ = generated_map(order_).map([](Map map) { return Battlefield(std::move(map)); });
        }
        show_picture(surface);
        const bool starts =
            ui::button("Play on it", {.width = ui::px(160), .lit = true, .enabled = map_.has_value()});
        if (starts) {
            request = NewGame{.game = game_, .map = map_name_for(order_)};
        }
        ImGui::SameLine();
        return !ui::button("Cancel") && !starts;
    });
}

void LandscapeDialog::show_choices() {
    const std::size_t chosen = std::ranges::find(countries_, name_of(order_.country)) - countries_.begin();
    if (const auto clicked = ui::dropdown("Country", countries_, chosen, ui::px(170))) {
        order_.country = decode<Country>(countries_[*clicked]).value();
    }
    ImGui::SameLine();
    if (const auto clicked = ui::dropdown("Density", enum_names<Density>,
                                          static_cast<std::size_t>(order_.density), ui::px(120))) {
        order_.density = static_cast<Density>(*clicked);
    }
    Point size = order_.size.value_or(Point());
    for (int axis = 0; axis < 2; ++axis) {
        ImGui::SameLine();
        ui::side_field(axis == 0 ? "Generated width" : "Generated depth", size, axis,
                       units_of(unit_of(order_.country)), LengthOf::table, ui::px(70));
        ImGui::SameLine();
        ImGui::AlignTextToFramePadding();
        ui::text(axis == 0 ? "×" : name_of(unit_of(order_.country)), colours::quiet);
    }
    order_.size = size;
    ImGui::SameLine(0, ui::px(24));
    if (ui::button("Another", {.icon = icons::wand, .tip = "Space"}) || ui::pressed({SDLK_SPACE})) {
        order_.seed = Seed::fresh();
    }
    // The window's own place for it is behind this dialog.
    complaint_ = std::exchange(ui::frame().complaint, std::nullopt).value_or(complaint_);
    if (!complaint_.empty()) {
        ui::problem(complaint_);
    }
}

void LandscapeDialog::show_picture(Surface& surface) {
    if (!map_) {
        ui::problem(map_.error().reason);
        return;
    }
    const Point room = from_imgui(ImGui::GetContentRegionAvail()) - Point(0, ui::px(38));
    ImGui::Dummy(to_imgui(room));
    terrain_.draw(*ImGui::GetWindowDrawList(), surface.tiles(), *map_,
                  camera_fitting(ui::last_box(), {{0, 0}, (*map_)->size}));
}

} // namespace sandtable
