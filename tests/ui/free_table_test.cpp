#include "tests/support/free_table.hpp"
#include "tests/support/player.hpp"

namespace sandtable::testing {
namespace {

constexpr std::string_view bare_table = R"({"do":"new","game":"free","size":[48,36]})";

Value unit_of(Player& player, std::size_t place) {
    return player.view().status()["units"].list()->at(place);
}

void place_unit(Player& player, std::string_view side, std::string_view preset, Point at) {
    player.press(SDLK_p);
    player.click(side);
    player.click(preset);
    player.click(at);
}

/// As an editor would, and with a later time however coarse the disk's clock.
void save_in_editor(const Path& path, std::string_view text) {
    const auto before = std::filesystem::last_write_time(path);
    write_file(path, text);
    std::filesystem::last_write_time(path, before + std::chrono::seconds(2));
}

/// The first indented block of the manual's page that starts with those words.
std::string example_in_manual(std::string_view start) {
    const std::string page = content_of(in_source("docs/first-rules.md"));
    const std::string_view rest = std::string_view(page).substr(page.find(fmt::format("    {}", start)));
    std::size_t end = 0;
    while (rest.substr(end).starts_with("    ") || rest.substr(end).starts_with('\n')) {
        end = rest.find('\n', end) + 1;
    }
    return std::string(rest.substr(0, end));
}

TEST_CASE("A squad is placed, marked, moved and thinned with no rule file", "[ui][free]") {
    Player player(bare_table);
    player.press(SDLK_p);
    player.fill_in("How many", "5");
    player.click(Point(20, 20));
    player.press(SDLK_v);
    player.click(player.piece("R3").at);
    CHECK(player.context().selection.ids.size() == 5);
    for (const SDL_Keycode key : {SDLK_2, SDLK_2, SDLK_3}) {
        player.press(key);
    }
    player.click("Charge");
    CHECK(unit_of(player, 0)["counters"] == json("{'Pins':'2','Activated':'yes','Order':'Charge'}"));

    const Point first = player.piece("R1").at;
    player.drag(player.piece("R3").at, player.piece("R3").at - Point(0, 6));
    CHECK(is_about(player.piece("R1").at, first - Point(0, 6)));
    player.click(player.piece("R5").at);
    player.click(player.piece("R5").at);
    player.press(SDLK_DELETE);
    CHECK(unit_of(player, 0)["figures"] == json("['R1','R2','R3','R4']"));

    player.click(player.piece("R1").at);
    player.click("Write on its card");
    player.fill_in("Unit's name", "100% ##Guards");
    player.click("Done");
    player.click("End the turn");
    CHECK(unit_of(player, 0) == Like("{'name':'100% ##Guards','counters':{'Pins':'2','Order':null}}"));
}

TEST_CASE("A unit goes into reserve, and comes on where it is clicked", "[ui][free]") {
    Player player;
    player.start("Weather Gage");
    player.click(player.piece("R3").at);
    player.click("To reserve");
    CHECK(unit_of(player, 2) == Like("{'name':'Midge','reserve':true}"));
    player.press(SDLK_k);
    player.click("Midge");
    player.click(Point(6, 30));
    CHECK(is_about(player.piece("R3").at, {6, 30}));
}

TEST_CASE("Four sides draw from the bag, shoot with real dice, and play to a result", "[ui][free]") {
    Player player;
    player.start("Hedge and Ditch");
    player.press(SDLK_SPACE);
    CHECK(player.sees("came out of the bag"));
    CHECK(player.sees("Draw (9 left)"));
    player.click(player.piece("R12").at);
    player.press(SDLK_f);
    player.click(player.piece("B12").at);
    // Two shots that need 5, then 4, and fail a save of 4.
    CHECK(player.sees("Casualties: 16%"));
    player.type("61");
    CHECK(player.sees("Now type a d6, for Wounds"));
    player.type("43");
    player.press(SDLK_RETURN);
    CHECK(player.view().find({"B12"}) == nullptr);
    for (int turn = 0; turn < 5; ++turn) {
        player.press(SDLK_SPACE, KMOD_LSHIFT);
    }
    CHECK(player.sees("Red and Green win"));
}

TEST_CASE("The manual's page leads from an empty table to an attack", "[ui][rule file]") {
    Player player(bare_table);
    const Path file = player.data_folder() / "mine.txt";
    player.press(SDLK_f);
    player.click("Write my own");
    player.fill_in("File name", to_text(file));
    REQUIRE(player.sees("The rules: My rules"));

    std::string rules = example_in_manual("game:");
    save_in_editor(file, rules + "Oops: roll d6, needing target's Armor\n");
    player.wait_until([&] { return player.sees("line 20: 'Armor' is no stat"); });
    CHECK(player.sees("The rules: My rules"));
    save_in_editor(file, rules);
    player.wait_until([&] { return player.sees("The rules: Border raid"); });

    place_unit(player, "Red", "Archers", {20, 24});
    place_unit(player, "Blue", "Raiders", {20, 12});
    player.press(SDLK_f);
    player.click(player.piece("R1").at);
    player.click(player.piece("B1").at);
    CHECK(player.sees("2.7 on average"));

    rules.insert(rules.find("    Kills:"), example_in_manual("  Cover:"));
    const std::size_t steps = player.steps();
    save_in_editor(file, rules + example_in_manual("Scared:"));
    player.wait_until([&] { return player.sees("Scared") && player.steps() > steps; });
    player.type("333211"
                "114");
    player.press(SDLK_RETURN);
    CHECK(unit_of(player, 1)["figures"].list()->size() == 5);
    CHECK(unit_of(player, 1)["counters"] == json("{'Shaken':'yes'}"));
}

TEST_CASE("A template scatters by the dice that are typed", "[ui][free]") {
    Player player(bare_table);
    player.press(SDLK_t);
    player.click(Point(20, 20));
    player.click("It scatters");
    player.type("3 4 1 6");
    player.press(SDLK_RETURN);
    CHECK(is_about(player.view().table().marks.at(0).laid->at, {20, 27}));
}

} // namespace
} // namespace sandtable::testing
