#include "engine/data/json.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/host.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/support/skirmish.hpp"

namespace sandtable::testing {
namespace {

/// Able and Baker on 1" bases, with `range` between their edges.
Host duel(double range, std::string_view firer = {}, std::string_view target = {}) {
    Host host("skirmish");
    host.place("Able", "red", "man", {2, 10}, firer);
    host.place("Baker", "blue", "man", {3 + range, 10}, target);
    return host;
}

std::string shot(int rounds, std::string_view more) {
    return fmt::format("'by':'Able','at':'Baker','rounds':{},{}", rounds, more);
}

TEST_CASE("The chance to hit is factor less range plus rounds plus one modifier", "[skirmish]") {
    struct Row {
        std::string_view weapon;
        double range;
        int rounds;
        std::string_view pose;
        bool hedge;
        std::string_view options;
        int chance;
    };
    const std::vector<Row> rows{
        {"rifle", 30, 3, "standing", false, "", 72},
        {"smg", 10, 20, "standing", false, "", 69},
        {"revolver", 5, 2, "standing", false, "", 36},
        {"rifle", 20, 1, "standing", false, "", 80},
        {"rifle", 20.01, 1, "standing", false, "", 79},
        {"rifle", 20, 1, "kneeling", false, "", 70},
        {"rifle", 20, 1, "prone", false, "", 60},
        {"rifle", 20, 1, "face-up", false, "", 60},
        {"rifle", 20, 1, "face-down", false, "", 60},
        {"rifle", 20, 1, "standing", true, "", 50},
        {"rifle", 20, 1, "kneeling", true, "", 50},
        {"rifle", 20, 1, "prone", true, "", 50},
        {"rifle", 0, 10, "standing", false, "", 100},
        {"revolver", 50, 1, "standing", false, "", 0},
        {"rifle", 20, 1, "prone", true, "'modifiers_add':true", 30},
        {"rifle", 20, 1, "kneeling", false, "'kneeling_modifier':-15", 65},
        {"rifle", 20.4, 1, "standing", false, "'range_rounds_up':false", 80},
        {"rifle", 20.6, 1, "standing", false, "'range_rounds_up':false", 79},
        {"rifle", 20, 1, "standing", true, "'cover_reach':0.5,'hedges_block':0", 80},
    };
    for (const Row& row : rows) {
        CAPTURE(row.weapon, row.range, row.rounds, row.pose, row.hedge, row.options);
        Host host =
            duel(row.range, fmt::format("'weapon':'{}'", row.weapon), fmt::format("'pose':'{}'", row.pose));
        host.run("options", row.options);
        if (row.hedge) {
            // Exactly 1" short of the edge of a base 20" away.
            host.run("terrain", "'kind':'hedge','points':[[21.5,0],[21.5,20]]");
        }
        CHECK(host.run("fire", shot(row.rounds, "'odds':true"))["chance"] == Value(row.chance));
    }
}

TEST_CASE("A d100 at or under the chance hits for the product of two d10", "[skirmish]") {
    Host host = duel(20);
    CHECK(host.run("fire", shot(1, "'dice':[81]")) == Like("{'chance':80,'hit':false,'loss':0}"));
    CHECK(host.piece("Baker") == Like("{'ce':100}"));
    CHECK(host.run("fire", shot(1, "'dice':[80,5,6,1]")) == Like("{'hit':true,'loss':30}"));
    CHECK(host.piece("Baker") == Like("{'ce':70,'pose':'standing'}"));
    CHECK(mentions(host.log(), "rifle 99 − range 20 + rounds 1 = 80"));

    // The dead take no reaction roll, and the loss is given as rolled.
    CHECK(mentions(host.refusal("fire", shot(1, "'dice':[1,9,10,50]")), "too many dice"));
    CHECK(host.run("fire", shot(1, "'dice':[1,9,10]")) == Like("{'loss':90,'reaction':'killed'}"));
    CHECK(host.piece("Baker") == Like("{'ce':0}"));
    CHECK(host.refusal("fire", shot(1, "'dice':[1]")) == "Baker is dead");
}

TEST_CASE("The numbers above a survivor's CE are split with the odd one lower", "[skirmish]") {
    const std::vector<std::tuple<int, int, std::string_view>> rows{
        {70, 1, "standing"},   {70, 70, "standing"},   {70, 71, "face-up"},  {70, 85, "face-up"},
        {70, 86, "face-down"}, {70, 100, "face-down"}, {75, 75, "standing"}, {75, 88, "face-up"},
        {75, 89, "face-down"}, {99, 99, "standing"},   {99, 100, "face-up"}, {1, 1, "standing"},
        {1, 2, "face-up"},     {1, 51, "face-up"},     {1, 52, "face-down"}};
    for (const auto& [left, roll, pose] : rows) {
        CAPTURE(left, roll);
        Host host = duel(20, "", fmt::format("'ce':{}", left + 1));
        host.run("fire", shot(1, fmt::format("'dice':[1,1,1,{}]", roll)));
        CHECK(host.piece("Baker") == Like(fmt::format("{{'ce':{},'pose':'{}'}}", left, pose)));
    }
}

TEST_CASE("The odds of a shot are exact", "[skirmish]") {
    Host host = duel(20);
    // At 80%, each of the hundred pairs of d10 is 0.008. Four pairs make 6, three make 36 and none makes 11.
    const Value odds = host.run("fire", shot(1, "'odds':true"))["odds"];
    CHECK(odds == Like("{'0':0.2,'1':0.008,'6':0.032,'11':null,'36':0.024,'100':0.008}"));
    CHECK(odds.object()->size() == 43);

    host.run("options", "'wound_die':2");
    CHECK(host.run("fire", shot(1, "'odds':true"))["odds"] == Like("{'0':0.2,'1':0.2,'2':0.4,'4':0.2}"));
    CHECK(duel(50, "'weapon':'revolver'").run("fire", shot(1, "'odds':true"))["odds"] == json("{'0':1}"));
    CHECK(duel(0).run("fire", shot(5, "'odds':true"))["odds"] == Like("{'0':null,'1':0.01}"));
}

TEST_CASE("Each weapon starts with a full magazine", "[skirmish]") {
    Host host("skirmish");
    host.place("rifle", "red", "man", {1, 1});
    host.place("smg", "red", "man", {2, 1}, "'weapon':'smg'");
    host.place("revolver", "red", "man", {3, 1}, "'weapon':'revolver'");
    CHECK(host.show()["pieces"] == Like("{'rifle':{'loaded':10,'ce':100,'pose':'standing'},"
                                        "'smg':{'loaded':32},'revolver':{'loaded':6}}"));
    host.run("options", "'smg_magazine':50,'revolver_magazine':5");
    host.place("drum", "red", "man", {4, 1}, "'weapon':'smg'");
    CHECK(host.show()["pieces"] ==
          Like("{'smg':{'loaded':32},'drum':{'loaded':50},'revolver':{'loaded':5}}"));
}

TEST_CASE("Firing spends rounds and loading draws on the spares", "[skirmish]") {
    Host host = duel(40, "'spare':9");
    CHECK(mentions(host.refusal("load", "'id':'Able'"), "full"));
    host.run("fire", shot(7, "'dice':[100]"));
    CHECK(mentions(host.refusal("fire", shot(4, "'dice':[100]")), "3 rounds loaded"));
    CHECK(host.run("load", "'id':'Able'") == Like("{'loaded':10,'spare':2}"));
    host.run("fire", shot(10, "'dice':[100]"));
    CHECK(mentions(host.refusal("fire", shot(1, "'odds':true")), "0 rounds loaded"));
    CHECK(host.run("load", "'id':'Able'") == Like("{'loaded':2,'spare':0}"));
    CHECK(mentions(host.refusal("load", "'id':'Able'"), "no spare"));
}

TEST_CASE("A man who is down or dead does nothing", "[skirmish]") {
    for (const auto& [condition, cause] : {std::pair("'pose':'face-up'", "knocked down"),
                                           {"'pose':'face-down'", "knocked down"},
                                           {"'ce':0", "is dead"}}) {
        CAPTURE(condition);
        Host host = duel(10, fmt::format("'loaded':5,'spare':5,'grenades':1,{}", condition));
        CHECK(mentions(host.refusal("fire", shot(1, "'dice':[100]")), cause));
        CHECK(mentions(host.refusal("load", "'id':'Able'"), cause));
        CHECK(mentions(host.refusal("throw", "'by':'Able','at':[20,20]"), cause));
    }
}

TEST_CASE("A shot needs sight and a target and the right dice", "[skirmish]") {
    Host host = duel(20);
    CHECK(mentions(host.refusal("fire", "'by':'Able','at':'Able','rounds':1"), "himself"));
    CHECK(mentions(host.refusal("fire", "'by':'Able','at':'Nobody','rounds':1"), "'Nobody'"));
    CHECK(mentions(host.refusal("fire", shot(0, "'odds':true")), "'rounds' must be at least 1"));
    CHECK(mentions(host.refusal("fire", shot(1, "'dice':[1,5,5]")), "die 4 is missing"));
    CHECK(mentions(host.refusal("fire", shot(1, "'dice':[1,11,5,5]")), "cannot show 11"));
    CHECK(mentions(host.refusal("fire", shot(1, "'dice':[0]")), "cannot show 0"));
    host.run("terrain", "'kind':'wall','points':[[10,0],[10,20]]");
    CHECK(mentions(host.refusal("fire", shot(1, "'dice':[100]")), "blocked (wall)"));
}

TEST_CASE("A blast falls off with the distance to the base edge", "[skirmish]") {
    // 0.25" gives 90.25, 1.3" gives 54.76, 4.6" gives 0.64 and 4.7" gives 0.36.
    const std::vector<std::pair<double, int>> rows{{-0.3, 100}, {0, 100},   {1, 64},   {2, 36},  {3, 16},
                                                   {4, 4},      {0.25, 90}, {1.3, 55}, {4.6, 1}, {4.7, 0},
                                                   {5, 0},      {6, 0},     {10, 0}};
    for (const auto& [gap, loss] : rows) {
        CAPTURE(gap);
        Host host = duel(20);
        const Value losses = host.run("burst", fmt::format("'at':[{},10]", 23.5 + gap))["losses"];
        CHECK(losses["Baker"] == (loss > 0 ? Value(loss) : Value()));
        CHECK(host.piece("Baker")["ce"] == Value(100 - loss));
    }
}

TEST_CASE("Survivors of a burst react in the order placed", "[skirmish]") {
    Host host("skirmish");
    host.place("Zed", "blue", "man", {23.5, 20});
    host.place("Killed", "red", "man", {20, 20});
    host.place("Corpse", "red", "man", {20, 21}, "'ce':0");
    host.place("Clear", "red", "man", {20, 25.5});
    host.place("Abe", "red", "man", {18.5, 20});
    CHECK(host.run("burst", "'at':[20,20],'odds':true")["reactions"] ==
          Like("{'Zed':{'odds':{'carries-on':0.84,'face-up':0.08,'face-down':0.08}},"
               "'Killed':{'odds':{'killed':1}},"
               "'Abe':{'odds':{'carries-on':0.36,'face-up':0.32,'face-down':0.32}}}"));
    CHECK(host.run("burst", "'at':[20,20],'dice':[93,37]")["losses"] ==
          json("{'Zed':16,'Killed':100,'Abe':64}"));
    CHECK(host.show()["pieces"] == Like("{'Zed':{'ce':84,'pose':'face-down'},'Killed':{'ce':0},"
                                        "'Clear':{'ce':100},'Abe':{'ce':36,'pose':'face-up'}}"));
}

TEST_CASE("A wall shields from blast and a hedge does not", "[skirmish]") {
    Host host("skirmish");
    host.place("Walled", "red", "man", {22.5, 20});
    host.place("Hedged", "red", "man", {17.5, 20});
    host.run("terrain", "'kind':'wall','points':[[21,10],[21,30]]");
    host.run("terrain", "'kind':'hedge','points':[[18.5,10],[18.5,30]]");
    CHECK(host.run("burst", "'at':[20,20],'odds':true")["losses"] == json("{'Hedged':36}"));
    host.run("options", "'walls_shield':false");
    CHECK(host.run("burst", "'at':[20,20],'odds':true")["losses"] == json("{'Walled':36,'Hedged':36}"));
}

TEST_CASE("Smoke stops a shot but not a blast", "[skirmish]") {
    // No skirmish command makes smoke, so it comes with the save.
    const ScratchFolder folder;
    write_file(folder / "smoke", to_json(json("{'sandtable':'save','version':1,'game':'skirmish','seed':1,"
                                              "'start':{'table':{'map':{'size':[72,48]},"
                                              "'smoke':[{'shape':{'round':1},'at':[21,20]}]}}}")));
    Host host;
    REQUIRE(host.session.open(folder / "smoke"));
    host.place("Able", "red", "man", {5, 20});
    host.place("Baker", "blue", "man", {22.5, 20});
    CHECK(mentions(host.refusal("fire", shot(1, "'odds':true")), "smoke"));
    CHECK(host.run("burst", "'at':[20,20]")["losses"] == json("{'Baker':36}"));
}

TEST_CASE("With no drift a grenade scatters along the line of the throw", "[skirmish]") {
    // The throw is 20" from the base edge at x = 2.5, so each pip of difference is 0.6".
    for (const auto& [dice, x] : {std::pair("5,5", 22.5), {"10,1", 27.9}, {"1,10", 17.1}, {"4,6", 21.3}}) {
        CAPTURE(dice);
        Host host = duel(50, "'grenades':1");
        host.run("options", first_house_rules);
        host.run("terrain", "'kind':'wall','points':[[10,0],[10,20]]");
        CHECK(host.run("throw", fmt::format("'by':'Able','at':[22.5,10],'dice':[{}]", dice)) ==
              Like(fmt::format("{{'at':[{},10]}}", x)));
        CHECK(mentions(host.refusal("throw", "'by':'Able','at':[22.5,10]"), "no grenades"));
    }
}

TEST_CASE("The odds of a throw follow the difference of two d10", "[skirmish]") {
    // Baker's base covers the aiming point and reaches 0.5" either side, so one pip off leaves 0.1".
    Host host = duel(19.5, "'grenades':1");
    host.run("options", first_house_rules);
    CHECK(host.run("throw", "'by':'Able','at':[22.5,10],'odds':true")["men"] ==
          Like("{'Able':null,'Baker':{'odds':{'100':0.1,'96':0.18,'74':0.16,'2':0.04,'0':0.02}}}"));
}

TEST_CASE("Exactly thirty inches may be thrown", "[skirmish]") {
    Host host = duel(60, "'grenades':2");
    CHECK(mentions(host.refusal("throw", "'by':'Able','at':[32.51,10]"), "too far"));
    host.run("throw", "'by':'Able','at':[32.5,10]");
    CHECK(host.piece("Able") == Like("{'grenades':1}"));
}

TEST_CASE("Scatter and hurting friends can be turned off", "[skirmish]") {
    Host host = duel(4, "'grenades':2");
    host.run("options", "'scatter_percent':0");
    CHECK(host.run("throw", "'by':'Able','at':[4.5,10],'dice':[1,1]")["losses"] ==
          json("{'Able':36,'Baker':36}"));
    host.run("options", "'blast_hurts_friends':false");
    CHECK(host.run("throw", "'by':'Able','at':[4.5,10],'dice':[1]")["losses"] == json("{'Baker':36}"));
}

} // namespace
} // namespace sandtable::testing
