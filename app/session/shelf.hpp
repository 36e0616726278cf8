#pragma once

#include "app/session/backups.hpp"
#include "app/session/library.hpp"
#include "app/session/session.hpp"
#include "app/session/settings.hpp"

namespace sandtable {

/// Where settings and autosaves go on this platform.
Path user_data_folder();
Path home_folder();
/// The title without the characters that some file system forbids.
std::string file_name_for(std::string_view title);

/// The window's files: the settings, an autosave for every game, backups, and the list of recent ones.
/// Where these give text, it is a warning for the player about something that was done all the same.
class Shelf {
public:
    Shelf(Path folder, Session& session);

    Settings& settings() { return settings_; }
    /// Settings that cannot be read are put aside, not overwritten.
    std::optional<std::string> read_settings();
    /// Writes only if they have changed.
    Result<> write_settings();

    Path autosave_folder() const { return folder_ / "games"; }
    Path backup_folder() const { return backups_.folder(); }

    Result<std::optional<std::string>> start(const NewGame& order);
    /// The game in play is left as it is if this one cannot be read.
    Result<std::optional<std::string>> open(const Path& path);
    Result<> save_as(const Path& path);
    /// Puts a map or a scenario first among those on the first screen.
    void remember_table(const Path& path);

    /// Backs up the game in play, if it has changed.
    Result<> back_up(std::time_t now = std::time(nullptr));
    /// The same, at most every ten minutes.
    Result<> back_up_if_due(std::time_t now = std::time(nullptr));

private:
    /// Keeps the game in a new autosave.
    std::optional<std::string> autosave();
    void remember(const Path& path);

    Path folder_;
    Session& session_;
    Backups backups_{folder_ / "backups"};
    std::time_t backed_up_at_ = 0;
    /// The save, and its size, when it was last backed up.
    std::pair<Path, std::uintmax_t> backed_up_;
    Settings settings_;
    Settings written_;
};

} // namespace sandtable
