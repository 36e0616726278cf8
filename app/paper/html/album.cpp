#include "app/paper/html/album.hpp"

#include "app/paper/html/data_uri.hpp"
#include "app/paper/html/html.hpp"
#include "app/paper/html/svg_labels.hpp"
#include "app/scene/art/terrain_painter.hpp"
#include "engine/data/text.hpp"

#include <atomic>
#include <cmath>
#include <future>
#include <thread>

namespace sandtable::html {
namespace {

/// A picture's longer side, in the pixels that pens and labels are sized in.
constexpr double picture_pixels = 760;
/// The terrain is finer, for print and for sharp screens.
constexpr double terrain_pixels = 1140;
/// A square table would otherwise make much the largest file.
constexpr double most_terrain_area = 1e6;
constexpr int figure_pixels = 64;

double scale_for(const Map& map, double pixels) {
    return pixels / std::max(map.size.x, map.size.y);
}

std::string paint(std::string_view attribute, Colour colour) {
    if (colour.alpha <= 0) {
        return fmt::format(R"( {}="none")", attribute);
    }
    const std::string solid = fmt::format(R"( {}="{}")", attribute, hex_of(colour));
    return colour.alpha < 1 ? fmt::format(R"({} {}-opacity="{:.2f}")", solid, attribute, colour.alpha)
                            : solid;
}

/// The window's painter does this as it draws; a filter in the page would print as a blur.
Image tinted(Image image, std::uint32_t rgb) {
    for (std::uint32_t& pixel : image.pixels) {
        std::uint32_t result = pixel & 0xFF000000U;
        for (const unsigned shift : {16U, 8U, 0U}) {
            result |= (pixel >> shift & 0xFFU) * (rgb >> shift & 0xFFU) / 255 << shift;
        }
        pixel = result;
    }
    return image;
}

std::string id_of_terrain(std::size_t number) {
    return fmt::format("terrain-{}", number);
}

std::string terrain_image(const Map& map, std::string_view id) {
    const double fine =
        std::min(scale_for(map, terrain_pixels), std::sqrt(most_terrain_area / (map.size.x * map.size.y)));
    const auto pixels = [&](double units) {
        return std::max(1, static_cast<int>(std::lround(units * fine)));
    };
    const Image image = paint_terrain(map, {fine, 0, 0, pixels(map.size.x), pixels(map.size.y)});
    const Point size = map.size * scale_for(map, picture_pixels);
    return fmt::format(R"(<image id="{}" width="{:.1f}" height="{:.1f}" preserveAspectRatio="none" )"
                       "href=\"{}\"/>\n",
                       id, size.x, size.y, jpeg_uri(image));
}

/// On every core, as this is nearly all the time that a page takes.
std::vector<std::string> terrain_images(std::span<const Map> maps) {
    std::vector<std::string> images(maps.size());
    std::atomic<std::size_t> next = 0;
    const auto paint_the_rest = [&] {
        for (std::size_t number = next++; number < maps.size(); number = next++) {
            images[number] = terrain_image(maps[number], id_of_terrain(number));
        }
    };
    std::vector<std::future<void>> painters(
        std::min<std::size_t>(maps.size(), std::max(1U, std::thread::hardware_concurrency())));
    std::ranges::generate(painters, [&] { return std::async(std::launch::async, paint_the_rest); });
    std::ranges::for_each(painters, &std::future<void>::get);
    return images;
}

/// Turns each kind of thing in a layer into markup.
struct Writer {
    double scale = 1;
    std::function<std::string(const Sprite&)> sprite_id;

    std::string path_of(std::span<const Point> points, bool closed) const {
        std::string path;
        for (const Point point : points) {
            path +=
                fmt::format("{}{:.1f} {:.1f}", path.empty() ? 'M' : ' ', point.x * scale, point.y * scale);
        }
        return closed && !path.empty() ? path + "z" : path;
    }

    std::string drawn(std::string_view path, Colour fill, const Pen& pen) const {
        const double width = std::max(pen.width, pen.on_table.units() * scale);
        const auto line = [&](Colour inside, Colour colour, double breadth) {
            const std::string stroke = fmt::format(R"({} stroke-width="{:.1f}"{})", paint("stroke", colour),
                                                   breadth, pen.dashed ? R"( stroke-dasharray="7 5")" : "");
            return fmt::format(R"(<path d="{}"{}{}/>)", path, paint("fill", inside),
                               colour.alpha > 0 ? stroke : "");
        };
        if (!pen.cased) {
            return line(fill, pen.colour, width);
        }
        return line(fill, colours::black.faded(0.35 * pen.colour.alpha), width + 2) +
               line(colours::none, pen.colour, width);
    }

    std::string operator()(const Plate& plate) const {
        return drawn(path_of(outline_of(plate.footprint, Length(0.1 / scale)), true), plate.fill, plate.edge);
    }

    std::string operator()(const Wash& wash) const {
        std::string path;
        for (const Polygon& ring : wash.region.rings) {
            path += path_of(ring, true);
        }
        return drawn(path, wash.fill, wash.edge);
    }

    std::string operator()(const Stroke& stroke) const {
        std::string svg = drawn(path_of(stroke.points, false), colours::none, stroke.pen);
        if (stroke.arrow && stroke.points.size() >= 2) {
            const Point tip = stroke.points.back();
            const Angle along = bearing(stroke.points[stroke.points.size() - 2], tip);
            const auto barb = [&](double degrees) {
                return tip + heading(along + Angle(degrees)) * 11.0 / scale;
            };
            svg += drawn(path_of(std::array{tip, barb(155), barb(205)}, true), stroke.pen.colour, {});
        }
        return svg;
    }

    std::string operator()(const Dot& dot) const {
        return (*this)(Plate{footprint_of(dot.at).grown(Length(dot.radius / scale)), dot.fill,
                             Pen{colours::black.faded(0.6 * dot.fill.alpha), 1.5}});
    }

    std::string operator()(const Sprite& sprite) const {
        return fmt::format(
            R"svg(<use href="#{}" transform="translate({:.1f} {:.1f})rotate({:.0f})scale({:.3f})" opacity="{:.2f}"/>)svg",
            sprite_id(sprite), sprite.at.x * scale, sprite.at.y * scale, sprite.facing.degrees(),
            sprite.across.units() * scale / figure_pixels, sprite.tint.alpha);
    }
};

} // namespace

std::string Album::figure_of(const Map& map, const Scene& scene, std::string_view caption) {
    const Writer writer{scale_for(map, picture_pixels),
                        [this](const Sprite& each) { return sprite_id(each); }};
    const Point size = map.size * writer.scale;
    std::string svg = fmt::format("<use href=\"#{}\"/>\n", terrain_id(map));
    for (const Layer* layer : {&scene.scenery, &scene.zones, &scene.bases, &scene.pieces, &scene.marks}) {
        for (const auto& item : *layer) {
            svg += std::visit(writer, item) + "\n";
        }
    }
    // On paper the picture may be narrower than its box, and the inner svg keeps the scene to the table.
    return fmt::format(R"(<figure><svg viewBox="0 0 {0:.1f} {1:.1f}" role="img" aria-label="{2}">)"
                       R"(<svg width="{0:.1f}" height="{1:.1f}" fill-rule="evenodd" stroke-linejoin="round">)"
                       "{3}{4}</svg></svg><figcaption>{2}</figcaption></figure>\n",
                       size.x, size.y, escaped(caption), svg, svg_labels(scene, size, writer.scale));
}

std::string Album::definitions() const {
    // Browsers ignore gradients under display:none.
    return fmt::format(R"(<svg width="0" height="0" style="position:absolute" aria-hidden="true">)"
                       "<defs>\n{}{}</defs></svg>\n",
                       joined(terrain_images(maps_), ""), definitions_);
}

std::string Album::terrain_id(const Map& map) {
    const auto known = std::ranges::find(maps_, map);
    const auto number = static_cast<std::size_t>(known - maps_.begin());
    if (known == maps_.end()) {
        maps_.push_back(map);
    }
    return id_of_terrain(number);
}

std::string Album::sprite_id(const Sprite& sprite) {
    const auto [entry, is_new] =
        sprites_[sprite.subject].try_emplace(sprite.tint.rgb, fmt::format("sprite-{}", sprites_defined_));
    sprites_defined_ += is_new ? 1 : 0;
    const std::string& id = entry->second;
    if (is_new && !sprite.is_smoke()) {
        definitions_ +=
            fmt::format(R"(<image id="{0}" x="-{1}" y="-{1}" width="{2}" height="{2}" href="{3}"/>)"
                        "\n",
                        id, figure_pixels / 2, figure_pixels,
                        png_uri(tinted(paint_subject(sprite.subject, figure_pixels), sprite.tint.rgb)));
    } else if (is_new) {
        definitions_ +=
            fmt::format(R"(<radialGradient id="{0}-puff"><stop offset=".3" stop-color="{1}"/>)"
                        R"(<stop offset=".9" stop-color="{1}" stop-opacity="0"/></radialGradient>)"
                        "<circle id=\"{0}\" r=\"{2}\" fill=\"url(#{0}-puff)\"/>\n",
                        id, hex_of(sprite.tint), figure_pixels / 2);
    }
    return id;
}

} // namespace sandtable::html
