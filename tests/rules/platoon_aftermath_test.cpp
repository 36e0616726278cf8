#include "rules/platoon/briefing.hpp"
#include "tests/support/ladder.hpp"

namespace sandtable::platoon {
namespace {

using testing::Ladder;
using testing::Like;
using testing::mentions;

void mark_killed(Ladder& game, std::string_view side, int man) {
    game.run("kill", fmt::format("'side':'{}','man':{}", side, man));
}

/// The first dice of the step, with the program rolling any characters.
void step_beginning(Ladder& game, std::string_view dice) {
    game.step(dice, "'roll_rest':true");
}

TEST_CASE("A turn's bookkeeping, worked by hand", "[platoon]") {
    Ladder game;
    game.fight();
    game.run("standing", "'side':'red','men':4");
    CHECK(game.run("force-morale", "'dice':[4,4]") == Like("{'red':10,'blue':9}"));
    game.run("tally", "'side':'red','morale':7");
    game.run("tally", "'side':'blue','morale':4");
    game.kill_in("red", "Rifles 1", 6);
    game.kill_in("red", "Bren 1", 1);
    game.kill_in("blue", "Rifles 1", 6);
    game.kill_in("blue", "Rifles 2", 4);
    CHECK(game.run("pull-out", "'side':'blue','parties':[{'row':'far','team':'MG42 "
                               "3'},{'row':'middle','leader':24}],'dice':[1,2,3,6]") ==
          Like("{'captured':1,'dispersed':1,'safe':2}"));
    game.decide("red");
    game.step("");

    // Red takes back 3 of its 7, and the other 4 are 2, 1 and 1. Blue's 10 are 5, 3 and 2.
    CHECK(game.step("") == Like("{'step':'casualties'}"));
    CHECK(std::array{game.count(Side::red, Presence::dead), game.count(Side::red, Presence::wounded)} ==
          std::array{2, 1});
    CHECK(std::array{game.count(Side::blue, Presence::dead), game.count(Side::blue, Presence::wounded),
                     game.count(Side::blue, Presence::dispersed),
                     game.count(Side::blue, Presence::captured)} == std::array{5, 3, 1, 1});
    game.step("");
    game.step("5,6");
    // Red has fewer dead, and 2 or fewer. Blue has more, and 5 or more.
    game.step("3,6,1,4");
    CHECK(game.campaign() == Like("{'red':{'co':2,'men':7},'blue':{'co':-2,'men':-3}}"));
    game.go_to("replacements");
    game.step("3", "'call':{'blue':true}"); // (6 − 2) ÷ 2 + 3
    CHECK(game.count(Side::blue, Presence::present) == 33 - 10 + 5);
    game.go_to();

    const State next = game.truth();
    CHECK(reasons_of(morale_modifiers(next, Side::red)) == "+2 for the men's opinion of +7");
    CHECK(powers_of(next, Side::red, game.man(Side::red, 1)) == Powers{3, 12});
    game.battle_won_by("red");
    CHECK(game.count(Side::blue, Presence::present) == 33 - 6 + 5);
}

TEST_CASE("A junior wounded twice has a stand-in for one turn", "[platoon]") {
    Ladder game;
    game.fight();
    game.run("leader", "'side':'red','man':7,'wounds':2");
    game.run("leader", "'side':'red','man':17,'wounds':1");
    game.decide("red");
    game.go_to();
    const auto leader_of_first_section = [&] {
        return Man(*men_of(game.truth().platoons.red, "1 Section").front());
    };
    const Man stand_in = leader_of_first_section();
    CHECK(game.man(Side::red, 7).presence == Presence::wounded);
    CHECK(game.man(Side::red, 17).is_present());
    CHECK((stand_in.acting && stand_in.character && !stand_in.accepted));
    game.battle_won_by("red");
    CHECK(leader_of_first_section().number == 7);
    CHECK(game.man(Side::red, stand_in.number).rank == Rank::ranker);
}

TEST_CASE("Promotion goes to the highest medal, or else the oldest", "[platoon]") {
    Ladder game;
    for (const auto& [man, age] : {std::pair(4, 22), std::pair(14, 40), std::pair(24, 30)}) {
        game.run("man", fmt::format("'side':'blue','man':{},'set':{{'character':{{'age':{}}}}}", man, age));
    }
    const bool has_medal = GENERATE(false, true);
    if (has_medal) {
        game.run("man", "'side':'blue','man':4,'set':{'character':{'medals':[{'name':'Iron Cross II'}]}}");
    }
    game.fight();
    mark_killed(game, "blue", 1);
    game.decide("red");
    game.go_to("leaders");
    step_beginning(game, has_medal ? "5" : "6");
    CHECK(platoon_leader(game.truth().platoons.blue)->number == (has_medal ? 4 : 14));
    CHECK(std::ranges::count(game.truth().platoons.blue.men, Rank::junior, &Man::rank) == 3);
}

TEST_CASE("A captured officer may escape, and take his platoon back", "[platoon]") {
    Ladder game;
    game.fight();
    game.run("pull-out", "'side':'blue','parties':[{'row':'pinned','leader':1}],'dice':[1]");
    game.decide("red");
    game.go_to("leaders");
    step_beginning(game, "3");
    const int lent = platoon_leader(game.truth().platoons.blue)->number;
    game.go_to();
    game.fight();
    game.decide("red");
    game.go_to("leaders");
    step_beginning(game, "6");
    CHECK(platoon_leader(game.truth().platoons.blue)->number == 1);
    CHECK(game.man(Side::blue, lent).presence == Presence::recalled);
    CHECK(game.man(Side::blue, 1).deeds.at(0).feat == Feat::escaped);
}

TEST_CASE("Passing −6 and −9 together brings three dice, which wait for an outlook", "[platoon]") {
    Ladder game;
    game.fight();
    game.kill_in("red", "Rifles 1", 6);
    game.kill_in("red", "Rifles 2", 6);
    game.decide("blue");
    game.go_to("men");
    game.run("standing", "'side':'red','men':-5");
    game.step("6,6,1,1");
    CHECK(game.campaign() == Like("{'red':{'men':-9,'dressings_down':3}}"));
    CHECK(game.man(Side::red, 1).character->nickname == "Butcher");
    SECTION("with no outlook") {
        game.step("");
        CHECK(game.campaign() == Like("{'red':{'dressings_down':3}}"));
    }
    SECTION("with one") {
        game.run("standing", "'side':'red','outlook':{'row':8,'column':3}");
        game.step("3,1,4,2");
        CHECK(game.truth().campaign->standings.red.reputation.outlook() == Cell{11, 2});
    }
}

TEST_CASE("A house value asks before it relieves a leader, and the owner's does not", "[platoon]") {
    Ladder game;
    const bool is_owners = GENERATE(false, true);
    if (is_owners) {
        game.run("outlook-effect", "'row':15,'column':1,'relieves':true");
    }
    game.run("standing", "'side':'red','outlook':{'row':14,'column':1}");
    game.fight();
    game.decide("blue");
    game.go_to("outlook");
    step_beginning(game, "3");
    CHECK(game.man(Side::red, 1).is_present() == !is_owners);
    if (!is_owners) {
        CHECK(game.campaign() == Like("{'step':'relief'}"));
        game.run("after", "'relieve':{'red':true}");
        CHECK(game.man(Side::red, 1).presence == Presence::gone);
    }
}

TEST_CASE("A recommendation is decided in a later turn, or lapses in the third", "[platoon]") {
    Ladder game;
    const auto reach_medals = [&] {
        game.decide("neutral");
        game.go_to("medals");
        game.run("standing", "'side':'red','co':0");
    };
    const auto next_turn = [&] {
        game.go_to();
        game.fight();
        reach_medals();
    };
    game.fight();
    game.run("leader", "'side':'red','man':7,'deed':'rescued-junior'");
    reach_medals();
    game.step("6,6,5"); // the Military Medal, a step up to its bar, and too soon
    next_turn();
    SECTION("a step lower") {
        game.step("4");
        CHECK(game.man(Side::red, 7).character->medals == std::vector<Medal>{{"Military Medal", 1}});
    }
    SECTION("lapsed") {
        game.step("2");
        next_turn();
        CHECK(mentions(to_json(game.step("1")), "lapses"));
        CHECK(game.truth().campaign->standings.red.recommendations.empty());
    }
}

TEST_CASE("A step can be skipped, and undone", "[platoon]") {
    Ladder game;
    game.fight();
    game.decide("red");
    game.go_to("co");
    const Value before = game.show();
    game.step("6,6");
    game.run("undo");
    CHECK(game.show() == before);
    game.step("", "'skip':true");
    CHECK(game.campaign() == Like("{'step':'men','red':{'co':0}}"));
}

} // namespace

} // namespace sandtable::platoon
