#include "engine/geometry/homography.hpp"
#include "engine/geometry/stencil.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/host.hpp"

#include <numbers>

namespace sandtable::testing {
namespace {

using std::numbers::sqrt2;

Footprint disc(double diameter, Point at) {
    return footprint_of(Shape::round(inches(diameter)), at, Angle());
}

Footprint rect(double width, double depth, Point at, double facing = 0) {
    return footprint_of(Shape::rect(inches(width), inches(depth)), at, Angle(facing));
}

TEST_CASE("The gap between two bases runs edge to edge", "[geometry]") {
    struct Row {
        std::string_view what;
        Footprint from;
        Footprint to;
        double gap;
    };
    const std::vector<Row> rows{
        {"two rounds", disc(1, {0, 0}), disc(3, {3, 4}), 3},
        {"rounds in contact", disc(4, {0, 0}), disc(6, {3, 4}), 0},
        {"a round inside a rectangle", disc(1, {1, 1}), rect(8, 8, {0, 0}), 0},
        {"a rectangle inside a rectangle", rect(1, 1, {1, 1}), rect(8, 8, {0, 0}, 10), 0},
        {"rectangles crossed with no corner inside", rect(8, 1, {0, 0}), rect(8, 1, {0, 0}, 90), 0},
        {"a round to a side", disc(1, {0, 0}), rect(2, 4, {10, 0}), 8.5},
        {"a round to a turned side", disc(1, {0, 0}), rect(2, 4, {10, 0}, 90), 7.5},
        {"a round to a corner", disc(1, {0, 0}), rect(2, 4, {4, 6}), 4.5},
        {"a round to a turned corner", disc(1, {0, 0}), rect(2, 2, {10, 0}, 45), 9.5 - sqrt2},
        {"a point to the front of a base facing north-east", footprint_of(Point(3, -3)),
         rect(2, 4, {0, 0}, 45), 3 * sqrt2 - 2},
        {"side to side", rect(2, 2, {0, 0}), rect(2, 6, {5, 1}), 3},
        {"corner to corner", rect(2, 2, {0, 0}), rect(2, 2, {5, 6}), 5},
        {"corner to side", rect(2, 2, {0, 0}, 45), rect(2, 6, {5, 1}), 4 - sqrt2}};
    for (const Row& row : rows) {
        CAPTURE(row.what);
        const Gap gap = gap_between(row.from, row.to);
        const Approx expected = Approx(row.gap).margin(1e-9);
        CHECK(gap.length.units() == expected);
        CHECK(gap_between(row.to, row.from).length.units() == expected);
        CHECK(distance(gap.span.from, gap.span.to).units() == expected);
        CHECK(touches(row.from, footprint_of(gap.span.from)));
        CHECK(touches(row.to, footprint_of(gap.span.to)));
        CHECK(touches(row.from, row.to) == (row.gap == 0));
    }
}

TEST_CASE("A base is wholly or partly under a template or clear of it", "[geometry]") {
    constexpr double millimetre = 1 / 25.4;
    // Each faces east from the origin.
    constexpr std::string_view circle = "{'round':6}";
    constexpr std::string_view box = "{'rect':[2,6]}";
    constexpr std::string_view cone = "{'cone':[8,60]}";
    constexpr std::string_view fan = "{'cone':[8,180]}";
    constexpr std::string_view line = "{'line':[12,2]}";
    // A point at [4, y] is this far outside the cone's edge for each inch of y past the edge.
    const double cosine = std::sqrt(3.0) / 2;
    const double edge = 2 / cosine;
    const std::vector<std::tuple<std::string_view, Footprint, std::string_view>> rows{
        {circle, disc(1, {2.5, 0}), "wholly"},
        {circle, disc(1, {2.5 + millimetre, 0}), "partly"},
        {circle, disc(1, {2.1, 2.8}), "partly"},
        {circle, disc(1, {3.5 + millimetre, 0}), "none"},
        {circle, rect(3.6, 4.8, {0, 0}, 17), "wholly"},
        {circle, rect(20, 20, {0, 0}), "partly"},
        {circle, rect(2, 2, {3.2, 3.2}), "none"},
        {box, rect(6, 2, {0, 0}), "wholly"},
        {box, rect(2, 6, {0, 0}), "partly"},
        {box, disc(1, {3.5, 0}), "partly"},
        {box, disc(1, {3.3, 1.4}), "partly"},
        {box, disc(1, {3.4, 1.4}), "none"},
        {box, disc(1, {0, 1.5 + millimetre}), "none"},
        {cone, disc(1, {1, 0}), "wholly"},
        {cone, disc(1, {0.9, 0}), "partly"},
        {cone, disc(1, {7.5, 0}), "wholly"},
        {cone, disc(1, {8.5, 0}), "partly"},
        {cone, disc(1, {8.5 + millimetre, 0}), "none"},
        {cone, disc(1, {-0.5, 0}), "partly"},
        {cone, disc(1, {-0.5 - millimetre, 0}), "none"},
        {cone, disc(1, {4, edge + 0.5 / cosine}), "partly"},
        {cone, disc(1, {4, -edge - (0.5 + millimetre) / cosine}), "none"},
        {cone, rect(2, 20, {9, 0}), "partly"},
        {cone, rect(40, 40, {0, 0}), "partly"},
        {fan, disc(1, {0.5, 5}), "wholly"},
        {fan, disc(1, {-0.6, 5}), "none"},
        {line, disc(2, {11, 0}), "wholly"},
        {line, disc(1, {12.5, 0}), "partly"},
        {line, disc(1, {6, 1.5}), "partly"},
        {line, disc(1, {6, 1.5 + millimetre}), "none"},
        {line, disc(1, {-0.5 - millimetre, 0}), "none"}};
    for (const auto& [shape, base, coverage] : rows) {
        CAPTURE(shape, base.centre().x, base.centre().y);
        const Stencil stencil = decode<Stencil>(json(shape)).value();
        CHECK(encode(stencil) == json(shape));
        CHECK(name_of(coverage_of(base, {stencil, {0, 0}, Angle(90)})) == coverage);
    }
}

TEST_CASE("A length reads as a whole number only if it is one", "[geometry]") {
    const std::vector<std::pair<double, std::string_view>> rows{
        {12, "12"},        {12.004, "12.01"}, {11.996, "11.99"}, {12 + 1e-9, "12"},
        {12 - 1e-9, "12"}, {12.5, "12.5"},    {12.346, "12.35"}, {0, "0"},
        {-1e-9, "0"},      {0.001, "0.01"},   {25000, "25000"}};
    for (const auto& [amount, text] : rows) {
        CHECK(figures(amount) == text);
    }
}

TEST_CASE("Rounding error never carries a length past a limit", "[geometry]") {
    const Length sum = inches(0.1) + inches(0.2);
    CHECK(within(sum, inches(0.3)));
    CHECK_FALSE(within(inches(0.3001), inches(0.3)));
    CHECK(rounded_up(sum * 10) == 3);
    CHECK(rounded_up(inches(3.0001)) == 4);
    CHECK(rounded_up(inches(0)) == 0);
}

TEST_CASE("Facings run clockwise from up", "[geometry]") {
    CHECK(encode(heading(Angle(90))) == Like("[1,0]"));
    CHECK(encode(heading(Angle(180))) == Like("[0,1]"));
    CHECK(bearing({5, 5}, {4, 4}).degrees() == Approx(315));
    CHECK(Angle(-90) == Angle(630));
    CHECK(Angle(-1e-20).degrees() < 360);
}

TEST_CASE("Perspective keeps the corners and meets at the diagonals", "[geometry]") {
    const Quad keystone{{{1, 0}, {3, 0}, {4, 3}, {0, 3}}};
    const Quad skewed{{{0, 0}, {6, -1}, {4, 4}, {-1, 6}}};
    for (const Quad& quad : {keystone, skewed, unit_square}) {
        CHECK(check_quad(quad, 0.5).has_value());
        for (std::size_t corner = 0; corner < 4; ++corner) {
            CHECK(within(distance(in_perspective(quad, unit_square[corner]), quad[corner]), Length()));
        }
    }
    CHECK(encode(in_perspective(keystone, {0.5, 0.5})) == Like("[2,1]"));
    CHECK(encode(in_perspective(keystone, {0.25, 1})) == Like("[1,3]"));
    CHECK(encode(in_perspective(skewed, {0.5, 0.5})) == Like("[2.5,2.5]"));
}

TEST_CASE("Corners that are no picture of a rectangle are refused", "[geometry]") {
    const auto fault = [](const Quad& quad) { return reason_of(check_quad(quad, 0.5)); };
    CHECK(mentions(fault({{{0, 0}, {4, 0}, {0, 4}, {4, 4}}}), "crossed"));
    CHECK(mentions(fault({{{0, 0}, {4, 0}, {1, 1}, {0, 4}}}), "pushed in"));
    CHECK(mentions(fault({{{0, 0}, {4, 0}, {2, 2}, {0, 4}}}), "pushed in"));
    CHECK(mentions(fault({{{0, 0}, {0.1, 0}, {4, 4}, {0, 4}}}), "too close"));
}

} // namespace
} // namespace sandtable::testing
