#pragma once

#include "app/host/user_files.hpp"
#include "app/ui/request.hpp"
#include "app/ui/tools/tool_context.hpp"
#include "app/ui/widgets/file_browser.hpp"

namespace sandtable {

/// The file browser, and each errand that it is opened for.
class FileDialogs {
public:
    /// What came of a frame. Replacing the page must wait until the frame is over.
    struct Outcome {
        /// A game has been opened, perhaps with a warning.
        bool opened = false;
        std::optional<std::string> warning;
        /// A map, a picture or a scenario that is yet to be read.
        std::optional<Path> picked;
        std::optional<Notice> notice;
    };

    explicit FileDialogs(UserFiles& user_files) : user_files_(user_files) {}

    /// One of the dialogs that a page can ask for. `title` is the game's, for a name to save it under.
    void open(Go dialog, std::string_view title);
    /// True if a tool wanted a file to be named.
    bool open_for(ToolContext& context);
    /// A damaged game is not opened at once: a dialog offers what is left of it.
    Result<Outcome> open_game(const Path& path, Result<ReadSave> read);
    void close() { browser_.reset(); }

    Outcome show();

private:
    using Purpose = ui::FileBrowser::Purpose;

    /// First the folder of the latest game that was given a name.
    std::vector<NamedFolder> places() const;

    Outcome offer_damaged_game();

    UserFiles& user_files_;
    std::optional<ui::FileBrowser> browser_;
    std::optional<std::pair<Path, ReadSave>> damaged_;
    /// If it refuses, the browser stays open and says why.
    std::function<Result<>(const Path&, Outcome&)> use_;
};

} // namespace sandtable
