#include "engine/data/files.hpp"

#include "engine/data/memory.hpp"

#include <cerrno>
#include <cstdio>
#include <memory>

#ifdef _WIN32
#include <io.h>
#include <share.h>
#else
#include <sys/file.h>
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
    return File(_wfsopen(path.c_str(), Path(mode).c_str(), _SH_DENYWR));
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

/// Until the file is closed. On Windows, opening it has already shut other writers out.
void wait_for_turn([[maybe_unused]] std::FILE* file) {
#ifndef _WIN32
    // A file system with no locks is no reason to refuse a save.
    flock(fileno(file), LOCK_EX);
#endif
}

std::error_code last_error() {
    return {errno, std::generic_category()};
}

std::error_code write_through(const File& file, std::string_view content) {
    // With no buffer, nothing of a failed write is left to be tried again on closing.
    const bool written = file && std::setvbuf(file.get(), nullptr, _IONBF, 0) == 0 &&
                         std::fseek(file.get(), 0, SEEK_END) == 0 &&
                         std::fwrite(content.data(), 1, content.size(), file.get()) == content.size();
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
    return within_memory("to read " + to_text(path), [&]() -> Result<std::string> {
        const File file = open_file(path, "rb");
        std::string content(size, '\0');
        if (!file || std::fread(content.data(), 1, content.size(), file.get()) != content.size()) {
            return cannot("read", path, last_error());
        }
        return content;
    });
}

Result<> replace_file(const Path& path, std::string_view content) {
    std::error_code ignored;
    // Renaming would put a plain file in the place of a link, a device or a pipe.
    const Path target = is_present(path) ? fs::canonical(path, ignored) : path;
    if (is_present(path) && !fs::is_regular_file(target, ignored)) {
        return refuse("cannot write {}: it is not a plain file", to_text(path));
    }
    const Path draft = Path(target) += ".part";
    std::error_code error = write_through(open_file(draft, "wb"), content);
    if (!error) {
        fs::rename(draft, target, error);
    }
    if (error) {
        fs::remove(draft, ignored);
        return cannot("write", path, error);
    }
    return {};
}

Result<> append_to_file(const Path& path, std::uintmax_t expected_size, std::string_view content) {
    // Opening to append would make an empty file in the place of one that has been moved away.
    const File file = open_file(path, "r+b");
    if (!file) {
        return cannot("write", path, last_error());
    }
    wait_for_turn(file.get());
    std::error_code error;
    const auto size = fs::file_size(path, error);
    if (error) {
        return cannot("write", path, error);
    }
    if (size != expected_size) {
        return refuse("{} has been changed by another program; open it again, or save under another name",
                      to_text(path));
    }
    if (const std::error_code failure = write_through(file, content)) {
        fs::resize_file(path, size, error);
        return cannot("write", path, failure);
    }
    return {};
}

} // namespace sandtable
