#include "app/host/calibration.hpp"
#include "app/ui/render/trapezoids.hpp"
#include "engine/geometry/shape.hpp"
#include "tests/support/catch.hpp"

namespace sandtable {
namespace {

const Point full_hd(1920, 1080);

/// A projector well off to one side of a 6 × 4 table.
Calibration steep_keystone() {
    return {.display = "projector",
            .corners = {{0.2, 0.1}, {0.85, 0.02}, {0.99, 0.97}, {0.02, 0.88}},
            .real_size = Point(72, 48)};
}

bool coincide(Point a, Point b) {
    return distance(a, b) < Length(1e-6);
}

TEST_CASE("A real size does not depend on how many pixels the display has") {
    const Calibration television = with_diagonal({}, inches(55), full_hd).value();
    // A 55" screen of 16:9 is 47.94" wide.
    CHECK(Projection(television, full_hd).pixels_per_inch() == Approx(1920 / 47.937).epsilon(1e-4));
    CHECK(Projection(television, full_hd * 2.0).pixels_per_inch() == Approx(3840 / 47.937).epsilon(1e-4));
    CHECK(Projection(television, full_hd).is_plain());
}

TEST_CASE("The picture's corners fall on the calibrated ones however it is turned or mirrored") {
    Calibration calibration = steep_keystone();
    const auto falls_on = [&](Point fraction, std::size_t corner) {
        const Projection projection(calibration, full_hd);
        return coincide(projection.to_display(fraction * projection.canvas()),
                        calibration.corners[corner] * full_hd);
    };
    CHECK(falls_on({0, 0}, 0));
    CHECK(falls_on({1, 1}, 2));
    calibration.quarter_turns = 1;
    CHECK(falls_on({0, 0}, 1));
    CHECK(falls_on({1, 0}, 2));
    const Point canvas = Projection(calibration, full_hd).canvas();
    CHECK(canvas.x / canvas.y == Approx(48.0 / 72).epsilon(1e-3));
    calibration.mirrored = true;
    CHECK(falls_on({0, 0}, 2));
}

TEST_CASE("The keystone mesh is true to within half a pixel") {
    const Projection projection(steep_keystone(), full_hd);
    const Point cell = projection.canvas() / double{Projection::mesh_cells};
    Length worst;
    for (int row = 0; row < Projection::mesh_cells; ++row) {
        for (int column = 0; column < Projection::mesh_cells; ++column) {
            // An even stretch is furthest out in the middle of a triangle's edges.
            const Point corner = Point(column, row) * cell;
            const Point right = corner + Point(cell.x, 0);
            const Point below = corner + Point(0, cell.y);
            for (const Segment& edge :
                 {Segment{corner, right}, Segment{corner, below}, Segment{right, below}}) {
                const Segment drawn{projection.to_display(edge.from), projection.to_display(edge.to)};
                worst = std::max(worst, distance(drawn.at(0.5), projection.to_display(edge.at(0.5))));
            }
        }
    }
    CHECK(worst.units() > 0);
    CHECK(worst.units() < 0.5);
}

TEST_CASE("Senseless calibrations are refused with the reason") {
    const auto reason = [](const Result<Calibration>& result) { return result ? "" : result.error().reason; };
    CHECK(reason(with_corner({}, 0, {2100, 500}, full_hd)) == "the corners are crossed");
    CHECK(reason(with_corner({}, 0, {1500, 900}, full_hd)) ==
          "one corner is pushed in between its neighbours");
    CHECK(reason(with_corner({}, 0, {1920, 0}, full_hd)) == "two corners are too close together");
    CHECK(reason(with_real_size({}, {0, 48})).find("makes no sense") != std::string::npos);
    CHECK(reason(with_bar_measured({}, inches(-3), full_hd)).find("makes no sense") != std::string::npos);
}

TEST_CASE("The pieces of a region cover its area once and leave its holes") {
    const Polygon diamond = footprint_of(Shape::rect(inches(2), inches(2)), {5, 5}, Angle(30)).core;
    double area = 0;
    for (const Trapezoid& piece : trapezoids_of(region_of({{0, 0}, {10, 8}}) - Region{{diamond}})) {
        area += (piece[1].x - piece[0].x + piece[2].x - piece[3].x) / 2 * (piece[3].y - piece[0].y);
    }
    CHECK(area == Approx(80 - 4).epsilon(1e-5));
}

} // namespace
} // namespace sandtable
