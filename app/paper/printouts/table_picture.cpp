#include "app/paper/printouts/table_picture.hpp"

#include "app/scene/art/terrain_painter.hpp"
#include <algorithm>
#include <future>

namespace sandtable::printouts {
namespace {

/// Pens are given in the window's pixels.
constexpr double points_a_pixel = 0.55;
constexpr double caption_size = 6.5;
/// Each is checked against all before it.
constexpr std::size_t most_captions = 3000;

Pdf::Type caption_type(const Label& label) {
    return {caption_size, true, label.colour};
}

/// The places to try for a label, the best first.
std::vector<Point> offsets_for(const Label& label, Point size, double scale) {
    if (label.kind == Label::Kind::badge || label.kind == Label::Kind::place) {
        return {{0, 0}, {0, size.y}, {0, -size.y}, {size.x, 0}, {-size.x, 0}};
    }
    const Point away = size / 2.0 + label.clearance.units() * scale + 1.0;
    return {{0, away.y},  {0, -away.y},         {away.x, 0},
            {-away.x, 0}, {0, away.y + size.y}, {0, -away.y - size.y}};
}

} // namespace

TablePicture::TablePicture(Pdf& pdf, const Map& map, Scene scene, double scale, Shade shade)
    : pdf_(pdf), map_(map), scene_(std::move(scene)), scale_(scale), shade_(shade) {
    place_labels();
}

void TablePicture::place_labels() {
    std::ranges::stable_sort(scene_.labels, {}, &Label::kind);
    for (const Label& label : std::span(scene_.labels).first(std::min(scene_.labels.size(), most_captions))) {
        const Point plate(pdf_.width_of(label.text, caption_type(label)) + 4, caption_size + 2.5);
        for (const Point offset : offsets_for(label, plate, scale_)) {
            const Point corner =
                glm::max(Point(0), glm::min(label.at * scale_ + offset - plate / 2.0, size() - plate));
            const Box box{corner, corner + plate};
            if (std::ranges::none_of(
                    captions_, [&](const Caption& other) { return other.box.overlaps(box.grown(-0.2)); })) {
                captions_.push_back({&label, box});
                break;
            }
        }
    }
}

void TablePicture::draw(const Box& shown, Point origin, double dots_per_inch) {
    shown_ = shown;
    origin_ = origin;
    draw_terrain(dots_per_inch);
    const bool is_pale = shade_ == Shade::pale;
    if (is_pale) {
        pdf_.fill(shown, colours::white.faded(0.72));
    }
    for (const Layer* layer :
         {&scene_.scenery, &scene_.zones, &scene_.bases, &scene_.pieces, &scene_.marks}) {
        for (const auto& item : *layer) {
            std::visit([this](const auto& shape) { this->draw(shape); }, item);
        }
    }
    for (const auto& [label, box] : captions_) {
        if (const Box plate{box.min + origin, box.max + origin}; plate.overlaps(shown)) {
            Pdf::Type type = caption_type(*label);
            type.colour = is_pale ? colours::ink : type.colour;
            pdf_.fill(plate, (is_pale ? colours::white : colours::ink)
                                 .faded(label->kind == Label::Kind::place ? 0.5 : 0.8));
            pdf_.write_line(plate.min + Point(2, 0.3), label->text, type);
        }
    }
}

/// In two halves at once, as this is nearly all the time that a page takes.
void TablePicture::draw_terrain(double dots_per_inch) {
    const double dots = dots_per_inch / Pdf::inch;
    const glm::ivec2 from(glm::floor((shown_.min - origin_) * dots));
    const glm::ivec2 extent = glm::max(glm::ivec2(glm::ceil((shown_.max - origin_) * dots)) - from, 2);
    const auto paint = [&](int top, int height) {
        return paint_terrain(map_, {scale_ * dots, from.x, from.y + top, extent.x, height});
    };
    auto lower = std::async(std::launch::async, paint, extent.y / 2, extent.y - extent.y / 2);
    Image image = paint(0, extent.y / 2);
    std::ranges::copy(lower.get().pixels, std::back_inserter(image.pixels));
    image.height = extent.y;
    pdf_.photograph(image, {origin_ + Point(from) / dots, origin_ + Point(from + extent) / dots});
}

Polygon TablePicture::on_paper(std::span<const Point> points) const {
    Polygon line;
    std::ranges::transform(points, std::back_inserter(line), [&](Point at) { return origin_ + at * scale_; });
    return line;
}

bool TablePicture::shows(const Box& ground) const {
    return shown_.grown(8).overlaps({origin_ + ground.min * scale_, origin_ + ground.max * scale_});
}

void TablePicture::draw_line(const Polygon& line, const Pen& pen, bool closed) {
    const double width = std::max(pen.width * points_a_pixel, pen.on_table.units() * scale_);
    if (pen.cased) {
        pdf_.stroke(line, {colours::black.faded(0.35 * pen.colour.alpha), width + 1, pen.dashed}, closed);
    }
    if (pen.colour.alpha > 0) {
        pdf_.stroke(line, {pen.colour, width, pen.dashed}, closed);
    }
}

void TablePicture::draw(const Plate& plate) {
    if (shows(plate.footprint.bounds())) {
        draw(Wash{{{outline_of(plate.footprint, Length(0.05 / scale_))}}, plate.fill, plate.edge});
    }
}

void TablePicture::draw(const Wash& wash) {
    std::vector<Polygon> rings;
    rings.reserve(wash.region.rings.size());
    for (const Polygon& ring : wash.region.rings) {
        rings.push_back(on_paper(ring));
    }
    if (wash.fill.alpha > 0) {
        pdf_.fill(rings, wash.fill);
    }
    for (const Polygon& ring : rings) {
        draw_line(ring, wash.edge, true);
    }
}

void TablePicture::draw(const Stroke& stroke) {
    if (stroke.points.size() < 2 || !shows(bounds_of(stroke.points))) {
        return;
    }
    const Polygon line = on_paper(stroke.points);
    draw_line(line, stroke.pen, false);
    if (stroke.arrow) {
        const Angle along = bearing(line[line.size() - 2], line.back());
        const auto barb = [&](double degrees) { return line.back() + heading(along + Angle(degrees)) * 6.0; };
        pdf_.fill(std::array{Polygon{line.back(), barb(155), barb(205)}}, stroke.pen.colour);
    }
}

void TablePicture::draw(const Dot& dot) {
    draw(Plate{footprint_of(dot.at).grown(Length(dot.radius * points_a_pixel / scale_)), dot.fill,
               Pen{colours::black.faded(0.6 * dot.fill.alpha), 1}});
}

void TablePicture::draw(const Sprite& sprite) {
    if (sprite.is_smoke()) {
        draw(Plate{footprint_of(sprite.at).grown(sprite.across * 0.35), sprite.tint.faded(0.6)});
    } else if (const Box ground = Box{sprite.at, sprite.at}.grown(sprite.across.units() / 2); shows(ground)) {
        Image& figure = figures_[sprite.subject];
        if (figure.pixels.empty()) {
            figure =
                paint_subject(sprite.subject,
                              static_cast<int>(std::clamp(sprite.across.units() * scale_ * 3, 32.0, 256.0)));
        }
        pdf_.stamp(figure, {origin_ + ground.min * scale_, origin_ + ground.max * scale_}, sprite.facing,
                   sprite.tint.alpha);
    }
}

} // namespace sandtable::printouts
