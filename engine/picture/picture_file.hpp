#pragma once

#include "engine/data/codec.hpp"

namespace sandtable {

/// The bytes of a PNG, JPEG or WebP file, just as they came. Copies share them.
class PictureFile {
public:
    PictureFile() = default;
    explicit PictureFile(std::string bytes) : bytes_(std::move(bytes)) {}

    std::string_view bytes() const { return bytes_.view(); }
    bool operator==(const PictureFile&) const = default;

private:
    friend struct Codec<PictureFile>;

    Bytes bytes_;
};

/// As bytes, or read from base64. Reading checks the picture's header, and decodes no pixel.
template <>
struct Codec<PictureFile> {
    static Value write(const PictureFile& file) { return file.bytes_; }
    static PictureFile read(const Value& value, const About& about);
};

/// Turns each picture that a command gives in base64 into bytes, which a save keeps only once.
void unpack_pictures(Value& value);

} // namespace sandtable
