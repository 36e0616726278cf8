#include "app/paper/html/data_uri.hpp"

#include <fmt/format.h>
#include <stb_image_write.h>

#include <stdexcept>

namespace sandtable::html {
namespace {

constexpr int channels = 4;
constexpr int web_jpeg_quality = 72;

std::vector<unsigned char> rgba_of(const Image& image) {
    std::vector<unsigned char> bytes;
    bytes.reserve(image.pixels.size() * channels);
    for (const std::uint32_t pixel : image.pixels) {
        for (const unsigned shift : {16U, 8U, 0U, 24U}) {
            bytes.push_back(static_cast<unsigned char>(pixel >> shift));
        }
    }
    return bytes;
}

void append(void* target, void* data, int size) {
    static_cast<std::string*>(target)->append(static_cast<const char*>(data), size);
}

[[noreturn]] void give_up_on(const Image& image) {
    throw std::runtime_error(
        fmt::format("a picture of {} × {} could not be made: {}", image.width, image.height,
                    image.pixels.empty() ? "it has no pixels" : "there is not enough memory"));
}

} // namespace

std::string jpeg_uri(const Image& image) {
    std::string file;
    if (image.pixels.empty() || stbi_write_jpg_to_func(append, &file, image.width, image.height, channels,
                                                       rgba_of(image).data(), web_jpeg_quality) == 0) {
        give_up_on(image);
    }
    return "data:image/jpeg;base64," + base64_of(file);
}

std::string png_uri(const Image& image) {
    std::string file;
    if (image.pixels.empty() || stbi_write_png_to_func(append, &file, image.width, image.height, channels,
                                                       rgba_of(image).data(), image.width * channels) == 0) {
        give_up_on(image);
    }
    return "data:image/png;base64," + base64_of(file);
}

} // namespace sandtable::html
