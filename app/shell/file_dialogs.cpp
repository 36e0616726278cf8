#include "app/shell/file_dialogs.hpp"

#include "app/shell/import_dialog.hpp"

namespace sandtable {

void FileDialogs::open(Go dialog, std::string_view title) {
    if (dialog == Go::map_dialog) {
        browser_.emplace(Purpose::open, places(), "", "a map, a picture or a scenario", map_extensions);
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
            return shelf_.save_as(path).map([&] {
                outcome.notice = {"saved as " + to_text(path) + "; every action from now on goes there"};
            });
        };
    } else {
        std::vector<ui::FileBrowser::Place> folders = places();
        const bool is_for_backups = dialog == Go::backups_dialog;
        folders.insert(is_for_backups ? folders.begin() : folders.end(), {"Backups", shelf_.backup_folder()});
        browser_.emplace(Purpose::open, std::move(folders), "", is_for_backups ? "a backup" : "a game");
        use_ = [this](const Path& path, Outcome& outcome) {
            return shelf_.open(path).map([&](std::optional<std::string> warning) {
                outcome = {.opened = true, .warning = std::move(warning)};
            });
        };
    }
}

bool FileDialogs::open_for(Desk& desk) {
    if (std::optional<Export> errand = std::exchange(desk.exporting, std::nullopt)) {
        browser_.emplace(Purpose::export_file, places(), file_name_for(errand->name), errand->what,
                         errand->extension);
        use_ = [this, errand = std::move(*errand)](const Path& path, Outcome& outcome) {
            return replace_file(path, errand.content()).map([&] {
                if (errand.is_table) {
                    shelf_.remember_table(path);
                }
                outcome.notice = {"exported as " + to_text(path)};
            });
        };
        return true;
    }
    if (std::optional<Import> errand = std::exchange(desk.importing, std::nullopt)) {
        browser_.emplace(Purpose::open, places(), "", errand->what, errand->extension);
        use_ = [use = std::move(errand->use)](const Path& path, Outcome& /*outcome*/) { return use(path); };
        return true;
    }
    return false;
}

FileDialogs::Outcome FileDialogs::show() {
    Outcome outcome;
    if (browser_ && !browser_->show([&](const Path& path) { return use_(path, outcome); })) {
        browser_.reset();
    }
    return outcome;
}

std::vector<ui::FileBrowser::Place> FileDialogs::places() const {
    std::vector<ui::FileBrowser::Place> found{{"Documents", home_folder() / "Documents"},
                                              {"Home", home_folder()},
                                              {"Pictures", home_folder() / "Pictures"},
                                              {"Downloads", home_folder() / "Downloads"},
                                              {"Autosaves", shelf_.autosave_folder()}};
    for (const std::string& recent : shelf_.settings().recent) {
        if (const Path folder = path_from(recent).parent_path(); folder != shelf_.autosave_folder()) {
            found.insert(found.begin(), {"Last used", folder});
            break;
        }
    }
    return found;
}

} // namespace sandtable
