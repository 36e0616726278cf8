#include "app/session/shelf.hpp"

#include "engine/data/text.hpp"

#include <fmt/chrono.h>

#include <cstdlib>

namespace sandtable {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_recent = 12;
constexpr std::time_t seconds_between_backups = 600;

std::optional<Path> folder_from(const char* variable) {
    const char* value = std::getenv(variable);
    return value && *value != '\0' ? std::optional(Path(value)) : std::nullopt;
}

/// `stem` + `ending`, or with a number between them if that is taken.
Path unused_path(const Path& stem, std::string_view ending) {
    Path path = Path(stem) += ending;
    for (int number = 2; is_present(path); ++number) {
        path = Path(stem) += fmt::format(" ({}){}", number, ending);
    }
    return path;
}

std::string whole_path(const Path& path) {
    std::error_code ignored;
    return to_text(fs::absolute(path, ignored));
}

void put_first(std::vector<std::string>& paths, const Path& path) {
    std::erase(paths, whole_path(path));
    paths.insert(paths.begin(), whole_path(path));
    paths.resize(std::min(paths.size(), most_recent));
}

} // namespace

std::string file_name_for(std::string_view title) {
    const std::string name = joined(split(title, "\\/:*?\"<>|.\t\r\n "), " ");
    return name.empty() ? "Game" : name;
}

Path home_folder() {
    return folder_from("HOME").value_or(folder_from("USERPROFILE").value_or("."));
}

Path user_data_folder() {
#if defined(_WIN32)
    return folder_from("APPDATA").value_or(home_folder()) / "Sandtable";
#elif defined(__APPLE__)
    return home_folder() / "Library/Application Support/Sandtable";
#else
    return folder_from("XDG_DATA_HOME").value_or(home_folder() / ".local/share") / "sandtable";
#endif
}

Shelf::Shelf(Path folder, Session& session) : folder_(std::move(folder)), session_(session) {
    // A failure shows when something is written there, with a better message.
    std::error_code ignored;
    fs::create_directories(autosave_folder(), ignored);
    fs::create_directories(backup_folder(), ignored);
}

std::optional<std::string> Shelf::read_settings() {
    const Path path = folder_ / "settings.json";
    if (!is_present(path)) {
        return std::nullopt;
    }
    const auto read = read_file(path).and_then(parse_settings);
    if (read) {
        settings_ = written_ = *read;
        return std::nullopt;
    }
    const Path aside = unused_path(folder_ / "settings unread", ".json");
    std::error_code ignored;
    fs::rename(path, aside, ignored);
    return fmt::format("the settings could not be read ({}); they are kept as {}", read.error().reason,
                       to_text(aside));
}

Result<> Shelf::write_settings() {
    if (std::exchange(written_, settings_) == settings_) {
        return {};
    }
    return replace_file(folder_ / "settings.json", settings_text(settings_));
}

Result<std::optional<std::string>> Shelf::start(const NewGame& order) {
    // A backup that fails must not stand in the way of another game.
    std::ignore = back_up();
    return session_.run(command_of(order)).map([&](const Value&) { return autosave(); });
}

Result<std::optional<std::string>> Shelf::open(const Path& path) {
    // A new backup might push out the one that is wanted.
    const bool is_backup = backups_.holds(path);
    std::ignore = is_backup ? Result<>() : back_up();
    return session_.open(path).map([&](Session::Condition condition) -> std::optional<std::string> {
        const bool is_whole = condition == Session::Condition::whole;
        if (is_whole && !is_backup && session_.keep_in(path)) {
            remember(path);
            return std::nullopt;
        }
        return autosave().value_or(fmt::format("{} {}, in a copy", to_text(path.filename()),
                                               is_whole
                                                   ? "is left as it is; play goes on from it"
                                                   : "was cut short; play goes on from its last whole step"));
    });
}

Result<> Shelf::save_as(const Path& path) {
    const std::optional<Path> old = session_.path();
    return session_.keep_in(path).map([&] {
        const std::pair looking(settings_.vantage, settings_.viewer);
        std::error_code ignored;
        if (old && fs::equivalent(old->parent_path(), autosave_folder(), ignored)) {
            std::erase(settings_.recent, whole_path(*old));
        }
        remember(path);
        std::tie(settings_.vantage, settings_.viewer) = looking;
    });
}

void Shelf::remember_table(const Path& path) {
    put_first(settings_.tables, path);
}

Result<> Shelf::back_up(std::time_t now) {
    const std::optional<Path> save = session_.path();
    if (!save || session_.length() == 0) {
        return {};
    }
    std::error_code ignored;
    if (const std::pair state(*save, fs::file_size(*save, ignored));
        std::exchange(backed_up_, state) == state) {
        return {};
    }
    backed_up_at_ = now;
    return backups_.keep(*save, session_.text(), now).map_error([](const Refusal& refusal) {
        return Refusal{"no backup could be made: " + refusal.reason};
    });
}

Result<> Shelf::back_up_if_due(std::time_t now) {
    return std::abs(now - backed_up_at_) >= seconds_between_backups ? back_up(now) : Result<>();
}

std::optional<std::string> Shelf::autosave() {
    const View view = session_.view(Viewer::everyone);
    const std::string name = fmt::format("{} {:%Y-%m-%d %H.%M}", file_name_for(view.table().title),
                                         fmt::localtime(std::time(nullptr)));
    const Path path = unused_path(autosave_folder() / path_from(name), save_extension);
    if (const auto kept = session_.keep_in(path); !kept) {
        return fmt::format("this game is not being saved: {}. Use Save as", kept.error().reason);
    }
    remember(path);
    return std::nullopt;
}

void Shelf::remember(const Path& path) {
    if (settings_.recent.empty() || settings_.recent.front() != whole_path(path)) {
        settings_.vantage.reset();
        settings_.viewer = Viewer::umpire;
    }
    put_first(settings_.recent, path);
}

} // namespace sandtable
