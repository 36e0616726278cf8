#include "app/shell/import_dialog.hpp"

#include "app/ui/widgets/form_editor.hpp"
#include "app/ui/widgets/gauges.hpp"
#include "app/ui/widgets/panes.hpp"
#include "engine/picture/pyramid.hpp"
#include "rules/catalogue.hpp"
#include "rules/table/typed_length.hpp"

namespace sandtable {
namespace {

using Source = ImportedMap::Source;

/// Decoding finds any damage, and leaves the picture ready to be drawn.
Result<ImportedMap> load_with_picture(const Path& path, Progress& progress) {
    auto imported = read_foreign_map(path);
    if (imported && imported->map.picture) {
        const auto decoded =
            pyramid_of(imported->map.picture->file, progress).and_then([&](const auto& picture) {
                return check_whole(picture->header().is_whole || imported->source == Source::map);
            });
        if (!decoded) {
            return refused(decoded);
        }
    }
    return imported;
}

} // namespace

ImportDialog::ImportDialog(const Path& path, std::optional<Units> units, std::size_t first_game)
    : path_(path), units_(units), game_(first_game),
      loading_(std::async(std::launch::async, load_with_picture, path, std::ref(progress_))) {}

bool ImportDialog::show() {
    if (is_loading() && loading_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        loaded_ = loading_.get();
    }
    return ui::dialog("import", {480, 290}, [&] {
        ui::draw_text(ui::row(30), to_text(path_.filename()), colours::text, ui::frame().fonts.title);
        if (is_loading()) {
            return show_progress();
        }
        if (loaded_) {
            return show_questions(*loaded_);
        }
        ui::problem(loaded_.error().reason);
        ui::note("Nothing has been changed.");
        return !ui::button("Close", {.width = ui::px(110)}) && !ui::pressed({SDLK_RETURN});
    });
}

bool ImportDialog::show_progress() {
    ui::text("Loading…");
    ui::draw_meter(ui::row(12), progress_.done, colours::brass);
    ui::gap();
    return !ui::button("Cancel", {.width = ui::px(110)});
}

bool ImportDialog::show_questions(const ImportedMap& imported) {
    if (units_ && imported.source == Source::map) {
        choice = {"", imported.map, imported.source};
        return false;
    }
    if (!units_) {
        choose_game(imported);
    }
    bool go = imported.source != Source::map && ask_scale(imported);
    const Result<Map> map = scaled_map(imported);
    if (!map) {
        ui::problem(map.error().reason);
    } else {
        ui::note(fmt::format("The table will be {} × {}. {}", to_text(Length(map->size.x), *map),
                             to_text(Length(map->size.y), *map),
                             imported.source == Source::picture
                                 ? "You can set the scale from two points, or straighten a photograph, next."
                                 : ""));
    }
    if (imported.warning) {
        ui::problem(*imported.warning);
    }
    ui::gap();
    go = ui::button(units_ ? "Lay it" : "Start",
                    {.width = ui::px(110), .lit = true, .enabled = map.has_value()}) ||
         ui::pressed({SDLK_RETURN}) || go;
    ImGui::SameLine();
    const bool cancelled = ui::button("Cancel", {.width = ui::px(110)});
    if (go && map) {
        choice = {std::string(rulebooks()[game_].name), *map, imported.source};
    }
    return !choice && !cancelled;
}

void ImportDialog::choose_game(const ImportedMap& imported) {
    std::vector<std::size_t> games;
    std::vector<std::string_view> titles;
    for (std::size_t index = 0; index < rulebooks().size(); ++index) {
        if (imported.source != Source::map || rulebooks()[index].bare_map.unit == imported.map.unit) {
            games.push_back(index);
            titles.push_back(rulebooks()[index].title);
        }
    }
    const auto chosen =
        static_cast<std::size_t>(std::ranges::find(games, game_) - games.begin()) % games.size();
    ui::row_label("Game");
    game_ = games[ui::dropdown("Game to play", titles, chosen).value_or(chosen)];
}

Units ImportDialog::units() const {
    const MapUnit unit = rulebooks()[game_].bare_map.unit;
    return units_.value_or(Units{own_unit(unit), TableOptions().ground_scale, unit});
}

bool ImportDialog::ask_scale(const ImportedMap& imported) {
    const bool has_cells = imported.source == Source::vtt;
    const std::string_view label = has_cells ? "One cell is" : "Its width is";
    ui::row_label(label);
    if (const MapUnit unit = units().map_unit; std::exchange(scale_unit_, unit) != unit) {
        constexpr double metres_for_an_inch = 50;
        const Length on_table(has_cells ? 1 : imported.map.size.x);
        scale_ = units().text(unit == MapUnit::metres ? on_table * metres_for_an_inch : on_table);
        ImGui::SetKeyboardFocusHere();
    }
    return ui::live_text_field(label, scale_, "Such as 72in, 6ft or 180cm");
}

Result<Map> ImportDialog::scaled_map(const ImportedMap& imported) const {
    if (imported.source == Source::map) {
        return imported.map;
    }
    const double cells = imported.source == Source::vtt ? imported.map.size.x : 1;
    const double rows = imported.source == Source::vtt ? imported.map.size.y : 1;
    const LengthOf measure = imported.source == Source::vtt ? LengthOf::size : LengthOf::table;
    return parse_size(scale_, units().unit, measure).and_then([&](const TypedSize& typed) {
        return typed.depth ? imported.sized(typed.width.in(units()) * cells, typed.depth->in(units()) * rows,
                                            units().map_unit)
                           : imported.across(typed.width.in(units()) * cells, units().map_unit);
    });
}

} // namespace sandtable
