#include "app/host/library.hpp"
#include "app/paper/html/data_uri.hpp"
#include "app/paper/pdf/pdf.hpp"
#include "app/paper/pdf/printable.hpp"
#include "app/paper/printouts/job.hpp"
#include "app/scene/png.hpp"
#include "app/shell/games.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/host.hpp"

namespace sandtable {
namespace {

using namespace std::string_view_literals;

/// Without the moment at which it was made.
std::string roster_naming(std::string_view name) {
    testing::Host host("free");
    host.place("R1", "red", "token", {10, 10}, fmt::format("'name':'{}'", name));
    printouts::Progress progress;
    std::string file = printed(descriptor_of(host.session.view(Viewer::umpire)),
                               host.session.view(Viewer::umpire), {{printouts::Part::rosters}}, progress)
                           .value();
    const std::size_t date = file.find("/CreationDate");
    return date == std::string::npos ? file : file.erase(date, 40);
}

TEST_CASE("A name with a code that is no character prints whole, with a question mark", "[printing]") {
    const std::string printed = roster_naming("Ab\xEF\xBF\xBFle");
    CHECK((printed == roster_naming("Ab?le")));
    CHECK((printed != roster_naming("Able")));
}

TEST_CASE("No bytes stop a page, and real letters are left alone", "[printing]") {
    CHECK(printable("Жуков №1 \xF0\x9F\x8E\xB2") == "Жуков №1 \xF0\x9F\x8E\xB2");
    for (const std::string_view bad :
         {"\xEF\xBF\xBE"sv, "\xEF\xB7\x90"sv, "\xF0\x9F\xBF\xBF"sv, "\xED\xA0\x80"sv, "\xF4\x90\x80\x80"sv,
          "\xC0\xAF"sv, "\xE9"sv, "\x80"sv, "\xE2\x82"sv, "\xF8\x88\x80\x80\x80"sv, "\0"sv}) {
        const std::string words = fmt::format("a{}z", bad);
        CHECK_THAT(printable(words), Catch::Matches(R"(a\?+z)"));
        Pdf pdf(Pdf::a4, asset("fonts/regular"));
        pdf.write({{10, 10}, {200, 200}}, words, 10);
        CHECK(testing::reason_of(pdf.finish()) == "accepted");
    }
}

TEST_CASE("A PDF that could not be drawn in full is refused with the cause", "[printing]") {
    const Box box{{10, 10}, {200, 200}};
    Pdf fontless(Pdf::a4, "not a font");
    fontless.write(box, "Able", 10);
    CHECK(testing::mentions(testing::reason_of(fontless.finish()), "the font for printing cannot be read"));

    Pdf too_wide(Pdf::a4, asset("fonts/regular"));
    too_wide.photograph({40'000, 1, std::vector<std::uint32_t>(40'000)}, box);
    CHECK(testing::mentions(testing::reason_of(too_wide.finish()), "too big"));

    Pdf with_a_speck(Pdf::a4, asset("fonts/regular"));
    with_a_speck.stamp({1, 1, {0xFF000000}}, {box.min, box.min}, {}, 1);
    CHECK(testing::reason_of(with_a_speck.finish()) == "accepted");
}

TEST_CASE("A picture that cannot be encoded is never passed off as a file", "[printing]") {
    CHECK_THROWS_AS(png_of({}), std::runtime_error);
    CHECK_THROWS_AS(html::png_uri({}), std::runtime_error);
    CHECK_THROWS_AS(html::jpeg_uri({}), std::runtime_error);
}

} // namespace
} // namespace sandtable
