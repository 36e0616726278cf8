#include "tests/support/brigade.hpp"

namespace sandtable::testing {
namespace {

constexpr std::string_view cut_up_ground =
    "'kind':'cut-up','points':[[0,1500],[900,1500],[900,1900],[0,1900]]";

TEST_CASE("A company sets out at its time, and follows its route to the end", "[brigade]") {
    Front front;
    front.place("a", "red", "company", {500, 2000});
    front.run("order", "'id':'a','kind':'advance','march':{'route':[[500,1900],[800,1900]],'start':'07:10'}");
    front.wait(10);
    CHECK(front.piece("a") == Like("{'at':[500,2000]}"));
    front.slice();
    CHECK(front.piece("a") == Like("{'at':[650,1900],'facing':90}"));
    front.wait(10);
    CHECK(front.piece("a") == Like("{'at':[800,1900],'march':{'route':[]}}"));
}

TEST_CASE("A slice's march depends on the gait, the pace, the ground and the light", "[brigade]") {
    const auto [more, is_rough, time, covered] = GENERATE(
        table<std::string, bool, std::string, double>({{"", false, "07:00", 250},
                                                       {"'gait':'empty-trenches'", false, "07:00", 400},
                                                       {"'gait':'crowded-trenches'", false, "07:00", 100},
                                                       {"'pace':60", false, "07:00", 60},
                                                       {"", true, "07:00", 125},
                                                       {"", false, "21:00", 125},
                                                       {"", false, "04:55", 125},
                                                       {"", false, "05:00", 250},
                                                       {"", true, "23:00", 62.5}}));
    Front front;
    front.run("clock", "'time':'" + time + "'");
    if (is_rough) {
        front.run("terrain", cut_up_ground);
    }
    front.place("a", "red", "company", {500, 1800});
    front.send_to("a", {500, 100}, more);
    front.slice();
    CHECK(1800 - front.y_of("a") == Approx(covered));
}

TEST_CASE("Under an MG a company rolls to be pinned, and then to lose a box", "[brigade]") {
    Front front;
    front.defend("mg", "mg", {500, 1000});
    front.attack_from({500, 1450});
    front.slice("3,3");
    CHECK(front.piece("a") == Like("{'at':[500,1325],'pinned':false,'lost':0}"));
    front.slice("2,2");
    CHECK(front.piece("a") == Like("{'at':[500,1325],'pinned':true,'lost':1}"));
    // The lost box now makes a 3 a pin.
    front.slice("3,6");
    CHECK(front.piece("a") == Like("{'at':[500,1325],'pinned':true}"));
    SECTION("but not within 25 m of the enemy's trench") {
        front.trench("blue", 1285);
        front.slice("3,6");
        CHECK(front.y_of("a") == Approx(1200));
    }
    SECTION("with four lost it is spent, and filters back") {
        front.wait(15, "1,1,1,1,1,1");
        CHECK(front.piece("a") == Like("{'status':'spent','at':[500,1425]}"));
        front.slice();
        CHECK(front.y_of("a") == Approx(1450));
    }
}

TEST_CASE("Minutes in the wire come out of the slice, and carry into the next", "[brigade]") {
    // At 50 m a minute the wire is two minutes off.
    Front front;
    front.attack_from({600, 1400});
    SECTION("well gapped") {
        front.wire("blue", 1300, "well-gapped");
        front.slice("2");
        CHECK(front.y_of("a") == Approx(1250));
    }
    SECTION("gapped") {
        front.wire("blue", 1300, "gapped");
        front.slice("3,4");
        CHECK(front.piece("a") == Like("{'at':[600,1300],'delay':4}"));
        front.slice();
        CHECK(front.piece("a") == Like("{'at':[600,1250],'delay':0}"));
    }
    SECTION("destroyed wire and its own cost nothing") {
        front.wire("blue", 1300, "destroyed");
        front.wire("red", 1350, "uncut");
        front.slice();
        CHECK(front.y_of("a") == Approx(1150));
    }
    SECTION("uncut wire stops it, or by option is three levels") {
        front.wire("blue", 1305, "uncut");
        front.wait(30);
        CHECK(front.y_of("a") == Approx(1310));
        front.run("options", "'uncut_wire_stops':false");
        front.slice("6,6,6");
        CHECK(front.piece("a") == Like("{'at':[600,1300],'delay':13}"));
    }
    SECTION("under fire it goes 20 m a minute, and rolls two dice a level") {
        front.wire("blue", 1360, "well-gapped");
        front.defend("mg", "mg", {600, 1000});
        front.slice("6,6,1,1");
        CHECK(front.y_of("a") == Approx(1340));
    }
    SECTION("under fire its own wire slows it") {
        front.wire("red", 1360, "uncut");
        front.defend("mg", "mg", {600, 1000});
        front.slice("6,6");
        CHECK(front.y_of("a") == Approx(1300));
    }
}

TEST_CASE("Wire is rolled for once, wherever a step happens to end", "[brigade]") {
    const int away = GENERATE(range(1, 12));
    Front front;
    front.wire("blue", 1400 - 10 * away, "well-gapped");
    front.attack_from({600, 1400});
    front.wait(10, "1");
    CHECK(front.y_of("a") == Approx(950));
}

TEST_CASE("A tank may not start, and may break down or bog", "[brigade]") {
    Front front;
    front.place("t", "red", "tank", {500, 2000});
    front.send_to("t", {500, 100});
    SECTION("on the way") {
        front.run("begin", "'dice':[2]");
        CHECK(front.piece("t") == Like("{'status':'broken-down','at':[500,2440]}"));
    }
    SECTION("on the start line") {
        front.slice("4");
        CHECK(front.piece("t") == Like("{'status':'broken-down','at':[500,2000]}"));
    }
    SECTION("every 30 minutes, while wire is nothing to it") {
        front.wire("blue", 1900, "uncut");
        front.wait(30, "5");
        CHECK(front.y_of("t") == Approx(1100));
        front.wait(30, "2");
        front.slice("1");
        CHECK(front.piece("t") == Like("{'status':'broken-down','at':[500,200]}"));
    }
    SECTION("at each trench") {
        front.trench("red", 1950);
        front.trench("blue", 1900);
        front.wait(60, "6,2,1");
        CHECK(front.piece("t") == Like("{'status':'bogged','at':[500,1900]}"));
    }
    SECTION("on entering cut-up ground, which halves its rate") {
        front.run("terrain", cut_up_ground);
        front.wait(10, "6,2");
        CHECK(front.y_of("t") == Approx(1775));
    }
}

TEST_CASE("Sappers dig by the table, with infantry beside them", "[brigade]") {
    Front front;
    front.place("s", "red", "sappers", {500, 2000});
    front.place("a", "red", "company", {500, 1500});
    const std::string_view order =
        "'id':'s','kind':'dig','task':{'work':'strongpoint','points':[[500,1500]]}";
    CHECK(mentions(front.refusal("order", "'id':'a','kind':'dig','task':{'work':'dugout','points':[[1,1]]}"),
                   "sappers"));
    front.run("order", order);
    SECTION("they walk to the work, which then takes 3 hours") {
        front.wait(180);
        CHECK(front.truth().works.empty());
        front.slice();
        CHECK(encode(front.truth().works) == Like("[{'kind':'strongpoint','side':'red','at':[500,1500]}]"));
    }
    SECTION("and twice as long under fire") {
        front.trench("red", 1500);
        front.run("move", "'id':'s','to':[500,1500]");
        front.run("order", order);
        front.defend("b", "company", {500, 1250});
        front.trench("blue", 1250);
        front.wait(355);
        CHECK(front.truth().works.empty());
        front.slice();
        CHECK(front.truth().works.size() == 1);
    }
    SECTION("and for ever with no infantry") {
        front.run("remove", "'id':'a'");
        front.wait(600);
        CHECK(front.truth().works.empty());
    }
    SECTION("a new trench is on the umpire's map alone") {
        front.run("order", "'id':'s','kind':'dig','task':{'work':'communication-trench','from':'sap','points'"
                           ":[[500,1500],[500,1400]]}");
        front.wait(490);
        CHECK(encode(front.truth().table.map->features) ==
              Like("[{'kind':'communication-trench','side':'red'}]"));
        CHECK(front.known_to(Viewer::blue).table.map->features.empty());
        CHECK(front.known_to(Viewer::everyone).table.map->features.empty());
        front.run("undo");
        front.run("redo");
        CHECK(front.known_to(Viewer::blue).table.map->features.empty());
    }
}

TEST_CASE("A company splits into two that share its platoons and frontage", "[brigade]") {
    Front front;
    front.place("a", "red", "company", {500, 2000});
    CHECK(mentions(front.refusal("split", "'id':'a','platoons':4"), "must keep one"));
    front.run("split", "'id':'a','platoons':1");
    CHECK(front.show()["pieces"] == Like("{'a':{'strength':3,'at':[475,2000],'base':{'rect':[150,40]}},"
                                         "'a-2':{'strength':1,'at':[575,2000],'base':{'rect':[50,40]}}}"));
}

} // namespace
} // namespace sandtable::testing
