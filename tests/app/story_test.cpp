#include "app/games/skirmish/story.hpp"
#include "app/paper/html/album.hpp"
#include "app/paper/html/data_uri.hpp"
#include "app/paper/html/html.hpp"
#include "app/paper/html/line_chart.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/host.hpp"
#include "tests/support/scratch_folder.hpp"

namespace sandtable::testing {
namespace {

int count_of(std::string_view text, std::string_view words) {
    int count = 0;
    for (auto at = text.find(words); at != std::string_view::npos; at = text.find(words, at + 1)) {
        ++count;
    }
    return count;
}

void start_battle(Host& host) {
    host.run("patrol", "'side':'red'");
    host.run("patrol", "'side':'blue'");
    host.run("begin");
}

void fight(Host& host) {
    start_battle(host);
    host.run("retreat", "'side':'blue'");
    host.run("regroup");
}

std::string story_of(const Host& host) {
    return skirmish::story_html(host.session.view(Viewer::everyone));
}

TEST_CASE("Text is escaped, and bytes are written in base 64", "[story]") {
    CHECK(html::escaped("<b>&\"{}'\né") == "&lt;b&gt;&amp;&quot;{}&#39; é");
    CHECK(base64_of("").empty());
    CHECK(base64_of("f") == "Zg==");
    CHECK(base64_of("fo") == "Zm8=");
    CHECK(base64_of("foobar") == "Zm9vYmFy");
    CHECK(base64_of("\xFF\xFE\x80") == "//6A");
}

TEST_CASE("A chart's sides differ in shape, and its scale covers its values", "[story]") {
    const auto chart = [](Side side, std::vector<int> values) {
        return html::figure_of({.steps = {"a", "b"}, .series = {{side, "", std::move(values)}}});
    };
    CHECK(count_of(chart(Side::red, {1900, 0}), "<circle") == 0);
    // One is in the key.
    CHECK(count_of(chart(Side::blue, {1900, 0}), "<circle") == 3);
    CHECK(mentions(chart(Side::red, {1900, 0}), ">2000</text>"));
    CHECK_FALSE(mentions(chart(Side::red, {0, 0}), "nan"));
}

TEST_CASE("Men in a huddle all keep their names", "[story]") {
    Scene scene;
    for (int index = 0; index < 12; ++index) {
        scene.labels.push_back({Label::Kind::name, {18 + index % 4, 12 + index / 4}, "Albrecht"});
    }
    CHECK(count_of(html::Album().figure_of(Map{.size = {36, 24}}, scene, ""), ">Albrecht</text>") == 12);
}

TEST_CASE("A story has a picture of each battle, and stands alone", "[story]") {
    Host host("skirmish");
    CHECK(mentions(story_of(host), "No campaign has been started"));
    host.run("campaign");
    CHECK(mentions(story_of(host), "No battle has been fought"));
    for (const std::string_view map : {"hamlet", "mill", "hamlet"}) {
        host.run("field", fmt::format("'map':'{}'", map));
        fight(host);
    }
    const std::string story = story_of(host);
    CHECK(mentions(story, "The campaign is in progress"));
    CHECK(mentions(story, "<h2>Battle 2: Mill</h2>"));
    CHECK(mentions(story, "Walter Simon"));
    CHECK(count_of(story, "href=\"#terrain-0\"") == 2);
    CHECK(count_of(story, "href=\"#terrain-1\"") == 1);
    CHECK(count_of(story, "data:image/jpeg;base64,/9j/") == 2);
    // Twelve men and their shadows in each battle, from two uniforms and two weapons.
    CHECK(count_of(story, "href=\"#sprite-") == 3 * 12 * 2);
    CHECK(count_of(story, "data:image/png;base64,iVBOR") == 2 * 2 * 2);
    CHECK(count_of(story, "href=") == count_of(story, "href=\"#") + count_of(story, "href=\"data:"));
    CHECK(count_of(story, "<script") + count_of(story, "src=") + count_of(story, "://") == 0);

    host.run("concede", "'side':'blue'");
    CHECK(mentions(story_of(host), "Red wins the campaign: Blue concedes"));
}

TEST_CASE("A story names the mission, and its map has the routes, shots and bursts", "[story]") {
    Host host("skirmish");
    host.run("campaign");
    host.run("mission", "'kind':'raid','attacker':'blue'");
    host.run("patrol", "'side':'red'");
    host.run("patrol", "'side':'blue'");
    host.run("begin", "'dice':[10,1]");
    const auto strokes_after = [&](std::string_view verb, std::string_view fields) {
        host.run(verb, fields);
        host.run("concede", "'side':'red'");
        const std::string story = story_of(host);
        CHECK(mentions(story, "<h2>Battle 1: Raid</h2>"));
        CHECK(mentions(story, "Blue came to raid Red"));
        host.run("undo");
        return count_of(story, "stroke=");
    };
    const auto bare = strokes_after("edit", "'id':'R3','hand':'pin-out','at':[20,5]");
    const auto moved = strokes_after("move", "'id':'R3','to':[22,5]");
    const auto fired = strokes_after("fire", "'by':'R4','at':'B4','rounds':1,'dice':[100]");
    CHECK(bare < moved);
    CHECK(moved < fired);
    CHECK(fired < strokes_after("throw", "'by':'R3','at':[36,5],'dice':[5,5,5,5]"));
}

TEST_CASE("Names stay text wherever a story puts them", "[story]") {
    const ScratchFolder folder;
    const auto named = [](std::string_view what) { return fmt::format("<b>&\"{{}}{}", what); };
    write_file(folder / "map.json",
               R"({"sandtable":"map","version":1,"name":"<b>&\"{}table","size":[24,24],"features":[]})");
    Host host("skirmish");
    host.run("options", "'pursuit_chance':0");
    host.run("campaign");
    const auto run = [&](std::string_view verb, Value fields) {
        REQUIRE(reason_of(host.session.run(fields.set("do", std::string(verb)))) == "accepted");
    };
    run("field", Value().set("map", to_text(folder / "map.json")));
    run("amend", Value().set("side", "red").set("name", named("platoon")));
    run("amend", Value().set("side", "red").set("id", "R2").set("name", named("man")));
    fight(host);
    host.run("amend", "'side':'red','id':'R2','ce':0");

    const std::string story = story_of(host);
    CHECK(count_of(story, "<b>&\"") + count_of(story, "\"{}") == 0);
    CHECK(mentions(story, "<title>&lt;b&gt;&amp;&quot;{}platoon against"));
    CHECK(mentions(story, "<h2>Battle 1: &lt;b&gt;&amp;&quot;{}table</h2>"));
    // The prose, the picture, the battle's table, the roll of honour and the roster.
    CHECK(count_of(story, "&lt;b&gt;&amp;&quot;{}man") == 5);
}

TEST_CASE("A story tells nothing of a battle still being fought", "[story]") {
    Host host("skirmish");
    host.run("campaign");
    host.run("options", "'fog':true");
    host.run("field", "'map':'hamlet'");
    fight(host);
    const std::string before = story_of(host);
    CHECK(count_of(before, "href=\"#sprite-") == 12 * 2);
    start_battle(host);
    const bool is_same = story_of(host) == before;
    CHECK(is_same);
}

TEST_CASE("The story subcommand writes a campaign's page, and refuses anything else", "[story][cli]") {
    const ScratchFolder folder;
    const std::string save = to_text(folder / "game");
    const std::string page = to_text(folder / "story.html");

    SECTION("a campaign") {
        Host host("skirmish");
        host.run("campaign");
        fight(host);
        REQUIRE(host.session.keep_in(folder / "game"));
        CHECK(run_program({"story", save, "-o", page}).status == 0);
        const bool is_same = content_of(folder / "story.html") == story_of(host);
        CHECK(is_same);

        const std::string game = content_of(folder / "game");
        const Outcome slip = run_program({"story", save, "-o", save});
        CHECK(slip.status == 1);
        CHECK(mentions(slip.errors, "it is a saved game"));
        CHECK(content_of(folder / "game") == game);
        CHECK(run_program({"story", save, "-o", to_text(folder / "no-folder/story.html")}).status == 1);
    }
    SECTION("a game with no campaign") {
        Host host(GENERATE("free", "skirmish"));
        REQUIRE(host.session.keep_in(folder / "game"));
        const Outcome outcome = run_program({"story", save, "-o", page});
        CHECK(outcome.status == 1);
        CHECK(mentions(outcome.errors, "is not a skirmish campaign"));
        CHECK_FALSE(is_present(folder / "story.html"));
    }
    SECTION("no save, or no page named") {
        CHECK(run_program({"story", save, "-o", page}).status == 1);
        CHECK(run_program({"story", save}).status == 2);
    }
}

} // namespace
} // namespace sandtable::testing
