#include "engine/picture/raster.hpp"

#include "engine/picture/formats.hpp"
#include <algorithm>

namespace sandtable {
namespace {

struct PictureFormat {
    std::string_view name;
    Result<PictureHeader> (*header)(std::string_view);
    Result<> (*decode)(std::string_view, Raster&, Progress&);
};

std::optional<PictureFormat> format_of(std::string_view bytes) {
    if (bytes.starts_with("\x89PNG")) {
        return PictureFormat{"PNG", png_header, decode_png};
    }
    if (bytes.starts_with("\xFF\xD8\xFF")) {
        return PictureFormat{"JPEG", jpeg_header, decode_jpeg};
    }
    if (bytes.size() >= 12 && bytes.starts_with("RIFF") && bytes.substr(8, 4) == "WEBP") {
        return PictureFormat{"WebP", webp_header, decode_webp};
    }
    return std::nullopt;
}

} // namespace

Point PictureHeader::upright_size() const {
    return orientation > 4 ? Point(height, width) : Point(width, height);
}

Point PictureHeader::stored_at(Point upright) const {
    const Point at = orientation > 4 ? Point(upright.y, upright.x) : upright;
    const bool flips_x = orientation == 2 || orientation == 3 || orientation >= 7;
    const bool flips_y = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    return Point(flips_x ? 1 - at.x : at.x, flips_y ? 1 - at.y : at.y) * Point(width, height);
}

Raster::Raster(int width, int height) : width_(width), height_(height), bytes_(new std::uint8_t[size()]) {}

bool is_picture(std::string_view bytes) {
    return format_of(bytes).has_value();
}

std::optional<std::string> conversion_advice(std::string_view bytes) {
    using namespace std::string_view_literals;
    struct Foreign {
        std::size_t at = 0;
        std::string_view signature;
        std::string_view name;
    };
    static constexpr std::array all{Foreign{4, "ftyphei", "a HEIC"},  Foreign{4, "ftypmif1", "a HEIC"},
                                    Foreign{4, "ftypavi", "an AVIF"}, Foreign{0, "II*\0"sv, "a TIFF"},
                                    Foreign{0, "MM\0*"sv, "a TIFF"},  Foreign{0, "GIF8", "a GIF"},
                                    Foreign{0, "BM", "a BMP"},        Foreign{0, "8BPS", "a Photoshop"},
                                    Foreign{0, "<svg", "an SVG"},     Foreign{0, "%PDF-", "a PDF"}};
    const auto found = std::ranges::find_if(all, [&](const Foreign& each) {
        return bytes.substr(std::min(each.at, bytes.size())).starts_with(each.signature);
    });
    if (found == all.end()) {
        return std::nullopt;
    }
    return fmt::format("it is {} file, which Sandtable does not read: open it in {}, and export or save it "
                       "as a PNG or a JPEG",
                       found->name, found->signature == "%PDF-" ? "a PDF viewer" : "a picture viewer");
}

Result<PictureHeader> read_picture_header(std::string_view bytes) {
    const auto format = format_of(bytes);
    if (!format) {
        return refuse("{}", conversion_advice(bytes).value_or("it is not a PNG, JPEG or WebP picture"));
    }
    if (bytes.size() > max_picture_bytes) {
        return refuse("the picture's file is over the limit of {} MB", max_picture_bytes >> 20U);
    }
    auto header = format->header(bytes);
    if (!header) {
        return refuse("the {} picture is damaged: {}", format->name, header.error().reason);
    }
    if (std::max(header->width, header->height) > max_picture_side ||
        std::int64_t{header->width} * header->height > max_picture_pixels) {
        return refuse("the picture is {} × {} pixels; the limits are {} megapixels, and {} a side",
                      header->width, header->height, max_picture_pixels / 1'000'000, max_picture_side);
    }
    return header;
}

Result<> check_whole(bool is_whole) {
    return is_whole
               ? Result<>()
               : refuse("the JPEG picture cannot be read: it is cut short, and part of it would be grey");
}

Result<Raster> decode_picture(std::string_view bytes, Progress& progress) {
    const auto header = read_picture_header(bytes);
    const auto format = format_of(bytes);
    if (!header || !format) {
        return refused(header);
    }
    try {
        Raster raster(header->width, header->height);
        const auto decoded = format->decode(bytes, raster, progress);
        if (progress.cancelled) {
            return refuse("the import was cancelled");
        }
        if (!decoded) {
            return refuse("the {} picture cannot be read: {}", format->name, decoded.error().reason);
        }
        return raster;
    } catch (const std::bad_alloc&) {
        return refuse("there is not enough memory for a picture of {} × {} pixels", header->width,
                      header->height);
    }
}

} // namespace sandtable
