#include "app/cli/import.hpp"

#include "app/host/file_writer.hpp"
#include "engine/terrain/importing.hpp"
#include <ostream>

namespace sandtable {
namespace {

Result<Map> at_chosen_scale(const ImportedMap& imported, const ImportOptions& options) {
    if (options.cell && imported.source != ImportedMap::Source::vtt) {
        return refuse("only a Universal VTT file has cells; give --width");
    }
    const std::optional<TypedSize> given = options.cell ? options.cell : options.width;
    if (!given) {
        return imported.across(Length(imported.map.size.x), imported.map.unit);
    }
    const MapUnit named = given->width.unit >= Unit::metres ? MapUnit::metres : MapUnit::inches;
    const MapUnit unit = given->width.unit ? named : imported.map.unit;
    const Point cells = options.cell ? imported.map.size : Point(1);
    const Length width = given->width.in(units_of(unit)) * cells.x;
    return given->depth ? imported.sized(width, given->depth->in(units_of(unit)) * cells.y, unit)
                        : imported.across(width, unit);
}

Result<> import_map(const ImportOptions& options, std::ostream& out, std::ostream& errors) {
    const Path output = path_from(options.output);
    if (auto free = FileWriter::check(output, FileKind::map); !free) {
        return free;
    }
    const auto imported = read_foreign_map(path_from(options.file));
    if (!imported) {
        return refused(imported);
    }
    return at_chosen_scale(*imported, options).and_then([&](const Map& map) {
        return checked_map_text(map)
            .and_then([&](const std::string& text) { return FileWriter().write(output, text); })
            .map([&] {
                if (imported->warning) {
                    errors << "sandtable: " << *imported->warning << '\n';
                }
                out << fmt::format("{}: {} × {}; features: {}\n", options.output,
                                   to_text(Length(map.size.x), map), to_text(Length(map.size.y), map),
                                   map.features.size());
            });
    });
}

} // namespace

Result<> run_import(const ImportOptions& options, std::ostream& out, std::ostream& errors) {
    return import_map(options, out, errors).map_error([&](const Refusal& refusal) {
        return Refusal{fmt::format("cannot import {}: {}", options.file, refusal.reason)};
    });
}

} // namespace sandtable
