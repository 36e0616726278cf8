#include "app/ui/tools/live_scene.hpp"
#include "tests/support/player.hpp"

namespace sandtable::testing {
namespace {

constexpr std::string_view two_tokens = R"({"do":"new","game":"free","size":[48,36]}
{"do":"place","id":"Able","side":"red","kind":"token","at":[10,10]}
{"do":"place","id":"Baker","side":"blue","kind":"token","at":[30,10]})";

TEST_CASE("The log reads downward, and keeps its latest line in sight", "[ui][log]") {
    Player player(two_tokens);
    CHECK(player.pixel_of("Able is placed").y < player.pixel_of("Baker is placed").y);
    for (int move = 0; move < 20; ++move) {
        player.drag(player.piece("Able").at, {10, 10 + 10 * ((move + 1) % 2)});
    }
    player.drag({30, 10}, {30, 20});
    CHECK(player.sees("Baker moves"));
    CHECK_FALSE(player.sees("Able is placed"));
}

TEST_CASE("Clicks in a row on one counter are one line of the log, and are undone one by one", "[ui][log]") {
    Player player(two_tokens);
    const auto lines = [&] { return player.context().seat.feed().log.size(); };
    const auto latest = [&] { return player.context().seat.feed().log.front().events.front().text; };
    const std::size_t before = lines();
    player.click(Point(10, 10));
    for (const SDL_Keycode key : {SDLK_2, SDLK_2, SDLK_2}) {
        player.press(key);
    }
    CHECK(lines() == before + 1);
    CHECK_THAT(latest(), Catch::Matchers::Matches(".*3.*"));
    player.click("Undo");
    CHECK_THAT(latest(), Catch::Matchers::Matches(".*2.*"));
    player.press(SDLK_1);
    CHECK(lines() == before + 2);
}

TEST_CASE("A run of changes to one number is told from where it began", "[log]") {
    const auto click = [](const std::string& line) {
        return LogEntry{.events = {{.text = "A is changed", .working = {line}, .counter = "A/hits"}}};
    };
    const auto log = with_clicks_merged({click("Hits: 9 → 10"), click("Hits: 8 → 9"), click("Hits: 7 → 8")});
    REQUIRE(log.size() == 1);
    CHECK(log[0].events[0].working == std::vector<std::string>{"Hits: 7 → 10"});
}

TEST_CASE("A template that has just been left is labelled once", "[ui][log]") {
    Player player(two_tokens);
    player.press(SDLK_t);
    player.click(Point(10, 10));
    player.press(SDLK_RETURN);
    const LiveScene scene =
        live_scene(player.context(), player.context().seat.feed(), &player.app().table()->tool(), true);
    CHECK(scene.now.labels == scene.still->labels);
}

} // namespace
} // namespace sandtable::testing
