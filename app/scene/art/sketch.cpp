#include "app/scene/art/sketch.hpp"

#include "app/scene/art/luck.hpp"
#include "engine/geometry/polygon.hpp"

#include <cstring>

namespace sandtable::art {
namespace {

constexpr Colour ink = rgb(0x17140f);
constexpr double ink_width = 0.016;

/// From 0 at the edge of a rounded shape to 1 on its top.
Colour lit(Colour colour, double height) {
    return colour * (0.7 + 0.42 * height);
}

/// The greatest opacity about a pixel, which grows the figure by `radius`.
double spread(const Image& image, int x, int y, double radius) {
    const int reach = static_cast<int>(std::ceil(radius));
    double most = 0;
    for (int row = std::max(0, y - reach); row <= std::min(image.height - 1, y + reach); ++row) {
        for (int column = std::max(0, x - reach); column <= std::min(image.width - 1, x + reach); ++column) {
            if (const std::uint32_t alpha = image.pixels[row * image.width + column] >> 24U; alpha != 0) {
                const double near = saturate(radius + 1 - glm::length(Point(column - x, row - y)));
                most = std::max(most, near * alpha / 255);
            }
        }
    }
    return most;
}

/// Lays a premultiplied pixel over ink, and divides its alpha out.
std::uint32_t over_ink(std::uint32_t pixel, double ink_alpha) {
    const double own = (pixel >> 24U) / 255.0;
    const double alpha = own + ink_alpha * (1 - own);
    if (alpha == 0) {
        return 0;
    }
    const Colour colour = (rgb(pixel) + ink * (alpha - own)) / alpha;
    std::uint32_t packed = 0;
    for (const double level : {alpha, colour.x, colour.y, colour.z}) {
        packed = packed << 8U | static_cast<std::uint32_t>(std::lround(saturate(level) * 255));
    }
    return packed;
}

} // namespace

Sketch::Sketch(int pixels_across)
    : side_(pixels_across),
      surface_(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, side_, side_), cairo_surface_destroy),
      cairo_(cairo_create(surface_.get()), cairo_destroy) {
    cairo_set_line_cap(cairo_.get(), CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cairo_.get(), CAIRO_LINE_JOIN_ROUND);
    place({0, 0}, 0);
}

void Sketch::place(Point origin, double degrees, double size) {
    cairo_t* cairo = cairo_.get();
    cairo_identity_matrix(cairo);
    cairo_scale(cairo, side_ / 2.0, side_ / 2.0);
    cairo_translate(cairo, 1 + origin.x, 1 + origin.y);
    cairo_rotate(cairo, Angle(degrees).radians());
    cairo_scale(cairo, size, size);
}

void Sketch::trace(std::initializer_list<Point> points) {
    cairo_new_path(cairo_.get());
    for (const Point point : points) {
        cairo_line_to(cairo_.get(), point.x, point.y);
    }
}

void Sketch::stroke(double width, Colour colour, double opacity) {
    cairo_set_source_rgba(cairo_.get(), colour.x, colour.y, colour.z, opacity);
    cairo_set_line_width(cairo_.get(), width);
    cairo_stroke_preserve(cairo_.get());
}

void Sketch::limb(std::initializer_list<Point> points, double width, Colour colour) {
    constexpr int bands = 8;
    trace(points);
    stroke(width + ink_width, ink, 0.75);
    for (int band = 0; band < bands; ++band) {
        const double part = 1 - 1.0 * band / bands;
        stroke(width * part, lit(colour, std::sqrt(1 - part * part)));
    }
}

void Sketch::fill_rounded(Point centre, Point radii, Colour colour) {
    cairo_t* cairo = cairo_.get();
    stroke(ink_width * 3.5, ink, 0.16);
    stroke(ink_width, ink, 0.75);
    cairo_pattern_t* shading = cairo_pattern_create_radial(0, 0, 0, 0, 0, 1);
    for (const double out : {0.0, 0.4, 0.65, 0.85, 1.0}) {
        const Colour shade = lit(colour, 1.08 - 0.9 * out * out);
        cairo_pattern_add_color_stop_rgb(shading, out, shade.x, shade.y, shade.z);
    }
    cairo_save(cairo);
    cairo_translate(cairo, centre.x, centre.y);
    cairo_scale(cairo, radii.x, radii.y);
    cairo_set_source(cairo, shading);
    cairo_fill(cairo);
    cairo_restore(cairo);
    cairo_pattern_destroy(shading);
}

void Sketch::dome(Point centre, Point radii, Colour colour) {
    cairo_t* cairo = cairo_.get();
    cairo_new_path(cairo);
    cairo_save(cairo);
    cairo_translate(cairo, centre.x, centre.y);
    cairo_scale(cairo, radii.x, radii.y);
    cairo_arc(cairo, 0, 0, 1, 0, full_turn);
    cairo_restore(cairo);
    fill_rounded(centre, radii, colour);
}

void Sketch::pad(std::initializer_list<Point> corners, Colour colour) {
    const std::span<const Point> points(corners);
    Point start = (points.back() + points.front()) / 2.0;
    trace({start});
    for (std::size_t index = 0; index < points.size(); ++index) {
        const Point corner = points[index];
        const Point end = (corner + points[(index + 1) % points.size()]) / 2.0;
        const Point first = glm::mix(start, corner, 0.9);
        const Point second = glm::mix(end, corner, 0.9);
        cairo_curve_to(cairo_.get(), first.x, first.y, second.x, second.y, end.x, end.y);
        start = end;
    }
    const Box bounds = bounds_of(points);
    fill_rounded(bounds.centre(), bounds.size() * 0.6, colour);
}

void Sketch::plate(std::initializer_list<Point> corners, Colour colour) {
    trace(corners);
    cairo_close_path(cairo_.get());
    const Box bounds = bounds_of(std::span<const Point>(corners));
    fill_rounded(bounds.centre(), glm::max(bounds.size(), Point(0.01)) * 1.1, colour);
}

void Sketch::mark(std::initializer_list<Point> points, double width, Colour colour) {
    trace(points);
    stroke(width, colour);
}

Image Sketch::finish() const {
    cairo_surface_flush(surface_.get());
    if (cairo_surface_status(surface_.get()) == CAIRO_STATUS_NO_MEMORY) {
        throw std::bad_alloc();
    }
    Image drawn{side_, side_, std::vector<std::uint32_t>(static_cast<std::size_t>(side_) * side_)};
    // Rows of four-byte pixels need no padding.
    if (const unsigned char* data = cairo_image_surface_get_data(surface_.get())) {
        std::memcpy(drawn.pixels.data(), data, drawn.pixels.size() * sizeof(std::uint32_t));
    }
    Image image = drawn;
    const double radius = std::clamp(side_ / 150.0, 0.6, 4.0);
    for (int y = 0; y < side_; ++y) {
        for (int x = 0; x < side_; ++x) {
            if (std::uint32_t& pixel = image.pixels[y * side_ + x]; pixel >> 24U != 255) {
                pixel = over_ink(pixel, spread(drawn, x, y, radius));
            }
        }
    }
    return image;
}

} // namespace sandtable::art
