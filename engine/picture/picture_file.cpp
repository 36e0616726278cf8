#include "engine/picture/picture_file.hpp"

#include "engine/data/base64.hpp"
#include "engine/picture/raster.hpp"

namespace sandtable {

PictureFile Codec<PictureFile>::read(const Value& value, const About& /*about*/) {
    PictureFile file;
    if (value.bytes()) {
        file.bytes_ = *value.bytes();
    } else if (auto bytes = value.text() ? from_base64(*value.text()) : std::nullopt) {
        file = PictureFile(std::move(*bytes));
    } else {
        throw BadData("must be a picture in base64");
    }
    if (const auto header = read_picture_header(file.bytes()); !header) {
        throw BadData("cannot be used: " + header.error().reason);
    }
    return file;
}

void unpack_pictures(Value& value) {
    if (Value::List* items = value.list()) {
        std::ranges::for_each(*items, unpack_pictures);
    } else if (Value::Object* members = value.object()) {
        for (auto& [key, inner] : *members) {
            if (!inner.text() || (key != "picture" && key != "file")) {
                unpack_pictures(inner);
            } else if (const auto picture = decode<PictureFile>(inner)) {
                inner = encode(*picture);
            }
        }
    }
}

} // namespace sandtable
