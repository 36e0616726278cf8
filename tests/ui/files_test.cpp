#include "tests/support/player.hpp"

namespace sandtable::testing {
namespace {

constexpr std::string_view one_token = R"({"do":"new","game":"free","size":[36,24]}
{"do":"place","id":"a","side":"red","kind":"token","at":[10,10]})";

TEST_CASE("Every action is on the disk while the program is still running") {
    Player player;
    player.start("The village square");
    player.drag(player.piece("R1").at, {10, 40});

    // What a kill at this instant would leave.
    const Settings settings =
        read_file(player.data_folder() / "settings.json").and_then(parse_settings).value();
    Session survivor;
    REQUIRE(survivor.open(path_from(settings.recent.at(0))) == Session::Condition::whole);
    CHECK(is_about(survivor.view(Viewer::umpire).find({"R1"})->at, {10, 40}));
}

TEST_CASE("Continue returns to the game with its view and its undo history") {
    Player player(one_token);
    player.drag({10, 10}, {20, 12});
    player.scroll({0, 2});
    const Camera camera = player.app().table()->camera();
    player.pick("View", "Red's view");
    player.restart();
    player.press(SDLK_RETURN);
    REQUIRE(player.app().table());
    CHECK(player.context().view().viewer() == Viewer::red);
    CHECK(is_about(player.piece("a").at, {20, 12}));
    CHECK(player.app().table()->camera().origin() == camera.origin());
    player.click("Undo");
    CHECK(player.piece("a").at == Point(10, 10));
}

TEST_CASE("A game is saved under a name in any alphabet and opened again") {
    Player player(one_token);
    std::filesystem::create_directory(player.data_folder() / path_from("Ωμέγα"));
    player.click("Save as");
    player.click("Ωμέγα");
    player.fill_in("File name", "Côte 304");
    CHECK(is_present(player.data_folder() / path_from("Ωμέγα/Côte 304.sandtable")));
    player.drag({10, 10}, {20, 12});

    player.click("Games");
    player.start("Time to pull out?");
    player.press(SDLK_o, KMOD_CTRL);
    player.click("Côte 304.sandtable");
    player.press(SDLK_RETURN);
    CHECK(is_about(player.piece("a").at, {20, 12}));

#if IMGUI_VERSION_NUM < 19200
    ImFont* font = player.app().surface().activate().fonts.body;
#else
    ImFont* face = player.app().surface().activate().fonts.body;
    ImFontBaked* font = face->GetFontBaked(face->LegacySize);
#endif
    for (const char32_t letter : std::u32string_view(U"ΩμέγαôЖł")) {
        CHECK(font->FindGlyphNoFallback(static_cast<ImWchar>(letter)));
    }
}

TEST_CASE("One Escape closes the file browser") {
    Player player(one_token);
    player.click("Save as");
    REQUIRE(player.sees("File name"));
    player.press(SDLK_ESCAPE);
    CHECK_FALSE(player.sees("File name"));
}

TEST_CASE("A damaged file is refused by name and neither game is harmed") {
    Player player(one_token);
    const Path damaged = player.data_folder() / "damaged.sandtable";
    const std::string content = read_file(*player.app().session().path())->substr(0, 60);
    REQUIRE(replace_file(damaged, content));

    player.click("Open");
    player.fill_in("File name", "damaged");
    CHECK(player.sees("damaged.sandtable: not a Sandtable save, or a damaged one"));
    player.click("Cancel");
    player.click("Save as");
    player.fill_in("File name", "damaged");
    player.click("Replace");
    CHECK(player.sees("Will not overwrite"));
    player.click("Cancel");

    player.drag({10, 10}, {20, 12});
    player.restart();
    player.click("Continue");
    CHECK(is_about(player.piece("a").at, {20, 12}));
    CHECK(read_file(damaged).value() == content);
}

TEST_CASE("A save that was cut short goes on in a copy") {
    Player player(one_token);
    player.drag({10, 10}, {20, 12});
    const Path save = *player.app().session().path();
    player.quit();
    std::string content = read_file(save).value();
    content.resize(content.size() - 9);
    REQUIRE(replace_file(save, content));

    player.restart();
    CHECK(player.sees("was cut short"));
    player.click("Continue");
    CHECK(player.piece("a").at == Point(10, 10));
    player.drag({10, 10}, {5, 5});
    CHECK(player.steps() == 2);
    CHECK(read_file(save).value() == content);
}

TEST_CASE("Settings that cannot be read are put aside") {
    Player player;
    player.quit();
    REQUIRE(replace_file(player.data_folder() / "settings.json", R"({"sandtable":"settings","version":99})"));
    player.restart();
    CHECK(player.sees("from a newer Sandtable"));
    CHECK(read_file(player.data_folder() / "settings unread.json")->find("99") != std::string::npos);
}

TEST_CASE("A window that was on a monitor now gone opens in view") {
    Player player;
    player.quit();
    player.displays = {{"Laptop", {{0, 0}, {1920, 1080}}}};
    const Settings settings{.window_corner = Point(3000, 100), .window_size = Point(1280, 720)};
    REQUIRE(replace_file(player.data_folder() / "settings.json", settings_text(settings)));
    player.restart();
    const Box place = player.app().surface().place();
    CHECK(player.displays.front().bounds.contains(place.min));
    CHECK(player.displays.front().bounds.contains(place.max));
}

} // namespace
} // namespace sandtable::testing
