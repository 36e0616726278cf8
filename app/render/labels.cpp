#include "app/render/labels.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cfloat>

namespace sandtable {
namespace {

/// More could not be read, and each is checked against all before it.
constexpr std::size_t most_labels = 250;
/// Names appear once the thing named is this many pixels in radius.
constexpr double least_named_radius = 7;

struct Lettering {
    ImFont* font = nullptr;
    float size = 0;
    Point padding{};
};

Lettering lettering_of(const Easel& easel, Label::Kind kind) {
    const auto scaled = [&](ImFont* font, double size, Point padding) {
        return Lettering{font, static_cast<float>(size * easel.ui_scale), padding * easel.ui_scale};
    };
    switch (kind) {
    case Label::Kind::result: return scaled(easel.title_font, 22, {8, 2});
    case Label::Kind::measure: return scaled(easel.strong_font, 17, {6, 2});
    case Label::Kind::name: return scaled(easel.small_font, 14, {4, 0});
    default: return scaled(easel.strong_font, 14, {4, 0});
    }
}

bool is_minor(const Label& label) {
    return label.kind >= Label::Kind::status;
}

class Placer {
public:
    Placer(const Easel& easel, std::span<const Box> occupied) : easel_(easel) {
        const Box seen = easel.camera.seen();
        for (const Box& ground : occupied) {
            if (ground.overlaps(seen)) {
                pieces_.push_back({easel.camera.to_screen(ground.min), easel.camera.to_screen(ground.max)});
            }
        }
    }

    /// The nearest free place; for a major label, one that covers a piece will do if there is no other.
    std::optional<Box> place(const Label& label, Point size) {
        const Point anchor = easel_.camera.to_screen(label.at);
        if (label.kind == Label::Kind::badge || label.kind == Label::Kind::place) {
            return take(anchor, size, label.kind == Label::Kind::place);
        }
        for (const bool spare_pieces : {true, false}) {
            for (int ring = 0; ring < (is_minor(label) ? 1 : 4); ++ring) {
                if (const auto box = try_ring(label, anchor, size, ring, spare_pieces)) {
                    return box;
                }
            }
            if (label.kind == Label::Kind::name) {
                break;
            }
        }
        return std::nullopt;
    }

    bool is_full() const { return taken_.size() >= most_labels; }

private:
    std::optional<Box> try_ring(const Label& label, Point anchor, Point size, int ring, bool spare_pieces) {
        static constexpr std::array<Point, 8> ways{
            {{0, -1}, {0, 1}, {1, 0}, {-1, 0}, {1, -1}, {-1, -1}, {1, 1}, {-1, 1}}};
        const double reach =
            label.clearance.units() * easel_.camera.scale + (3 + 22 * ring) * easel_.ui_scale;
        for (const Point way : std::span(ways).first(is_minor(label) ? 4 : 8)) {
            // Names hang below, which leaves the space above for everything else.
            const Point towards = label.kind == Label::Kind::name ? -way : way;
            if (const auto box = take(anchor + towards * (size / 2.0 + reach), size, spare_pieces)) {
                return box;
            }
        }
        return std::nullopt;
    }

    std::optional<Box> take(Point centre, Point size, bool spare_pieces) {
        const Point corner = glm::round(centre - size / 2.0);
        const Box box{corner, corner + size};
        const auto overlaps = [&](const Box& other) { return box.overlaps(other); };
        const Box& viewport = easel_.camera.viewport;
        if (!viewport.contains(box.min) || !viewport.contains(box.max) ||
            std::ranges::any_of(taken_, overlaps) ||
            (spare_pieces && std::ranges::any_of(pieces_, overlaps))) {
            return std::nullopt;
        }
        return taken_.emplace_back(box);
    }

    const Easel& easel_;
    std::vector<Box> pieces_;
    std::vector<Box> taken_;
};

struct PlacedLabel {
    const Label* label = nullptr;
    Box box;
    Point text_size{};
};

void draw_leader(const Easel& easel, const PlacedLabel& placed) {
    const Label& label = *placed.label;
    const Point anchor = easel.camera.to_screen(label.at);
    const Point nearest = glm::clamp(anchor, placed.box.min, placed.box.max);
    const double clearance = label.clearance.units() * easel.camera.scale;
    if (const double away = glm::length(nearest - anchor); label.kind <= Label::Kind::tag &&
                                                           label.kind != Label::Kind::badge &&
                                                           label.clearance > Length() && away > 0) {
        // It starts well inside a large piece, as the clearance is to its farthest side.
        easel.list.AddLine(to_imgui(Segment{anchor, nearest}.at(std::min(1.0, 0.6 * clearance / away))),
                           to_imgui(nearest), label.colour.faded(0.8 * label.opacity).packed(),
                           static_cast<float>(1.5 * easel.ui_scale));
    }
}

/// Lettered on the ground with a dark edge, as on a map, so that it is not taken for a piece's name.
void draw_place_name(const Easel& easel, const PlacedLabel& placed) {
    const Label& label = *placed.label;
    const Lettering lettering = lettering_of(easel, label.kind);
    const Point corner = glm::round(placed.box.centre() - placed.text_size / 2.0);
    const auto write = [&](Point offset, Colour colour) {
        easel.list.AddText(lettering.font, lettering.size, to_imgui(corner + offset),
                           colour.faded(label.opacity).packed(), label.text.c_str());
    };
    for (int way = 0; way < 8; ++way) {
        write(glm::round(heading(Angle(45.0 * way)) * 1.2 * easel.ui_scale), colours::ink.faded(0.6));
    }
    write({}, label.colour);
}

void draw_label(const Easel& easel, const PlacedLabel& placed) {
    const Label& label = *placed.label;
    const Lettering lettering = lettering_of(easel, label.kind);
    const bool badge = label.kind == Label::Kind::badge;
    const Colour plate =
        badge ? label.colour : colours::ink.faded(label.kind >= Label::Kind::name ? 0.62 : 0.86);
    const double rounding = badge ? placed.box.size().y / 2 : 4 * easel.ui_scale;
    easel.list.AddRectFilled(to_imgui(placed.box.min), to_imgui(placed.box.max),
                             plate.faded(label.opacity).packed(), static_cast<float>(rounding));
    easel.list.AddText(
        lettering.font, lettering.size, to_imgui(placed.box.centre() - placed.text_size / 2.0 + 0.5),
        (badge ? colours::ink : label.colour).faded(label.opacity).packed(), label.text.c_str());
}

} // namespace

void paint_labels(const Easel& easel, std::span<const Label> labels, std::span<const Box> occupied) {
    const Box seen = easel.camera.seen();
    std::vector<const Label*> wanted;
    for (const Label& label : labels) {
        const bool too_small =
            label.kind >= Label::Kind::name &&
            label.clearance.units() * easel.camera.scale < least_named_radius * easel.ui_scale;
        if (seen.contains(label.at) && !too_small) {
            wanted.push_back(&label);
        }
    }
    std::ranges::stable_sort(wanted, {}, &Label::kind);

    Placer placer(easel, occupied);
    std::vector<PlacedLabel> placed;
    for (const Label* label : wanted) {
        const Lettering lettering = lettering_of(easel, label->kind);
        const Point text_size =
            from_imgui(lettering.font->CalcTextSizeA(lettering.size, FLT_MAX, 0, label->text.c_str()));
        const Point size = text_size + 2.0 * lettering.padding;
        if (const auto box = placer.place(*label, {std::max(size.x, size.y), size.y})) {
            placed.push_back({label, *box, text_size});
        }
        if (placer.is_full()) {
            break;
        }
    }
    for (const PlacedLabel& each : placed) {
        draw_leader(easel, each);
    }
    for (const PlacedLabel& each : placed) {
        (each.label->kind == Label::Kind::place ? draw_place_name : draw_label)(easel, each);
    }
}

} // namespace sandtable
