#include "app/scene/art/backdrop.hpp"

#include "engine/picture/pyramid.hpp"
#include <glm/common.hpp>

namespace sandtable::art {

void paint_backdrop(Image& image, const Backdrop& backdrop, Point table_pixels, Point corner) {
    constexpr std::uint32_t opaque = 0xFF000000;
    constexpr std::uint32_t unreadable = 0x505050;
    Progress unwatched;
    const auto pyramid = pyramid_of(backdrop.file, unwatched);
    if (!pyramid) {
        std::ranges::fill(image.pixels, opaque | unreadable);
        return;
    }
    const auto source_of = [&](Point pixel) {
        return backdrop.as_laid((*pyramid)->header())
            .stored_at(backdrop.shows_at(glm::clamp(pixel / table_pixels, 0.0, 1.0)));
    };
    auto out = image.pixels.begin();
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const Point centre = corner + Point(x, y) + 0.5;
            // In perspective, each pixel spans a different amount of the picture.
            const Point diagonal = source_of(centre + 0.5) - source_of(centre - 0.5);
            *out++ = opaque | (*pyramid)->colour_at(source_of(centre), glm::length(diagonal) * 0.8);
        }
    }
}

} // namespace sandtable::art
