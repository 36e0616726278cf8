#include "app/scene/art/terrain_painter.hpp"
#include "app/scene/png.hpp"
#include "engine/data/base64.hpp"
#include "tests/support/host.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/player.hpp"

namespace sandtable::testing {
namespace {

constexpr std::string_view empty_table = R"({"do":"new","game":"free","size":[36,24]})";

std::vector<Feature> features_of(const Player& player) {
    return player.view().map().features.items();
}

void drop_file(Player& player, std::string_view name, std::string_view content) {
    const Path path = player.data_folder() / name;
    write_file(path, content);
    SDL_Event event{};
    event.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(to_text(path).c_str())};
    player.post(event);
    player.wait_until([&] { return !player.sees("Loading"); });
    // The scale's field takes the keyboard in the frames that follow.
    player.app().catch_up();
}

TEST_CASE("A house is drawn with a door, then moved, reshaped, turned, copied and removed") {
    Player player(empty_table);
    player.click("Map");
    player.drag({10, 10}, {16, 14});
    player.click("Door");
    player.click(Point(13, 14.2));
    REQUIRE(features_of(player).size() == 2);
    CHECK(features_of(player)[0].points == std::vector<Point>{{10, 10}, {16, 10}, {16, 14}, {10, 14}});
    const auto door = [&] { return bounds_of(features_of(player).at(1).points).centre(); };
    CHECK(sight_between(player.view().sight_conditions(), {13, 20}, footprint_of(Point(13, 12))).sight !=
          Sight::blocked);

    player.click("Change");
    player.drag({12, 12}, {22, 12});
    CHECK(is_about(door(), {23, 14}));
    player.drag({26, 14}, {26, 18});
    CHECK(features_of(player)[0].points[2] == Point(26, 18));
    CHECK(is_about(door(), {23, 16}));
    player.press(SDLK_e);
    CHECK(features_of(player)[0].points[2] != Point(26, 18));
    player.press(SDLK_q);
    CHECK(is_about(door(), {23, 16}));

    player.click("Copy");
    CHECK(features_of(player).size() == 4);
    player.press(SDLK_DELETE);
    CHECK(features_of(player).size() == 2);
    CHECK(is_about(door(), {23, 16}));
    CHECK(player.steps() == 8);
    player.click("Undo");
    CHECK(features_of(player).size() == 4);
}

TEST_CASE("A hill that is drawn inside another is a contour higher") {
    Player player(empty_table);
    player.press(SDLK_F2);
    player.click("Hill");
    for (const double out : {8.0, 3.0}) {
        for (const Point way : {Point(-1, -1), Point(1, -1), Point(1, 1), Point(-1, 1), Point(-1, -1)}) {
            player.click(Point(18, 12) + way * out);
        }
    }
    CHECK(player.view().sight_conditions().obstacles.level_at({12, 12}) == 1);
    CHECK(player.view().sight_conditions().obstacles.level_at({18, 12}) == 2);
}

TEST_CASE("A saved map and a saved scenario are on the first screen next time") {
    Player player(empty_table);
    player.click("Map");
    player.click("Wall");
    player.drag({10, 2}, {10, 20});
    player.click("Table");
    player.fill_in("Width", "4ft");
    player.click("Save the map");
    player.fill_in("File name", "Long wall");
    player.context().seat.submit(
        json("{'do':'place','id':'a','side':'red','kind':'token','at':[5,5],'hidden':true}"));
    player.click("Save as a scenario");
    player.fill_in("File name", "Ambush");

    player.restart();
    player.start("Ambush");
    CHECK(player.steps() == 0);
    CHECK(player.piece("a").at == Point(5, 5));
    player.click("Games");
    player.click("Your own tables");
    player.click("Long wall");
    player.wait_until([&] { return !player.sees("Loading"); });
    player.press(SDLK_RETURN);
    CHECK(player.view().game() == "skirmish");
    CHECK(player.view().map().size == Point(48, 24));
    CHECK(features_of(player).size() == 1);
}

TEST_CASE("A dropped photograph is scaled by two points and straightened by four") {
    Player player;
    drop_file(player, "table.JPG", jpeg_of(quartered(120, 80), 1));
    player.fill_in("Its width is", "3ft");
    REQUIRE(player.app().table());
    CHECK(player.view().map().size == Point(36, 24));
    player.click(Point(6, 12));
    player.click(Point(30, 12));
    player.fill_in("They are apart", "48");
    CHECK(is_about(player.view().map().size, {72, 48}, 0.3));

    player.click("Straighten by 4");
    for (const Point corner : {Point(70, 22), Point(46, 4), Point(38, 22), Point(62, 4)}) {
        player.click(corner);
    }
    player.fill_in("True width", "48");
    player.click("Straighten");
    CHECK(player.view().map().size == Point(48, 48));
    CHECK(is_about(player.view().map().picture->shows_at({0, 0}), {46.0 / 72, 4.0 / 48}, 0.01));
    player.restart();
    player.click("Continue");
    CHECK(quarters_of(paint_terrain(player.view().map(), {1, 0, 0, 48, 48})) == "gggg");
}

TEST_CASE("A file dropped on a game is laid in one step, or changes nothing") {
    Player player(empty_table);
    const std::string png = png_of(quartered(64, 64));
    drop_file(player, "half.png", png.substr(0, png.size() / 2));
    CHECK(player.sees("cut short"));
    player.click("Close");
    CHECK(player.steps() == 0);

    drop_file(player, "cellar.dd2vtt", cropped_vtt(base64_of(png)));
    player.fill_in("One cell is", "2");
    CHECK(player.view().map().size == Point(20, 20));
    const Image screen = player.app().photograph();
    const Point pixel = player.pixel_of(Point(4, 4));
    CHECK(colour_at(screen, static_cast<int>(pixel.x), static_cast<int>(pixel.y)) == 'r');
    player.click("Undo");
    CHECK(player.view().map().size == Point(36, 24));
    CHECK_FALSE(player.view().map().picture);
}

} // namespace

TEST_CASE("A bunker comes with its slits and its door, as one step") {
    Player player(empty_table);
    player.click("Map");
    player.click("Bunker");
    player.drag({10, 10}, {15, 14});
    const std::vector<Feature> features = features_of(player);
    REQUIRE(features.size() == 5);
    CHECK(features[0].bunker == true);
    CHECK(std::ranges::count(features, Terrain::window, &Feature::kind) == 3);
    CHECK(is_about(bounds_of(features[4].points).centre(), {12.5, 14}));
    const auto sight_from = [&](Point eye) {
        return sight_between(player.view().sight_conditions(), eye, footprint_of(Point(12.5, 12))).sight;
    };
    CHECK(sight_from({12.5, 2}) == Sight::cover);
    CHECK(sight_from({2.5, 4}) == Sight::blocked);
    CHECK(player.steps() == 1);
}

TEST_CASE("A gesture that draws nothing says why") {
    Player player(empty_table);
    player.click("Map");
    player.drag({10, 10}, {16, 10});
    CHECK(player.sees("that has no width"));
    player.click("Woods");
    player.drag({10, 10}, {16, 10});
    CHECK(player.sees("draw right round the area"));
    player.click("Door");
    player.click(Point(20, 20));
    CHECK(player.sees("goes on a wall"));
    CHECK(player.steps() == 0);
}

} // namespace sandtable::testing
