#include "rules/platoon/briefing.hpp"
#include "tests/support/ladder.hpp"

namespace sandtable::platoon {
namespace {

using testing::Ladder;
using testing::Like;
using testing::mentions;

TEST_CASE("Red wins rung 1 and Blue's 2, fails at the 3, and is attacked on that 2", "[platoon]") {
    Ladder game;
    CHECK(game.run("roll-off", "'dice':[4,4,5,2]") == Like("{'initiative':'red'}"));
    game.battle_won_by("red");
    game.battle_won_by("red");
    CHECK(game.holders() == "rrrrrrrbbbb");
    game.battle_won_by("blue");
    CHECK(game.holders() == "rrrrrrrbbbb");
    CHECK(game.campaign() == Like("{'turn':4,'initiative':'blue','choices':['attack','dig-in']}"));
    CHECK(next_engagement(*game.truth().campaign) == Engagement{Side::blue, 6, Scenario::probe});
    game.battle_won_by("neutral");
    CHECK(game.campaign() == Like("{'stage':'roll-off'}"));
}

TEST_CASE("Only a captured rung 3 can be consolidated, and it is then attacked as scenario 6", "[platoon]") {
    Ladder game;
    game.battle_won_by("red");
    game.battle_won_by("red");
    CHECK(mentions(game.refusal("choose", "'choice':'consolidate'"), "the choices are attack, dig-in"));
    game.battle_won_by("red");
    game.choose("consolidate");
    CHECK(game.campaign() == Like("{'stage':'handed','initiative':'blue','choices':['attack','dig-in']}"));
    game.fight();
    CHECK(game.truth().campaign->now().engagement ==
          Engagement{Side::blue, 7, Scenario::attack_on_an_objective});
    game.decide("blue");
    game.go_to();
    CHECK_FALSE(game.truth().campaign->ladder[7].consolidated);
}

TEST_CASE("A halt hands the initiative over, and its defence is lost with the ground", "[platoon]") {
    Ladder game;
    game.battle_won_by("red");
    game.run("choose", "'choice':'dig-in','defence':'wire'");
    CHECK(game.campaign() == Like("{'choices':['attack','assault','dig-in']}"));
    CHECK(game.truth().campaign->ladder[5].defences == std::vector{Defence::wire});
    SECTION("a counter-attack may be scenario 3") {
        game.choose("assault");
        game.choose("fight");
        const Campaign campaign = *game.truth().campaign;
        CHECK(amendments_for(campaign, *campaign.now().engagement) ==
              std::vector<std::string>{"Red gets 3 team entrenchments, or 1 and a full Chain of Command die.",
                                       "Red has prepared 1 wire."});
        game.decide("blue");
        game.go_to();
        CHECK(game.truth().campaign->ladder[5].defences.empty());
    }
    SECTION("a second halt ends the turn, and they roll again") {
        game.choose("dig-in");
        game.go_to();
        CHECK(game.campaign() == Like("{'turn':3,'stage':'roll-off'}"));
    }
}

TEST_CASE("Giving ground is the other side's victory, with no roll for the men", "[platoon]") {
    Ladder game;
    game.battle_won_by("red");
    game.run("standing", "'side':'red','co':0");
    game.run("standing", "'side':'blue','co':0");
    game.choose("attack");
    game.choose("give-ground");
    CHECK(game.step("5,1") == Like("{'step':'co','next':'reorganisation'}"));
    CHECK(game.campaign() == Like("{'red':{'co':2,'games':1},'blue':{'co':-1,'games':1}}"));

    game.run("after", "'gives_ground':'blue','defence':'minefield'");
    CHECK(game.holders() == "rrrrrrrrbbb");
    CHECK(game.truth().campaign->ladder[8].defences == std::vector{Defence::minefield});
    game.step("1,6");
    CHECK(game.campaign() == Like("{'turn':3,'red':{'co':3},'blue':{'co':0}}"));
}

TEST_CASE("The defender of a one-half ladder wins on time, and the attacker by its last rung", "[platoon]") {
    Ladder game("'desert'");
    SECTION("on time") {
        game.run("ladder", "'turn_limit':2");
        game.battle_won_by("red");
        game.battle_won_by("red");
        CHECK(game.campaign() == Like("{'stage':'over','winner':'blue'}"));
    }
    SECTION("by the last rung") {
        for (int rung = 0; rung < 6; ++rung) {
            game.battle_won_by("red");
        }
        CHECK(game.campaign() == Like("{'stage':'over','winner':'red','turn':6}"));
    }
}

TEST_CASE("Each rung keeps its table", "[platoon]") {
    Ladder game;
    game.fight();
    game.run("table", "'map':'village'");
    game.decide("red");
    game.go_to();
    CHECK(game.truth().table.map->name == "The river line");
    game.choose("dig-in");
    game.choose("attack");
    game.run("choose", "'choice':'fight','map':'desert'");
    CHECK(game.truth().table.map->name == "Village");
}

TEST_CASE("Tailleville allows one more try at the dunes, and restricts supports", "[platoon]") {
    Ladder game("'tailleville'");
    CHECK(mentions(game.refusal("fresh-platoon", "'side':'red'"), "only to retry"));
    SECTION("a second failure ends it") {
        game.battle_won_by("blue");
        game.run("fresh-platoon", "'side':'red'");
        game.choose("dig-in");
        game.battle_won_by("blue");
        CHECK(game.campaign() == Like("{'stage':'over','winner':'blue','turn':2}"));
    }
    SECTION("a Sherman first, and then only defences") {
        game.battle_won_by("red");
        game.fight();
        CHECK(mentions(game.refusal("support", "'side':'red','base':9,'items':[{'name':'Carrier'}]"),
                       "Sherman"));
        CHECK(game.run("support", "'side':'red','base':4,'items':[{'name':'Carrier'}]") ==
              Like("{'cost':3}"));
        CHECK(mentions(game.refusal("support", "'side':'red','base':1,'items':[{'name':'Carrier'}]"),
                       "costs 3"));
        game.decide("red");
        game.go_to();
        game.fight();
        CHECK(mentions(game.refusal("support", "'side':'blue','base':9,'items':[{'name':'Sniper'}]"),
                       "not to be had"));
        game.run("support", "'side':'blue','base':9,'items':[{'name':'Wire'}]");
    }
}

TEST_CASE("At Maltot the British wounded are lost, and German replacements come in fours", "[platoon]") {
    Ladder game("'maltot'");
    game.fight();
    game.kill_in("red", "Rifles 1", 5);
    game.kill_in("blue", "Rifles 1", 6);
    game.kill_in("blue", "Rifles 2", 6);
    game.decide("neutral");
    game.go_to("replacements");
    CHECK(game.count(Side::red, Presence::gone) == 2);
    CHECK(game.count(Side::blue, Presence::wounded) == 3);
    game.run("standing", "'side':'blue','co':0");
    game.step("2", "'call':{'blue':true}"); // 6 lost ÷ 2, and 2
    const Platoon germans = game.truth().platoons.blue;
    CHECK(men_of(germans, "Elite team 1").size() == 4);
    CHECK(men_of(germans, "Elite team 2").size() == 1);
    CHECK(mentions(find_team(germans, "Elite team 1")->kit, "MG42"));
    CHECK(mentions(find_team(germans, "Elite team 2")->kit, "rifles"));
}

TEST_CASE("A wild card is played once, for support and the initiative", "[platoon]") {
    Ladder game("{'title':'T','rungs':[{'name':'A','scenario':2,'side':'red'},{'name':'B','scenario':2,'side'"
                ":'blue'}],"
                "'red':{'nation':'us'},'blue':{'nation':'soviet','wild_cards':[{'name':'Fog','support':4,'"
                "initiative':true}]}}");
    game.run("wild-card", "'side':'blue','card':'Fog'");
    CHECK(game.campaign() == Like("{'stage':'initiative','initiative':'blue'}"));
    CHECK(mentions(game.refusal("wild-card", "'side':'blue','card':'Fog'"), "already"));
    game.fight();
    game.run("standing", "'side':'blue','co':6");
    CHECK(game.run("support", "'side':'blue','base':3") == Like("{'budget':9}"));
}

TEST_CASE("Supports are known only to their side", "[platoon]") {
    const auto seen_by = [](std::string_view viewer, std::string_view item) {
        Ladder game("'maltot'");
        game.fight();
        game.run("support",
                 fmt::format("'side':'red','base':{},'items':[{{'name':'{}'}}]", item.size(), item));
        return to_json(game.show(viewer)) + game.log(viewer);
    };
    CHECK(seen_by("blue", "Sniper") == seen_by("blue", "Vickers"));
    CHECK(seen_by("public", "Sniper") == seen_by("public", "Vickers"));
    CHECK(seen_by("red", "Sniper") != seen_by("red", "Vickers"));
}

TEST_CASE("A leader is carried into a new campaign, with his outlook moved by a rest", "[platoon]") {
    Ladder game;
    CHECK(mentions(game.refusal("campaign", "'plan':'desert'"), "being played"));
    game.run("ladder", "'turn_limit':1");
    game.battle_won_by("red");
    game.run("standing", "'side':'red','outlook':{'row':12,'column':2}");
    const Man veteran = game.man(Side::red, 1);
    game.run("campaign", "'plan':'desert','carry':{'red':-2}");
    game.run("muster");
    CHECK(game.man(Side::red, 1).name == veteran.name);
    CHECK(game.man(Side::red, 1).character == veteran.character);
    CHECK(game.campaign() == Like("{'red':{'path':[{'row':10,'column':2}]},'blue':{'path':[]}}"));
}

} // namespace

} // namespace sandtable::platoon
