#include "rules/table/typed_length.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/host.hpp"

namespace sandtable::testing {
namespace {

TEST_CASE("A length can be typed in any unit, and in any usual way", "[lengths]") {
    const std::vector<std::pair<double, std::vector<std::string_view>>> rows{
        {72,
         {"72in", "72\"", "72”", "72''", "72 inches", " 6 ft", "6'", "6’", "6 feet", "6 ft.", "182,88",
          "1828.8MM", "1,828.8 mm", "1.828,8mm", "1 828,8 mm", "182.88m", "200 yd"}},
        {54, {"4'6\"", "4' 6", "4ft 6in", "4 feet and 6 inches", "4'-6\"", "4½ ft", "4,5'"}},
        {5.5, {"5 1/2\"", "5½\"", "5-1/2 in", "11/2in", "5,5 in"}},
        {1.125, {"1.125in", "1 1/8\""}}};
    for (const auto& [length, spellings] : rows) {
        for (const std::string_view text : spellings) {
            CAPTURE(text);
            CHECK(parse_length(text, Unit::cm).value_or(TypedLength()).in({Unit::cm, 100}).units() ==
                  Approx(length));
        }
    }
}

TEST_CASE("A length that could be two things, or none, is refused with the cause", "[lengths]") {
    const auto [text, cause] =
        GENERATE(table<std::string_view, std::string_view>({{"3,000m", "could be 3000 or 3"},
                                                            {"1.500 mm", "could be 1500 or 1.5"},
                                                            {"", "not a length"},
                                                            {"3 leagues", "not a length"},
                                                            {"1/0", "not a length"},
                                                            {"4'13\"", "not a length"},
                                                            {"1m8", "not a length"},
                                                            {"-3in", "more than nothing"},
                                                            {"6x4", "only one is wanted"}}));
    CHECK(mentions(reason_of(parse_length(text)), cause));
    CHECK(mentions(reason_of(parse_amount("2,500")), "could be 2500"));
    CHECK(parse_amount("22.125", 360) == 22.125);
    CHECK(parse_amount("2E+00") == 2);
}

TEST_CASE("A table's size is of the table, and a likely one", "[lengths]") {
    const auto size = [](std::string_view text) { return parse_size(text, Unit::inches, LengthOf::table); };
    CHECK(size("1,80m")->width.in({.ground_scale = 36}).units() == Approx(70.866));
    CHECK(size("1m80")->width.amount == Approx(70.866));
    CHECK(size("3 000 m")->width.unit == Unit::metres);
    CHECK(size("6'x4'")->shape_in({}) == Shape::rect(inches(72), inches(48)));
    CHECK(mentions(reason_of(size("6 x 4")), "write 6ft"));
}

TEST_CASE("An oval base is measured as an oval", "[lengths]") {
    CHECK(parse_size("2 by 4 in, oval", Unit::cm)->shape_in({}) == Shape::oval(inches(2), inches(4)));
    Host host("free");
    host.place("bike", "red", "token", {20, 20}, "'base':{'oval':[2,4]}");
    const auto gap_to = [&](std::string_view point) {
        return *host.run("measure", fmt::format("'from':'bike','to':{}", point))["distance"].number();
    };
    CHECK(gap_to("[20,10]") == Approx(8));
    CHECK(gap_to("[25,20]") == Approx(4));
    // Three inches out along the normal at (0.6, 1.6), which is on the ellipse.
    const Point out = Point(20.6, 21.6) + 3.0 * glm::normalize(Point(0.6, 0.4));
    CHECK(gap_to(fmt::format("[{},{}]", out.x, out.y)) == Approx(3).margin(0.003));
}

} // namespace
} // namespace sandtable::testing
