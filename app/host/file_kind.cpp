#include "app/host/file_kind.hpp"

#include "engine/data/format.hpp"
#include "engine/data/text.hpp"
#include "engine/picture/raster.hpp"

namespace sandtable {

FileKind kind_of(std::string_view content) {
    if (is_picture(content)) {
        return content.starts_with("\x89PNG") ? FileKind::png : FileKind::photograph;
    }
    if (content.starts_with("%PDF-")) {
        return FileKind::pdf;
    }
    const std::string_view text = trimmed(without_byte_order_mark(content));
    if (constexpr std::string_view doctype = "<!DOCTYPE html";
        same_name(text.substr(0, doctype.size()), doctype)) {
        return FileKind::page;
    }
    if (text.starts_with('{')) {
        const auto kind = decode<FileKind>(format_name_in(text).value_or(""));
        return kind && *kind <= FileKind::settings ? *kind : FileKind::unknown;
    }
    return text.find('\0') == std::string_view::npos ? FileKind::text : FileKind::unknown;
}

FileKind kind_of_file(const Path& path) {
    return read_file(path).map(kind_of).value_or(FileKind::unknown);
}

std::string_view words_for(FileKind kind) {
    return row_for(names("a saved game", "a map", "a scenario", "a campaign", "Sandtable's settings",
                         "a PNG picture", "a photograph", "a PDF", "a web page", "some other text",
                         "some other kind of file"),
                   kind);
}

} // namespace sandtable
