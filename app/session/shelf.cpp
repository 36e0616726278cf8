#include "app/session/shelf.hpp"

#include "engine/data/text.hpp"

#include <fmt/chrono.h>

#include <cstdlib>

namespace sandtable {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_recent = 12;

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
    return session_.run(command_of(order)).map([&](const Value&) { return autosave(); });
}

Result<std::optional<std::string>> Shelf::open(const Path& path) {
    return session_.open(path).map([&](Session::Condition condition) -> std::optional<std::string> {
        if (condition == Session::Condition::whole && session_.keep_in(path)) {
            remember(path);
            return std::nullopt;
        }
        return autosave().value_or(fmt::format(
            "{} was cut short; play goes on from its last whole step, in a copy", to_text(path.filename())));
    });
}

Result<> Shelf::save_as(const Path& path) {
    const std::optional<Path> old = session_.path();
    return session_.keep_in(path).map([&] {
        const std::pair looking(settings_.vantage, settings_.viewer);
        std::error_code ignored;
        if (old && fs::equivalent(old->parent_path(), autosave_folder(), ignored)) {
            std::erase(settings_.recent, to_text(fs::absolute(*old, ignored)));
        }
        remember(path);
        std::tie(settings_.vantage, settings_.viewer) = looking;
    });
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
    std::error_code ignored;
    const std::string text = to_text(fs::absolute(path, ignored));
    std::vector<std::string>& recent = settings_.recent;
    if (recent.empty() || recent.front() != text) {
        settings_.vantage.reset();
        settings_.viewer = Viewer::umpire;
    }
    std::erase(recent, text);
    recent.insert(recent.begin(), text);
    recent.resize(std::min(recent.size(), most_recent));
}

} // namespace sandtable
