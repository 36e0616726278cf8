#include "tests/support/player.hpp"

namespace sandtable::testing {
namespace {

const std::string walled_table = R"({"do":"new","game":"free","size":[36,24]}
{"do":"place","id":"a","side":"red","kind":"token","at":[10,10]}
{"do":"place","id":"b","side":"blue","kind":"token","at":[13,14]}
{"do":"place","id":"c","side":"blue","kind":"token","at":[26,10]}
{"do":"terrain","kind":"wall","points":[[20,6],[20,14]]})";

std::uint32_t colour_shown_at(Player& player, Point on_table) {
    const Image picture = player.app().photograph();
    const Point pixel = player.pixel_of(on_table);
    return picture
        .pixels[static_cast<std::size_t>(pixel.y) * picture.width + static_cast<std::size_t>(pixel.x)];
}

int greenness(std::uint32_t colour) {
    return static_cast<int>(colour >> 8U & 0xFFU);
}

TEST_CASE("One drag measures from base edge to base edge in any unit") {
    Player player(walled_table);
    player.press(SDLK_m);
    player.drag({10.2, 10}, {13, 13.8});
    CHECK(player.sees("4\""));
    CHECK(player.sees("Sight is clear"));
    player.click("Cm");
    CHECK(player.sees("10.16 cm"));
    // 4" at 1:100.
    player.click("Metres");
    CHECK(player.sees("10.16 m"));

    player.drag({10, 10}, {26, 10});
    CHECK(player.sees("Sight is blocked (wall)"));
    CHECK(player.steps() == 4);
}

TEST_CASE("A ruler with waypoints is pinned and follows its pieces") {
    Player player(walled_table);
    player.press(SDLK_m);
    player.click(Point(10, 10));
    player.click(Point(2, 2));
    player.press(SDLK_BACKSPACE);
    player.click(Point(10, 4));
    player.click(Point(26, 4));
    player.click(Point(26, 10));
    player.press(SDLK_RETURN);

    const std::vector<End> through = player.view().table().marks.at(0).ruler->through;
    REQUIRE(through.size() == 4);
    CHECK(through.front() == End(PieceId{"a"}));
    CHECK(is_about(std::get<Point>(through[1]), {10, 4}));
    CHECK(through.back() == End(PieceId{"c"}));
    player.click("Take it off");
    CHECK(player.view().table().marks.empty());
}

TEST_CASE("A click puts a range arc on a piece and another takes it off") {
    Player player(walled_table);
    player.press(SDLK_n);
    player.click("90°");
    player.drag({10, 10}, {10, 16.5});
    CHECK(player.view().table().marks.at(0).ring == Ring{{"a"}, inches(6), 90});
    player.click(Point(10, 10));
    CHECK(player.view().table().marks.empty());
}

TEST_CASE("A template lists what it touches and takes the host's rulings") {
    Player player(walled_table);
    player.press(SDLK_t);
    player.fill_in("Across", "10");
    player.click(Point(10, 10));
    CHECK(player.sees("1  a, wholly under"));
    player.click("2  b, partly under");
    player.shift_click({26, 10});
    CHECK(player.sees("2  c, added"));
    player.press(SDLK_RETURN);
    CHECK(player.sees("The host drops b as a target"));
    CHECK(player.view().table().marks.at(0).laid->add == std::vector<PieceId>{{"c"}});
}

TEST_CASE("A template shape is kept as a preset for other games") {
    Player player(walled_table);
    player.press(SDLK_t);
    player.click("Cone");
    player.fill_in("Length", "16");
    player.fill_in("Preset name", "Dragon");
    player.restart();
    player.start("The farmyard");
    player.press(SDLK_t);
    player.pick("Preset", "Dragon");
    player.click(Point(24, 30));
    player.press(SDLK_RETURN);
    CHECK(player.view().table().marks.at(0).laid->stencil ==
          Stencil{.form = Stencil::Form::cone, .length = inches(16)});
}

TEST_CASE("The dice tray gives odds and takes real dice") {
    Player player(walled_table);
    player.press(SDLK_d);
    player.fill_in("Roll", "3 dice, 4+");
    CHECK(player.sees("2 or more: 50%"));
    player.type("4 1 6");
    player.press(SDLK_RETURN);
    CHECK(player.sees("3d6, 4+ rolls 2 of 3"));
    player.fill_in("Roll", "d1");
    CHECK(player.sees("A die has from 2 to 1000 sides"));
}

TEST_CASE("The dice tray says how it read a roll, shows the room its faces, and keeps favourites") {
    Player player(walled_table);
    player.press(SDLK_c);
    player.click("Show on TV");
    player.press(SDLK_d);
    player.fill_in("Roll", "3d6 drop lowest");
    CHECK(player.sees("Roll 3 d6, keeping the highest 2."));
    player.click("Keep this roll");
    player.type("416");
    player.press(SDLK_RETURN);
    CHECK(player.app().projector().picture().banner.dice == std::vector<ShownDie>{{4}, {1, 6, false}, {6}});
    player.restart();
    player.click("Continue");
    player.press(SDLK_d);
    player.click("3d6kh2");
    CHECK(player.sees("keeping the highest 2"));
}

TEST_CASE("A length field takes any unit, and says why if it cannot") {
    Player player(walled_table);
    player.press(SDLK_t);
    player.fill_in("Across", "far");
    CHECK(player.sees("'far' is not a length"));
    player.fill_in("Across", "30.48cm");
    player.click(Point(20, 20));
    player.press(SDLK_RETURN);
    CHECK(player.view().table().marks.back().laid.value().stencil.length.units() == Approx(12));
}

TEST_CASE("Sight is shaded and follows a drag before it is dropped") {
    Player player(walled_table);
    const Point behind_wall(30, 12);
    const int lit = greenness(colour_shown_at(player, behind_wall));
    player.press(SDLK_s);
    player.click(Point(10, 10));
    CHECK(player.sees("b at 4\", clear"));
    CHECK_FALSE(player.sees("c at"));
    CHECK(greenness(colour_shown_at(player, behind_wall)) < lit * 0.7);

    player.hold({10, 10}, {24, 20});
    CHECK(player.sees("c at"));
    CHECK(greenness(colour_shown_at(player, behind_wall)) >= lit);
}

TEST_CASE("A door is shut with a click and any game can have smoke") {
    Player player(walled_table + R"(
{"do":"terrain","kind":"door","points":[[20,9],[20,11]]})");
    player.press(SDLK_s);
    player.click(Point(10, 10));
    CHECK(player.sees("c at 15\", clear"));
    player.click(Point(20, 10));
    CHECK_FALSE(player.sees("c at"));
    player.click(Point(20, 10));
    CHECK(player.sees("c at"));

    player.press(SDLK_t);
    player.click(Point(16, 10));
    player.click("Make it smoke");
    player.press(SDLK_s);
    CHECK_FALSE(player.sees("c at"));
    CHECK(player.sees("b at"));
}

TEST_CASE("With fog on a side's view holds only what it sees") {
    Player player(walled_table);
    player.press(SDLK_s);
    player.click("Fog: a side knows only what it sees");
    player.pick("View", "Red's view");
    CHECK(player.context().view().find({"b"}));
    CHECK_FALSE(player.context().view().find({"c"}));
    player.drag({10, 10}, {24, 20});
    CHECK(player.context().view().find({"c"}));
}

} // namespace
} // namespace sandtable::testing
