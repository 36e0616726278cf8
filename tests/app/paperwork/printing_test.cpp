#include "app/paper/printouts/job.hpp"
#include "app/paper/printouts/pages.hpp"
#include "app/shell/games.hpp"
#include "rules/catalogue.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/host.hpp"
#include "tests/support/scratch_folder.hpp"

namespace sandtable::printouts {
namespace {

using testing::Host;

int pages_in(const View& view, const PrintJob& order) {
    Progress progress;
    CHECK(printed(descriptor_of(view), view, order, progress).value().starts_with("%PDF"));
    return progress.pages;
}

/// Without the moment at which it was made.
std::string undated(const View& view, const PrintJob& order) {
    Progress progress;
    std::string file = printed(descriptor_of(view), view, order, progress).value();
    const std::size_t date = file.find("/CreationDate");
    return date == std::string::npos ? file : file.erase(date, 40);
}

TEST_CASE("Every game prints all but its tiles, for every viewer", "[printing]") {
    Host host;
    host.run("new", fmt::format("'scenario':'{}'", GENERATE("campaign", "ladder", "bocage", "hasty-attack",
                                                            "square", "brigadier")));
    CHECK(pages_in(host.session.view(Viewer::umpire), {{Part::set_up, Part::reference, Part::rosters}}) >= 3);
    for (const Viewer viewer : {Viewer::red, Viewer::everyone}) {
        CHECK(pages_in(host.session.view(viewer), {{Part::rosters, Part::templates}, Paper::letter}) >= 2);
    }
}

TEST_CASE("Tiles cover the table with an overlap, turned whichever way takes fewer", "[printing]") {
    const Point room = Pages::room(Paper::a4, false);
    CHECK(Pages::tiling(Paper::a4, room).count == glm::ivec2(1, 1));
    CHECK(Pages::tiling(Paper::a4, {room.x, 2 * room.y - 18}).count == glm::ivec2(1, 2));
    CHECK(Pages::tiling(Paper::a4, {room.x, 2 * room.y - 17}).count == glm::ivec2(1, 3));
    CHECK(Pages::tiling(Paper::a4, {700, 400}).is_wide);

    Host host;
    host.run("new", "'game':'free','size':[14,10]");
    CHECK(pages_in(host.session.view(Viewer::umpire), {{Part::tiles}}) == 2);
    host.run("new", "'game':'free','size':[300,300]");
    Progress progress;
    CHECK(testing::mentions(
        testing::reason_of(printed(descriptor_of(host.session.view(Viewer::umpire)),
                                   host.session.view(Viewer::umpire), {{Part::tiles}}, progress)),
        "the limit is 300"));
}

TEST_CASE("A hidden piece changes no byte of the enemy's papers, or of a clean map", "[printing]") {
    Host host;
    host.run("new", "'game':'skirmish','size':[24,6]");
    const PrintJob all{{Part::set_up, Part::rosters}};
    const auto papers = [&] {
        return std::array{undated(host.session.view(Viewer::blue), all),
                          undated(host.session.view(Viewer::umpire), {{Part::set_up}, Paper::a4, true}),
                          undated(host.session.view(Viewer::red), all)};
    };
    const auto before = papers();
    host.place("a", "red", "man", {3, 3}, "'hidden':true");
    const auto after = papers();
    CHECK(std::array{before[0] == after[0], before[1] == after[1], before[2] == after[2]} ==
          std::array{true, true, false});
}

TEST_CASE("A clean 1916 map has the wire and does not tell where it is cut", "[printing]") {
    const auto clean_map = [](std::string_view wire) {
        Host host;
        host.run("new", "'game':'brigade','size':[3000,200]");
        if (!wire.empty()) {
            host.run("wire", wire);
        }
        return undated(host.session.view(Viewer::umpire), {{Part::map}, Paper::a4, true});
    };
    const std::string wired = clean_map("'side':'blue','points':[[500,100],[900,100]]");
    CHECK((wired != clean_map("")));
    CHECK((wired == clean_map("'side':'blue','points':[[500,100],[900,100]],'stage':'gapped'")));
}

TEST_CASE("The command line prints, and lists a roster, but never over a game", "[printing]") {
    const testing::ScratchFolder folder;
    const std::string save = to_text(folder.path() / "game.sandtable");
    const std::string pdf = to_text(folder.path() / "out.pdf");
    REQUIRE(
        testing::run_program({"script", "--save", save}, R"({"do":"new","scenario":"farmyard"})").status ==
        0);
    CHECK(testing::run_program({"print", save, "templates", "-o", pdf, "--paper", "letter"}).status == 0);
    CHECK(testing::content_of(pdf).starts_with("%PDF"));
    CHECK(testing::run_program({"print", save, "poster", "-o", pdf}).status == 2);
    CHECK(testing::run_program({"print", save, "-o", save}).status == 1);
    CHECK(testing::run_program({"roster", save, "-o", save}).status == 1);
    CHECK(testing::run_program({"roster", save}).out.starts_with("\xEF\xBB\xBFname,side,kind,id,x,y"));
}

TEST_CASE("The command line imports a roster into a new game or an old one, or changes nothing",
          "[rosters]") {
    const testing::ScratchFolder folder;
    const std::string save = to_text(folder.path() / "game.sandtable");
    const std::string csv = to_text(folder.path() / "patrol.csv");
    testing::write_file(csv, "name,weapon\nAble,smg\n");
    CHECK(testing::run_program({"import", csv, "-o", save, "--game", "skirmish"}).out ==
          "The roster adds 1 piece.\n");
    CHECK(testing::run_program({"import", csv, "-o", save, "--side", "blue"}).status == 0);
    CHECK(testing::mentions(testing::run_program({"roster", save}).out, "Able,blue,man,B1"));
    const std::string before = testing::content_of(save);
    CHECK(testing::run_program({"import", csv, "-o", save, "--game", "skirmish"}).status == 1);
    testing::write_file(csv, "name,weapon\nBaker,smg\nCarter,bow\n");
    CHECK(testing::mentions(testing::run_program({"import", csv, "-o", save}).errors, "row 3"));
    CHECK(testing::content_of(save) == before);
}

} // namespace

} // namespace sandtable::printouts
