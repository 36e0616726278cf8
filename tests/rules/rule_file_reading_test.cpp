#include "app/host/library.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/free_table.hpp"
#include "tests/support/scratch_folder.hpp"

namespace sandtable::testing {
namespace {

/// Nine lines, so that what follows it is line 10.
constexpr std::string_view preamble =
    "game: Trial\n[stats]\nSave: 5+\n[counters]\nPins: 0 to 6\nOrder: Run, Hide\n"
    "[table Hurt]\n1 to 3: 1\n[procedure Shoot]\n";

std::string repeated(std::string_view text, int times) {
    return joined(std::vector<std::string_view>(times, text), "");
}

TEST_CASE("A mistake in a rule file is reported with its line and its cause", "[rule file]") {
    const auto [rest, reason] = GENERATE(table<std::string, std::string>({
        {"Hits roll 3d6", "line 10: a line is a name, a colon and then the rest"},
        {"Hits: roll 3d6, needing target's Sve",
         "line 10: 'Sve' is no stat or counter here: it can be Save, Pins"},
        {"Hits: roll 3d6, needing Save", "line 10: say whose it is: attacker's Save, or target's Save"},
        {"Hits: roll 3d6, needing 9", "line 10: no one die can show that"},
        {"Hits: roll 3d6, neding 4", "line 10: 'neding 4' is no part of a roll here"},
        {"Hits: roll Kills d6", "line 10: 'Kills' is no number or name here"},
        {"Hits: roll d6\n\nHits: roll d6", "line 12: an earlier line of this procedure is called 'Hits'"},
        {"Cover: -1 if cover", "line 10: a line that starts with +, - or reroll changes a roll or a sum"},
        {"Hits: roll d6\nNo: refuse if Hits > 3", "line 11: a refusal comes before any dice"},
        {"Hits: roll d6\nMore: +Hits", "line 11: a line that changes 'Hits' cannot also read it"},
        {"Sum: (1 + 2", "line 10: ')' is missing at the end"},
        {"Sum: Hurt(1, 2)", "line 10: Hurt takes 1 value in its brackets, not 2"},
        {"Go: set attacker's Order to Fly", "line 10: 'Fly' is no Order here: it can be Run, Hide, none"},
        {"Go: add 1 to attacker's Save", "line 10: only a counter or a track can be changed"},
        {"Go: add 1 to attacker's Order", "line 10: Order is not a number: use set"},
        {"", "line 9: there is nothing under this heading"},
        {"A: 1\n[stat]", "line 11: 'stat' is no heading here"},
        {"A: 1\n[ranges]\nFar: 12\nNear: 6", "line 13: ranges go from the nearest outward"},
        {"A: 1\n[table B]\ncolumns: 1, 2\n1: 4",
         "line 13: this row has 1 value, and the table has 2 columns"},
        {"A: 1\n[unit Squad]\nweapons: Bow", "line 12: 'Bow' is no weapon here"},
        {"A: 1\n[counters]\nSave: 0 to 3", "line 12: 'Save' is already a stat"},
        {"A: 1 # caf\xE9", "line 10: it has letters that are not UTF-8"},
    }));
    CHECK_THAT(reason_of(rule_file_from(std::string(preamble) + rest)), Catch::Matchers::StartsWith(reason));
}

TEST_CASE("A rule file past a limit is refused, and the limit named", "[rule file]") {
    const auto [text, reason] = GENERATE(table<std::string, std::string>({
        {repeated("# A note\n", 8000), "a rule file can be 64 KB at most"},
        {"about: " + repeated("(", 500), "line 1: a line has 400 letters at most"},
        {repeated("about: x\n", 101), "line 101: a file has 200 headings at most, and 100 lines under each"},
        {std::string(preamble) + "Hits: roll 201d6", "line 10: "},
        {"{\\rtf1 game: x}", "it is a word processor's document: save it as plain text"},
        {"", "line 1: a rule file starts with its name"},
    }));
    CHECK_THAT(reason_of(rule_file_from(text)), Catch::Matchers::StartsWith(reason));
}

TEST_CASE("A rule file gives the same odds however it was typed or saved", "[rule file]") {
    const std::string text = GENERATE(
        as<std::string>(),
        "game: A\n[stats]\nSave: 5+\n[procedure Shoot]\nHits: roll 2 d6, needing target's Save\nFar: -1 if "
        "range > "
        "6\"",
        "\xEF\xBB\xBFgame:A\r\n\r\n[PROCEDURE Shoot]\r\n\tHits :  Roll 2D6 needing target’s save # a note\r\n"
        "Far: −1 IF range > 6”\r\n[Stats]\r\nSave: 5",
        "game: A\r[stats]\rSave:\u00A05+\r[procedure: Shoot]\rHits: roll 2 d6, needing target's Save or "
        "more\r"
        "Far: – 1 if range > 15.24 cm\r");
    Host host("free");
    host.place("a", "red", "token", {10, 10});
    host.place("b", "blue", "token", {10, 17.1});
    play_by(host, text);
    // Each of two dice needs a 6.
    CHECK(*host.run("attack", "'by':'a','target':'b','odds':true")["odds"]["Hits"]["0"].number() ==
          Approx(25.0 / 36));
}

TEST_CASE("Every ready rule file reads, and is under 150 lines", "[rule file]") {
    for (const std::string_view name : assets_in("rulesets")) {
        const std::string_view text = asset(fmt::format("rulesets/{}", name));
        CAPTURE(name);
        CHECK(reason_of(rule_file_from(text)) == "accepted");
        CHECK(std::ranges::count(text, '\n') < 150);
    }
}

TEST_CASE("A save keeps its rule file, and a change to the file loses no counter", "[rule file]") {
    const ScratchFolder folder;
    const std::string rules = std::string(preamble) + "Pinned: add 2 to attacker's Pins\n";
    write_file(folder / "mine.txt", rules);
    Host host("free");
    host.place("a", "red", "token", {10, 10});
    REQUIRE(host.session.run(Value().set("do", "rules").set("ruleset", to_text(folder / "mine.txt"))));
    host.run("attack", "'by':'a'");
    play_by(host, "game: Trial");
    play_by(host, rules);
    REQUIRE(host.session.keep_in(folder / "game.sandtable"));
    std::filesystem::remove(folder / "mine.txt");
    Host again = opened(folder / "game.sandtable");
    again.run("attack", "'by':'a'");
    CHECK(unit_named(again, "a")["counters"] == json("{'Pins':'4'}"));
}

} // namespace
} // namespace sandtable::testing
