#include "engine/picture/formats.hpp"
#include <libexif/exif-data.h>

namespace sandtable {

std::optional<int> exif_orientation(std::string_view data) {
    constexpr std::string_view mark("Exif\0\0", 6);
    const std::string marked = std::string(data.starts_with(mark) ? "" : mark).append(data.substr(0, 0xFFFF));
    const std::unique_ptr<ExifData, void (*)(ExifData*)> exif(
        exif_data_new_from_data(reinterpret_cast<const unsigned char*>(marked.data()),
                                static_cast<unsigned>(marked.size())),
        exif_data_unref);
    const ExifEntry* entry =
        exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    if (!entry || entry->format != EXIF_FORMAT_SHORT || entry->size < 2) {
        return std::nullopt;
    }
    const int orientation = exif_get_short(entry->data, exif_data_get_byte_order(exif.get()));
    return orientation >= 1 && orientation <= 8 ? orientation : 1;
}

} // namespace sandtable
