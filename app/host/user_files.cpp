#include "app/host/user_files.hpp"

#include "engine/data/text.hpp"

#include <fmt/chrono.h>

namespace sandtable {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_recent = 12;
constexpr std::time_t seconds_between_backups = 600;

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
    const std::string name = joined(split(shortened(title, 180), "\\/:*?\"<>|.\t\r\n "), " ");
    return name.empty() ? "Game" : name;
}

UserFiles::UserFiles(Path folder, Session& session) : folder_(std::move(folder)), session_(session) {
    // A failure shows when something is written there, with a better message.
    std::error_code ignored;
    fs::create_directories(autosave_folder(), ignored);
}

std::optional<std::string> UserFiles::read_settings() {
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

Result<> UserFiles::write_settings() {
    if (written_ == settings_) {
        return {};
    }
    const Settings base = std::exchange(written_, settings_);
    return with_folder_locked(folder_, [&] {
        const Path path = folder_ / "settings.json";
        const Settings theirs = read_file(path).and_then(parse_settings).value_or(base);
        return replace_file(path, settings_text(merged(base, settings_, theirs)));
    });
}

Result<std::optional<std::string>> UserFiles::start(const NewGame& order) {
    put_away();
    return session_.run(command_of(order)).map([&](const Value&) { return autosave(); });
}

std::optional<std::string> UserFiles::open(const Path& path, ReadSave save) {
    put_away();
    const std::optional<Damage> damage = save.damage;
    const bool was_latest = !settings_.recent.empty() && settings_.recent.front() == whole_path(path);
    session_.open(std::move(save));
    std::optional<std::string> warning;
    if (!damage && !backups().holds(path) && session_.keep_in(path)) {
        remember(path);
    } else {
        const std::string_view fault = damage && damage->is_cut_short ? "was cut short" : "is damaged";
        warning = autosave().value_or(
            damage ? fmt::format("the file {} {}; play goes on from its last whole step, in a copy",
                                 to_text(path.filename()), fault)
                   : "the file " + to_text(path.filename()) +
                         " is left as it is; play goes on from it, in a copy");
    }
    if (const auto viewer = std::exchange(settings_.viewer, std::nullopt);
        viewer && was_latest && !session_.viewer_left()) {
        std::ignore = session_.note_viewer(*viewer);
    }
    return warning;
}

Result<> UserFiles::save_as(const Path& path) {
    const std::optional<Path> old = session_.path();
    return session_.keep_in(path).map([&] {
        if (old && is_same_file(old->parent_path(), autosave_folder())) {
            std::erase(settings_.recent, whole_path(*old));
        }
        follow(path);
    });
}

void UserFiles::remember_table(const Path& path) {
    put_first(settings_.tables, path);
}

Result<> UserFiles::back_up(std::time_t now) {
    const std::optional<Path> save = session_.path();
    if (!save || session_.length() == 0) {
        return {};
    }
    if (const std::pair state(*save, session_.text().size()); std::exchange(backed_up_, state) == state) {
        return {};
    }
    backed_up_at_ = now;
    return backups().keep(*save, session_.text(), now).map_error([](const Refusal& refusal) {
        return Refusal{"no backup could be made: " + refusal.reason};
    });
}

Result<> UserFiles::keep_watch(std::time_t now) {
    Result<> watched = session_.watch_file();
    if (const std::optional<Path> path = session_.path(); path && path != in_play_) {
        follow(*path);
    }
    return watched.and_then(
        [&] { return std::abs(now - backed_up_at_) >= seconds_between_backups ? back_up(now) : Result<>(); });
}

void UserFiles::put_away() {
    std::ignore = keep_watch();
    std::ignore = back_up();
}

std::optional<std::string> UserFiles::autosave() {
    const View view = session_.view(Viewer::everyone);
    const std::time_t now = std::time(nullptr);
    const std::string name =
        fmt::format("{} {:%Y-%m-%d %H.%M}", file_name_for(view.table().title), *std::localtime(&now));
    const Path path = unused_path(autosave_folder() / path_from(name), save_extension);
    if (const auto kept = session_.keep_in(path); !kept) {
        return fmt::format("this game is not being saved: {}. Use Save as", kept.error().reason);
    }
    remember(path);
    return std::nullopt;
}

void UserFiles::remember(const Path& path) {
    if (settings_.recent.empty() || settings_.recent.front() != whole_path(path)) {
        settings_.vantage.reset();
    }
    follow(path);
}

void UserFiles::follow(const Path& path) {
    in_play_ = path;
    put_first(settings_.recent, path);
}

} // namespace sandtable
