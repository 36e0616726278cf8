#include "engine/record/save_file.hpp"

#include "engine/data/memory.hpp"

namespace sandtable {

SaveFile::SaveFile(Path path, std::string_view content)
    : path_(std::move(path)), size_(content.size()), ends_cleanly_(content.ends_with('\n')) {}

Result<OpenedSave> SaveFile::open(const Path& path, const PositionReader& read_position) {
    const auto text = read_file(path);
    if (!text) {
        return refused(text);
    }
    auto parsed = within_memory("to read it", [&] { return parse_save(*text, read_position); });
    if (!parsed) {
        return refuse("cannot open {}: {}", to_text(path), parsed.error().reason);
    }
    return OpenedSave{std::move(parsed->record),
                      parsed->cut_short ? std::nullopt : std::optional(SaveFile(path, *text))};
}

Result<> SaveFile::check_replaceable(const Path& path, const PositionReader& read_position) {
    if (!is_present(path)) {
        return {};
    }
    const auto text = read_file(path);
    if (!text || text->empty()) {
        return text.map([](const std::string&) {});
    }
    const auto parsed = parse_save(*text, read_position);
    if (!parsed || parsed->cut_short) {
        return refuse("will not overwrite {} ({}); save under another name", to_text(path),
                      parsed ? "it was cut short" : parsed.error().reason);
    }
    return {};
}

Result<SaveFile> SaveFile::create(const Path& path, const Record& record,
                                  const PositionReader& read_position) {
    const std::string text = save_text(record);
    return check_replaceable(path, read_position)
        .and_then([&] {
            const std::string old = read_file(path).value_or("");
            return old.empty() || old == text ? Result<>() : replace_file(Path(path) += ".bak", old);
        })
        .and_then([&] { return replace_file(path, text); })
        .map([&] { return SaveFile(path, text); });
}

Result<> SaveFile::append(const std::string& line) {
    const std::string content = ends_cleanly_ ? line : '\n' + line;
    if (size_ + content.size() > max_file_bytes) {
        return refuse("{} has reached the limit of {} MB", to_text(path_), max_file_bytes >> 20U);
    }
    return append_to_file(path_, size_, content).map([&] {
        size_ += content.size();
        ends_cleanly_ = true;
    });
}

} // namespace sandtable
