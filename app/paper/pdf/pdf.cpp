#include "app/paper/pdf/pdf.hpp"

#include "app/paper/pdf/printable.hpp"
#include "engine/data/text.hpp"

#include <algorithm>
#include <cairo-ft.h>
#include <cairo-pdf.h>
#include <stb_image_write.h>

namespace sandtable {
namespace {

using Surface = std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)>;
using Face = std::unique_ptr<cairo_font_face_t, decltype(&cairo_font_face_destroy)>;

constexpr int jpeg_quality = 85;

cairo_status_t append_to(void* file, const unsigned char* bytes, unsigned count) {
    static_cast<std::string*>(file)->append(reinterpret_cast<const char*>(bytes), count);
    return CAIRO_STATUS_SUCCESS;
}

/// Cairo may keep a face in its cache after the document is done, so it is Cairo that frees ours. Null if
/// the font cannot be read.
cairo_font_face_t* face_from(std::string_view font) {
    FT_Library library = nullptr;
    FT_Face face = nullptr;
    if (FT_Init_FreeType(&library) != 0 ||
        FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(font.data()),
                           static_cast<FT_Long>(font.size()), 0, &face) != 0) {
        FT_Done_FreeType(library);
        return nullptr;
    }
    static const cairo_user_data_key_t key{};
    cairo_font_face_t* made = cairo_ft_font_face_create_for_ft_face(face, 0);
    const auto release = [](void* owned) { FT_Done_FreeType(static_cast<FT_Library>(owned)); };
    if (cairo_font_face_set_user_data(made, &key, library, release) != CAIRO_STATUS_SUCCESS) {
        cairo_font_face_destroy(made);
        release(library);
        return nullptr;
    }
    return made;
}

double channel_of(std::uint32_t pixel, unsigned shift) {
    return (pixel >> shift & 0xFFU) / 255.0;
}

void dip(cairo_t* pen, Colour colour) {
    cairo_set_source_rgba(pen, channel_of(colour.rgb, 16), channel_of(colour.rgb, 8),
                          channel_of(colour.rgb, 0), colour.alpha);
}

void trace(cairo_t* pen, std::span<const Point> points, bool closed) {
    cairo_new_sub_path(pen);
    for (const Point point : points) {
        cairo_line_to(pen, point.x, point.y);
    }
    if (closed) {
        cairo_close_path(pen);
    }
}

/// Cairo wants alpha multiplied in.
std::uint32_t premultiplied(std::uint32_t pixel) {
    std::uint32_t result = pixel & 0xFF000000U;
    for (const unsigned shift : {16U, 8U, 0U}) {
        result |= (pixel >> shift & 0xFFU) * (pixel >> 24U) / 255 << shift;
    }
    return result;
}

Surface surface_of(const Image& image, cairo_format_t format) {
    Surface surface(cairo_image_surface_create(format, image.width, image.height), cairo_surface_destroy);
    if (unsigned char* data = cairo_image_surface_get_data(surface.get())) {
        std::ranges::transform(image.pixels, reinterpret_cast<std::uint32_t*>(data), premultiplied);
        cairo_surface_mark_dirty(surface.get());
    }
    return surface;
}

/// Where that cannot be done, Cairo packs the pixels itself.
void attach_jpeg(cairo_surface_t* surface, const Image& image) {
    std::vector<unsigned char> rgb;
    rgb.reserve(image.pixels.size() * 3);
    for (const std::uint32_t pixel : image.pixels) {
        for (const unsigned shift : {16U, 8U, 0U}) {
            rgb.push_back(static_cast<unsigned char>(pixel >> shift));
        }
    }
    const auto append = [](void* file, void* bytes, int count) {
        append_to(file, static_cast<unsigned char*>(bytes), static_cast<unsigned>(count));
    };
    const auto release = [](void* owned) { delete static_cast<std::string*>(owned); };
    auto* jpeg = new std::string;
    if (stbi_write_jpg_to_func(append, jpeg, image.width, image.height, 3, rgb.data(), jpeg_quality) == 0 ||
        cairo_surface_set_mime_data(
            surface, CAIRO_MIME_TYPE_JPEG, reinterpret_cast<const unsigned char*>(jpeg->data()),
            static_cast<unsigned long>(jpeg->size()), release, jpeg) != CAIRO_STATUS_SUCCESS) {
        release(jpeg);
    }
}

void lay(cairo_t* pen, cairo_surface_t* surface, const Box& box, Angle facing, double opacity) {
    if (cairo_surface_status(surface) != CAIRO_STATUS_SUCCESS) {
        // The pen takes on the picture's error, for `finish` to find.
        cairo_set_source_surface(pen, surface, 0, 0);
        return;
    }
    const Point pixels(cairo_image_surface_get_width(surface), cairo_image_surface_get_height(surface));
    // There is nothing to see, and a scale of nothing would stop Cairo for good.
    if (box.size().x * box.size().y * pixels.x * pixels.y == 0) {
        return;
    }
    cairo_save(pen);
    cairo_translate(pen, box.centre().x, box.centre().y);
    cairo_rotate(pen, facing.radians());
    cairo_scale(pen, box.size().x / pixels.x, box.size().y / pixels.y);
    cairo_set_source_surface(pen, surface, -pixels.x / 2, -pixels.y / 2);
    cairo_paint_with_alpha(pen, opacity);
    cairo_restore(pen);
}

} // namespace

Polygon corners_of(const Box& box) {
    return {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
}

struct Pdf::Parts {
    std::string file;
    bool has_fonts = false;
    Face regular{nullptr, cairo_font_face_destroy};
    Face strong{nullptr, cairo_font_face_destroy};
    Surface surface{nullptr, cairo_surface_destroy};
    std::unique_ptr<cairo_t, decltype(&cairo_destroy)> pen{nullptr, cairo_destroy};

    cairo_t* pen_for(const Type& type) const {
        cairo_set_font_face(pen.get(), type.strong && strong ? strong.get() : regular.get());
        cairo_set_font_size(pen.get(), type.size);
        return pen.get();
    }
};

Pdf::Pdf(Point page, std::string_view font, std::string_view strong_font)
    : parts_(std::make_unique<Parts>()) {
    parts_->regular.reset(face_from(font));
    parts_->strong.reset(strong_font.empty() ? nullptr : face_from(strong_font));
    parts_->has_fonts = parts_->regular && (parts_->strong || strong_font.empty());
    parts_->surface.reset(cairo_pdf_surface_create_for_stream(append_to, &parts_->file, page.x, page.y));
    parts_->pen.reset(cairo_create(parts_->surface.get()));
    cairo_set_fill_rule(parts_->pen.get(), CAIRO_FILL_RULE_EVEN_ODD);
    cairo_set_line_join(parts_->pen.get(), CAIRO_LINE_JOIN_ROUND);
}

Pdf::~Pdf() = default;

double Pdf::write(const Box& box, std::string_view words, double size) {
    double top = box.min.y;
    for (const std::string& line : lines_of(words, {size}, box.size().x)) {
        write_line({box.min.x, top}, line, {size});
        top += size * line_spacing;
    }
    return top;
}

void Pdf::write_line(Point at, std::string_view words, const Type& type, double align) {
    cairo_t* pen = parts_->pen_for(type);
    dip(pen, type.colour);
    cairo_move_to(pen, at.x - (align > 0 ? align * width_of(words, type) : 0), at.y + type.size);
    cairo_show_text(pen, printable(words).c_str());
    cairo_new_path(pen);
}

double Pdf::width_of(std::string_view words, const Type& type) {
    cairo_text_extents_t extents{};
    cairo_text_extents(parts_->pen_for(type), printable(words).c_str(), &extents);
    return extents.x_advance;
}

std::vector<std::string> Pdf::lines_of(std::string_view words, const Type& type, double width) {
    std::vector<std::string> lines;
    for (const std::string_view paragraph : split(words, "\n")) {
        lines.emplace_back();
        for (const std::string_view word : split(paragraph, " \t\r")) {
            if (!lines.back().empty() && width_of(fmt::format("{} {}", lines.back(), word), type) > width) {
                lines.emplace_back();
            }
            lines.back() += lines.back().empty() ? "" : " ";
            const bool is_too_wide = width_of(word, type) > width;
            for (const char32_t letter : letters_of(word)) {
                if (is_too_wide && width_of(lines.back(), type) > width - type.size) {
                    lines.emplace_back();
                }
                lines.back() += as_utf8({&letter, 1});
            }
        }
    }
    return lines;
}

void Pdf::rule(const Segment& line) {
    stroke(std::array{line.from, line.to}, {});
}

void Pdf::frame(const Box& box) {
    stroke(corners_of(box), {}, true);
}

void Pdf::stroke(std::span<const Point> points, const Line& line, bool closed) {
    cairo_t* pen = parts_->pen.get();
    constexpr std::array dash{4.0, 3.0};
    cairo_set_dash(pen, dash.data(), line.dashed ? 2 : 0, 0);
    cairo_set_line_width(pen, line.width);
    dip(pen, line.colour);
    trace(pen, points, closed);
    cairo_stroke(pen);
}

void Pdf::fill(std::span<const Polygon> rings, Colour colour) {
    dip(parts_->pen.get(), colour);
    for (const Polygon& ring : rings) {
        trace(parts_->pen.get(), ring, true);
    }
    cairo_fill(parts_->pen.get());
}

void Pdf::fill(const Box& box, Colour colour) {
    fill(std::array{corners_of(box)}, colour);
}

void Pdf::photograph(const Image& image, const Box& box) {
    const Surface surface = surface_of(image, CAIRO_FORMAT_RGB24);
    attach_jpeg(surface.get(), image);
    lay(parts_->pen.get(), surface.get(), box, {}, 1);
}

void Pdf::stamp(const Image& image, const Box& box, Angle facing, double opacity) {
    lay(parts_->pen.get(), surface_of(image, CAIRO_FORMAT_ARGB32).get(), box, facing, opacity);
}

void Pdf::clip(const Box& box) {
    trace(parts_->pen.get(), corners_of(box), true);
    cairo_clip(parts_->pen.get());
}

void Pdf::unclip() {
    cairo_reset_clip(parts_->pen.get());
}

void Pdf::resize_page(Point size) {
    cairo_pdf_surface_set_size(parts_->surface.get(), size.x, size.y);
}

void Pdf::turn_page() {
    cairo_show_page(parts_->pen.get());
}

Result<std::string> Pdf::finish() {
    cairo_surface_finish(parts_->surface.get());
    if (!parts_->has_fonts) {
        return refuse("the PDF could not be made: the font for printing cannot be read");
    }
    // Cairo keeps the first error, and draws nothing after it.
    for (const cairo_status_t status :
         {cairo_status(parts_->pen.get()), cairo_surface_status(parts_->surface.get())}) {
        if (status != CAIRO_STATUS_SUCCESS) {
            return refuse("the PDF could not be made: {}", cairo_status_to_string(status));
        }
    }
    return std::move(parts_->file);
}

} // namespace sandtable
