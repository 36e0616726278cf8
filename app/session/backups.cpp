#include "app/session/backups.hpp"

#include "engine/record/save_file.hpp"

#include <algorithm>
#include <fmt/chrono.h>
#include <map>

namespace sandtable {
namespace {

constexpr std::string_view before_the_date = " @ ";

struct Backup {
    Path path;
    std::string game;
    std::string date;
};

/// The latest first. A file with no date in its name is not ours to remove.
std::vector<Backup> backups_in(const Path& folder) {
    std::vector<Backup> found;
    std::error_code error;
    for (std::filesystem::directory_iterator each(folder, error);
         !error && each != std::filesystem::directory_iterator(); each.increment(error)) {
        const std::string name = to_text(each->path().stem());
        if (const std::size_t at = name.rfind(before_the_date);
            at != std::string::npos && each->path().extension() == save_extension) {
            found.push_back({each->path(), name.substr(0, at), name.substr(at)});
        }
    }
    std::ranges::sort(found, std::greater(), &Backup::date);
    return found;
}

void remove_oldest(const Path& folder, const Path& newest) {
    std::map<std::string, std::size_t> of_game;
    std::size_t in_all = 0;
    std::uintmax_t bytes = 0;
    std::vector<Backup> backups = backups_in(folder);
    // The clock may have been put back.
    std::ranges::stable_partition(backups, [&](const Backup& backup) { return backup.path == newest; });
    for (const Backup& backup : backups) {
        std::error_code error;
        const std::uintmax_t size = std::filesystem::file_size(backup.path, error);
        if (error) {
            continue;
        }
        if (++of_game[backup.game] > Backups::most_of_a_game || in_all == Backups::most_in_all ||
            bytes + size > Backups::most_bytes) {
            std::filesystem::remove(backup.path, error);
        } else {
            ++in_all;
            bytes += size;
        }
    }
}

} // namespace

bool Backups::holds(const Path& file) const {
    std::error_code ignored;
    return std::filesystem::equivalent(std::filesystem::absolute(file, ignored).parent_path(), folder_,
                                       ignored);
}

Result<> Backups::keep(const Path& save, std::string_view content, std::time_t now) const {
    const std::string game = to_text(save.stem());
    const std::vector<Backup> earlier = backups_in(folder_);
    if (const auto last = std::ranges::find(earlier, game, &Backup::game);
        last != earlier.end() && read_file(last->path).value_or("") == content) {
        return {};
    }
    const Path path = folder_ / path_from(fmt::format("{}{}{:%Y-%m-%d %H.%M.%S}{}", game, before_the_date,
                                                      fmt::localtime(now), save_extension));
    return replace_file(path, content).map([&] { remove_oldest(folder_, path); });
}

} // namespace sandtable
