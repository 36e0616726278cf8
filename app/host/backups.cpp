#include "app/host/backups.hpp"

#include "app/host/file_kind.hpp"
#include "engine/data/text.hpp"
#include "engine/record/save_text.hpp"

#include <fmt/chrono.h>

#include <algorithm>
#include <fstream>

namespace sandtable {
namespace {

constexpr std::string_view before_the_date = " @ ";
/// A save's first line, with its seed, is within this.
constexpr std::size_t opening_bytes = 80;

struct Backup {
    Path path;
    std::string date;
    std::uintmax_t size = 0;
    std::string opening;
};

std::string start_of(const Path& path, std::uintmax_t most) {
    std::ifstream file(path, std::ios::binary);
    std::string start(most, '\0');
    start.resize(file.read(start.data(), std::ssize(start)).gcount());
    return start;
}

/// The latest first. A file with no date in its name is not ours to remove.
std::vector<Backup> backups_in(const Path& folder) {
    std::vector<Backup> found;
    std::error_code error;
    for (std::filesystem::directory_iterator each(folder, error);
         !error && each != std::filesystem::directory_iterator(); each.increment(error)) {
        const std::string name = to_text(each->path().stem());
        std::error_code unsized;
        const std::uintmax_t size = each->file_size(unsized);
        if (const std::size_t at = name.rfind(before_the_date); at != std::string::npos && !unsized) {
            found.push_back({each->path(), name.substr(at), size, start_of(each->path(), opening_bytes)});
        }
    }
    std::ranges::sort(found, std::greater(), &Backup::date);
    return found;
}

/// A save is only added to, so a later copy of one line of play starts with every earlier one.
bool holds_all_of(const Backup& backup, std::string_view content) {
    return backup.size >= content.size() && backup.opening.starts_with(content.substr(0, opening_bytes)) &&
           start_of(backup.path, content.size()) == content;
}

/// Those that are kept, and could stand in for the copy.
std::size_t later_copies(const Backup& copy, std::span<const Backup> kept) {
    const auto may_be_one = [&](const Backup& other) {
        return other.size >= copy.size && other.opening == copy.opening;
    };
    if (std::ranges::none_of(kept, may_be_one)) {
        return 0;
    }
    const std::string content = start_of(copy.path, copy.size);
    return std::ranges::count_if(kept, [&](const Backup& other) { return holds_all_of(other, content); });
}

void remove_oldest(const Path& folder, const Backup& newest, bool are_all_expendable) {
    std::vector<Backup> backups = backups_in(folder);
    // The clock may have been put back.
    std::ranges::stable_partition(backups, [&](const Backup& backup) { return backup.path == newest.path; });
    std::vector<Backup> kept;
    std::uintmax_t bytes = 0;
    for (Backup& backup : backups) {
        const bool is_over = !kept.empty() && (kept.size() >= Backups::most_in_all ||
                                               bytes + backup.size > Backups::most_bytes);
        const bool may_be_surplus =
            backup.opening == newest.opening && std::ranges::count(kept, backup.opening, &Backup::opening) >=
                                                    std::ptrdiff_t{Backups::most_of_a_game};
        const std::size_t copies = is_over || may_be_surplus ? later_copies(backup, kept) : 0;
        if (copies >= Backups::most_of_a_game || (is_over && (copies > 0 || are_all_expendable))) {
            std::error_code ignored;
            std::filesystem::remove(backup.path, ignored);
        } else {
            bytes += backup.size;
            kept.push_back(std::move(backup));
        }
    }
}

} // namespace

bool Backups::holds(const Path& file) const {
    std::error_code ignored;
    return is_same_file(std::filesystem::absolute(file, ignored).parent_path(), folder_);
}

bool Backups::is_empty() const {
    std::error_code missing;
    return std::filesystem::is_empty(folder_, missing) || missing;
}

Result<> Backups::keep(const Path& original, std::string_view content, std::time_t now, Cause cause) const {
    const FileKind kind = kind_of(content);
    const bool is_export = kind > FileKind::campaign;
    const Path folder = is_export ? folder_ / "exports" : folder_;
    if (std::ranges::any_of(backups_in(folder),
                            [&](const Backup& backup) { return holds_all_of(backup, content); })) {
        return {};
    }
    // A failure shows when the copy is written, with a better message.
    std::error_code ignored;
    std::filesystem::create_directories(folder, ignored);
    const std::string stem =
        fmt::format("{}{}{:%Y-%m-%d %H.%M.%S}{}", shortened(as_valid_text(to_text(original.stem())), 180),
                    before_the_date, *std::localtime(&now), cause == Cause::replaced ? ", replaced" : "");
    const std::string own_ending = is_export ? to_text(original.extension()) : ".json";
    const Path path =
        unused_path(folder / path_from(stem), kind == FileKind::save ? save_extension : own_ending);
    return replace_file(path, content, original).map([&] {
        remove_oldest(folder, {.path = path, .opening = std::string(content.substr(0, opening_bytes))},
                      is_export);
    });
}

} // namespace sandtable
