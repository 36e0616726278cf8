#include "app/render/png.hpp"

#include <stb_image_write.h>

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
    stbi_write_png_to_func(append, &bytes, image.width, image.height, 3, rgb.data(), image.width * 3);
    return bytes;
}

} // namespace sandtable
