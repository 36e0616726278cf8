#include "app/host/file_writer.hpp"

#include "engine/data/text.hpp"
#include "rules/catalogue.hpp"

namespace sandtable {
namespace {

/// Rows of text do not say what they are, so they are known by their file's ending or their first heading.
bool holds_rows_like(const Path& path, std::string_view old, std::string_view rows) {
    const auto first_heading = [](std::string_view text) {
        text = without_byte_order_mark(text);
        return text.substr(0, text.find_first_of(",\r\n"));
    };
    const std::string ending = to_text(path.extension());
    return same_name(ending, ".csv") || same_name(ending, ".tsv") ||
           first_heading(old) == first_heading(rows);
}

/// Why what is there may not be replaced; empty if it may.
std::string objection_to_replacing(const Path& path, const std::string& old, FileKind kind,
                                   std::string_view heading) {
    const FileKind found = kind_of(old);
    if (kind == FileKind::save && (found <= FileKind::settings || found >= FileKind::text)) {
        const auto save = read_save(old);
        if (!save) {
            return save.error().reason;
        }
        if (!save->damage) {
            return {};
        }
        return save->damage->is_cut_short ? "it was cut short" : to_text(*save->damage);
    }
    if (found == kind && (kind != FileKind::text || holds_rows_like(path, old, heading))) {
        return {};
    }
    return fmt::format("it is {}, not {}", words_for(found),
                       kind == FileKind::text ? "a CSV file" : words_for(kind));
}

/// What the path holds, which is nothing if there is no file.
Result<std::string> replaceable_content(const Path& path, FileKind kind, std::string_view heading) {
    return check_writable(path)
        .and_then([&] { return is_present(path) ? read_file(path) : std::string(); })
        .and_then([&](std::string old) -> Result<std::string> {
            if (const std::string objection =
                    old.empty() ? "" : objection_to_replacing(path, old, kind, heading);
                !objection.empty()) {
                return refuse("will not overwrite {} ({}); give another name", to_text(path), objection);
            }
            return old;
        });
}

} // namespace

Result<> FileWriter::check(const Path& path, FileKind kind, std::string_view heading) {
    return replaceable_content(path, kind, heading).map([](const std::string&) {});
}

Result<> FileWriter::write(const Path& path, std::string_view content) const {
    const FileKind kind = kind_of(content);
    return replaceable_content(path, kind, content).and_then([&](const std::string& old) {
        if (old.empty() || old == content) {
            return replace_file(path, content);
        }
        return keep_replaced(path, old)
            .and_then([&] { return kind == FileKind::save ? keep_beside(path, old) : Result<>(); })
            .and_then([&] { return replace_file(path, content); });
    });
}

/// An account with no data folder of its own must still be able to save.
Result<> FileWriter::keep_replaced(const Path& path, std::string_view old) const {
    const std::time_t now = std::time(nullptr);
    return backups_.keep(path, old, now, Backups::Cause::replaced).or_else([&](const Refusal&) {
        return Backups(path.parent_path() / "Sandtable backups")
            .keep(path, old, now, Backups::Cause::replaced);
    });
}

Result<> FileWriter::keep_beside(const Path& save, std::string_view old) const {
    const Path spare = Path(save) += ".bak";
    const std::string older = read_file(spare).value_or("");
    return (older.empty() ? Result<>() : keep_replaced(save, older)).and_then([&] {
        return replace_file(spare, old, save);
    });
}

} // namespace sandtable
