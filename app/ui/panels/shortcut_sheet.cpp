#include "app/ui/panels/shortcut_sheet.hpp"

#include "app/host/library.hpp"
#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/panes.hpp"
#include "engine/data/text.hpp"

#include <SDL_keyboard.h>

namespace sandtable {
namespace {

using Row = Shortcut;

constexpr std::array piece_keys{Row{"Q, E", "Turn 15°; with Shift, 1°"},
                                Row{"Shift-click", "Add or drop a piece"},
                                Row{"Ctrl+A", "Select all"},
                                Row{"Ctrl+D", "Duplicate"},
                                Row{"L", "Line up"},
                                Row{"U, Shift+U", "Advance, fall back"},
                                Row{"Delete", "Remove"}};

constexpr std::array game_keys{Row{"Enter", "Roll, or the lit button"},
                               Row{"Digits", "Type real dice"},
                               Row{"Escape", "Let go, or go back"},
                               Row{"Ctrl+Z, Y", "Undo, redo"},
                               Row{"Ctrl+S, O", "Save as, open"},
                               Row{"Ctrl+P, R", "Print, rosters"},
                               Row{"F1", "This sheet"}};

constexpr std::array map_keys{Row{"Right-drag", "Pan; so do the arrows"},
                              Row{"Wheel", "Zoom; so do PgUp, PgDn"},
                              Row{"Touch screen", "Two fingers pan and zoom"}, Row{"Home", "The whole table"},
                              Row{"X", "Ping at the pointer"}};

constexpr std::array screen_keys{Row{"B", "Blank"},
                                 Row{"H", "Freeze"},
                                 Row{"O", "Whole table, and back"},
                                 Row{"Shift+arrows", "Move the frame 1\""},
                                 Row{"F11", "Present on this screen"},
                                 Row{"Tab", "Controls, if presenting"}};

void show_row(std::string_view keys, std::string_view action, double key_width) {
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, ui::px(19)});
    const Box row = ui::last_box();
    ui::draw_text(row, keys, colours::text, ui::frame().fonts.strong);
    ui::draw_text({row.min + Point(ui::px(key_width), 0), row.max}, action, colours::quiet,
                  ui::frame().fonts.body);
}

void show_rows(std::string_view heading, std::span<const Row> rows) {
    ui::heading(heading);
    for (const auto& [keys, action] : rows) {
        show_row(keys, action, 112);
    }
}

} // namespace

bool show_shortcuts(const Tools& tools, std::span<const Shortcut> own_keys) {
    return ui::dialog("shortcuts", {900, 660}, [&] {
        ui::title("Keys and gestures");
        ImGui::Columns(3, "keys", false);
        ImGui::SetColumnWidth(0, ui::px(170));
        ImGui::SetColumnWidth(1, ui::px(320));
        ui::heading("Tools");
        for (const auto& tool : tools) {
            show_row(key_name(tool->face().key), tool->face().name, 30);
        }
        ImGui::NextColumn();
        show_rows("Pieces", piece_keys);
        show_rows("The game", game_keys);
        ImGui::NextColumn();
        show_rows("The map", map_keys);
        show_rows("The public screen", screen_keys);
        if (!own_keys.empty()) {
            show_rows("This game", own_keys);
        }
        ImGui::Columns();
        ui::gap(10);
        const bool closed =
            ui::button("Close", {.width = ui::px(110), .lit = true}) || ui::pressed({SDLK_F1});
        const std::string_view licence = asset("licences/fonts");
        std::vector<std::string> credits;
        for (const std::string_view line : split(licence.substr(0, licence.find("SIL OPEN")), "\n")) {
            credits.push_back(joined(split(line, " "), " "));
        }
        ui::note(joined(credits, "\n"));
        return !closed;
    });
}

std::string key_name(SDL_Keycode key) {
    return SDL_GetKeyName(key);
}

} // namespace sandtable
