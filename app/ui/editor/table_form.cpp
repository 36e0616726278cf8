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
    std::string hint(const ToolContext& /*context*/) const override {
        return "A map or a scenario is saved as one file, picture and all, and is then on the first screen.";
    }

    void panel(ToolContext& context) override {
        const Map& map = context.view().map();
        ui::row_label("Name");
        if (const auto name = ui::text_field("Name", map.name)) {
            context.seat.submit(command_of(EditMap{.title = name}));
        }
        show_size(context.seat);
        if (Ground ground = map.ground; !map.picture && ui::choice_row("Ground", ground)) {
            context.seat.submit(command_of(EditMap{.ground = ground}));
        }
        ui::row_label("Ground scale 1:");
        if (double scale = context.seat.units().ground_scale; ui::number_field("Ground scale", scale)) {
            context.seat.submit(options_command(Value().set("ground_scale", scale)));
        }
        ui::choose(context.settings.unit);
        show_files(context);
    }

private:
    static void show_size(ScreenSeat& seat) {
        const Map& map = seat.view().map();
        if (Point size = map.size; table_size_rows({"Width", "Depth"}, size, seat.units())) {
            seat.submit(command_of(EditMap{.size = size, .stretch = map.picture.has_value()}));
        }
    }

    void show_files(ToolContext& context) {
        const Table& table = context.view().table();
        ui::heading("Files");
        const float half = ui::share_of_row(2);
        if (ui::button("Open a map",
                       {.width = half,
                        .icon = icons::open,
                        .tip = "A map, a picture or a Universal VTT file, in place of this map"})) {
            context.requests.wants_map = true;
        }
        ImGui::SameLine();
        if (ui::button(
                "Save the map",
                {.width = half, .icon = icons::save, .tip = "The terrain and the picture, for any game"})) {
            context.requests.exporting = {"the map", table.map->name, ".map.json",
                                          [map = table.map] { return map_text(*map); }, true};
        }
        ui::live_text_field("Briefing", briefing_, "A briefing for the scenario, if you like");
        if (ui::button("Save as a scenario", {.width = ui::full_width,
                                              .icon = icons::flag,
                                              .tip = "The map, the forces and the options, as they stand"})) {
            const Scenario scenario{.title = table.title,
                                    .game = std::string(context.view().game()),
                                    .briefing = briefing_.empty() ? table.briefing : briefing_,
                                    .start = context.seat.history().snapshot()};
            if (const auto fits = decode<std::string>(scenario.briefing, {.longest = 2000}); !fits) {
                context.seat.notice = {"the briefing is over the limit of 2,000 bytes", true};
                return;
            }
            context.requests.exporting = {"the scenario", table.title, ".scenario.json",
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
