#include "app/shell/file_dialogs.hpp"

#include "app/shell/import_dialog.hpp"
#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/panes.hpp"
#include "engine/data/text.hpp"

namespace sandtable {

void FileDialogs::open(Go dialog, std::string_view title) {
    if (dialog == Go::map_dialog || dialog == Go::backups_dialog) {
        if (dialog == Go::map_dialog) {
            browser_.emplace(Purpose::open, places(), "", "a map, a picture or a scenario", map_extensions);
        } else {
            browser_.emplace(Purpose::open,
                             std::vector<NamedFolder>{{"Backups", user_files_.backups().folder()}}, "",
                             "a backup of a game, a map or a scenario", ".sandtable .json");
        }
        use_ = [](const Path& path, Outcome& outcome) -> Result<> {
            if (!is_present(path)) {
                return refuse("there is no file {}", to_text(path));
            }
            outcome.picked = path;
            return {};
        };
    } else if (dialog == Go::save_dialog) {
        browser_.emplace(Purpose::save, places(), file_name_for(title));
        use_ = [this](const Path& path, Outcome& outcome) {
            return user_files_.save_as(path).map([&] {
                outcome.notice = {"saved as " + to_text(path) + "; every action from now on goes there"};
            });
        };
    } else {
        browser_.emplace(Purpose::open, places(), "", "a game");
        use_ = [this](const Path& path, Outcome& outcome) {
            return open_game(path, read_save_file(path)).map([&](Outcome opened) {
                outcome = std::move(opened);
            });
        };
    }
}

Result<FileDialogs::Outcome> FileDialogs::open_game(const Path& path, Result<ReadSave> read) {
    return std::move(read).map([&](ReadSave save) {
        if (save.damage && !save.damage->is_cut_short) {
            damaged_.emplace(path, std::move(save));
            return Outcome();
        }
        return Outcome{.opened = true, .warning = user_files_.open(path, std::move(save))};
    });
}

bool FileDialogs::open_for(ToolContext& context) {
    if (std::optional<Export> errand = std::exchange(context.requests.exporting, std::nullopt)) {
        browser_.emplace(Purpose::export_file, places(), file_name_for(errand->name), errand->what,
                         errand->extension);
        use_ = [this, errand = std::move(*errand)](const Path& path, Outcome& outcome) {
            return user_files_.writer().write(path, errand.content()).map([&] {
                if (errand.is_table) {
                    user_files_.remember_table(path);
                }
                outcome.notice = {"exported as " + to_text(path)};
                if (errand.written) {
                    errand.written(path);
                }
                if (errand.done) {
                    errand.done();
                }
            });
        };
        return true;
    }
    if (std::optional<Import> errand = std::exchange(context.requests.importing, std::nullopt)) {
        browser_.emplace(Purpose::open, places(), "", errand->what, errand->extension);
        use_ = [use = std::move(errand->use)](const Path& path, Outcome& /*outcome*/) { return use(path); };
        return true;
    }
    return false;
}

FileDialogs::Outcome FileDialogs::show() {
    if (damaged_ && !browser_) {
        return offer_damaged_game();
    }
    Outcome outcome;
    if (browser_ && !browser_->show([&](const Path& path) { return use_(path, outcome); })) {
        browser_.reset();
    }
    return outcome;
}

FileDialogs::Outcome FileDialogs::offer_damaged_game() {
    Outcome outcome;
    const auto contents = [&] {
        auto& [path, save] = *damaged_;
        ui::title("This game's file is damaged", colours::wary);
        ui::text(fmt::format("The file {} is sound as far as step {}. {} after that cannot be trusted.",
                             to_text(path.filename()), save.record.length(),
                             save.damage->lines_lost == 1
                                 ? "The one entry"
                                 : fmt::format("The {} entries", save.damage->lines_lost)));
        ui::gap();
        ui::text("You can play on from there in a copy. The damaged file is left as it is. A backup may have "
                 "more of the game.");
        ui::gap();
        ui::note(capitalised(to_text(*save.damage)));
        ui::gap(10);
        if (ui::button(fmt::format("Play on from step {}", save.record.length()), {.lit = true}) ||
            ui::pressed({SDLK_RETURN})) {
            outcome = {.opened = true, .warning = user_files_.open(path, std::move(save))};
            return false;
        }
        ImGui::SameLine();
        if (ui::button("Look at the backups", {.enabled = !user_files_.backups().is_empty()})) {
            open(Go::backups_dialog, "");
            return false;
        }
        ImGui::SameLine();
        return !ui::button("Cancel");
    };
    if (!ui::dialog("damaged", {540, 232}, contents)) {
        damaged_.reset();
    }
    return outcome;
}

std::vector<NamedFolder> FileDialogs::places() const {
    std::vector<NamedFolder> found = usual_folders();
    found.push_back({"Autosaves", user_files_.autosave_folder()});
    found.push_back({"Backups", user_files_.backups().folder()});
    for (const std::string& recent : user_files_.settings().recent) {
        if (const Path folder = path_from(recent).parent_path(); folder != user_files_.autosave_folder()) {
            found.insert(found.begin(), {"Last used", folder});
            break;
        }
    }
    return found;
}

} // namespace sandtable
