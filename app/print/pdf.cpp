#include "app/print/pdf.hpp"

#include "engine/data/text.hpp"

#include <cairo-ft.h>
#include <cairo-pdf.h>
#include <stdexcept>

namespace sandtable {
namespace {

constexpr double line_spacing = 1.35;

cairo_status_t append_to(void* file, const unsigned char* bytes, unsigned count) {
    static_cast<std::string*>(file)->append(reinterpret_cast<const char*>(bytes), count);
    return CAIRO_STATUS_SUCCESS;
}

/// Cairo may keep a face in its cache after the document is done, so it is Cairo that frees ours.
cairo_font_face_t* face_from(std::string_view font) {
    FT_Library library = nullptr;
    FT_Face face = nullptr;
    if (FT_Init_FreeType(&library) != 0 ||
        FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(font.data()),
                           static_cast<FT_Long>(font.size()), 0, &face) != 0) {
        FT_Done_FreeType(library);
        throw std::runtime_error("the font for printing cannot be read");
    }
    static const cairo_user_data_key_t key{};
    cairo_font_face_t* made = cairo_ft_font_face_create_for_ft_face(face, 0);
    cairo_font_face_set_user_data(made, &key, library,
                                  [](void* owned) { FT_Done_FreeType(static_cast<FT_Library>(owned)); });
    return made;
}

double width_of(cairo_t* pen, const std::string& words) {
    cairo_text_extents_t extents{};
    cairo_text_extents(pen, words.c_str(), &extents);
    return extents.x_advance;
}

/// A word that is wider than the line is broken between its letters.
std::vector<std::string> lines_of(cairo_t* pen, std::string_view paragraph, double width) {
    std::vector<std::string> lines(1);
    for (const std::string_view word : split(paragraph, " \t\r")) {
        if (!lines.back().empty() && width_of(pen, fmt::format("{} {}", lines.back(), word)) > width) {
            lines.emplace_back();
        }
        lines.back() += lines.back().empty() ? "" : " ";
        for (const char byte : word) {
            const bool starts_a_letter = (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
            if (starts_a_letter && width_of(pen, lines.back()) > width) {
                lines.emplace_back();
            }
            lines.back() += byte;
        }
    }
    return lines;
}

} // namespace

struct Pdf::Parts {
    std::string file;
    std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)> surface{nullptr,
                                                                               cairo_surface_destroy};
    std::unique_ptr<cairo_t, decltype(&cairo_destroy)> pen{nullptr, cairo_destroy};
};

Pdf::Pdf(Point page, std::string_view font) : parts_(std::make_unique<Parts>()) {
    parts_->surface.reset(cairo_pdf_surface_create_for_stream(append_to, &parts_->file, page.x, page.y));
    parts_->pen.reset(cairo_create(parts_->surface.get()));
    cairo_font_face_t* face = face_from(font);
    cairo_set_font_face(parts_->pen.get(), face);
    cairo_font_face_destroy(face);
    cairo_set_line_width(parts_->pen.get(), 0.7);
}

Pdf::~Pdf() = default;

double Pdf::write(const Box& box, std::string_view words, double size) {
    cairo_t* pen = parts_->pen.get();
    cairo_set_font_size(pen, size);
    double top = box.min.y;
    for (const std::string_view paragraph : split(words, "\n")) {
        for (const std::string& line : lines_of(pen, paragraph, box.size().x)) {
            cairo_move_to(pen, box.min.x, top + size);
            cairo_show_text(pen, line.c_str());
            top += size * line_spacing;
        }
    }
    return top;
}

void Pdf::rule(const Segment& line) {
    cairo_move_to(parts_->pen.get(), line.from.x, line.from.y);
    cairo_line_to(parts_->pen.get(), line.to.x, line.to.y);
    cairo_stroke(parts_->pen.get());
}

void Pdf::frame(const Box& box) {
    cairo_rectangle(parts_->pen.get(), box.min.x, box.min.y, box.size().x, box.size().y);
    cairo_stroke(parts_->pen.get());
}

void Pdf::turn_page() {
    cairo_show_page(parts_->pen.get());
}

std::string Pdf::finish() {
    cairo_surface_finish(parts_->surface.get());
    return std::move(parts_->file);
}

} // namespace sandtable
