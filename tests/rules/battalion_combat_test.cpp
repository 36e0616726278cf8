#include "tests/support/battalions.hpp"
#include "tests/support/catch.hpp"

namespace sandtable::testing {
namespace {

/// A Red company in line at x = 20, from y = 20 to 26, with its HQ behind. Blue's has its first element 8"
/// from the middle one, edge to edge, and the rest far off. Red's card is up, with five points.
Battalions facing_off(std::string_view options = {}, std::string_view red = {}) {
    Battalions game(options);
    game.muster("red", {16, 23}, fmt::format("'companies':2{}{}", red.empty() ? "" : ",", red));
    game.muster("blue", {66, 40});
    for (const auto& [id, at] : {std::pair("R1A1", Point(20, 20)), std::pair("R1A2", Point(20, 23)),
                                 std::pair("R1A3", Point(20, 26)), std::pair("B1A1", Point(29.25, 23))}) {
        game.shift(id, at);
    }
    game.run("begin", "'anyway':true");
    game.run("card", "'battalion':'R1'");
    game.run("points", "'points':5");
    return game;
}

constexpr std::string_view at_b1a1 = "'by':'R1A1','at':'B1A1'";

std::string with_dice(std::string_view dice) {
    return fmt::format("{},'dice':[{}]", at_b1a1, dice);
}

Value odds_of_fire(Battalions& game) {
    return game.run("fire", fmt::format("{},'odds':true", at_b1a1))["odds"];
}

void play_out_turn(Battalions& game) {
    game.run("end-turn", "'anyway':true");
}

TEST_CASE("Direct fire is a die an element, stepped and read by the target's protection", "[battalion]") {
    Battalions game = facing_off();
    // Three d8s that need a 4: (3/8)³ and (5/8)³.
    CHECK(odds_of_fire(game) == Like("{'0':0.052734375,'3':0.244140625}"));
    game.edit("B1A1", "'cover':'hasty'");
    CHECK(odds_of_fire(game) == Like("{'0':0.244140625}"));
    game.edit("B1A1", "'cover':'prepared'");
    CHECK(odds_of_fire(game) == Like("{'3':0.001953125}"));
    game.edit("B1A1", "'cover':'open'");
    // A pinned d8 is a d4, which hits only on its 4.
    game.edit("R1A3", "'hits':2");
    CHECK(odds_of_fire(game) == Like("{'3':0.09765625}"));

    CHECK(game.run("fire", with_dice("4,3,4"))["hits"] == Value(2));
    CHECK(mentions(game.log("public"), R"(A Company, 1st Battalion fires at A1, I Bn, from 8\")"));
    CHECK(mentions(game.log("public"), "house rule"));
    CHECK(game.show()["turn"]["points"] == Value(4));
    game.run("fire", with_dice("1,1,1"));
    CHECK(mentions(game.refusal("fire", at_b1a1), "act twice in a turn"));
}

TEST_CASE("Direct fire needs range, sight, an identified target and a weapon that can hurt it",
          "[battalion]") {
    Battalions game = facing_off();
    CHECK(mentions(game.refusal("fire", "'by':'R1A1','at':'B1B1'"), "its range is 12"));
    CHECK(mentions(game.refusal("fire", "'by':'R1A1','at':'R1B1'"), "not an enemy"));
    CHECK(mentions(game.refusal("fire", "'by':'B1A1','at':'R1A1'"), "not I Battalion's card"));
    game.edit("B1A1", "'kind':'afv','armour':4");
    CHECK(mentions(game.refusal("fire", at_b1a1), "no weapon against armour"));
    game.edit("B1A1", "'kind':'men','hidden':true");
    CHECK(mentions(game.refusal("fire", at_b1a1), "has not been identified"));
    game.edit("B1A1", "'hidden':false");
    game.run("terrain", "'kind':'wall','points':[[25,10],[25,40]]");
    CHECK(mentions(game.refusal("fire", at_b1a1), "cannot see it"));
    game.run("options", "'direct_fire':false");
    CHECK(mentions(game.refusal("fire", at_b1a1), "switched off"));
    game.run("hits", "'id':'B1A1','add':2");
    CHECK(mentions(game.log("public"), "A1, I Bn takes 2 hits and is pinned"));
    CHECK(mentions(game.refusal("hits", "'id':'B1A1','add':-3"), "has 2 hits"));
}

TEST_CASE("Fire from hiding is a step up, and gives the firers away", "[battalion]") {
    Battalions game = facing_off({}, "'showing':'concealed'");
    REQUIRE(game.show("blue")["pieces"]["R1A2"].is_null());
    CHECK(odds_of_fire(game) == Like("{'3':0.343}"));
    game.run("fire", at_b1a1);
    CHECK_FALSE(game.show("blue")["pieces"]["R1A2"].is_null());
    CHECK(game.show("blue")["pieces"]["R1B1"].is_null());
}

TEST_CASE("An assault destroys its target, or costs each attacker a hit", "[battalion]") {
    Battalions game = facing_off();
    CHECK(mentions(game.refusal("assault", at_b1a1), "within 3"));
    game.run("move", "'id':'B1A1','to':[23,23],'anyway':true");
    game.edit("B1A1", "'cover':'hasty'");
    // A d8, two steps up for two more elements, is a d12 that needs a 6.
    CHECK(game.run("assault", fmt::format("{},'odds':true", at_b1a1)) ==
          Like("{'odds':{'carried':0.583333333333}}"));
    CHECK(game.run("assault", with_dice("5"))["result"] == Value("repulsed"));
    CHECK(game.piece("R1A3")["hits"] == Value(1));
    game.run("assault", with_dice("6"));
    CHECK_FALSE(game.has("B1A1"));
}

TEST_CASE("A rally takes one hit off each element that rolls a 4", "[battalion]") {
    Battalions game = facing_off();
    CHECK(mentions(game.refusal("rally", "'id':'R1A1'"), "no hits"));
    game.edit("R1A1", "'hits':2");
    game.edit("R1A3", "'hits':1");
    CHECK(game.run("rally", "'id':'R1A2','dice':[4,3]")["rallied"] == json("['R1A1']"));
    CHECK(mentions(game.log(), "is no longer pinned"));
}

TEST_CASE("An ambush fires on the patrol that springs it", "[battalion]") {
    Battalions game = facing_off();
    game.edit("B1A1", "'hidden':true,'orders':'ambush'");
    CHECK(game.run("patrol", "'battalion':'R1','company':1")["ambush"] == json("['B1A1']"));
    game.run("patrol", "'battalion':'R1','company':1,'dice':[10]");
    CHECK(game.piece("R1A2")["hits"] == Value(1));
}

TEST_CASE("A begun game holds moves to activations, allowances, pins and command distance", "[battalion]") {
    Battalions game = facing_off();
    CHECK(mentions(game.refusal("move", "'id':'R1A1','to':[21,20]"), "has not been activated"));
    CHECK(mentions(game.refusal("move", "'id':'B1A1','to':[30,23]"), "not I Battalion's card"));
    game.run("activate", "'battalion':'R1','company':1");
    CHECK(mentions(game.refusal("move", "'id':'R1A1','to':[26.01,20]"), R"(can move 6")"));
    game.shift("R1A1", {24, 20});
    game.shift("R1A1", {26, 20});
    CHECK(
        mentions(game.refusal("advance", "'moves':[{'id':'R1A1','to':[29,20]}]"), "command distance is 12"));
    game.edit("R1A2", "'hits':2");
    CHECK(mentions(game.refusal("move", "'id':'R1A2','to':[21,23]"), "is pinned"));
    game.shift("R1A2", {19, 23});

    game.run("advance", "'seat':'red','moves':[{'id':'R1','to':[18,23]},{'id':'R1A1','to':[29,20]}]");
    CHECK(game.show()["turn"]["points"] == Value(2));
    CHECK(
        mentions(game.refusal("advance", "'seat':'red','moves':[{'id':'B1A1','to':[29,22]}]"), "not yours"));
    game.run("move", "'id':'R1A2','to':[45,23],'anyway':true");
    CHECK(mentions(game.log("red"), "The host allows it, though A2, 1st Bn can move"));
    game.run("card");
    CHECK(mentions(game.refusal("move", "'id':'R1B1','to':[21,26]"), "not 1st Battalion's card"));
    game.run("options", "'limits':false");
    game.shift("R1A3", {50, 26});
}

TEST_CASE("An unused activation pays for fire, and a change of front costs nothing", "[battalion]") {
    Battalions game = facing_off();
    game.run("advance",
             "'moves':[{'id':'R1A1','to':[20,26]},{'id':'R1A2','to':[20,23]},{'id':'R1A3','to':[20,20]}]");
    game.run("activate", "'battalion':'R1','company':1");
    game.run("fire", with_dice("1,1,1"));
    CHECK(game.show()["turn"]["points"] == Value(4));
    CHECK(mentions(game.refusal("move", "'id':'R1A1','to':[21,26]"), "has not been activated"));
}

TEST_CASE("Once begun a shoot comes from a battery, unless the host allows other guns", "[battalion]") {
    Battalions game = facing_off();
    game.run("battery", "'side':'red','name':'A'");
    const std::string_view shoot = "'side':'red','templates':[{'at':[50,10]}]";
    CHECK(mentions(game.refusal("mission", shoot), "one of Red's batteries"));
    game.run("mission", fmt::format("{},'anyway':true", shoot));
}

TEST_CASE("A marker that crosses a barrage deploys, and all of it is shot at", "[battalion]") {
    Battalions game;
    game.muster("red", {20, 24}, "'companies':1,'elements':2,'showing':'marker'");
    game.run("mission", "'kind':'barrage','templates':[{'at':[25,24]}]");
    game.shift("R1", {32, 24});
    CHECK(mentions(game.refusal("crossing"), "must deploy first"));
    game.run("deploy", "'battalion':'R1','company':1");
    CHECK(game.run("crossing", "'dice':[2,5,1]")["hits"] == json("{'R1':1,'R1A1':3,'R1A2':0}"));
}

TEST_CASE("A patrol from a house searches the open ground that is shaded", "[battalion]") {
    Battalions game;
    game.run("terrain", "'kind':'building','points':[[17,18],[24,18],[24,30],[17,30]]");
    game.muster("red", {22, 24}, "'companies':1,'elements':1");
    game.shift("R1A1", {20, 24});
    game.muster("blue", {60, 24}, "'companies':1,'elements':2,'showing':'concealed'");
    game.shift("B1A1", {31.25, 24});
    game.run("terrain", "'kind':'building','points':[[27,10],[29,10],[29,23.5],[27,23.5]]");
    game.shift("B1A2", {31.25, 22});
    CHECK(game.run("patrol", "'battalion':'R1','company':1")["found"] == json("['B1A1']"));
}

TEST_CASE("An objective is held by the only side with an element near that is not pinned", "[battalion]") {
    Battalions game = facing_off("'limits':false");
    game.run("objectives", "'battalion':'R1','points':[[23.5,23]],'anyway':true");
    const auto hold = [&] { return game.show()["objectives"].list()->front(); };
    CHECK(hold()["holder"] == Value("red"));
    CHECK(game.show("blue")["objectives"].is_null());
    game.shift("B1A1", {27, 23});
    CHECK(hold() == Like("{'holder':'neutral','contested':true}"));
    game.edit("R1A2", "'hits':2");
    CHECK(hold()["holder"] == Value("blue"));
    game.shift("B1A1", {50, 23});
    CHECK(hold() == Like("{'holder':'neutral','contested':false}"));
    game.run("options", "'attacker':'red','open_objectives':true");
    CHECK(game.show("public")["objectives"].list()->front()["holder"] == Value("blue"));
}

TEST_CASE("A battalion battle ends by objectives, time, losses or choice", "[battalion]") {
    Battalions game = facing_off("'attacker':'red','turn_limit':2,'limits':false");
    game.run("objectives", "'battalion':'R1','points':[[22,23],[40,10]],'anyway':true");
    play_out_turn(game);
    REQUIRE(game.show()["result"].is_null());
    const auto result = [&] { return game.show("public")["result"]; };

    SECTION("half is not enough at the end") {
        play_out_turn(game);
        CHECK(result() ==
              Like("{'winner':'blue','why':'Red holds 1 of 2 objectives after turn 2, and needed 2'}"));
        CHECK(mentions(game.refusal("card"), "the battle is over"));
        game.run("play-on");
        play_out_turn(game);
        CHECK(game.show() == Like("{'turn':{'number':3},'result':null}"));
    }
    SECTION("every objective") {
        game.shift("R1B1", {40, 10});
        play_out_turn(game);
        CHECK(result() == Like("{'winner':'red','why':'Red holds every objective'}"));
    }
    SECTION("over half of the companies") {
        for (const char* id : {"B1A1", "B1A2", "B1A3", "B1B1", "B1B2", "B1B3"}) {
            game.run("remove", fmt::format("'id':'{}'", id));
        }
        play_out_turn(game);
        CHECK(result() == Like("{'winner':'red','why':'Blue has lost 2 of 3 companies'}"));
    }
    SECTION("nothing left, at once") {
        game.run("battalion", "'id':'B1','disband':true");
        CHECK(result() == Like("{'winner':'red','why':'Blue has no companies left'}"));
        CHECK(game.run("awaited", "'seat':'red'")["actions"] == json("[]"));
    }
    SECTION("a side gives up, but only for itself") {
        CHECK(mentions(game.refusal("end-battle", "'seat':'red','side':'blue'"), "your own side"));
        CHECK(mentions(game.refusal("end-battle", "'seat':'red'"), "your own side"));
        game.run("end-battle", "'seat':'red','side':'red'");
        CHECK(result()["winner"] == Value("blue"));
    }
}

} // namespace

} // namespace sandtable::testing
