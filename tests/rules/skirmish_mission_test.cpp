#include "rules/skirmish/state.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/skirmish.hpp"

// Missions, marches and the price of leaving.

namespace sandtable::testing {
namespace {

/// On a bare 48 × 36 table, so that Red's zone ends at x = 8 and Blue's begins at 40.
struct OnMission : Host {
    explicit OnMission(std::string_view kind, std::string_view options = {}) {
        run("new", "'game':'skirmish','size':[48,36]");
        run("options", options);
        run("deployment", "'fresh':true");
        run("mission", fmt::format("'kind':'{}','attacker':'red'", kind));
        begin_battle(*this, "10,9");
    }

    skirmish::State state(Viewer viewer = Viewer::umpire) const {
        return session.view(viewer).as<skirmish::State>();
    }
    Point goal(std::size_t which = 0) const { return state().battle.mission.goals.at(which).at; }
    void put(std::string_view id, Point at) {
        run("nudge", for_man(id, fmt::format("'to':[{},{}]", at.x, at.y)));
    }
    /// Red acts first in every turn, and each side has all of its AF in the first phase.
    void end_turn() {
        end_phase(*this);
        run("end-phase", "'dice':[10,9],'roll_rest':true,'dice_as':'umpire'");
    }
    void end_last_turn() {
        end_phase(*this);
        end_phase(*this);
    }
    Value result() { return show()["result"]; }
};

TEST_CASE("A mission puts the zones at the ends of the longer side, 32 inches apart") {
    const auto [size, red, blue] =
        GENERATE(table<Point, Box, Box>({{{48, 36}, {{0, 0}, {8, 36}}, {{40, 0}, {48, 36}}},
                                         {{36, 36}, {{0, 30}, {36, 36}}, {{0, 0}, {36, 6}}},
                                         {{96, 60}, {{20, 6}, {32, 54}}, {{64, 6}, {76, 54}}}}));
    Host host;
    host.run("new", fmt::format("'game':'skirmish','size':[{},{}]", size.x, size.y));
    host.run("deployment", "'fresh':true");
    host.run("mission", "'kind':'raid'");
    const skirmish::Battle battle = host.session.view(Viewer::umpire).as<skirmish::State>().battle;
    CHECK(bounds_of(battle.patrols.red.zone) == red);
    CHECK(bounds_of(battle.patrols.blue.zone) == blue);
    CHECK(battle.mission.goals.size() == 3);
    begin_battle(host);
    CHECK(mentions(host.refusal("mission", "'kind':'hold'"), "only while the patrols muster or deploy"));
}

TEST_CASE("A clash is won by three turns alone in the ring, where a man who is down does not count") {
    OnMission clash("clash");
    clash.put("R1", clash.goal() - Point(4, 0));
    clash.end_turn();
    CHECK(clash.state().battle.mission.score == BySide<int>{1, 0});
    clash.put("B1", clash.goal());
    clash.end_turn();
    CHECK(mentions(clash.log("red"), "neither holds it"));
    clash.run("edit", "'id':'B1','pose':'face-up'");
    clash.end_turn();
    CHECK(clash.state().battle.mission.score == BySide<int>{2, 0});
    CHECK(clash.result().is_null());
    clash.end_last_turn();
    CHECK(clash.result()["winner"] == Value("red"));
    CHECK(battle_of(clash)["ending"] == Value("mission-won"));
}

TEST_CASE("When time runs out the defender wins, and in a clash the side with more turns held") {
    const std::string_view kind = GENERATE("clash", "hold", "raid", "ambush", "crossing");
    OnMission battle(kind, "'mission_turns':2");
    if (kind == "clash") {
        battle.put("B1", battle.goal());
    }
    battle.end_turn();
    battle.end_last_turn();
    CHECK(battle.result()["winner"] == Value("blue"));
    CHECK(battle_of(battle)["ending"] == Value("out-of-time"));
}

TEST_CASE("The house is taken in two turns, and its defender scores nothing by being in it") {
    OnMission hold("hold");
    hold.put("B1", hold.goal());
    hold.end_turn();
    CHECK(hold.state().battle.mission.score == BySide<int>{0, 0});
    hold.put("B1", {44, 2});
    hold.put("R1", hold.goal());
    hold.end_turn();
    hold.end_last_turn();
    CHECK(mentions(*hold.result()["why"].text(), "Red has taken"));
}

TEST_CASE("A raid must destroy two different dumps") {
    OnMission raid("raid");
    raid.put("R1", raid.goal(0));
    raid.end_turn();
    raid.end_turn();
    CHECK(raid.state().battle.mission.score.red == 1);
    raid.put("R1", raid.goal(2));
    raid.end_last_turn();
    CHECK(raid.result()["winner"] == Value("red"));
}

TEST_CASE("An ambush is settled by the courier alone: at the goal whoever else is there, or dead") {
    OnMission ambush("ambush");
    CHECK(ambush.state().battle.mission.courier == PieceId{"R1"});
    ambush.put("R2", ambush.goal());
    ambush.put("B1", ambush.goal() + Point(2, 0));
    ambush.end_turn();
    CHECK(ambush.result().is_null());
    SECTION("at the goal") {
        ambush.put("R1", ambush.goal() - Point(2, 0));
        ambush.end_last_turn();
        CHECK(ambush.result()["winner"] == Value("red"));
    }
    SECTION("dead") {
        set_ce(ambush, "R1", 0);
        CHECK(battle_of(ambush)["ending"] == Value("courier-lost"));
    }
}

TEST_CASE("A crossing needs two men of six in the far zone, and the break point applies all the same") {
    OnMission crossing("crossing");
    crossing.put("R1", {40, 1});
    crossing.put("R2", {39.9, 35});
    crossing.end_turn();
    CHECK(crossing.result().is_null());
    crossing.put("R2", {40, 35});
    SECTION("across") {
        crossing.end_last_turn();
        CHECK(crossing.result()["winner"] == Value("red"));
    }
    SECTION("broken first") {
        for (const std::string_view id : {"R3", "R4", "R5"}) {
            set_ce(crossing, id, 0);
        }
        CHECK(battle_of(crossing)["ending"] == Value("broke"));
    }
}

/// Red's men are at x = 4, behind a wall at x = 20 that ends at y = 30. Blue's are far behind it.
struct Marching : OnMission {
    explicit Marching(bool fog) : OnMission("none", fmt::format("'fog':{}", fog)) {
        run("terrain", "'kind':'wall','points':[[20,0],[20,30]]");
        for (int man = 1; man <= 6; ++man) {
            put(fmt::format("R{}", man), {4, 2.0 * man});
            put(fmt::format("B{}", man), {30, 2.0 * man + 7});
        }
    }
    bool is_marching() const { return state().battle.patrols.red.is_marching; }
};

TEST_CASE("A march spends the AF on those who were sent, a move each in turn, until they are there") {
    Marching march(GENERATE(false, true));
    march.run("pose", "'id':'R2','pose':'kneeling'");
    march.run("send", "'seat':'red','side':'red','men':['R1'],'to':[13,2]");
    march.run("send", "'seat':'red','side':'red','men':['R2'],'to':[7,4]");
    CHECK(march.show("blue")["pieces"]["R1"]["destination"].is_null());
    CHECK_FALSE(mentions(march.log("blue"), "make for"));
    march.run("march", "'seat':'red','side':'red'");
    CHECK(march.piece("R1")["at"] == json("[10,2]"));
    CHECK(march.piece("R2") == Like("{'at':[4,4],'pose':'standing'}"));
    CHECK(battle_of(march)["af"] == Value(2));
    march.end_turn();
    CHECK(march.is_marching());
    march.run("march", "'side':'red'");
    CHECK(march.piece("R1")["at"] == json("[13,2]"));
    CHECK(march.piece("R2")["at"] == json("[7,4]"));
    CHECK_FALSE(march.is_marching());
}

TEST_CASE("A march stops when an enemy is seen or a grenade bursts, and the men keep their destinations") {
    Marching march(GENERATE(false, true));
    march.put("R1", {18, 31});
    march.run("send", "'side':'red','men':['R1'],'to':[40,31]");
    SECTION("by its own step round the wall") {
        march.run("march", "'side':'red'");
        CHECK(march.piece("R1")["at"] == json("[21,31]"));
    }
    SECTION("by something else") {
        march.put("R1", {4, 20});
        march.run("march", "'side':'red'");
        REQUIRE(march.is_marching());
        const auto [verb, fields] =
            GENERATE(table<std::string, std::string>({{"nudge", "'id':'B1','to':[18,2]"},
                                                      {"burst", "'at':[45,35]"},
                                                      {"halt", "'seat':'red','side':'red'"}}));
        march.run(verb, fields);
    }
    CHECK_FALSE(march.is_marching());
    CHECK(march.piece("R1")["destination"] == json("[40,31]"));
}

TEST_CASE("A group spreads out round its destination") {
    Marching march(false);
    const auto places =
        decode<std::vector<Point>>(
            march.run("send", "'side':'red','men':['R1','R2','R3','R4'],'to':[19,10]")["places"])
            .value();
    REQUIRE(places.size() == 4);
    for (const Point place : places) {
        CHECK(place.x < 20);
        CHECK(distance(place, {19, 10}) < inches(5));
        CHECK(std::ranges::count_if(places,
                                    [&](Point other) { return distance(place, other) < inches(2.5); }) == 1);
    }
    CHECK(mentions(march.refusal("send", "'seat':'red','side':'red','men':['R1','B1'],'to':[19,10]"),
                   "is not Red's"));
}

struct InCampaign : Host {
    InCampaign() : Host("skirmish") {
        run("campaign");
        run("mission", "'kind':'clash'");
        run("patrol", "'side':'red'");
        run("patrol", "'side':'blue'");
        begin_battle(*this);
    }
};

TEST_CASE("In a campaign each enemy on his feet has a shot at the fittest of a patrol that leaves") {
    InCampaign campaign;
    for (const std::string_view id : {"B4", "B5", "B6", "B7"}) {
        campaign.run("edit", for_man(id, "'pose':'face-up'"));
    }
    set_ce(campaign, "R2", 90);
    // The first hits on 60, for 5 × 8; the second misses.
    campaign.run("retreat", "'side':'red','dice':[60,5,8,61]");
    CHECK(campaign.piece("R3")["ce"] == Value(60));
    CHECK(battle_of(campaign)["red"]["lost"] == Value(50));
}

TEST_CASE("The winner holds the same field, and the loser attacks it in the next mission") {
    InCampaign campaign;
    const Map field = campaign.session.view(Viewer::umpire).map();
    campaign.run("retreat", "'side':'blue'");
    campaign.run("regroup");
    CHECK(campaign.show()["mission"] == Like("{'kind':'hold','attacker':'blue'}"));
    CHECK(campaign.session.view(Viewer::umpire).map() == field);
}

TEST_CASE("A grenade with its pin out does not go back into the stores") {
    InCampaign campaign;
    campaign.run("edit", "'id':'R3','hand':'pin-out'");
    campaign.run("retreat", "'side':'blue'");
    campaign.run("regroup");
    CHECK(campaign.show()["campaign"]["red"]["stores"]["grenades"] == Value(19));
}

} // namespace
} // namespace sandtable::testing
