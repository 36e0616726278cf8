#include "app/scene/png.hpp"

#include <fmt/format.h>
#include <stb_image_write.h>

#include <stdexcept>

namespace sandtable {

std::string png_of(const Image& image) {
    std::vector<unsigned char> rgb;
    rgb.reserve(image.pixels.size() * 3);
    for (const std::uint32_t pixel : image.pixels) {
        for (const unsigned shift : {16U, 8U, 0U}) {
            rgb.push_back(static_cast<unsigned char>(pixel >> shift));
        }
    }
    std::string bytes;
    const auto append = [](void* target, void* data, int size) {
        static_cast<std::string*>(target)->append(static_cast<const char*>(data), size);
    };
    if (rgb.empty() || stbi_write_png_to_func(append, &bytes, image.width, image.height, 3, rgb.data(),
                                              image.width * 3) == 0) {
        throw std::runtime_error(
            fmt::format("a picture of {} × {} could not be made: {}", image.width, image.height,
                        rgb.empty() ? "it has no pixels" : "there is not enough memory"));
    }
    return bytes;
}

} // namespace sandtable
