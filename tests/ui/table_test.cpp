#include "tests/support/player.hpp"

namespace sandtable::testing {
namespace {

constexpr std::string_view three_tokens = R"({"do":"new","game":"free","size":[36,24]}
{"do":"place","id":"a","side":"red","kind":"token","at":[10,10]}
{"do":"place","id":"b","side":"blue","kind":"token","at":[13,14]}
{"do":"place","id":"block","side":"blue","kind":"token","at":[24,16],"base":{"rect":[6,2]}})";

TEST_CASE("The first screen starts each ready scenario") {
    Player player;
    for (const auto& [card, game] :
         {std::pair("The farmyard", "skirmish"), std::pair("Time to pull out?", "platoon"),
          std::pair("The oasis road", "battalion"), std::pair("The village square", "free")}) {
        player.start(card);
        CHECK(player.view().game() == game);
        CHECK(player.view().pieces().size() >= 12);
        player.click("Games");
    }
}

TEST_CASE("An empty table can be laid at any size") {
    Player player;
    player.pick("Map", "Bare table");
    player.fill_in("Table width", "0");
    CHECK(player.sees("it must be more than nothing"));
    player.fill_in("Table depth", "6'x3'");
    player.fill_in("Table width", "30,5");
    player.click("Start");
    CHECK(player.view().map().size == Point(30.5, 36));
}

TEST_CASE("The wheel zooms about the pointer and a right drag pans") {
    Player player(three_tokens);
    const Camera whole = player.app().table()->camera();
    player.point_at({10, 10});
    player.scroll({0, 3});
    CHECK(player.app().table()->camera().scale == Approx(whole.scale * 1.25 * 1.25 * 1.25).epsilon(1e-3));
    CHECK(is_about(player.pixel_of(Point(10, 10)), whole.to_screen({10, 10}), 2));

    const Point before = player.pixel_of(Point(10, 10));
    player.drag_pixels({500, 300}, {440, 330}, SDL_BUTTON_RIGHT);
    CHECK(is_about(player.pixel_of(Point(10, 10)), before + Point(-60, 30), 1));
    player.press(SDLK_HOME);
    CHECK(player.app().table()->camera() == whole);
    CHECK(player.steps() == 3);
}

TEST_CASE("A trackpad pans and two fingers pinch without moving a piece") {
    Player player(three_tokens);
    player.click("Options");
    player.click("This computer");
    player.click("Pans (trackpad)");
    player.click("Select");
    const Camera whole = player.app().table()->camera();
    player.point_at({10, 10});
    player.scroll({-1, 2});
    CHECK(player.app().table()->camera().scale == whole.scale);
    CHECK(is_about(player.pixel_of(Point(10, 10)), whole.to_screen({10, 10}) + Point(40, 80), 1));

    player.hold({10, 10}, {12, 10});
    player.post(
        {.mgesture = {.type = SDL_MULTIGESTURE, .dDist = 0.05F, .x = 0.4F, .y = 0.5F, .numFingers = 2}});
    player.let_go();
    CHECK(player.app().table()->camera().scale > whole.scale * 1.3);
    CHECK(player.piece("a").at == Point(10, 10));
}

TEST_CASE("Pieces are placed in a row with one gesture that is one undo step") {
    Player player(three_tokens);
    player.press(SDLK_p);
    player.click("Blue");
    player.fill_in("How many", "3");
    player.drag({6, 18}, {10, 18});
    CHECK(player.piece("B2").side == Side::blue);
    CHECK(is_about(player.piece("B2").at, {6, 18}));
    CHECK(player.piece("B1").facing == Angle(90));
    CHECK(is_about(player.piece("B3").at, {6, 19.6}));

    player.click("Marker");
    player.fill_in("How many", "1");
    player.click(Point(30, 4));
    CHECK(player.field("B4", "kind") == Value("marker"));
    player.click("Undo");
    player.click("Undo");
    CHECK(player.view().pieces().size() == 3);
    player.click("Redo");
    CHECK(player.view().pieces().size() == 6);
}

TEST_CASE("A piece is dragged and turned and deleted") {
    Player player(three_tokens);
    player.hold({10, 10}, {15, 6});
    CHECK(player.piece("a").at == Point(10, 10));
    player.let_go();
    CHECK(is_about(player.piece("a").at, {15, 6}));

    player.press(SDLK_e);
    player.press(SDLK_e);
    player.press(SDLK_q, KMOD_SHIFT);
    CHECK(player.piece("a").facing == Angle(29));
    const Point at = player.piece("a").at;
    player.drag(at + heading(Angle(29)) * (0.9 + 2.5 * player.context().selection.reach.units()),
                at + Point(0, 5));
    CHECK(player.piece("a").facing.degrees() == Approx(180).margin(2));

    player.press(SDLK_DELETE);
    CHECK_FALSE(player.view().find({"a"}));
    player.press(SDLK_z, KMOD_CTRL);
    CHECK(player.view().find({"a"}));
}

TEST_CASE("A drag stops at the edge of the table and a double click places one piece") {
    Player player(three_tokens);
    player.drag({10, 10}, {45, 10});
    CHECK(is_about(player.piece("a").at, {36, 10}));
    player.press(SDLK_p);
    player.click(Point(5, 5));
    player.click(Point(5, 5));
    CHECK(player.view().pieces().size() == 4);
}

TEST_CASE("Escape abandons a drag") {
    Player player(three_tokens);
    player.hold({10, 10}, {15, 6});
    player.press(SDLK_ESCAPE);
    player.let_go();
    CHECK(player.steps() == 3);
}

TEST_CASE("A drag catches at its allowance and can be pulled past it") {
    Player player(three_tokens);
    player.click("Stop drags at a set distance");
    player.fill_in("Stop at", "3");
    player.drag({10, 10}, {10, 6});
    CHECK(distance(player.piece("a").at, {10, 10}).units() == Approx(3).margin(1e-9));
    player.drag({10, 7}, {20, 7});
    CHECK(is_about(player.piece("a").at, {20, 7}));
}

TEST_CASE("A box selects a group to move and line up and duplicate and advance") {
    Player player(three_tokens);
    player.drag({8, 8}, {15, 16});
    CHECK(player.sees("2 pieces"));
    player.drag({10, 10}, {8, 10});
    CHECK(is_about(player.piece("b").at, {11, 14}));

    player.click("Line up");
    CHECK(player.piece("a").at.y == Approx(player.piece("b").at.y));
    CHECK(player.piece("b").at.x - player.piece("a").at.x == Approx(1.6));
    player.press(SDLK_d, KMOD_CTRL);
    CHECK(is_about(player.piece("R1").at, player.piece("a").at + Point(0, 1.6)));
    CHECK(player.piece("B1").side == Side::blue);
    player.click("Advance");
    CHECK(is_about(player.piece("R1").at, player.piece("a").at + Point(0, 1.6 - 6)));
    CHECK(player.steps() == 7);
}

TEST_CASE("Dragging a front corner wheels about the other") {
    Player player(three_tokens);
    player.click(Point(24, 16));
    player.drag({21, 15}, {27, 9});
    CHECK(player.piece("block").facing.degrees() == Approx(90).margin(1));
    CHECK(is_about(player.piece("block").at, {26, 12}));
    // A quarter circle for the outer rear corner, which is 6.32" from the pivot.
    CHECK(player.sees("block wheels 90°, 9.93\""));
}

TEST_CASE("Any field is edited by hand and a player's text stays text") {
    Player player(three_tokens);
    player.click(Point(10, 10));
    player.fill_in("Name", "100%s ##Côte Ω");
    CHECK(player.piece("a").name == "100%s ##Côte Ω");
    CHECK(player.sees("100%s ##Côte Ω is changed"));
    player.fill_in("Position", "7,5");
    CHECK(player.piece("a").at == Point(7.5, 10));

    player.fill_in("Facing", "north");
    CHECK(player.sees("'north' is not a number"));
    player.click("Hidden");
    CHECK(player.piece("a").hidden);
}

TEST_CASE("A field left by clicking another piece changes the piece that it was showing") {
    Player player(three_tokens);
    player.click(Point(10, 10));
    player.click("Name");
    player.type("Able");
    player.click(Point(13, 14));
    CHECK(player.piece("a").name == "Able");
    CHECK(player.piece("b").name.empty());
}

TEST_CASE("An idle window draws nothing and a drag paints no terrain") {
    Player player(three_tokens);
    player.app().photograph();
    player.app().catch_up();
    const int frames = player.app().frames_drawn();
    const int tiles = player.app().surface().tiles().tiles_painted();
    REQUIRE(tiles > 0);
    player.app().catch_up();
    CHECK(player.app().frames_drawn() == frames);

    player.drag({10, 10}, {20, 5});
    player.app().photograph();
    CHECK(player.app().frames_drawn() > frames);
    CHECK(player.app().surface().tiles().tiles_painted() == tiles);
}

TEST_CASE("The interface can be enlarged and has a sheet of shortcuts") {
    Player player(three_tokens);
    player.press(SDLK_F1);
    CHECK(player.sees("Keys and gestures"));
    player.press(SDLK_p);
    player.press(SDLK_ESCAPE);
    CHECK_FALSE(player.sees("Keys and gestures"));
    CHECK(player.app().table()->tool().face().name == "Select");

    player.click("Options");
    player.click("This computer");
    player.pick("Interface size", "125%");
    player.restart();
    CHECK(player.app().surface().activate().scale == 1.25);
}

} // namespace
} // namespace sandtable::testing
