#include "engine/terrain/importing.hpp"

#include "engine/data/json.hpp"
#include "engine/data/text.hpp"
#include "engine/terrain/vtt.hpp"
#include <fstream>

namespace sandtable {
namespace {

constexpr double usual_table_width = 72;

/// So that a huge picture is refused without being read.
Result<> check_picture_size(const Path& path) {
    std::error_code error;
    if (const auto size = std::filesystem::file_size(path, error); error || size <= max_picture_bytes) {
        return {};
    }
    std::string start(16, ' ');
    std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
    if (is_picture(start)) {
        return refuse("the picture's file is over the limit of {} MB; as a JPEG it may be smaller",
                      max_picture_bytes >> 20U);
    }
    return {};
}

Result<ImportedMap> map_of_picture(std::string bytes) {
    return read_picture_header(bytes).map([&](const PictureHeader& header) {
        const double long_side = std::max(header.width, header.height);
        // A thin strip is made longer, until it is as deep as the smallest table.
        const double longer = std::max(usual_table_width, std::ceil(table_size_limits.min * long_side /
                                                                    std::min(header.width, header.height)));
        return ImportedMap{ImportedMap::Source::picture,
                           {.size = header.upright_size() * longer / long_side,
                            .picture = Backdrop{.file = PictureFile(std::move(bytes)), .turned = true}}};
    });
}

Result<ImportedMap> map_of_content(std::string content) {
    if (is_picture(content)) {
        return map_of_picture(std::move(content));
    }
    if (!trimmed(without_byte_order_mark(content)).starts_with('{')) {
        return refuse("{}", conversion_advice(content).value_or(
                                "it is not a PNG, JPEG or WebP picture, a Universal VTT file or a map"));
    }
    return parse_json(content).and_then([&](const Value& file) {
        if (file["sandtable"].is_null()) {
            return read_vtt(file);
        }
        return parse_map(content).map([](Map map) { return ImportedMap{.map = std::move(map)}; });
    });
}

/// A file's name may be longer than a map's, and in any encoding.
std::string map_name_for(const Path& path) {
    return std::string(shortened(as_valid_text(to_text(path.stem())), 200));
}

} // namespace

Result<Map> ImportedMap::across(Length width, MapUnit unit) const {
    return sized(width, Length(map.size.y * width.units() / map.size.x), unit);
}

Result<Map> ImportedMap::sized(Length width, Length depth, MapUnit unit) const {
    Map in_unit = map;
    in_unit.unit = unit;
    return stretched(std::move(in_unit), {width.units(), depth.units()});
}

Result<ImportedMap> read_foreign_map(const Path& path) {
    auto imported =
        check_picture_size(path).and_then([&] { return read_file(path); }).and_then(map_of_content);
    if (imported && imported->map.name.empty()) {
        imported->map.name = map_name_for(path);
    }
    return imported;
}

Result<std::string> checked_map_text(const Map& map) {
    if (Progress unwatched; map.picture) {
        if (const auto decoded =
                decode_picture(map.picture->file.bytes(), unwatched).and_then([](const Raster& raster) {
                    return check_whole(raster.is_whole);
                });
            !decoded) {
            return refused(decoded);
        }
    }
    return map_text(map);
}

} // namespace sandtable
