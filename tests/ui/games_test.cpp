#include "tests/support/player.hpp"

namespace sandtable::testing {
namespace {

const std::string patrols = R"({"do":"new","game":"skirmish","size":[48,36]}
{"do":"place","id":"Able","side":"red","kind":"man","weapon":"rifle","at":[5,10],"grenades":1,"spare":5}
{"do":"place","id":"Brandt","side":"blue","kind":"man","weapon":"smg","at":[36,10]}
{"do":"place","id":"Claasen","side":"blue","kind":"man","weapon":"rifle","at":[15,25]}
{"do":"terrain","kind":"wall","points":[[5,18],[15,18]]})";

const std::string battalion = R"({"do":"new","game":"battalion","size":[36,24]}
{"do":"place","id":"Open","side":"blue","kind":"men","at":[18,12],"base":{"rect":[2,1]}}
{"do":"place","id":"Dug","side":"blue","kind":"men","at":[20.5,12],"base":{"rect":[2,1]},"cover":"hasty"}
{"do":"place","id":"Tank","side":"red","kind":"afv","armour":5,"at":[18,15.3],"base":{"rect":[1,2]}})";

constexpr std::string_view platoon = R"({"do":"new","game":"platoon","size":[48,36]}
{"do":"place","id":"close","side":"red","kind":"figure","at":[12,10]}
{"do":"place","id":"halfway","side":"red","kind":"figure","at":[24,10]}
{"do":"place","id":"stuck","side":"red","kind":"figure","at":[8,20],"pinned":true}
{"do":"place","id":"foe","side":"blue","kind":"figure","at":[40,30]})";

TEST_CASE("A shot shows its sum and is resolved with real dice") {
    Player player(patrols);
    player.press(SDLK_f);
    player.click(Point(5, 10));
    player.click(Point(15, 25));
    CHECK(player.sees("Able cannot see Claasen: sight is blocked (wall)"));
    player.click(Point(36, 10));
    player.type("++");
    CHECK(player.sees("rifle 99 − range 30 + rounds 3 = 72"));
    CHECK(player.sees("Miss: 28%"));

    player.type("72 5 11");
    CHECK(player.sees("Die 3 is a d10, and cannot show 11"));
    player.press(SDLK_RETURN);
    CHECK(player.steps() == 4);
    player.press(SDLK_BACKSPACE);
    player.press(SDLK_BACKSPACE);
    player.type("6 86");
    player.press(SDLK_RETURN);
    CHECK(player.field("Brandt", "ce") == Value(70));
    CHECK(player.field("Brandt", "pose") == Value("face-down"));
    CHECK(player.sees("5 × 6 = 30"));
    player.click("Load");
    CHECK(player.field("Able", "loaded") == Value(10));
    CHECK(player.field("Able", "spare") == Value(2));
}

TEST_CASE("Undoing a shot and taking it again rolls the same dice") {
    Player player(patrols);
    player.press(SDLK_f);
    player.drag({5, 10}, {36, 10});
    player.click("Shoot");
    REQUIRE(player.steps() == 5);
    const std::vector<Event> first = player.context().seat.feed().log.front().events;
    player.press(SDLK_z, KMOD_CTRL);
    CHECK(player.field("Able", "loaded") == Value(10));
    player.click(Point(36, 10));
    player.click("Shoot");
    CHECK(player.context().seat.feed().log.front().events == first);
}

TEST_CASE("Enter moves from one real die to the next and the program can roll the rest") {
    Player player(patrols);
    player.press(SDLK_f);
    player.drag({5, 10}, {36, 10});
    for (const std::string_view face : {"20", "5", "2"}) {
        player.type(face);
        player.press(SDLK_RETURN);
    }
    CHECK(player.steps() == 4);
    player.click("Roll the rest");
    CHECK(player.field("Brandt", "ce") == Value(90));
    CHECK(player.app().session().entry(5)->dice.size() == 4);
}

TEST_CASE("The host overrules blocked sight and the log says so") {
    Player player(patrols);
    player.press(SDLK_f);
    player.drag({5, 10}, {15, 25});
    player.pick("Sight ruling", "Overrule: cover");
    CHECK(player.sees("rifle 99 − range 18 + rounds 1 − concealed 30 = 52"));
    player.type("53");
    player.press(SDLK_RETURN);
    CHECK(player.sees("target in cover (ruled by the host)"));
}

TEST_CASE("A grenade shows its average before it is thrown") {
    Player player(patrols);
    player.press(SDLK_g);
    player.click(Point(5, 10));
    player.click(Point(45, 10));
    CHECK(player.sees("is too far: the longest throw is 30\""));
    player.click(Point(15, 25));
    CHECK(player.sees("CE on average"));
    CHECK_FALSE(player.sees("killed"));
    // Real d10s show 0 for ten; equal dice mean no scatter.
    player.type("0 10 3 3");
    player.press(SDLK_RETURN);
    CHECK(player.field("Claasen", "ce") == Value(0));
    CHECK(player.field("Able", "grenades") == Value(0));

    player.click("It bursts here");
    player.click(Point(36, 10));
    player.click("Burst");
    CHECK(player.field("Brandt", "ce") == Value(0));
}

TEST_CASE("A template is dragged and turned and resolved with one prompt") {
    Player player(battalion);
    player.press(SDLK_a);
    player.drag({6, 6}, {18, 12});
    CHECK(player.sees("1  Open, unprotected"));
    CHECK(player.sees("2  Dug, protected"));
    CHECK(player.sees("Tank, just outside"));
    // Turned by its handle, a corner reaches 2.83" and touches the tank.
    player.drag({18, 8.6}, {22, 8});
    CHECK(player.sees("3  Tank, tough"));

    player.type("7 2 12");
    player.press(SDLK_RETURN);
    CHECK(player.field("Open", "hits") == Value(3));
    CHECK(player.field("Dug", "hits") == Value(1));
    CHECK(player.field("Tank", "hits") == Value(1));
    REQUIRE(player.view().table().smoke.size() == 1);
    CHECK(player.view().table().smoke.front().facing.degrees() == Approx(45).margin(1));
    // With the template picked up, a stray Enter shells nothing.
    player.press(SDLK_RETURN);
    CHECK(player.steps() == 4);
    CHECK(banner_of(Edge::bottom, player.context().game, player.context().view(),
                    player.context().seat.feed().log)
              .result ==
          "Field fire falls on a 4 × 4\" template: Open 3 hits, pinned; Dug 1 hit; Tank 1 hit");
    player.click("Lift the smoke");
    CHECK(player.view().table().smoke.empty());
}

TEST_CASE("The host flips borderline elements and changes the weapon") {
    Player player(battalion);
    player.press(SDLK_a);
    player.pick("Weapon", "Heavy (d20)");
    player.click(Point(18, 12));
    player.click("1  Open, unprotected");
    player.shift_click({18, 15.3});
    player.type("16 16");
    player.click("Resolve");
    CHECK(player.field("Open", "hits") == Value(0));
    CHECK_FALSE(player.view().find({"Dug"}));
    CHECK(player.field("Tank", "hits") == Value(2));
}

TEST_CASE("In the public view real dice go to the targets shown and the program rolls for a hidden one") {
    Player player(battalion + R"(
{"do":"edit","id":"Open","hidden":true})");
    player.pick("View", "Public view");
    player.press(SDLK_a);
    player.click(Point(18, 12));
    player.type("1");
    player.press(SDLK_RETURN);
    const std::vector<Roll> dice = player.app().session().entry(5).value().dice;
    REQUIRE(dice.size() == 2);
    CHECK(dice.front().label == "Open");
    CHECK(dice.back().face == 1);
    CHECK(player.field("Dug", "hits") == Value(0));
    CHECK_FALSE(player.sees("Open takes"));
}

TEST_CASE("A withdrawal is previewed and tried another way and resolved") {
    Player player(platoon);
    player.press(SDLK_w);
    // With no jump-off point two are far and one is pinned: 1/6 + 1/6 + 2/6 of each fate.
    CHECK(player.sees("Expect 0.7 captured, 0.7 dispersed"));
    player.click("Add a jump-off point");
    player.click(Point(4, 10));
    CHECK(player.sees("Expect 0.3 captured, 0.5 dispersed"));
    player.hold({40, 30}, {22, 14});
    CHECK(player.sees("Expect 0.5 captured, 0.5 dispersed"));
    player.press(SDLK_ESCAPE);
    player.let_go();

    player.click("Routs");
    player.type("23");
    player.press(SDLK_RETURN);
    CHECK(player.field("close", "fate") == Value("safe"));
    CHECK(player.field("halfway", "fate") == Value("dispersed"));
    CHECK(player.field("stuck", "fate") == Value("captured"));
}

TEST_CASE("The rules panel rolls tables with no map") {
    Player player;
    player.click("Roll a table with no map");
    player.fill_in("Range", "30");
    player.pick("Target", "Concealed");
    CHECK(player.sees("40% to hit"));
    player.pick("Table", "Battalion: Artillery, one die");
    CHECK(player.sees("3: 33%"));
    player.type("5");
    player.press(SDLK_RETURN);
    CHECK(player.sees("3 hits: field d12: 5"));
    CHECK_FALSE(player.app().session().has_game());
}

TEST_CASE("A house rule changed in the options is used by the rules panel") {
    Player player(patrols);
    player.click("Options");
    player.fill_in("Target kneeling in the open", "-15");
    CHECK(player.view().options()["kneeling_modifier"] == Value(-15));
    player.press(SDLK_r);
    player.pick("Target", "Kneeling");
    CHECK(player.sees("kneeling (house rule) 15 = 65"));
}

TEST_CASE("Replay looks back and a correction keeps the later dice") {
    Player player(patrols + R"(
{"do":"move","id":"Brandt","to":[26,10]}
{"do":"fire","by":"Able","at":"Brandt","rounds":1,"dice":[75,2,5,1]})");
    player.press(SDLK_y);
    player.press(SDLK_LEFT);
    CHECK(player.sees("Step 5 of 6"));
    CHECK(player.context().view().fields_of({"Brandt"})["ce"] == Value(100));
    CHECK(player.field("Brandt", "ce") == Value(90));

    // At 30" the 75 is a miss.
    player.fill_in("To", "36");
    player.click("Correct it");
    CHECK(player.field("Brandt", "ce") == Value(100));
    CHECK(player.sees("Changed by a correction"));

    player.click("Brandt moves 0\"");
    player.fill_in("To 2", "35");
    player.fill_in("To", "20");
    player.click("Correct it");
    CHECK(player.sees("step 6 no longer holds: Able cannot see Brandt"));
    CHECK(player.field("Able", "loaded") == Value(10));
}

} // namespace
} // namespace sandtable::testing
