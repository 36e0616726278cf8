#pragma once

#include "engine/data/files.hpp"
#include "engine/picture/raster.hpp"
#include "engine/terrain/map.hpp"

namespace sandtable {

/// A map as another program's file gives it. Only a Sandtable map knows its own scale.
struct ImportedMap {
    enum class Source { map, picture, vtt };

    Source source = Source::map;
    /// A picture is a usual table's width, and a VTT file's cell is one unit.
    Map map;
    /// Something that the player should know.
    std::optional<std::string> warning;

    /// At that width, in proportion.
    Result<Map> across(Length width, MapUnit unit) const;
    Result<Map> sized(Length width, Length depth, MapUnit unit) const;
};

/// Reads a picture, a Universal VTT file or a Sandtable map, whichever its content shows it to be. It looks
/// at a picture's header alone, so damage further in is found only by decoding it.
Result<ImportedMap> read_foreign_map(const Path& path);

/// The text of the map file for a picture or a VTT file. A picture is first decoded, to be sure that it can
/// be.
Result<std::string> checked_map_text(const Map& map);

} // namespace sandtable
