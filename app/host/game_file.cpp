#include "app/host/game_file.hpp"

namespace sandtable {

std::optional<Path> GameFile::path() const {
    return file_ ? std::optional(file_->path()) : std::nullopt;
}

Result<> GameFile::keep_in(const Path& path, const FileWriter& writer) {
    GrowingFile file(path);
    return check_writable(path)
        .and_then([&] {
            return file.append(text(), {}) == GrowingFile::Found::as_left ? Result<>()
                                                                          : writer.write(path, text());
        })
        .map([&] { file_ = std::move(file); });
}

Result<> GameFile::add(const Value& entry) {
    SaveText::Addition addition = text_.addition_for(entry);
    if (file_) {
        if (text().size() + addition.lines.size() > max_file_bytes) {
            return refuse("{} has reached the limit of {} MB", to_text(file_->path()), max_file_bytes >> 20U);
        }
        const auto found = file_->append(text(), addition.lines);
        if (found != GrowingFile::Found::as_left) {
            return found ? part_ways() : refused(found);
        }
    }
    text_.add(std::move(addition));
    return {};
}

Result<> GameFile::watch() {
    return file_ && file_->append(text(), {}) == GrowingFile::Found::changed_by_another ? part_ways()
                                                                                        : Result<>();
}

/// To go on in the same file would shuffle two games together, and to write over it would lose the other.
Result<> GameFile::part_ways() {
    const Path theirs = file_->path();
    const Path ours = unused_path(Path(theirs).replace_extension() += " (this computer)", save_extension);
    constexpr std::string_view news =
        "the game's file has been changed by another program, and is left as it is";
    if (const auto copied = replace_file(ours, text(), theirs); !copied) {
        return refuse("{}; save this game under another name ({})", news, copied.error().reason);
    }
    file_.emplace(ours);
    return refuse("{}; your game goes on beside it, in {}", news, to_text(ours.filename()));
}

} // namespace sandtable
