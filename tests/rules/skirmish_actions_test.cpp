#include "tests/support/catch.hpp"
#include "tests/support/skirmish.hpp"

namespace sandtable::testing {
namespace {

std::string going_to(std::string_view point) {
    return fmt::format("'id':'R1','to':[{}]", point);
}

/// A battle in which red acts, with R1 at [10,40].
Host on_ground(std::initializer_list<std::string_view> features, std::string_view options = {}) {
    Host host = two_patrols(6, 6, options);
    for (const std::string_view feature : features) {
        host.run("terrain", feature);
    }
    begin_battle(host);
    return host;
}

TEST_CASE("A move is 3 inches at most and ends on free ground", "[skirmish]") {
    Host host = on_ground({});
    CHECK(mentions(host.refusal("move", going_to("10,36.99")), "is too far: R1 moves 3\""));
    CHECK(host.run("move", going_to("11.8,37.6")) == Like("{'distance':3}"));
    host.run("edit", "'id':'R1','at':[18,40]");
    CHECK(host.refusal("move", going_to("19.1,40")) == "R2 is in the way");
    host.run("move", going_to("19,40"));
    CHECK(host.piece("R1") == Like("{'at':[19,40],'facing':90}"));
    host.run("edit", "'id':'R1','at':[1,40],'actions':0");
    CHECK(host.refusal("move", going_to("-0.1,40")) == "R1 cannot leave the table");
}

TEST_CASE("A prone man crawls and a kneeling man stands first", "[skirmish]") {
    Host host = on_ground({});
    CHECK(host.refusal("pose", "'id':'R1','pose':'standing'") == "R1 is standing already");
    CHECK(mentions(host.refusal("pose", "'id':'R1','pose':'face-up'"), "standing, kneeling or prone"));
    host.run("edit", "'id':'R1','pose':'prone'");
    CHECK(host.refusal("move", going_to("10,38.9")) == "1.1\" is too far: R1 crawls 1\"");
    CHECK(host.run("move", going_to("10,39")) == Like("{'distance':1}"));
    host.run("options", "'crawl':2");
    CHECK(host.run("move", going_to("10,37")) == Like("{'distance':2}"));

    host.run("edit", "'id':'R1','pose':'kneeling','actions':0");
    CHECK(host.refusal("move", going_to("10,36")) == "R1 is kneeling and must stand before he moves");
    host.run("options", "'kneeling_moves':true");
    CHECK(host.run("move", going_to("10,34")) == Like("{'distance':3}"));
}

TEST_CASE("A move is measured round a wall", "[skirmish]") {
    Host host = on_ground({"'kind':'wall','points':[[0,39],[10.2,39]]"});
    CHECK(host.refusal("move", going_to("10,39")) == "the wall leaves R1 no room there");
    // It is under 3" straight, and at least 1.02 + 2.42 by the wall's end.
    CHECK(mentions(host.refusal("move", going_to("8,38")), "the way round is"));
    CHECK(read_number(host.run("move", going_to("10,38"))["distance"], {}) > 2.04);
}

TEST_CASE("A building is entered by an open door and no other way", "[skirmish]") {
    Host host = on_ground({"'kind':'building','points':[[2,30],[18,30],[18,39],[2,39]]",
                           "'kind':'window','points':[[9.25,39],[10.75,39]]",
                           "'kind':'door','points':[[15.25,39],[16.75,39]]"});
    CHECK(mentions(host.refusal("move", going_to("10,38")), "way"));
    host.run("edit", "'id':'R1','at':[16,40]");
    host.run("door", "'at':[16,39],'closed':true");
    CHECK(host.refusal("move", going_to("16,37")) == "R1 has no way there within a move");
    host.run("door", "'at':[16,39]");
    CHECK(host.run("move", going_to("16,37")) == Like("{'distance':3}"));
}

TEST_CASE("Crossing a low wall or a hedge takes a whole move", "[skirmish]") {
    const std::string_view kind = GENERATE("low-wall", "hedge");
    Host host = on_ground({fmt::format("'kind':'{}','points':[[0,39],[72,39]]", kind)});
    CHECK(mentions(host.refusal("move", going_to("10,37.5")), "takes a whole move"));
    host.run("edit", "'id':'R1','pose':'prone'");
    CHECK(mentions(host.refusal("move", going_to("10,38")), "must stand to climb"));
    host.run("edit", "'id':'R1','pose':'standing'");
    host.run("move", going_to("10,37.75"));
    CHECK(mentions(host.log("blue"), "R1 climbs the"));
    host.run("options", "'climb_reach':1");
    CHECK(mentions(host.refusal("move", going_to("10,40")), "within 1\" of it"));
}

TEST_CASE("A grenade takes three actions in order", "[skirmish]") {
    Host host = on_ground({});
    const std::string lob = "'by':'R1','at':[10,19.5],'dice':[2,7,5,5,64]";
    CHECK(host.refusal("throw", lob) == "R1 must take out a grenade and pull the pin first");
    CHECK(host.refusal("pull-pin", "'id':'R1'") == "R1 must take out a grenade first");
    host.run("take-out", "'id':'R1'");
    CHECK(host.refusal("take-out", "'id':'R1'") == "R1 has a grenade out already");
    CHECK(host.refusal("throw", lob) == "R1 must pull the pin first");
    host.run("pull-pin", "'id':'R1'");
    CHECK(host.refusal("throw", lob) == "R1 has had his two actions this turn");
    end_phase(host);
    end_phase(host);
    end_phase(host, "6,1");
    CHECK(host.refusal("pull-pin", "'id':'R1'") == "R1 has pulled the pin already");
    CHECK(host.refusal("throw", "'by':'R1','at':[10,9.4]") == "30.1\" is too far: the longest throw is 30\"");
    // 20 × (1 + (2 − 7) × 4%) = 16, which is 4" short of his base.
    CHECK(host.run("throw", lob) == Like("{'at':[10,23.5],'losses':{'B1':4}}"));
    CHECK(host.piece("R1") == Like("{'grenades':1,'hand':'empty'}"));
    host.run("edit", "'id':'R2','grenades':0");
    CHECK(host.refusal("take-out", "'id':'R2'") == "R2 has no grenades");
}

TEST_CASE("Only a man who falls with the pin out drops a grenade", "[skirmish]") {
    struct Row {
        std::string_view hand;
        std::string_view dice;
        std::string_view options;
        bool drops;
    };
    for (const Row& row : std::vector<Row>{{"pin-out", "1,5,6,71", "", true},
                                           {"pin-out", "1,5,6,100", "", true},
                                           {"pin-out", "1,10,10", "", true},
                                           {"pin-out", "1,5,6,70", "", false},
                                           {"grenade", "1,5,6,71", "", false},
                                           {"pin-out", "1,5,6,71", "'grenades_drop':false", false}}) {
        CAPTURE(row.hand, row.dice, row.options);
        Host host = on_ground({}, row.options);
        host.run("edit", for_man("B1", fmt::format("'hand':'{}'", row.hand)));
        host.run("edit", "'id':'B2','at':[13.5,19]");
        host.run("fire", one_round("R1", "B1", row.dice));
        CHECK(host.piece("B1")["grenades"] == Value(row.drops ? 1 : 2));
        // It waits until both sides have acted.
        end_phase(host);
        CHECK(host.piece("B2") == Like("{'ce':100}"));
        end_phase(host, row.drops ? "84" : "");
        CHECK(host.piece("B2")["ce"] == Value(row.drops ? 84 : 100));
        CHECK(host.piece("B1")["ce"] == Value(row.drops ? 0 : 70));
    }
}

TEST_CASE("One dropped grenade sets off the next in the same phase", "[skirmish]") {
    Host host = two_patrols(6, 6, "'nerve_tests':false");
    host.run("edit", "'id':'B1','hand':'pin-out','ce':2");
    host.run("edit", "'id':'B2','hand':'pin-out','at':[14.5,19]");
    host.run("edit", "'id':'R3','at':[17,19]");
    begin_battle(host, "4,3");
    end_phase(host);
    // B1 bleeds to death. His grenade fells B2 at 4", whose own kills him and catches R3 at 2".
    CHECK(mentions(host.refusal("end-phase", "'dice':[97]"), "die 2 is missing, a d100 for R3"));
    CHECK(end_phase(host, "97,64") == Like("{'phase':2,'acting':'red'}"));
    CHECK(host.show()["pieces"] ==
          Like("{'B1':{'ce':0,'grenades':1},'B2':{'ce':0,'grenades':1},'R3':{'ce':64,'pose':'standing'}}"));
}

TEST_CASE("By eye a grenade that does not drift lands at the guess", "[skirmish]") {
    Host host = on_ground({});
    host.run("edit", "'id':'R1','hand':'pin-out'");
    const auto guessing = [](std::string_view guess) {
        return fmt::format("'by':'R1','at':[10,35],'guess':{}", guess);
    };
    CHECK(host.refusal("throw", guessing("18")) == "a guess needs the option of grenades by eye");
    host.run("options", "'by_eye':true");
    CHECK(mentions(host.refusal("throw", guessing("31")), "the longest throw is 30\""));
    CHECK(host.refusal("throw", "'by':'R1','at':[10,40],'guess':9") ==
          "R1 must point away from his own base");
    CHECK(host.run("throw", guessing("18,'dice':[5,5,1]")) == Like("{'at':[10,21.5],'losses':{'B1':36}}"));
}

TEST_CASE("Patrols deploy wholly within 6 inches of their own edges", "[skirmish]") {
    Host host("skirmish");
    CHECK(host.refusal("deployment") == "Red has no living man on the table");
    CHECK(host.refusal("deploy", "'side':'red'") == "this is not the time to deploy");
    host.run("deployment", "'fresh':true");
    std::map<std::string, int> arms;
    const Value men = host.show()["pieces"];
    for (const auto& [id, man] : read_object(men)) {
        ++arms[*man["side"].text() + " " + *man["weapon"].text()];
        const double y = *man["at"].list()->back().number();
        CHECK((man["side"] == Value("red") ? 48 - y : y) <= 5.5);
    }
    CHECK(arms == decltype(arms){{"red smg", 2}, {"red rifle", 4}, {"blue smg", 2}, {"blue rifle", 4}});

    CHECK(host.refusal("fire", one_round("R1", "B1")) == "the battle has not begun");
    CHECK(mentions(host.refusal("move", going_to("2,42.4")), "must deploy wholly within Red's zone"));
    host.run("move", going_to("2,42.5"));
    host.run("options", "'deployment_depth':10");
    host.run("move", going_to("2,38.5"));
    host.run("pose", "'id':'R1','pose':'kneeling'");
    CHECK(mentions(host.refusal("deploy", "'side':'red','men':[{'id':'B1','at':[5,45]}]"), "is not Red's"));
    CHECK(mentions(
        host.refusal("deploy", "'side':'blue','men':[{'id':'B1','at':[5,2]},{'id':'B2','at':[5,2.5]}]"),
        "is in the way"));
    host.run("deploy", "'side':'blue','men':[{'id':'B1','at':[5,2],'pose':'prone'}]");
    CHECK(begin_battle(host) == Like("{'af':6}"));
    CHECK(host.show()["pieces"] ==
          Like("{'R1':{'at':[2,38.5],'pose':'kneeling','actions':0},'B1':{'at':[5,2],'pose':'prone'}}"));
}

TEST_CASE("A scenario may name the zones and the table may change until the battle begins", "[skirmish]") {
    Host host = two_patrols(2, 2);
    CHECK(mentions(host.refusal("field", "'seed':1"), "only while the patrols muster or deploy"));
    CHECK(mentions(host.refusal("deployment", "'red_zone':[[0,0],[99,9]]"), "both on the table"));
    host.run("deployment", "'red_zone':[[30,20],[40,28]]");
    CHECK(mentions(host.refusal("move", going_to("2,45")), "zone"));
    host.run("move", going_to("30.5,20.5"));
    CHECK(host.refusal("field") == "give either 'map' or 'seed'");
    host.run("field", "'map':'hamlet'");
    CHECK(host.show() == Like("{'size':[48,36]}"));
    CHECK(*host.piece("R1")["at"].list()->back().number() == Approx(33).margin(2.5));
}

} // namespace
} // namespace sandtable::testing
