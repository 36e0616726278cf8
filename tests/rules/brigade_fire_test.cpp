#include "rules/brigade/assessment.hpp"
#include "rules/brigade/fire_plan.hpp"
#include "tests/support/brigade.hpp"

namespace sandtable::testing {
namespace {

/// On a Red or Blue man in the open, in the coming slice.
int wof_at(const Front& front, Point at, Side side = Side::red) {
    return brigade::Forecast(front.truth()).at(at, side, brigade::Cover::open).wof();
}

TEST_CASE("Each firer reaches as far as the table says", "[brigade]") {
    Front front;
    SECTION("rifles: a WOF for each box, over the frontage") {
        front.defend("b", "company", {500, 1000}, "'lost':1");
        CHECK(wof_at(front, {600, 1300}) == 3);
        CHECK(wof_at(front, {601, 1200}) == 0);
        CHECK(wof_at(front, {500, 1301}) == 0);
        CHECK(wof_at(front, {500, 1200}, Side::blue) == 0);
        front.run("options", "'rifle_reach':500");
        CHECK(wof_at(front, {500, 1500}) == 3);
    }
    SECTION("an MG: 500 m and 45°, if it can see") {
        front.defend("mg", "mg", {500, 1000});
        CHECK(wof_at(front, {500, 1499}) == 2);
        CHECK(wof_at(front, {500, 1501}) == 0);
        CHECK(wof_at(front, {665, 1400}) == 2);
        CHECK(wof_at(front, {667, 1400}) == 0);
        front.run("terrain", "'kind':'woods','points':[[0,1100],[900,1100],[900,1200],[0,1200]]");
        CHECK(wof_at(front, {500, 1400}) == 0);
    }
    SECTION("a tank: 300 m all round") {
        front.defend("t", "tank", {500, 1000});
        CHECK(wof_at(front, {500, 700}) == 1);
        CHECK(wof_at(front, {801, 1000}) == 0);
    }
    SECTION("the zones of shoots") {
        front.defend("m1", "mg", {1500, 100});
        front.defend("m2", "mg", {1600, 100});
        front.defend("tm", "mortar", {1500, 900});
        front.battery("guns", "blue", "field");
        const auto [firer, wof, across, deep] =
            GENERATE(table<std::string, int, double, double>({{"'guns'", 2, 250, 100},
                                                              {"'guns','role':'along-trench'", 1, 750, 250},
                                                              {"'guns','role':'along-route'", 1, 750, 100},
                                                              {"'tm'", 1, 50, 50},
                                                              {"'m1','with':'m2'", 1, 100, 100}}));
        front.run("shoot", "'at':[1500,1400],'from':'07:00','by':" + firer);
        const Point corner(1500 + across / 2, 1400 + deep / 2);
        CHECK(wof_at(front, corner) == wof);
        CHECK(wof_at(front, corner + Point(1, 0)) == 0);
        CHECK(wof_at(front, corner + Point(0, 1)) == 0);
    }
}

TEST_CASE("Zones add up, shells hit friends, and field guns miss dead ground", "[brigade]") {
    Front front;
    front.shell("red", "field", {500, 1400}, 30);
    front.shell("blue", "howitzer", {500, 1400}, 30);
    front.attack_from({500, 1400}, "'lost':1");
    const brigade::Forecast forecast(front.truth());
    const brigade::Assessment found = forecast.of({"a"});
    CHECK(found.incoming.shares.size() == 2);
    CHECK(found.loses_a_box == Approx(4 / 6.0));
    CHECK(found.pinned.value() == Approx(5 / 6.0));

    front.run("options", "'shells_hit_friends':false");
    CHECK(wof_at(front, {500, 1400}) == 2);
    front.run("terrain", "'kind':'ravine','points':[[400,1300],[600,1300],[600,1500],[400,1500]]");
    CHECK(wof_at(front, {500, 1400}, Side::blue) == 0);
    CHECK(wof_at(front, {500, 1400}) == 2);
}

TEST_CASE("Men at a parapet take its weight of fire, and no pin roll", "[brigade]") {
    Front front;
    front.trench("blue", 1000);
    front.defend("b", "company", {500, 1000});
    front.shell("red", "heavy", {500, 1000}, 10);
    front.wait(30, "4,3");
    CHECK(front.piece("b") == Like("{'lost':1}"));
}

TEST_CASE("A strongpoint rolls for those inside, and is a parapet after two hits", "[brigade]") {
    Front front;
    front.defend("keep", "strongpoint", {500, 1000});
    front.defend("b", "company", {500, 1000});
    front.shell("red", "heavy", {500, 1000}, 60);
    front.wait(15, "2,1,1");
    CHECK(front.show()["pieces"] == Like("{'keep':{'hits':2},'b':{'lost':2}}"));
    front.slice("3");
    CHECK(front.show()["pieces"] == Like("{'keep':{'hits':2},'b':{'lost':3}}"));
}

TEST_CASE("Men shelter from shells, and take a slice to man the parapet", "[brigade]") {
    Front front;
    front.trench("blue", 1000);
    front.defend("hole", "dugout", {500, 980});
    front.defend("b", "company", {500, 1000}, "'strength':6");
    SECTION("heavy guns cannot reach them") {
        front.shell("red", "heavy", {500, 1000}, 10);
        front.wait(10);
        CHECK(front.piece("b") == Like("{'posture':'sheltering','lost':0}"));
        CHECK(wof_at(front, {500, 1200}) == 0);
        front.slice();
        CHECK(front.piece("b") == Like("{'posture':'leaving'}"));
        CHECK(wof_at(front, {500, 1200}) == 6);
    }
    SECTION("after very heavy guns they stay down on a 1") {
        front.shell("red", "very-heavy", {500, 1000}, 10);
        front.wait(20, "2,1,1,1");
        CHECK(front.piece("b") == Like("{'posture':'sheltering','lost':1}"));
        front.slice("2");
        CHECK(front.piece("b") == Like("{'posture':'leaving'}"));
    }
    SECTION("they stay up with the enemy upon them") {
        front.place("s", "red", "sappers", {500, 1190});
        front.shell("red", "field", {500, 1000}, 10);
        front.slice("6,6");
        CHECK(front.piece("b") == Like("{'posture':'manning'}"));
    }
    SECTION("the fourth hit kills all inside") {
        front.shell("red", "very-heavy", {500, 1000}, 20);
        front.wait(20, "1,1,1,1");
        CHECK(front.piece("b") == Like("{'status':'destroyed','lost':6}"));
    }
}

TEST_CASE("Guns treat a tank as a strongpoint, and two hits knock it out", "[brigade]") {
    Front front;
    front.place("t", "red", "tank", {500, 1400});
    front.defend("mg", "mg", {500, 1000});
    front.shell("blue", "field", {500, 1400}, 60);
    front.wait(30, "6,2,1,1");
    CHECK(front.piece("t") == Like("{'status':'destroyed'}"));
}

TEST_CASE("Wire rolls once for 20 minutes of concentrated fire", "[brigade]") {
    Front front;
    front.run("wire", "'points':[[400,1000],[600,1000]]");
    front.shell("red", "field", {500, 1000}, 60);
    front.wait(15);
    front.slice("2");
    CHECK(front.show()["wire"] == Like("[{'stage':'uncut'}]"));
    front.wait(20, "1");
    CHECK(front.show()["wire"] == Like("[{'stage':'gapped'}]"));
}

TEST_CASE("A field battery averages 2 hours to gap wire, and 6 to destroy it", "[brigade]") {
    Front front;
    front.run("wire", "'points':[[400,1000],[600,1000]]");
    front.battery("guns", "red", "field");
    front.run("shoot", "'by':'guns','at':[500,1000],'timing':'preliminary'");
    constexpr int tries = 1000;
    const brigade::State start = front.truth();
    const auto mean_hours_until = [&](brigade::Wire stage) {
        SeededDice dice(Seed(1));
        Play play{dice};
        // Each roll is 20 minutes, so those up to the one that counts give the time.
        int rolls = 0;
        for (int count = 0; count < tries; ++count) {
            brigade::State state = start;
            for (brigade::Wire reached{}; reached < stage; reached = state.wire.front().stage) {
                const std::size_t before = dice.rolls().size();
                resolve(state, brigade::Bombard{1}, play);
                for (const Roll& roll : std::span(dice.rolls()).subspan(before)) {
                    rolls += reached < stage ? 1 : 0;
                    reached =
                        static_cast<brigade::Wire>(static_cast<int>(reached) + (roll.face == 1 ? 1 : 0));
                }
                REQUIRE(reached == state.wire.front().stage);
            }
        }
        return rolls / 3.0 / tries;
    };
    // Three standard errors.
    CHECK(mean_hours_until(brigade::Wire::gapped) == Approx(2).margin(0.18));
    CHECK(mean_hours_until(brigade::Wire::destroyed) == Approx(6).margin(0.3));
}

TEST_CASE("The preliminary bombardment is fired once, by the umpire or as the battle begins", "[brigade]") {
    Front front;
    front.run("wire", "'points':[[400,1000],[600,1000]]");
    CHECK(mentions(front.refusal("bombard", "'hours':1"), "no battery has a preliminary zone"));
    front.battery("guns", "red", "heavy");
    front.run("shoot", "'by':'guns','at':[500,1000],'timing':'preliminary','lasts':120");
    SECTION("by the umpire") {
        CHECK(front.run("bombard", "'hours':1,'dice':[3,4,1]")["wire"]["blue"] == Like("{'well-gapped':1}"));
        front.run("begin", "'dice':[]");
    }
    SECTION("as planned") {
        front.run("begin", "'dice':[6,6,6,6,3,3]");
    }
    CHECK(front.show()["wire"] == Like("[{'stage':'well-gapped'}]"));
    CHECK(mentions(front.refusal("bombard", "'hours':1"), "is over"));
}

TEST_CASE("A creeping barrage is one entry", "[brigade]") {
    Front front;
    front.battery("guns", "red", "field");
    front.run("shoot", "'by':'guns','at':[500,1400],'from':'07:00','lasts':30,'lift':200,'every':10");
    for (const double y : {1400, 1400, 1200, 1200, 1000, 1000}) {
        CHECK(wof_at(front, {500, y}) == 2);
        CHECK(wof_at(front, {500, y + 200}) == 0);
        front.slice();
    }
    CHECK(brigade::shellfire_at(front.truth(), front.truth().now).empty());
}

TEST_CASE("A fire plan that cannot work is refused with the reason", "[brigade]") {
    Front front;
    front.shell("red", "field", {500, 1000}, 30);
    front.battery("heavy", "red", "heavy");
    front.place("tm", "red", "mortar", {500, 1700});
    front.place("m1", "red", "mg", {500, 2400});
    front.place("m2", "red", "mg", {600, 2400});
    front.place("a", "red", "company", {500, 2000});
    front.run("terrain", "'kind':'reverse-slope','points':[[400,100],[600,100],[600,300],[400,300]]");
    const std::vector<std::pair<std::string_view, std::string_view>> rows{
        {"'by':'field','at':[900,900],'from':'07:25'",
         "the times overlap: field on B3a is fired from 07:00 to 07:30"},
        {"'by':'field','at':[500,200]", "reverse slope"},
        {"'by':'tm','at':[500,1000]", "it is 700 m from tm, which reaches 600 m"},
        {"'by':'tm','at':[500,1200],'lift':100", "lift 2 is out of reach"},
        {"'by':'heavy','at':[500,150],'lift':100", "lift 2 is off the map"},
        {"'by':'m1','with':'m2','at':[500,800]", "reaches 1500 m"},
        {"'by':'m1','at':[500,1500]", "second section"},
        {"'by':'heavy','at':[500,1000],'role':'along-route'", "only field artillery"},
        {"'by':'a','at':[500,1800]", "has no fire plan"},
        {"'by':'nobody','at':[500,1800]", "'nobody'"},
        {"'by':'heavy','at':[500,1000],'from':'25:00'", "'from'"}};
    for (const auto& [fields, words] : rows) {
        const std::string reason = front.refusal("shoot", fields);
        CAPTURE(reason);
        CHECK(mentions(reason, words));
    }
    CHECK(front.run("shoot", "'by':'field','at':[900,900],'from':'07:30'") == Like("{'number':2}"));
}

TEST_CASE("A change of plan takes 2 hours, and a shoot is cancelled whole", "[brigade]") {
    Front front;
    front.shell("red", "field", {500, 1000}, 300);
    front.wait(10);
    SECTION("the umpire's change") {
        CHECK(mentions(front.refusal("shoot", "'number':1,'by':'field','at':[900,900],'from':'09:05'"),
                       "before 09:10"));
        front.run("shoot", "'number':1,'by':'field','at':[900,900],'from':'09:10'");
        CHECK(front.show()["shoots"] == Like("[{'lasts':130},{'from':'09:10'}]"));
    }
    SECTION("one that is asked for too soon is fired as soon as it can be") {
        front.place("hq", "red", "hq", {1500, 2400});
        front.run("send", "'from':'hq','to':'field','order':{'kind':'shoot','shoot':{'number':1,'by':'field',"
                          "'at':[900,900],'from':'07:15'}}");
        front.wait(115);
        CHECK(wof_at(front, {500, 1000}) == 2);
        front.slice();
        CHECK(wof_at(front, {500, 1000}) == 0);
        CHECK(wof_at(front, {900, 900}) == 2);
    }
    SECTION("cancelling") {
        front.run("order", "'id':'field','kind':'cancel','number':1");
        CHECK(front.show()["shoots"] == Like("[{'lasts':10}]"));
        CHECK(wof_at(front, {500, 1000}) == 0);
    }
}

TEST_CASE("Contingency fire falls a while after it is called, in place of the plan", "[brigade]") {
    Front front;
    front.shell("red", "field", {500, 1000}, 300);
    front.run("shoot", "'by':'field','at':[900,900],'timing':'contingency','lasts':10");
    front.slice();
    CHECK(mentions(front.refusal("shoot", "'by':'field','at':[9,9],'timing':'contingency'"),
                   "before the battle"));
    CHECK(mentions(front.refusal("order", "'id':'field','kind':'call','number':1"), "only contingency"));
    front.run("order", "'id':'field','kind':'call','number':2,'dice':[2]");
    for (const bool is_called : {false, false, false, true, true, false}) {
        CHECK(wof_at(front, {900, 900}) == (is_called ? 2 : 0));
        CHECK(wof_at(front, {500, 1000}) == (is_called ? 0 : 2));
        front.slice();
    }
}

TEST_CASE("Counter-battery fire may silence its target, slice by slice", "[brigade]") {
    Front front;
    front.place("a", "red", "company", {500, 1400});
    front.shell("blue", "field", {500, 1400}, 10);
    front.battery("heavy", "red", "heavy");
    front.run("counter-battery", "'by':'heavy','at':'field'");
    CHECK(mentions(front.refusal("shoot", "'by':'heavy','at':[9,9]"), "lasts all battle"));
    front.slice("2");
    CHECK(front.piece("a") == Like("{'lost':0}"));
    front.wait(30, "3,2");
    CHECK(front.piece("a") == Like("{'lost':1}"));
    CHECK(mentions(front.refusal("counter-battery", "'by':'heavy'"), "before the battle"));
}

} // namespace
} // namespace sandtable::testing
