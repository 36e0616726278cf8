#pragma once

#include "engine/data/result.hpp"

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace sandtable {

using Path = std::filesystem::path;

inline constexpr std::uintmax_t max_file_bytes = 256ULL << 20U;

/// Paths cross into and out of text as UTF-8 on every platform.
Path path_from(std::string_view utf8);
std::string to_text(const Path& path);

bool is_present(const Path& path);

/// `stem` + `ending`, or with a number between them if that is taken.
Path unused_path(const Path& stem, std::string_view ending);
bool is_same_file(const Path& a, const Path& b);

Result<std::string> read_file(const Path& path);

/// Refuses a path that holds a folder, a device or a file that is marked read-only.
Result<> check_writable(const Path& path);

/// Writes beside the file and renames, so that a crash leaves the old content or the new, never a mixture.
/// The new file has the permissions of `model`, if that is given, or else of the old one.
Result<> replace_file(const Path& path, std::string_view content, const Path& model = {});

/// Does the work while any other copy of the program that asks for the same folder waits.
Result<> with_folder_locked(const Path& folder, const std::function<Result<>()>& work);

/// A file that is only added to, by one who knows all that it should hold.
class GrowingFile {
public:
    enum class Found { as_left, changed_by_another };

    explicit GrowingFile(Path path) : path_(std::move(path)) {}

    const Path& path() const { return path_; }

    /// If the file holds just `known`, adds to it, and returns once the bytes are on the disk. A failed write
    /// is taken off the end again. With nothing to add, it only looks.
    Result<Found> append(std::string_view known, std::string_view addition);

private:
    Path path_;
    /// While it has not been written to since, its last bytes are enough to know it by.
    std::optional<std::filesystem::file_time_type> last_written_;
};

} // namespace sandtable
