#include "engine/data/files.hpp"

#include <cerrno>
#include <cstdio>
#include <memory>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace sandtable {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

File open_file(const Path& path, const char* mode) {
#ifdef _WIN32
    return File(_wfopen(path.c_str(), Path(mode).c_str()));
#else
    return File(std::fopen(path.c_str(), mode));
#endif
}

bool reach_disk(std::FILE* file) {
#ifdef _WIN32
    return std::fflush(file) == 0 && _commit(_fileno(file)) == 0;
#else
    return std::fflush(file) == 0 && fsync(fileno(file)) == 0;
#endif
}

std::error_code last_error() {
    return {errno, std::generic_category()};
}

std::error_code write_through(const Path& path, const char* mode, std::string_view content) {
    const File file = open_file(path, mode);
    const bool written = file && std::fwrite(content.data(), 1, content.size(), file.get()) == content.size();
    return written && reach_disk(file.get()) ? std::error_code() : last_error();
}

tl::unexpected<Refusal> cannot(std::string_view verb, const Path& path, std::error_code cause) {
    return refuse("cannot {} {}: {}", verb, to_text(path), cause.message());
}

} // namespace

Path path_from(std::string_view utf8) {
    return {std::u8string(utf8.begin(), utf8.end())};
}

std::string to_text(const Path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

bool is_present(const Path& path) {
    std::error_code ignored;
    return fs::exists(path, ignored);
}

Result<std::string> read_file(const Path& path) {
    std::error_code error;
    const auto size = fs::file_size(path, error);
    if (error) {
        return cannot("read", path, error);
    }
    if (size > max_file_bytes) {
        return refuse("cannot read {}: it is over the limit of {} MB", to_text(path), max_file_bytes >> 20U);
    }
    const File file = open_file(path, "rb");
    std::string content(size, '\0');
    if (!file || std::fread(content.data(), 1, content.size(), file.get()) != content.size()) {
        return cannot("read", path, last_error());
    }
    return content;
}

Result<> replace_file(const Path& path, std::string_view content) {
    std::error_code ignored;
    // Renaming would put a plain file in the place of a link, a device or a pipe.
    const Path target = is_present(path) ? fs::canonical(path, ignored) : path;
    if (is_present(path) && !fs::is_regular_file(target, ignored)) {
        return refuse("cannot write {}: it is not a plain file", to_text(path));
    }
    const Path draft = Path(target) += ".part";
    std::error_code error = write_through(draft, "wb", content);
    if (!error) {
        fs::rename(draft, target, error);
    }
    if (error) {
        fs::remove(draft, ignored);
        return cannot("write", path, error);
    }
    return {};
}

Result<> append_to_file(const Path& path, std::string_view content) {
    std::error_code error;
    const auto size_before = fs::file_size(path, error);
    if (error) {
        return cannot("write", path, error);
    }
    if (const std::error_code failure = write_through(path, "ab", content)) {
        fs::resize_file(path, size_before, error);
        return cannot("write", path, failure);
    }
    return {};
}

} // namespace sandtable
