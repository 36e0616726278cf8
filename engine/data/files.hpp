#pragma once

#include "engine/data/result.hpp"

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace sandtable {

using Path = std::filesystem::path;

inline constexpr std::uintmax_t max_file_bytes = 256ULL << 20U;

/// Paths cross into and out of text as UTF-8 on every platform.
Path path_from(std::string_view utf8);
std::string to_text(const Path& path);

bool is_present(const Path& path);

Result<std::string> read_file(const Path& path);

/// Writes beside the file and renames, so that a crash leaves the old content or the new, never a mixture.
Result<> replace_file(const Path& path, std::string_view content);

/// Returns once the bytes are on the disk. A failed write is taken off the end again. It refuses a file that
/// is no longer of the expected size, as another program has then written to it.
Result<> append_to_file(const Path& path, std::uintmax_t expected_size, std::string_view content);

} // namespace sandtable
