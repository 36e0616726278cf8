#pragma once

#include "engine/data/codec.hpp"
#include <memory>

namespace sandtable {

/// The bytes of a PNG, JPEG or WebP file, just as they came. Copies share them.
class PictureFile {
public:
    PictureFile() = default;
    explicit PictureFile(std::string bytes) : bytes_(std::make_shared<const std::string>(std::move(bytes))) {}

    std::string_view bytes() const { return bytes_ ? *bytes_ : std::string_view(); }

    bool operator==(const PictureFile& other) const {
        return bytes_ == other.bytes_ || bytes() == other.bytes();
    }

private:
    std::shared_ptr<const std::string> bytes_;
};

/// As base64. Reading checks the picture's header, and decodes no pixel.
template <>
struct Codec<PictureFile> {
    static Value write(const PictureFile& file);
    static PictureFile read(const Value& value, const About& about);
};

} // namespace sandtable
