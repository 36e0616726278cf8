#include "tests/support/pictures.hpp"
#include "engine/data/checksum.hpp"

#include <cstdio>
#include <fmt/core.h>
#include <lcms2.h>
#include <stb_image_write.h>
#include <webp/encode.h>
// This needs <cstdio> to come first.
#include <jpeglib.h>

namespace sandtable::testing {
namespace {

std::vector<std::uint8_t> bytes_of(const Image& image, std::initializer_list<unsigned> shifts) {
    std::vector<std::uint8_t> bytes;
    for (const std::uint32_t pixel : image.pixels) {
        for (const unsigned shift : shifts) {
            bytes.push_back(static_cast<std::uint8_t>(pixel >> shift));
        }
    }
    return bytes;
}

std::vector<std::uint8_t> rgb_bytes_of(const Image& image) {
    return bytes_of(image, {16U, 8U, 0U});
}

std::vector<std::uint8_t> rgba_bytes_of(const Image& image) {
    return bytes_of(image, {16U, 8U, 0U, 24U});
}

void append_bytes(void* target, void* data, int size) {
    static_cast<std::string*>(target)->append(static_cast<const char*>(data), size);
}

std::string exif_of(int orientation) {
    using namespace std::string_literals;
    return "MM\0\x2A\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"s + static_cast<char>(orientation) +
           std::string(6, '\0');
}

std::string big_endian(std::size_t number) {
    return {static_cast<char>(number >> 24U), static_cast<char>(number >> 16U),
            static_cast<char>(number >> 8U), static_cast<char>(number)};
}

} // namespace

Image quartered(int width, int height) {
    Image image{width, height};
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const bool left = x < width / 2;
            const std::uint32_t upper = left ? red_pixel : green_pixel;
            const std::uint32_t lower = left ? white_pixel : blue_pixel;
            image.pixels.push_back(y < height / 2 ? upper : lower);
        }
    }
    return image;
}

char colour_at(const Image& image, int x, int y) {
    switch (image.pixels.at(y * image.width + x) & 0x808080U) {
    case 0x800000: return 'r';
    case 0x008000: return 'g';
    case 0x000080: return 'b';
    case 0x808080: return 'w';
    default: return '?';
    }
}

std::string quarters_of(const Image& image) {
    const int x = image.width / 4;
    const int y = image.height / 4;
    return {colour_at(image, x, y), colour_at(image, 3 * x, y), colour_at(image, 3 * x, 3 * y),
            colour_at(image, x, 3 * y)};
}

std::string jpeg_of(const Image& image, int exif_orientation) {
    std::string bytes;
    stbi_write_jpg_to_func(append_bytes, &bytes, image.width, image.height, 3, rgb_bytes_of(image).data(),
                           95);
    return bytes.insert(2, std::string("\xFF\xE1\0\x22"
                                       "Exif\0\0",
                                       10) +
                               exif_of(exif_orientation));
}

std::string turned_png_of(const Image& image, int exif_orientation) {
    const std::string chunk = "eXIf" + exif_of(exif_orientation);
    constexpr std::size_t after_header = 33;
    return translucent_png_of(image).insert(after_header, big_endian(chunk.size() - 4) + chunk +
                                                              big_endian(checksum_of(chunk)));
}

std::string turned_webp_of(const Image& image, int exif_orientation) {
    const auto little = [](std::size_t number, std::size_t bytes = 4) {
        const std::string big = big_endian(number);
        return std::string(big.rbegin(), big.rend()).substr(0, bytes);
    };
    const std::string exif = exif_of(exif_orientation);
    constexpr std::size_t has_exif = 8;
    const std::string body = "WEBPVP8X" + little(10) + little(has_exif) + little(image.width - 1, 3) +
                             little(image.height - 1, 3) + webp_of(image).substr(12) + "EXIF" +
                             little(exif.size()) + exif;
    return "RIFF" + little(body.size()) + body;
}

std::string with_grey_profile(std::string jpeg) {
    cmsHPROFILE profile = cmsCreateProfilePlaceholder(nullptr);
    cmsSetDeviceClass(profile, cmsSigOutputClass);
    cmsSetColorSpace(profile, cmsSigCmykData);
    cmsSetPCS(profile, cmsSigLabData);
    cmsSetProfileVersion(profile, 2.1);
    std::vector<cmsUInt16Number> corners;
    for (int corner = 0; corner < 16; ++corner) {
        corners.insert(corners.end(),
                       {static_cast<cmsUInt16Number>(corner == 0 ? 0xFF00 : 0x8000), 0x8000, 0x8000});
    }
    cmsPipeline* table = cmsPipelineAlloc(nullptr, 4, 3);
    cmsPipelineInsertStage(table, cmsAT_END, cmsStageAllocCLut16bit(nullptr, 2, 4, 3, corners.data()));
    cmsWriteTag(profile, cmsSigAToB0Tag, table);
    std::string bytes(4096, '\0');
    auto size = static_cast<cmsUInt32Number>(bytes.size());
    cmsSaveProfileToMem(profile, bytes.data(), &size);
    cmsPipelineFree(table);
    cmsCloseProfile(profile);
    const std::string marker = std::string("ICC_PROFILE\0\1\1", 14) + bytes.substr(0, size);
    return jpeg.insert(2, "\xFF\xE2" + big_endian(marker.size() + 2).substr(2) + marker);
}

std::string webp_of(const Image& image) {
    std::uint8_t* encoded = nullptr;
    const std::size_t size = WebPEncodeLosslessRGB(rgb_bytes_of(image).data(), image.width, image.height,
                                                   3 * image.width, &encoded);
    std::string bytes(encoded, encoded + size);
    WebPFree(encoded);
    return bytes;
}

std::string cmyk_jpeg_of(const Image& image, Inks inks) {
    std::vector<std::uint8_t> samples = rgba_bytes_of(image);
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const int light = index % 4 == 3 ? 128 : samples[index];
        samples[index] = static_cast<std::uint8_t>(inks == Inks::plain ? 255 - light : light);
    }
    jpeg_compress_struct jpeg{};
    jpeg_error_mgr errors{};
    jpeg.err = jpeg_std_error(&errors);
    jpeg_create_compress(&jpeg);
    std::vector<unsigned char> room(samples.size() + 4096);
    unsigned char* encoded = room.data();
    unsigned long size = static_cast<unsigned>(room.size());
    jpeg_mem_dest(&jpeg, &encoded, &size);
    jpeg.image_width = image.width;
    jpeg.image_height = image.height;
    jpeg.input_components = 4;
    jpeg.in_color_space = JCS_CMYK;
    jpeg_set_defaults(&jpeg);
    jpeg_set_colorspace(&jpeg, inks == Inks::adobe_ycck ? JCS_YCCK : JCS_CMYK);
    jpeg.write_Adobe_marker = inks == Inks::plain ? FALSE : TRUE;
    jpeg_start_compress(&jpeg, TRUE);
    for (std::size_t start = 0; start < samples.size(); start += 4ULL * image.width) {
        JSAMPROW row = &samples[start];
        jpeg_write_scanlines(&jpeg, &row, 1);
    }
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    return {encoded, encoded + size};
}

std::string translucent_png_of(const Image& image) {
    std::string bytes;
    stbi_write_png_to_func(append_bytes, &bytes, image.width, image.height, 4, rgba_bytes_of(image).data(),
                           0);
    return bytes;
}

std::string translucent_webp_of(const Image& image) {
    std::uint8_t* encoded = nullptr;
    const std::size_t size = WebPEncodeLosslessRGBA(rgba_bytes_of(image).data(), image.width, image.height,
                                                    4 * image.width, &encoded);
    std::string bytes(encoded, encoded + size);
    WebPFree(encoded);
    return bytes;
}

std::string cropped_vtt(std::string_view image) {
    return fmt::format(R"({{"format":0.3,"image":"{}",{}}})", image, R"(
"resolution":{"map_origin":{"x":2,"y":1},"map_size":{"x":10,"y":10},"pixels_per_grid":256},
"line_of_sight":[[{"x":7,"y":-90},{"x":7,"y":2.5},{"x":7,"y":2.5}],[{"x":7,"y":3.5},{"x":7,"y":8}],[],
                 [{"x":70,"y":0},{"x":80,"y":0}]],
"objects_line_of_sight":[[{"x":9,"y":5},{"x":11,"y":5},{"x":11,"y":7},{"x":9,"y":7}]],
"portals":[{"position":{"x":0,"y":0},"bounds":[{"x":7,"y":2.5},{"x":7,"y":3.5}]},
           {"bounds":[{"x":7,"y":8},{"x":7,"y":9}],"closed":false}])");
}

} // namespace sandtable::testing
