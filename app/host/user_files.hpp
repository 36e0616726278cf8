#pragma once

#include "app/host/library.hpp"
#include "app/host/session.hpp"
#include "app/host/settings.hpp"

namespace sandtable {

/// The title without the characters that some file system forbids.
std::string file_name_for(std::string_view title);

/// The window's files: the settings, an autosave for every game, backups, and the list of recent ones.
/// Where these give text, it is a warning for the player about something that was done all the same.
class UserFiles {
public:
    UserFiles(Path folder, Session& session);

    Settings& settings() { return settings_; }
    /// Settings that cannot be read are put aside, not overwritten.
    std::optional<std::string> read_settings();
    /// Writes only if they have changed, and keeps what another window has changed meanwhile.
    Result<> write_settings();

    Path autosave_folder() const { return folder_ / "games"; }
    const FileWriter& writer() const { return writer_; }
    const Backups& backups() const { return writer_.backups(); }

    Result<std::optional<std::string>> start(const NewGame& order);
    /// Goes on in the file that the save was read from; or in a copy, if that is damaged or is a backup.
    std::optional<std::string> open(const Path& path, ReadSave save);
    Result<> save_as(const Path& path);
    /// Puts a map or a scenario first among those on the first screen.
    void remember_table(const Path& path);

    /// Backs up the game in play, if it has changed.
    Result<> back_up(std::time_t now = std::time(nullptr));
    /// The same, at most every ten minutes. It also refuses once if another program has changed the game's
    /// file.
    Result<> keep_watch(std::time_t now = std::time(nullptr));
    /// For a game that is being left. Whatever fails here must not stand in the way of the next.
    void put_away();

private:
    /// Keeps the game in a new autosave.
    std::optional<std::string> autosave();
    void remember(const Path& path);
    /// For the game in play, which has moved to another file.
    void follow(const Path& path);

    Path folder_;
    Session& session_;
    FileWriter writer_{folder_};
    std::time_t backed_up_at_ = 0;
    /// The save, and its size, when it was last backed up.
    std::pair<Path, std::size_t> backed_up_;
    Settings settings_;
    /// As we last read or wrote them.
    Settings written_;
    /// The file that the game in play was last known to be in.
    std::optional<Path> in_play_;
};

} // namespace sandtable
