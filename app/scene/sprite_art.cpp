#include "app/scene/sprite_art.hpp"

#include "app/scene/png.hpp"
#include "engine/picture/pyramid.hpp"

#include <cmath>

namespace sandtable {
namespace {

constexpr double portrait_pixels = 256;

/// A soft ball with a billowing edge, shaded from the top left.
Image paint_puff(int pixels) {
    Image puff{pixels, pixels};
    for (int y = 0; y < pixels; ++y) {
        for (int x = 0; x < pixels; ++x) {
            const Point offset = (Point(x, y) + 0.5) / (pixels / 2.0) - 1.0;
            const double angle = std::atan2(offset.y, offset.x);
            const double edge = 0.88 + 0.06 * std::sin(5 * angle) + 0.05 * std::sin(8 * angle + 1);
            const double depth = std::clamp((edge - glm::length(offset)) / 0.6, 0.0, 1.0);
            const auto alpha = static_cast<std::uint32_t>(255 * depth * depth * (3 - 2 * depth));
            const auto grey =
                static_cast<std::uint32_t>(std::clamp(228 - 38 * (offset.x + offset.y), 0.0, 255.0));
            puff.pixels.push_back(alpha << 24U | grey * 0x010101U);
        }
    }
    return puff;
}

/// Not through the cache of recent pictures, from which it would drive a map's.
Result<Pyramid> decoded(const PictureFile& file) {
    Progress progress;
    return decode_picture(file.bytes(), progress).map([&](Raster raster) {
        return Pyramid(read_picture_header(file.bytes()).value(), std::move(raster));
    });
}

/// The picture fills the base, and loses what is left over at its sides.
Image paint_likeness(const Likeness& likeness, int pixels) {
    Image image{pixels, pixels, std::vector<std::uint32_t>(static_cast<std::size_t>(pixels) * pixels)};
    const auto picture = decoded(likeness.picture);
    if (!picture) {
        return image;
    }
    const PictureHeader& header = picture->header();
    const Point base(likeness.base.width.units(), likeness.base.depth.units());
    const Point half = base / std::max(base.x, base.y) * (pixels / 2.0);
    const Point spans = header.upright_size() / (2.0 * half);
    const double span = std::min(spans.x, spans.y);
    for (int y = 0; y < pixels; ++y) {
        for (int x = 0; x < pixels; ++x) {
            const Point offset = Point(x, y) + 0.5 - pixels / 2.0;
            const Point inside = half - glm::abs(offset);
            const double depth = likeness.base.form == Shape::Form::rect
                                     ? std::min(inside.x, inside.y)
                                     : (1 - glm::length(offset / half)) * std::min(half.x, half.y);
            const auto alpha = static_cast<std::uint32_t>(255 * std::clamp(depth - 0.5, 0.0, 1.0));
            const Point place = glm::clamp(offset * span / header.upright_size() + 0.5, 0.0, 1.0);
            image.pixels[static_cast<std::size_t>(y) * pixels + x] =
                alpha << 24U | picture->colour_at(header.stored_at(place), span);
        }
    }
    return image;
}

auto rank_of(const Sprite::Subject& subject) {
    const auto* figure = std::get_if<FigureLook>(&subject);
    const auto* likeness = std::get_if<Likeness>(&subject);
    const auto* model = std::get_if<ModelLook>(&subject);
    const Shape base = likeness ? likeness->base : Shape();
    return std::tuple(subject.index(), figure ? *figure : FigureLook(), model ? *model : ModelLook(),
                      reinterpret_cast<std::uintptr_t>(likeness ? likeness->picture.bytes().data() : nullptr),
                      base.form, base.width.units() / base.depth.units());
}

} // namespace

Image paint_subject(const Sprite::Subject& subject, int pixels_across) {
    if (const auto* figure = std::get_if<FigureLook>(&subject)) {
        return paint_figure(*figure, pixels_across);
    }
    if (const auto* model = std::get_if<ModelLook>(&subject)) {
        return paint_model(*model, pixels_across);
    }
    const auto* likeness = std::get_if<Likeness>(&subject);
    return likeness ? paint_likeness(*likeness, pixels_across) : paint_puff(pixels_across);
}

bool SubjectOrder::operator()(const Sprite::Subject& a, const Sprite::Subject& b) const {
    return rank_of(a) < rank_of(b);
}

Result<PictureFile> portrait_from(const PictureFile& file) {
    return decoded(file).and_then([](const Pyramid& picture) -> Result<PictureFile> {
        const PictureHeader& header = picture.header();
        if (const Result<> sound = check_whole(header.is_whole); !sound) {
            return refused(sound);
        }
        const Point whole = header.upright_size();
        const double span = std::max(1.0, std::max(whole.x, whole.y) / portrait_pixels);
        const Point size = glm::max(glm::round(whole / span), Point(1));
        Image small{static_cast<int>(size.x), static_cast<int>(size.y)};
        for (int y = 0; y < small.height; ++y) {
            for (int x = 0; x < small.width; ++x) {
                small.pixels.push_back(picture.colour_at(header.stored_at((Point(x, y) + 0.5) / size), span));
            }
        }
        return PictureFile(png_of(small));
    });
}

} // namespace sandtable
