#include "app/web/scene_wire.hpp"

#include <cmath>

namespace sandtable::web {
namespace {

double rounded(double number) {
    return std::round(number * 1000) / 1000 + 0.0;
}

Value flat(std::span<const Point> points) {
    Value::List numbers;
    for (const Point point : points) {
        numbers.insert(numbers.end(), {rounded(point.x), rounded(point.y)});
    }
    return numbers;
}

Value with_paint(Value shape, Colour fill, const Pen& pen) {
    if (fill.alpha > 0) {
        shape.set("fill", css_of(fill));
    }
    if (pen.colour.alpha > 0) {
        shape.set("pen", Value::List{css_of(pen.colour), pen.width, pen.dashed, pen.cased,
                                     rounded(pen.on_table.units())});
    }
    return shape;
}

Value shape_of(const Plate& plate) {
    const Footprint& ground = plate.footprint;
    const Box bounds = ground.bounds();
    if (ground.core.size() == 1) {
        return with_paint(Value().set("at", flat(ground.core)).set("radius", rounded(bounds.size().x / 2)),
                          plate.fill, plate.edge);
    }
    const Polygon outline = outline_of(ground, Length(glm::length(bounds.size()) / 400 + 1e-4));
    return with_paint(Value().set("rings", Value::List{flat(outline)}), plate.fill, plate.edge);
}

Value shape_of(const Wash& wash) {
    Value::List rings;
    std::ranges::transform(wash.region.rings, std::back_inserter(rings), flat);
    return with_paint(Value().set("rings", std::move(rings)), wash.fill, wash.haze ? Pen() : wash.edge);
}

Value shape_of(const Stroke& stroke) {
    return with_paint(Value().set("line", flat(stroke.points)).set("arrow", stroke.arrow), colours::none,
                      stroke.pen);
}

Value shape_of(const Dot& dot) {
    return Value().set("at", flat({&dot.at, 1})).set("dot", dot.radius).set("fill", css_of(dot.fill));
}

} // namespace

std::string css_of(Colour colour) {
    return fmt::format("#{:06x}{:02x}", colour.rgb, colour.packed() >> 24U);
}

int SpriteBook::number_of(const Sprite& sprite) {
    const auto [entry, is_new] =
        numbers_[sprite.tint.rgb].emplace(sprite.subject, static_cast<int>(sprites_.size()));
    if (is_new) {
        sprites_.push_back({.subject = sprite.subject, .tint = {sprite.tint.rgb}});
    }
    return entry->second;
}

const Sprite* SpriteBook::find(int number) const {
    return number >= 0 && number < std::ssize(sprites_) ? &sprites_[number] : nullptr;
}

Image paint_sprite(const Sprite& sprite, int pixels_across) {
    Image image = paint_subject(sprite.subject, pixels_across);
    for (std::uint32_t& pixel : image.pixels) {
        std::uint32_t tinted = pixel & 0xFF000000U;
        for (const unsigned shift : {0U, 8U, 16U}) {
            tinted |= (pixel >> shift & 0xFFU) * (sprite.tint.rgb >> shift & 0xFFU) / 0xFFU << shift;
        }
        pixel = tinted;
    }
    return image;
}

Value on_the_wire(const SceneItem& item, SpriteBook& sprites) {
    return std::visit(
        [&]<class Kind>(const Kind& shape) {
            if constexpr (std::is_same_v<Kind, Sprite>) {
                return Value()
                    .set("sprite", sprites.number_of(shape))
                    .set("at", flat({&shape.at, 1}))
                    .set("facing", rounded(shape.facing.degrees()))
                    .set("across", rounded(shape.across.units()))
                    .set("opacity", rounded(shape.tint.alpha));
            } else {
                return shape_of(shape);
            }
        },
        item);
}

Value on_the_wire(const Label& label) {
    constexpr auto kinds = names("badge", "result", "measure", "tag", "counter", "status", "name", "place");
    return Value()
        .set("kind", kinds.at(static_cast<std::size_t>(label.kind)))
        .set("at", flat({&label.at, 1}))
        .set("text", label.text)
        .set("colour", css_of(label.colour))
        .set("clearance", rounded(label.clearance.units()));
}

} // namespace sandtable::web
