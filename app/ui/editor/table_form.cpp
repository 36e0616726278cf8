#include "app/host/library.hpp"
#include "app/ui/editor/parts.hpp"
#include "app/ui/panels/mark_list.hpp"
#include "app/ui/widgets/choice_row.hpp"
#include "app/ui/widgets/icons.hpp"
#include "rules/table/editing.hpp"
#include "rules/table/map_editing.hpp"

namespace sandtable::editor {
namespace {

/// The table's name, size and scale, and its files.
class TableForm final : public Tool {
public:
    Face face() const override { return {"table"}; }
    std::string hint(const Desk& /*desk*/) const override {
        return "A map or a scenario is saved as one file, picture and all, and is then on the first screen.";
    }

    void panel(Desk& desk) override {
        const Map& map = desk.view().map();
        ui::row_label("Name");
        if (const auto name = ui::text_field("Name", map.name)) {
            desk.submit(command_of(EditMap{.title = name}));
        }
        show_size(desk);
        if (Ground ground = map.ground; !map.picture && ui::choice_row("Ground", ground)) {
            desk.submit(command_of(EditMap{.ground = ground}));
        }
        ui::row_label("Ground scale 1:");
        if (double scale = desk.units().ground_scale; ui::number_field("Ground scale", scale)) {
            desk.submit(options_command(Value().set("ground_scale", scale)));
        }
        ui::choose(desk.settings().unit);
        show_files(desk);
    }

private:
    static void show_size(Desk& desk) {
        const Map& map = desk.view().map();
        for (int axis = 0; axis < 2; ++axis) {
            if (Length side(map.size[axis]);
                measure_row(axis == 0 ? "Width" : "Depth", side, desk.units(), desk.notice)) {
                Point size = map.size;
                size[axis] = side.units();
                desk.submit(command_of(EditMap{.size = size, .stretch = map.picture.has_value()}));
            }
        }
    }

    void show_files(Desk& desk) {
        const Table& table = desk.view().table();
        ui::heading("Files");
        const float half = ui::share_of_row(2);
        if (ui::button("Open a map",
                       {.width = half,
                        .icon = icons::open,
                        .tip = "A map, a picture or a Universal VTT file, in place of this map"})) {
            desk.wants_map = true;
        }
        ImGui::SameLine();
        if (ui::button(
                "Save the map",
                {.width = half, .icon = icons::save, .tip = "The terrain and the picture, for any game"})) {
            desk.exporting = {"the map", table.map->name, ".map.json",
                              [map = table.map] { return map_text(*map); }, true};
        }
        ui::live_text_field("Briefing", briefing_, "A briefing for the scenario, if you like");
        if (ui::button("Save as a scenario", {.width = ui::full_width,
                                              .icon = icons::flag,
                                              .tip = "The map, the forces and the options, as they stand"})) {
            const Scenario scenario{.title = table.title,
                                    .game = std::string(desk.view().game()),
                                    .briefing = briefing_.empty() ? table.briefing : briefing_,
                                    .start = desk.snapshot()};
            if (const auto fits = decode<std::string>(scenario.briefing, {.longest = 2000}); !fits) {
                desk.notice = {"the briefing is over the limit of 2,000 bytes", true};
                return;
            }
            desk.exporting = {"the scenario", table.title, ".scenario.json",
                              [scenario] { return scenario_text(scenario); }, true};
        }
    }

    std::string briefing_;
};

} // namespace

std::unique_ptr<Tool> make_table_form() {
    return std::make_unique<TableForm>();
}

} // namespace sandtable::editor
