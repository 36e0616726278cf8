#include "rules/battalion/due.hpp"
#include "tests/support/host.hpp"
#include "tests/support/player.hpp"

namespace sandtable::testing {
namespace {

Viewer shown_to(Player& player) {
    return player.context().view().viewer();
}

/// Red's token is in the open, and Blue's is hidden.
std::string two_tokens(std::string_view players) {
    return fmt::format(R"({{"do":"new","game":"free","size":[36,24]}}
{{"do":"place","id":"r","side":"red","kind":"token","at":[8,12]}}
{{"do":"place","id":"b","side":"blue","kind":"token","at":[28,12],"hidden":true}}
{{"do":"seats","players":"{}"}})",
                       players);
}

void swap_to(Player& player, std::string_view side) {
    player.click(fmt::format("Hand over to {}", side));
    player.click(fmt::format("I am {}", side));
}

TEST_CASE("A scenario asks who is playing before it starts, and offers the computer only if it plays") {
    Player player;
    player.click("Hasty attack");
    CHECK(player.sees("Who is playing?"));
    player.click("One against the computer");
    player.press(SDLK_RETURN);
    player.click("Back");
    CHECK_FALSE(player.app().session().has_game());

    player.start("The farmyard", "One against the computer");
    CHECK(player.app().session().seating().has_computer_in(player.view()));
    player.click("Games");
    player.start("Solo brigadier", "Two people");
    CHECK_FALSE(player.app().session().seating().has_computer_in(player.view()));
    CHECK(shown_to(player) == Viewer::everyone);
}

TEST_CASE("Two people play three turns of Hasty attack, each behind the curtain, with no host") {
    Player player;
    player.start("Hasty attack", "Two people");
    CHECK(shown_to(player) == Viewer::everyone);
    player.press(SDLK_RETURN);
    player.click("I am Red");
    int curtains = 0;
    while (player.view().as<battalion::State>().turn.number <= 3) {
        const Side mover = battalion::floor_in(player.view()).side;
        if (player.context().seat.curtain()) {
            ++curtains;
            REQUIRE(shown_to(player) == Viewer::everyone);
            // A click elsewhere, or two curtains this close together would be lifted by a double click.
            player.click(fmt::format("{}'s turn", title_of(mover)));
            player.click(fmt::format("I am {}", title_of(mover)));
        }
        REQUIRE_FALSE(are_enemies(mover, player.context().seat.side()));
        const std::size_t before = player.steps();
        player.press(SDLK_RETURN);
        REQUIRE(player.steps() == before + 1);
    }
    CHECK(curtains >= 3);
    CHECK_FALSE(player.sees("The host"));
}

TEST_CASE("A discipline test of the other side's is asked for by name") {
    Player player(R"({"do":"new","game":"battalion","size":[72,48]}
{"do":"raise","side":"red","at":[36,40],"id":"R1"}
{"do":"raise","side":"blue","at":[36,8],"facing":180,"id":"B1"}
{"do":"options","direct_fire":false}
{"do":"begin","anyway":true}
{"do":"card","battalion":"R1"}
{"do":"seats","players":"two"})");
    player.click("I am Red");
    for (const char* id : {"B1A1", "B1A2"}) {
        player.context().seat.submit(Value().set("do", "hits").set("id", id).set("add", 9));
    }
    player.point_at({1, 1});
    CHECK(player.sees("Blue must test discipline"));
    CHECK_FALSE(player.sees("Turn the next card"));
    swap_to(player, "Blue");
    CHECK(player.sees("must beat"));
}

TEST_CASE("A player must ask the host to undo the other's step, and both logs then say so") {
    Player player(two_tokens("two"));
    player.click("I am Blue");
    player.drag({28, 12}, {28, 6});
    swap_to(player, "Red");
    CHECK_FALSE(player.context().view().find({"b"}));

    player.drag({8, 12}, {8, 6});
    player.press(SDLK_z, KMOD_CTRL);
    CHECK(is_about(player.piece("r").at, {8, 12}));
    player.press(SDLK_z, KMOD_CTRL);
    CHECK(player.sees("That needs the host"));
    player.press(SDLK_RETURN);
    CHECK(is_about(player.piece("b").at, {28, 6}));
    CHECK_FALSE(player.sees("The host undid"));

    player.press(SDLK_z, KMOD_CTRL);
    player.click("Allow it, as the host");
    CHECK(is_about(player.piece("b").at, {28, 12}));
    CHECK(player.sees("The host undid a step"));
    swap_to(player, "Blue");
    CHECK(player.sees("The host undid a step"));
}

TEST_CASE("With two players the umpire's view is asked for, is told of, and is not how the game reopens") {
    Player player(two_tokens("two"));
    player.click("I am Red");
    player.pick("View", "Blue's view");
    CHECK(shown_to(player) == Viewer::everyone);
    player.press(SDLK_ESCAPE);
    CHECK(shown_to(player) == Viewer::everyone);

    for (const std::size_t looks : {1, 2}) {
        player.pick("View", "Umpire's view");
        CHECK(shown_to(player) == Viewer::everyone);
        player.click("Allow it, as the host");
        CHECK(shown_to(player) == Viewer::umpire);
        player.restart(player.app().session().path());
        CHECK(shown_to(player) == Viewer::everyone);
        const std::vector<LogEntry>& log = player.context().seat.feed().log;
        CHECK(static_cast<std::size_t>(std::ranges::count(log, true, &LogEntry::is_remark)) == looks);
        player.click("Look at the table together");
    }
}

TEST_CASE("A tool's unfinished work does not cross the curtain") {
    Player player(two_tokens("two"));
    player.click("I am Red");
    player.click(Point(8, 12));
    player.press(SDLK_t);
    player.click(Point(20, 12));
    swap_to(player, "Blue");
    CHECK(player.context().selection.ids.empty());
    player.press(SDLK_t);
    player.press(SDLK_RETURN);
    CHECK(player.view().table().marks.empty());
    player.click(Point(20, 12));
    player.press(SDLK_RETURN);
    CHECK(player.view().table().marks.size() == 1);
}

TEST_CASE("Even with a host, one side's view does not undo the other's hidden move unasked") {
    Player player(two_tokens("host"));
    player.pick("View", "Blue's view");
    player.drag({28, 12}, {28, 6});
    player.pick("View", "Red's view");
    player.press(SDLK_z, KMOD_CTRL);
    CHECK(is_about(player.piece("b").at, {28, 6}));
    player.click("Allow it, as the host");
    CHECK(is_about(player.piece("b").at, {28, 12}));
}

} // namespace
} // namespace sandtable::testing
