#include "engine/data/files.hpp"

#include "engine/data/disk.hpp"
#include "engine/data/memory.hpp"

#include <cerrno>
#include <cstdio>
#include <memory>
#include <random>

namespace sandtable {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

File open_file(const Path& path, const char* mode) {
    File file(disk::open(path, mode));
    // With no buffer, nothing of a failed write is left to be tried again on closing.
    if (file) {
        std::setvbuf(file.get(), nullptr, _IONBF, 0);
    }
    return file;
}

std::error_code last_error() {
    return {errno, std::generic_category()};
}

std::error_code write_through(const File& file, std::string_view content) {
    const bool written = file && std::fseek(file.get(), 0, SEEK_END) == 0 &&
                         std::fwrite(content.data(), 1, content.size(), file.get()) == content.size();
    return written && disk::sync(file.get()) ? std::error_code() : last_error();
}

bool ends_with(const File& file, std::string_view ending) {
    std::string found(ending.size(), '\0');
    return std::fseek(file.get(), -static_cast<long>(ending.size()), SEEK_END) == 0 &&
           std::fread(found.data(), 1, found.size(), file.get()) == found.size() && found == ending;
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

Path unused_path(const Path& stem, std::string_view ending) {
    Path path = Path(stem) += path_from(ending);
    for (int number = 2; is_present(path); ++number) {
        path = Path(stem) += path_from(fmt::format(" ({}){}", number, ending));
    }
    return path;
}

bool is_same_file(const Path& a, const Path& b) {
    std::error_code ignored;
    return fs::equivalent(a, b, ignored);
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

Result<> check_writable(const Path& path) {
    std::error_code ignored;
    const fs::file_status status = fs::status(path, ignored);
    if (!fs::exists(status)) {
        return {};
    }
    if (!fs::is_regular_file(status)) {
        return refuse("cannot write {}: it is not a plain file", to_text(path));
    }
    // The system itself would let a rename replace it, and would let an administrator write to it.
    return (status.permissions() & fs::perms::owner_write) == fs::perms::none
               ? refuse("cannot write {}: it is read-only", to_text(path))
               : Result<>();
}

Result<> replace_file(const Path& path, std::string_view content, const Path& model) {
    if (auto writable = check_writable(path); !writable) {
        return writable;
    }
    std::error_code ignored;
    // Renaming would put a plain file in the place of a link.
    const Path target = is_present(path) ? fs::canonical(path, ignored) : path;
    const Path draft = target.parent_path() / fmt::format(".sandtable-{:08x}.part", std::random_device()());
    File file = open_file(draft, "wbx");
    if (!file) {
        return cannot("write", path, last_error());
    }
    if (const fs::file_status like = fs::status(model.empty() ? target : model, ignored); fs::exists(like)) {
        fs::permissions(draft, like.permissions() | fs::perms::owner_write, ignored);
    }
    std::error_code error = write_through(file, content);
    file.reset();
    if (!error) {
        fs::rename(draft, target, error);
    }
    if (error) {
        fs::remove(draft, ignored);
        return cannot("write", path, error);
    }
    disk::make_name_last(target);
    return {};
}

Result<> with_folder_locked(const Path& folder, const std::function<Result<>()>& work) {
    const File lock = open_file(folder / ".lock", "ab");
    if (!lock) {
        return cannot("write in", folder, last_error());
    }
    disk::wait_for_turn(lock.get());
    return work();
}

Result<GrowingFile::Found> GrowingFile::append(std::string_view known, std::string_view addition) {
    constexpr std::size_t telling_bytes = 64;
    if (const auto writable = addition.empty() ? Result<>() : check_writable(path_); !writable) {
        return refused(writable);
    }
    // Opening to append would make an empty file in the place of one that has been moved away.
    const File file = open_file(path_, addition.empty() ? "rb" : "r+b");
    if (!file) {
        return cannot("write", path_, last_error());
    }
    disk::wait_for_turn(file.get());
    std::error_code ignored;
    const auto written = fs::last_write_time(path_, ignored);
    const std::size_t compared =
        written == last_written_ ? std::min(known.size(), telling_bytes) : known.size();
    if (fs::file_size(path_, ignored) != known.size() ||
        !ends_with(file, known.substr(known.size() - compared))) {
        return Found::changed_by_another;
    }
    const std::error_code failure = addition.empty() ? std::error_code() : write_through(file, addition);
    if (failure) {
        fs::resize_file(path_, known.size(), ignored);
    }
    last_written_ = fs::last_write_time(path_, ignored);
    return failure ? cannot("write", path_, failure) : Result<Found>(Found::as_left);
}

} // namespace sandtable
