#include "engine/picture/picture_file.hpp"

#include "engine/data/base64.hpp"
#include "engine/picture/raster.hpp"

namespace sandtable {

Value Codec<PictureFile>::write(const PictureFile& file) {
    return base64_of(file.bytes());
}

PictureFile Codec<PictureFile>::read(const Value& value, const About& /*about*/) {
    auto bytes = value.text() ? from_base64(*value.text()) : std::nullopt;
    if (!bytes) {
        throw BadData("must be a picture in base64");
    }
    if (const auto header = read_picture_header(*bytes); !header) {
        throw BadData("cannot be used: " + header.error().reason);
    }
    return PictureFile(std::move(*bytes));
}

} // namespace sandtable
