#include "app/paper/html/svg_labels.hpp"

#include "app/paper/html/html.hpp"
#include "app/scene/label_room.hpp"
#include "engine/data/text.hpp"

#include <glm/common.hpp>

namespace sandtable::html {
namespace {

constexpr double font_size = 13;
constexpr double height = 17;
constexpr double padding = 4;
constexpr char32_t first_wide_letter = 0x800;
constexpr std::size_t most_letters = 24;
/// More could not be read.
constexpr std::size_t most_labels = 250;

std::string abridged(const std::string& text) {
    const std::u32string letters = letters_of(text);
    return letters.size() > most_letters ? as_utf8(letters.substr(0, most_letters)) + "…" : text;
}

/// A guess, as the font is the reader's. The text is then made to fit it.
double width_of(std::string_view text) {
    double ems = 0;
    for (const char32_t letter : letters_of(text)) {
        const auto is_one_of = [&](std::u32string_view set) {
            return set.find(letter) != std::u32string_view::npos;
        };
        if (is_one_of(U" .,'Iijlftr")) {
            ems += 0.33;
        } else if (is_one_of(U"MWmw") || letter >= first_wide_letter) {
            ems += 0.9;
        } else {
            ems += letter >= 'A' && letter <= 'Z' ? 0.7 : 0.58;
        }
    }
    return ems * font_size;
}

/// A piece's status joins its name, which halves the labels in a crowd.
struct Caption {
    const Label* label = nullptr;
    const Label* status = nullptr;
};

std::vector<Caption> captions_of(std::span<const Label> labels) {
    std::vector<Caption> captions;
    for (const Label& label : labels) {
        Caption* last = captions.empty() ? nullptr : &captions.back();
        if (label.kind == Label::Kind::status && last && last->label->kind == Label::Kind::name &&
            last->label->at == label.at && !last->status) {
            last->status = &label;
        } else {
            captions.push_back({&label});
        }
    }
    std::ranges::stable_sort(captions, {}, [](const Caption& caption) { return caption.label->kind; });
    captions.resize(std::min(captions.size(), most_labels));
    return captions;
}

std::string plate_of(const Box& box, std::string_view markup, Colour colour) {
    return fmt::format(
        R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{}" rx="4" fill="{}" opacity=".74"/>)"
        R"(<text x="{:.1f}" y="{:.1f}" textLength="{:.1f}" lengthAdjust="spacingAndGlyphs" )"
        "fill=\"{}\">{}</text>\n",
        box.min.x, box.min.y, box.size().x, height, hex_of(colours::ink), box.min.x + padding, box.max.y - 4,
        box.size().x - 2 * padding, hex_of(colour), markup);
}

} // namespace

std::string svg_labels(const Scene& scene, Point size, double scale) {
    LabelRoom room(scene.occupied, scale, 1);
    std::string threads;
    std::string plates;
    for (const auto& [label, status] : captions_of(scene.labels)) {
        std::string text = abridged(label->text);
        std::string markup = escaped(text);
        if (status) {
            const std::string more = " " + abridged(status->text);
            text += more;
            markup += fmt::format(R"(<tspan fill="{}">{}</tspan>)", hex_of(status->colour), escaped(more));
        }
        const Point anchor = label->at * scale;
        const double reach = label->clearance.units() * scale + 5;
        // Every one is placed as a major label is, since none may be dropped.
        const auto box = room.find_room({Label::Kind::tag, label->at, {}, {}, Length(reach / scale)},
                                        {width_of(text) + 2 * padding, height}, {{0, 0}, size});
        if (!box) {
            continue;
        }
        room.take(*box);
        const Point end = glm::clamp(anchor, box->min, box->max);
        if (const double away = glm::length(end - anchor); away > 0) {
            const Point start = anchor + (end - anchor) * std::min(1.0, (reach - 5) / away);
            threads += fmt::format(R"(<path d="M{:.1f} {:.1f}L{:.1f} {:.1f}" stroke="{}"/>)", start.x,
                                   start.y, end.x, end.y, hex_of(label->colour));
        }
        plates += plate_of(*box, markup, label->colour);
    }
    return fmt::format(R"(<g font-size="{}">{}{}</g>)", font_size, threads, plates);
}

} // namespace sandtable::html
