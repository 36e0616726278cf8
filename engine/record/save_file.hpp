#pragma once

#include "engine/data/files.hpp"
#include "engine/record/save_format.hpp"

namespace sandtable {

inline constexpr std::string_view save_extension = ".sandtable";

struct OpenedSave;

/// A save on disk that a game is being appended to.
class SaveFile {
public:
    static Result<OpenedSave> open(const Path& path, const PositionReader& read_position);

    /// Refuses a path that holds anything but a sound save or an empty file.
    static Result<> check_replaceable(const Path& path, const PositionReader& read_position);

    /// Writes the whole record. A save that was there is kept beside it, as NAME.bak.
    static Result<SaveFile> create(const Path& path, const Record& record,
                                   const PositionReader& read_position);

    const Path& path() const { return path_; }

    /// Refuses if anything else has written to the file, as the two games would be shuffled together.
    Result<> append(const std::string& line);

private:
    SaveFile(Path path, std::string_view content);

    Path path_;
    std::uintmax_t size_;
    bool ends_cleanly_;
};

struct OpenedSave {
    Record record;
    /// Empty if the file was cut short: it is left as it is, and the game must go on in another.
    std::optional<SaveFile> file;
};

} // namespace sandtable
