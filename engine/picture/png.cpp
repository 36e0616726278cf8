#include "engine/picture/formats.hpp"
#include <cstring>
#include <png.h>

namespace sandtable {
namespace {

class PngReader {
public:
    explicit PngReader(std::string_view bytes)
        : unread_(bytes), png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, fail,
                                                      [](png_structp, png_const_charp) {})),
          info_(png_create_info_struct(png_)) {
        png_set_read_fn(png_, this, supply);
        // Our own limits give a better message.
        png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    }
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;
    ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

    /// libpng jumps out of `work` on an error, so that must hold nothing that has a destructor.
    template <class Work>
    Result<> after_header(Work work) {
        if (setjmp(png_jmpbuf(png_)) != 0) { // NOLINT(cert-err52-cpp)
            return refuse("{}", problem_);
        }
        png_read_info(png_, info_);
        work(png_, info_);
        return {};
    }

private:
    static void fail(png_structp png, png_const_charp message) {
        static_cast<PngReader*>(png_get_error_ptr(png))->problem_ = message;
        png_longjmp(png, 1);
    }

    static void supply(png_structp png, png_bytep target, std::size_t count) {
        std::string_view& unread = static_cast<PngReader*>(png_get_io_ptr(png))->unread_;
        if (unread.size() < count) {
            png_error(png, "it is cut short");
        }
        std::memcpy(target, unread.data(), count);
        unread.remove_prefix(count);
    }

    std::string_view unread_;
    std::string problem_;
    png_structp png_;
    png_infop info_;
};

} // namespace

Result<PictureHeader> png_header(std::string_view bytes) {
    PictureHeader header;
    const auto read = [&](png_structp png, png_infop info) {
        header.width = static_cast<int>(png_get_image_width(png, info));
        header.height = static_cast<int>(png_get_image_height(png, info));
        png_uint_32 size = 0;
        if (png_bytep exif = nullptr; png_get_eXIf_1(png, info, &size, &exif) != 0) {
            header.orientation = exif_orientation({reinterpret_cast<const char*>(exif), size}).value_or(1);
        }
    };
    return PngReader(bytes).after_header(read).map([&] { return header; });
}

Result<> decode_png(std::string_view bytes, Raster& raster, Progress& progress) {
    return PngReader(bytes).after_header([&](png_structp png, png_infop info) {
        const png_color_16 white{0, 255, 255, 255, 255};
        png_set_expand(png);
        png_set_scale_16(png);
        png_set_gray_to_rgb(png);
        png_set_background(png, &white, PNG_BACKGROUND_GAMMA_SCREEN, 0, 1);
        const int rows = png_set_interlace_handling(png) * raster.height();
        png_read_update_info(png, info);
        if (png_get_rowbytes(png, info) != 3ULL * raster.width()) {
            png_error(png, "its colours are of an unknown kind");
        }
        for (int row = 0; row < rows && progress.reach(static_cast<double>(row) / rows); ++row) {
            png_read_row(png, raster.row(row % raster.height()), nullptr);
        }
    });
}

} // namespace sandtable
