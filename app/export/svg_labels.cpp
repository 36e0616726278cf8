#include "app/export/svg_labels.hpp"

#include "app/export/html.hpp"

#include <glm/common.hpp>

namespace sandtable::html {
namespace {

constexpr double font_size = 13;
constexpr double height = 17;
constexpr double padding = 4;
constexpr std::size_t most_letters = 24;
/// More could not be read, and each is checked against all before it.
constexpr std::size_t most_labels = 250;
constexpr int rings = 6;

bool starts_a_letter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
}

std::string shortened(const std::string& text) {
    std::size_t letters = 0;
    for (std::size_t index = 0; index < text.size(); ++index) {
        if (starts_a_letter(text[index]) && ++letters > most_letters) {
            return text.substr(0, index) + "…";
        }
    }
    return text;
}

/// A guess, as the font is the reader's. The text is then made to fit it.
double width_of(std::string_view text) {
    double ems = 0;
    for (const char byte : text) {
        const auto is_one_of = [&](std::string_view set) { return set.find(byte) != std::string_view::npos; };
        if (is_one_of(" .,'Iijlftr")) {
            ems += 0.33;
        } else if (is_one_of("MWmw") || static_cast<unsigned char>(byte) >= 0xE0U) {
            ems += 0.9;
        } else if (starts_a_letter(byte)) {
            ems += byte >= 'A' && byte <= 'Z' ? 0.7 : 0.58;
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

std::optional<Box> free_place(Point anchor, double reach, Point size, const Box& picture,
                              std::span<const Box> taken) {
    static constexpr std::array<Point, 8> ways{
        {{0, 1}, {0, -1}, {1, 0}, {-1, 0}, {0.9, 0.9}, {-0.9, 0.9}, {0.9, -0.9}, {-0.9, -0.9}}};
    for (int ring = 0; ring < rings; ++ring) {
        for (const Point way : ways) {
            const Point centre = anchor + way * (size / 2.0 + reach + ring * (height + 1));
            const Box box{centre - size / 2.0, centre + size / 2.0};
            if (picture.contains(box.min) && picture.contains(box.max) &&
                std::ranges::none_of(taken, [&](const Box& other) { return box.overlaps(other); })) {
                return box;
            }
        }
    }
    return std::nullopt;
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
    std::vector<Box> taken;
    taken.reserve(scene.occupied.size() + scene.labels.size());
    for (const Box& ground : scene.occupied) {
        taken.push_back(Box{ground.min * scale, ground.max * scale}.grown(2));
    }
    std::string threads;
    std::string plates;
    for (const auto& [label, status] : captions_of(scene.labels)) {
        std::string text = shortened(label->text);
        std::string markup = escaped(text);
        if (status) {
            const std::string more = " " + shortened(status->text);
            text += more;
            markup += fmt::format(R"(<tspan fill="{}">{}</tspan>)", hex_of(status->colour), escaped(more));
        }
        const Point anchor = label->at * scale;
        const double reach = label->clearance.units() * scale + 5;
        const auto box =
            free_place(anchor, reach, {width_of(text) + 2 * padding, height}, {{0, 0}, size}, taken);
        if (!box) {
            continue;
        }
        taken.push_back(*box);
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
