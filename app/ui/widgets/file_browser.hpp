#pragma once

#include "app/host/system/system.hpp"
#include "engine/record/save_text.hpp"

#include <functional>
#include <vector>

namespace sandtable::ui {

/// A dialog that picks a file to open, or a name to save or export under.
class FileBrowser {
public:
    enum class Purpose { open, save, export_file };

    /// It starts in the first place.
    FileBrowser(Purpose purpose, std::vector<NamedFolder> places, std::string suggested_name,
                std::string_view what = "the game", std::string_view extension = save_extension);

    /// `act` is given the chosen file; if it refuses, the dialog stays and says why. False once it is closed.
    bool show(const std::function<Result<>(const Path&)>& act);

private:
    struct Entry {
        bool is_file = false;
        std::string name;
        std::filesystem::file_time_type written;
    };

    bool is_saving() const { return purpose_ == Purpose::save || purpose_ == Purpose::export_file; }
    /// True if the file was used.
    bool take_name(const std::function<Result<>(const Path&)>& act);
    void enter(const Path& folder);
    void show_places();
    /// True if a file was double-clicked.
    bool show_entries();
    Path chosen() const;

    Purpose purpose_;
    std::string what_;
    std::string extension_;
    std::vector<NamedFolder> places_;
    Path folder_;
    std::vector<Entry> entries_;
    std::string name_;
    std::string problem_;
    /// The file that the player has been warned he would replace.
    Path warned_of_;
    bool fresh_ = true;
};

} // namespace sandtable::ui
