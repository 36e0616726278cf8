#include "app/scene/mark_art.hpp"

#include "app/scene/piece_art.hpp"
#include "app/scene/table_scene.hpp"

namespace sandtable {

std::string length_text(Length length, std::optional<Length> allowance, Units units) {
    if (!allowance) {
        return units.text(length);
    }
    return fmt::format("{}{} {}", units.text(length), within(length, *allowance) ? " of" : ", over",
                       units.text(*allowance));
}

Label length_label(Point at, Length length, std::optional<Length> allowance, Units units) {
    return {.kind = Label::Kind::result,
            .at = at,
            .text = length_text(length, allowance, units),
            .colour = within(length, allowance.value_or(length)) ? colours::white : colours::bad,
            .clearance = inches(1)};
}

void add_ruler(Scene& scene, const Measurement& found, std::optional<Length> allowance, Units units,
               Colour colour) {
    for (const Gap& leg : found.legs) {
        scene.marks.emplace_back(Stroke{{leg.span.from, leg.span.to}, marking(colour)});
        scene.marks.emplace_back(Dot{leg.span.from, colour, 3});
        scene.marks.emplace_back(Dot{leg.span.to, colour, 3});
        if (found.legs.size() > 1) {
            scene.labels.push_back({Label::Kind::tag, leg.span.at(0.5), units.text(leg.length), colour});
        }
    }
    const bool straight = found.legs.size() == 1;
    Label total = length_label(found.legs.back().span.at(straight ? 0.5 : 1), found.length, allowance, units);
    total.clearance = inches(0.4);
    if (straight && found.sighting.sight != Sight::clear) {
        total.text += ", " + to_text(found.sighting);
        scene.marks.emplace_back(Dot{found.sighting.at, colour_of(found.sighting.sight), 5});
    }
    scene.labels.push_back(std::move(total));
}

void add_ring(Scene& scene, const Ring& ring, std::span<const Piece* const> unit, Units units) {
    const Piece& piece = **std::ranges::max_element(
        unit, {}, [&](const Piece* each) { return glm::dot(each->at, heading(unit.front()->facing)); });
    const Colour colour = colours::pale(piece.side);
    std::vector<Polygon> grounds;
    for (const Piece* figure : unit) {
        std::ranges::move(ground_within(ring, *figure).rings, std::back_inserter(grounds));
    }
    scene.zones.emplace_back(Wash{grounds.size() == 1 ? Region{grounds} : united(grounds), colour.faded(0.18),
                                  marking(colour, 2.5)});
    const Point front = on_piece(piece, {0, -(piece.base.depth / 2 + ring.range).units()});
    scene.labels.push_back({.at = front, .text = units.text(ring.range), .colour = colour});
}

void add_template(Scene& scene, const View& view, const Template& laid) {
    add_acetate(scene.marks, footprint_of(laid.laid()), colours::acetate);
    int number = 0;
    for (const Touch& touch : touched_by(view, laid).value_or(std::vector<Touch>())) {
        if (touch.is_target) {
            const Piece& piece = *view.find(touch.id);
            const bool wholly = touch.coverage == Coverage::wholly;
            add_halo(scene.marks, piece, wholly ? marking(colours::bad) : dashes(colours::wary));
            scene.labels.push_back({Label::Kind::tag, piece.at,
                                    fmt::format("{}{}", ++number, wholly ? "" : " part"),
                                    wholly ? colours::bad : colours::wary, reach_of(piece)});
        }
    }
}

void add_marks(Scene& scene, const View& view, Units units) {
    const std::size_t first_label = scene.labels.size();
    for (const Mark& mark : view.table().marks) {
        if (const auto found = measure(view, mark.ruler.value_or(Ruler()))) {
            add_ruler(scene, *found, std::nullopt, units, colours::brass);
        }
        if (const Piece* piece = mark.ring ? view.find(mark.ring->id) : nullptr) {
            add_ring(scene, *mark.ring, view.unit_of(*piece), units);
        }
        if (mark.laid) {
            add_template(scene, view, *mark.laid);
        }
    }
    // What was pinned earlier gives way to the action in hand.
    for (Label& label : std::span(scene.labels).subspan(first_label)) {
        label.kind = Label::Kind::tag;
    }
}

} // namespace sandtable
