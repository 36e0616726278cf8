#include "engine/picture/formats.hpp"
#include <csetjmp>
#include <cstdio>
#include <cstdlib>
#include <lcms2.h>
#include <vector>
// This needs <cstdio> to come first.
#include <jpeglib.h>
// This needs the one above to come first.
#include <jerror.h>

namespace sandtable {
namespace {

class JpegReader {
public:
    explicit JpegReader(std::string_view bytes) : bytes_(bytes) {
        jpeg_.err = jpeg_std_error(&errors_);
        jpeg_.client_data = this;
        errors_.error_exit = fail;
        errors_.emit_message = warn;
    }
    JpegReader(const JpegReader&) = delete;
    JpegReader& operator=(const JpegReader&) = delete;
    ~JpegReader() { jpeg_destroy_decompress(&jpeg_); }

    /// libjpeg jumps out of `work` on an error, so that must hold nothing that has a destructor.
    template <class Work>
    Result<> after_header(Work work) {
        if (setjmp(escape_) != 0) { // NOLINT(cert-err52-cpp)
            return refuse("{}", problem_.data());
        }
        jpeg_create_decompress(&jpeg_);
        jpeg_mem_src(&jpeg_, reinterpret_cast<const unsigned char*>(bytes_.data()),
                     static_cast<unsigned long>(bytes_.size()));
        jpeg_save_markers(&jpeg_, JPEG_APP0 + 1, 0xFFFF);
        jpeg_save_markers(&jpeg_, JPEG_APP0 + 2, 0xFFFF);
        jpeg_read_header(&jpeg_, TRUE);
        work(jpeg_);
        return {};
    }

    bool lacks_pixels() const { return lacks_pixels_; }

private:
    static void fail(j_common_ptr jpeg) {
        auto* reader = static_cast<JpegReader*>(jpeg->client_data);
        jpeg->err->format_message(jpeg, reader->problem_.data());
        std::longjmp(reader->escape_, 1); // NOLINT(cert-err52-cpp)
    }

    /// Cameras write many harmless oddities, and some leave out the end marker. Only missing pixels matter.
    static void warn(j_common_ptr jpeg, int /*level*/) {
        auto* reader = static_cast<JpegReader*>(jpeg->client_data);
        reader->lacks_pixels_ = reader->lacks_pixels_ || jpeg->err->msg_code == JWRN_HIT_MARKER;
    }

    bool lacks_pixels_ = false;
    std::string_view bytes_;
    jpeg_decompress_struct jpeg_{};
    jpeg_error_mgr errors_{};
    std::jmp_buf escape_{};
    std::array<char, JMSG_LENGTH_MAX> problem_{};
};

int orientation_in(const jpeg_marker_struct* marker) {
    for (; marker; marker = marker->next) {
        if (const auto orientation =
                exif_orientation({reinterpret_cast<const char*>(marker->data), marker->data_length})) {
            return *orientation;
        }
    }
    return 1;
}

using Transform = std::unique_ptr<void, void (*)(cmsHTRANSFORM)>;

/// From inks to the screen's colours, by the file's own profile. Null if it has none that can be used.
cmsHTRANSFORM transform_for_inks(jpeg_decompress_struct& jpeg) {
    JOCTET* data = nullptr;
    unsigned size = 0;
    if (jpeg_read_icc_profile(&jpeg, &data, &size) == FALSE) {
        return nullptr;
    }
    using Profile = std::unique_ptr<void, cmsBool (*)(cmsHPROFILE)>;
    const std::unique_ptr<JOCTET, void (*)(void*)> bytes(data, std::free);
    const Profile inks(cmsOpenProfileFromMem(data, size), cmsCloseProfile);
    const Profile screen(cmsCreate_sRGBProfile(), cmsCloseProfile);
    return inks ? cmsCreateTransform(inks.get(), jpeg.saw_Adobe_marker != 0 ? TYPE_CMYK_8_REV : TYPE_CMYK_8,
                                     screen.get(), TYPE_RGB_8, INTENT_RELATIVE_COLORIMETRIC,
                                     cmsFLAGS_BLACKPOINTCOMPENSATION)
                : nullptr;
}

/// With no colour profile: each ink takes away its share of the light. Adobe's files store what it leaves.
void inks_to_light(const std::vector<JSAMPLE>& inks, bool is_inverted, std::uint8_t* row) {
    const auto left_by = [&](std::size_t index) { return is_inverted ? inks[index] : 255 - inks[index]; };
    for (std::size_t pixel = 0; pixel < inks.size(); pixel += 4) {
        for (std::size_t ink = 0; ink < 3; ++ink) {
            *row++ = static_cast<std::uint8_t>((left_by(pixel + ink) * left_by(pixel + 3) + 127) / 255);
        }
    }
}

} // namespace

Result<PictureHeader> jpeg_header(std::string_view bytes) {
    PictureHeader header;
    const auto read = [&](const jpeg_decompress_struct& jpeg) {
        header = {static_cast<int>(jpeg.image_width), static_cast<int>(jpeg.image_height),
                  orientation_in(jpeg.marker_list)};
    };
    return JpegReader(bytes).after_header(read).map([&] { return header; });
}

Result<> decode_jpeg(std::string_view bytes, Raster& raster, Progress& progress) {
    std::vector<JSAMPLE> inks(4ULL * raster.width());
    Transform by_profile(nullptr, cmsDeleteTransform);
    JpegReader reader(bytes);
    return reader.after_header([&](jpeg_decompress_struct& jpeg) {
        const bool is_inked = jpeg.out_color_space == JCS_CMYK;
        jpeg.out_color_space = is_inked ? JCS_CMYK : JCS_RGB;
        by_profile.reset(is_inked ? transform_for_inks(jpeg) : nullptr);
        jpeg_start_decompress(&jpeg);
        for (int y = 0; y < raster.height() && progress.reach(static_cast<double>(y) / raster.height());
             ++y) {
            JSAMPROW row = is_inked ? inks.data() : raster.row(y);
            jpeg_read_scanlines(&jpeg, &row, 1);
            if (by_profile) {
                cmsDoTransform(by_profile.get(), inks.data(), raster.row(y), raster.width());
            } else if (is_inked) {
                inks_to_light(inks, jpeg.saw_Adobe_marker != 0, raster.row(y));
            }
        }
        raster.is_whole = !reader.lacks_pixels();
    });
}

} // namespace sandtable
