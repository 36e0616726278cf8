#pragma once

#include "engine/picture/picture_file.hpp"
#include "engine/picture/raster.hpp"

namespace sandtable {

/// A decoded picture with copies at a half, a quarter and so on, so that it is smooth at any zoom.
class Pyramid {
public:
    Pyramid(PictureHeader header, Raster whole);

    const PictureHeader& header() const { return header_; }
    std::size_t size() const { return levels_.front().size(); }

    /// 0xRRGGBB at a place in the stored picture, for a pixel that spans `across` of the picture's own.
    std::uint32_t colour_at(Point stored, double across) const;

private:
    PictureHeader header_;
    std::vector<Raster> levels_;
};

/// The pictures used lately are kept, so that asking again costs nothing. Safe on any thread.
Result<std::shared_ptr<const Pyramid>> pyramid_of(const PictureFile& file, Progress& progress);

} // namespace sandtable
