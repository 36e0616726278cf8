#include "engine/picture/formats.hpp"
#include <webp/decode.h>
#include <webp/demux.h>

namespace sandtable {
namespace {

const std::uint8_t* webp_data(std::string_view bytes) {
    return reinterpret_cast<const std::uint8_t*>(bytes.data());
}

bool has_alpha(std::string_view bytes) {
    WebPBitstreamFeatures features{};
    return WebPGetFeatures(webp_data(bytes), bytes.size(), &features) == VP8_STATUS_OK &&
           features.has_alpha != 0;
}

/// Colours that have been multiplied by their alpha lack only the white that shows through.
void drop_alpha(const WebPIDecoder& decoder, Raster& raster) {
    int stride = 0;
    const std::uint8_t* pixels = WebPIDecGetRGB(&decoder, nullptr, nullptr, nullptr, &stride);
    for (int y = 0; y < raster.height(); ++y, pixels += stride) {
        for (std::ptrdiff_t x = 0; x < raster.width(); ++x) {
            for (int channel = 0; channel < 3; ++channel) {
                raster.row(y)[3 * x + channel] =
                    static_cast<std::uint8_t>(pixels[4 * x + channel] + 255 - pixels[4 * x + 3]);
            }
        }
    }
}

} // namespace

Result<PictureHeader> webp_header(std::string_view bytes) {
    PictureHeader header;
    if (WebPGetInfo(webp_data(bytes), bytes.size(), &header.width, &header.height) == 0) {
        return refuse("it has no valid header");
    }
    const WebPData data{webp_data(bytes), bytes.size()};
    const std::unique_ptr<WebPDemuxer, void (*)(WebPDemuxer*)> chunks(WebPDemux(&data), WebPDemuxDelete);
    if (WebPChunkIterator exif{}; chunks && WebPDemuxGetChunk(chunks.get(), "EXIF", 1, &exif) != 0) {
        header.orientation =
            exif_orientation({reinterpret_cast<const char*>(exif.chunk.bytes), exif.chunk.size}).value_or(1);
        WebPDemuxReleaseChunkIterator(&exif);
    }
    return header;
}

Result<> decode_webp(std::string_view bytes, Raster& raster, Progress& progress) {
    constexpr std::size_t helping = 256U << 10U;
    const bool is_translucent = has_alpha(bytes);
    const std::unique_ptr<WebPIDecoder, void (*)(WebPIDecoder*)> decoder(
        is_translucent ? WebPINewRGB(MODE_rgbA, nullptr, 0, 0)
                       : WebPINewRGB(MODE_RGB, raster.row(0), raster.size(), 3 * raster.width()),
        WebPIDelete);
    VP8StatusCode status = VP8_STATUS_SUSPENDED;
    for (std::size_t given = 0;
         status == VP8_STATUS_SUSPENDED && given < bytes.size() &&
         progress.reach(static_cast<double>(given) / static_cast<double>(bytes.size()));) {
        given = std::min(given + helping, bytes.size());
        status = WebPIUpdate(decoder.get(), webp_data(bytes), given);
    }
    if (status == VP8_STATUS_OK) {
        if (is_translucent) {
            drop_alpha(*decoder, raster);
        }
        return {};
    }
    return status == VP8_STATUS_SUSPENDED ? refuse("it is cut short")
                                          : refuse("it is damaged, or is an animation");
}

} // namespace sandtable
