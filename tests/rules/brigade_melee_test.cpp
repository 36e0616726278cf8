#include "tests/support/brigade.hpp"

namespace sandtable::testing {
namespace {

/// Red's "a" is in contact with Blue's "b", and each is in a trench, so that rifles roll nothing.
void come_to_blows(Front& front, std::string_view red = {}, std::string_view blue = {}) {
    front.trench("blue", 1000);
    front.trench("blue", 1060);
    front.place("a", "red", "company", {500, 1060}, red);
    front.defend("b", "company", {500, 1000}, blue);
}

TEST_CASE("A melee's loser gives up a box and 100 m, and a tie decides nothing", "[brigade]") {
    Front front;
    come_to_blows(front);
    const auto [dice, pieces] = GENERATE(table<std::string, std::string>(
        {{"4,3", "{'a':{'lost':0,'at':[500,1060]},'b':{'lost':1,'at':[500,900]}}"},
         {"3,4", "{'a':{'lost':1,'at':[500,1160]},'b':{'lost':0,'at':[500,1000]}}"},
         {"3,3", "{'a':{'lost':0,'at':[500,1060]},'b':{'lost':0,'at':[500,1000]}}"}}));
    front.slice(dice);
    CHECK(front.show()["pieces"] == Like(pieces));
}

TEST_CASE("Melee factors are read off the map", "[brigade]") {
    // Each row's dice tie only if the factor counts.
    const auto [red, blue, dice] =
        GENERATE(table<std::string, std::string, std::string>({{"'lost':1", "", "3,1"},
                                                               {"", "'lost':2", "1,4"},
                                                               {"'has_bombs':false", "", "3,1"},
                                                               {"", "'posture':'sheltering'", "1,4"},
                                                               {"'hq':'elite'", "", "1,3"},
                                                               {"'hq':'raw'", "", "4,1"}}));
    Front front;
    front.place("elite", "red", "hq", {500, 2400}, "'quality':'elite'");
    front.place("raw", "red", "hq", {600, 2400}, "'quality':'raw'");
    come_to_blows(front, red, blue);
    front.slice(dice);
    CAPTURE(red, blue);
    CHECK(mentions(front.log(), "a ties with b"));
}

TEST_CASE("A tank beside the infantry is worth 4 in a melee", "[brigade]") {
    Front front;
    come_to_blows(front);
    front.place("t", "red", "tank", {500, 1150}, "'status':'bogged'");
    // Its guns fire first.
    front.slice("6,1,5");
    CHECK(mentions(front.log(), "a ties with b"));
}

TEST_CASE("An attacker halts at the enemy, and goes on at 100 m if he wins", "[brigade]") {
    Front front;
    front.defend("s", "sappers", {500, 1000});
    front.attack_from({500, 1200});
    front.slice("1,3");
    CHECK(front.show()["pieces"] == Like("{'a':{'at':[500,1060]},'s':{'status':'destroyed'}}"));
    front.slice();
    CHECK(front.y_of("a") == Approx(960));
    front.slice();
    CHECK(front.y_of("a") == Approx(710));
}

TEST_CASE("Nobody comes to blows across wire, or while caught in it", "[brigade]") {
    Front front;
    front.defend("s", "sappers", {600, 1000});
    front.attack_from({600, 1140});
    SECTION("uncut") {
        front.wire("blue", 1040, "uncut");
        front.wait(30);
        CHECK(front.y_of("a") == Approx(1050));
    }
    SECTION("well gapped") {
        front.wire("blue", 1040, "well-gapped");
        front.slice("6");
        front.slice("6,1");
        CHECK(front.piece("s") == Like("{'status':'destroyed'}"));
    }
}

TEST_CASE("From the second round bombs run out on a 1, until more are brought up", "[brigade]") {
    Front front;
    come_to_blows(front);
    front.slice("3,3");
    front.slice("3,3,1,2");
    CHECK(front.show()["pieces"] == Like("{'a':{'has_bombs':false},'b':{'has_bombs':true}}"));
    front.slice("5,3,2");
    front.run("order", "'id':'a','kind':'supply'");
    CHECK(front.piece("a") == Like("{'has_bombs':true,'lost':0}"));
}

TEST_CASE("A battalion in defence that has lost half rolls at once, and every 30 minutes", "[brigade]") {
    Front front;
    front.defend("hq", "hq", {500, 500});
    front.defend("b", "company", {500, 1000}, "'hq':'hq','strength':8,'lost':3");
    front.wait(60);
    front.run("edit", "'id':'b','lost':4");
    front.slice("5");
    front.wait(25);
    SECTION("it holds, and ignores an order to advance, old or new") {
        front.send_to("b", {500, 2000}, "'start':'09:00'");
        front.slice("4");
        front.run(
            "send",
            "'from':'hq','to':'b','means':'hand','order':{'kind':'advance','march':{'route':[[500,2000]]}}");
        front.wait(55, "3");
        CHECK(front.piece("b") == Like("{'at':[500,1000]}"));
    }
    SECTION("it runs") {
        front.wait(10, "2");
        CHECK(front.piece("b") == Like("{'status':'running','at':[500,750]}"));
    }
    SECTION("its leader, its troops and its losses count") {
        front.run("edit", "'id':'hq','leader':'brilliant','quality':'veteran'");
        front.run("edit", "'id':'b','lost':7");
        front.slice("3");
        CHECK(mentions(front.log(), "d6 3 + brilliant leader 2 + veteran 1 − quarter strength 2 = 4"));
    }
}

TEST_CASE("Attackers test morale only when counter-attacked, and go hungry in 12 hours", "[brigade]") {
    Front front;
    front.trench("blue", 1000);
    front.place("hq", "red", "hq", {500, 1200});
    front.place("a", "red", "company", {500, 1200}, "'hq':'hq','lost':2");
    front.send_to("a", {500, 1000});
    // The dice are for its runners.
    front.wait(720, "6");
    CHECK_FALSE(mentions(front.log(), "hungry"));
    front.slice("6");
    CHECK(mentions(front.log(), "19:05  a is hungry and thirsty"));

    const bool is_fed = GENERATE(false, true);
    if (is_fed) {
        front.run("send", "'from':'hq','to':'a','order':{'kind':'supply'},'dice':[6]");
        // The party has 200 m of no man's land to cross.
        front.wait(10);
    }
    front.defend("b", "company", {500, 450});
    front.send_to("b", {500, 1000});
    front.slice("6");
    CHECK(front.piece("hq")["morale"] == Value(is_fed ? "carry-on" : "hold"));
}

TEST_CASE("On standing orders the defender calls for his guns, and counter-attacks", "[brigade]") {
    Front front;
    SECTION("SOS") {
        front.defend("hq", "hq", {500, 100});
        front.defend("b", "company", {900, 1000}, "'hq':'hq'");
        front.battery("guns", "blue", "field");
        front.run("shoot", "'by':'guns','at':[900,1200],'timing':'contingency'");
        front.attack_from({500, 1400});
        front.slice("2,1");
        CHECK(front.show()["shoots"] == Like("[{},{'timing':'called','from':'07:15'}]"));
        front.run("undo");
        front.run("options", "'blue_standing_orders':false");
        front.slice();
        CHECK(front.truth().shoots.size() == 1);
    }
    SECTION("30 minutes after an objective falls") {
        front.place("goal", "red", "objective", {500, 1000});
        front.place("a", "red", "company", {500, 1000});
        front.defend("b", "company", {500, 400}, "'counter_attacks':true");
        front.wait(35);
        CHECK(front.show()["pieces"] == Like("{'goal':{'taken':'07:05'},'b':{'at':[500,400]}}"));
        front.run("remove", "'id':'a'");
        front.wait(10);
        CHECK(front.show()["pieces"] == Like("{'goal':{'taken':null},'b':{'at':[500,900]}}"));
    }
}

} // namespace
} // namespace sandtable::testing
