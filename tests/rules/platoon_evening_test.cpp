#include "rules/platoon/aftermath.hpp"
#include "rules/platoon/marking.hpp"
#include "rules/platoon/patrol.hpp"
#include "rules/platoon/pulling_out.hpp"
#include "rules/platoon/supports.hpp"
#include "tests/support/ladder.hpp"

namespace sandtable::platoon {
namespace {

using testing::Ladder;
using testing::Like;
using testing::mentions;

std::string deploy_support(Ladder& game, std::string_view side, std::string_view name, Point at) {
    return *game.run("deploy-support",
                     fmt::format("'side':'{}','name':'{}','at':[{},{}]", side, name, at.x, at.y))["id"]
                .text();
}

TEST_CASE("A support's kind is guessed from its name", "[platoon]") {
    using enum SupportKind;
    const auto [name, kind] = GENERATE(table<std::string_view, SupportKind>({{"Vickers team", team},
                                                                             {"Anti-tank rifle", team},
                                                                             {"Machine gun", team},
                                                                             {"6 pounder", gun},
                                                                             {"PaK 40", gun},
                                                                             {"Sherman", vehicle},
                                                                             {"Sd.Kfz 251", vehicle},
                                                                             {"Minefield", mines},
                                                                             {"Barbed wire", wire},
                                                                             {"Entrenchment", entrenchment},
                                                                             {"Adjutant", team}}));
    CAPTURE(name);
    CHECK(usual_kind(name) == kind);
}

TEST_CASE("A support that was bought deploys once, takes shock and losses, and withdraws", "[platoon]") {
    Ladder game;
    game.fight();
    game.run("support", "'side':'red','base':9,'items':[{'name':'Vickers "
                        "team','cost':4},{'name':'Wire','cost':1},{'name':'Sherman','cost':4}]");
    CHECK(supports_to_deploy(game.session.view(Viewer::blue).as<State>(), Side::red).empty());
    const std::string vickers = deploy_support(game, "red", "Vickers team", {40, 20});
    const std::string wire = deploy_support(game, "red", "Wire", {40, 10});
    CHECK(supports_to_deploy(game.truth(), Side::red) == std::vector<std::string>{"Sherman"});
    CHECK(
        mentions(game.refusal("deploy-support", "'side':'red','name':'Wire','at':[5,5]"), "left to deploy"));
    CHECK(mentions(game.refusal("mark-support", fmt::format("'id':'{}','shock':1", wire)), "has no men"));
    CHECK(
        mentions(game.refusal("mark-support", fmt::format("'id':'{}','lost':4", vickers)), "crew of only 3"));

    game.run("mark-support", fmt::format("'id':'{}','lost':2", vickers));
    game.run("mark-support", fmt::format("'id':'{}','lost':1,'shock':3,'nerve':'pinned'", vickers));
    CHECK(killed_of(game.truth(), Side::red) == 1);
    // The wire stays behind, and the pinned team is captured on a 1.
    game.run("withdraw", "'side':'red','dice':[1]");
    CHECK(game.piece(vickers) == Like("{'fate':'captured','support':{'crew':3,'lost':1,'shock':3}}"));
    game.decide("blue");
    game.go_to();
    CHECK(game.count(Side::red, Presence::present) == 36);
    CHECK(game.truth().campaign->turns[1].fortunes.red.supports.size() == 3);
}

TEST_CASE("Mines and wire block no withdrawal, as a gun's crew does", "[platoon]") {
    Ladder game;
    game.fight();
    game.place("home", "red", "jump-off", {5, 20});
    game.place("man", "red", "figure", {16, 20});
    const bool is_manned = GENERATE(false, true);
    game.run("deploy-support", fmt::format("'side':'blue','name':'It','kind':'{}','at':[10,24],'anyway':true",
                                           is_manned ? "gun" : "mines"));
    CHECK(check(game.truth(), Withdraw{Side::red})->leavers.at(0).row ==
          (is_manned ? Row::far_row : Row::near_row));
}

TEST_CASE("A Probe's defender has its two entrenchments to deploy", "[platoon]") {
    Ladder game;
    game.battle_won_by("red");
    game.fight();
    CHECK(supports_to_deploy(game.truth(), Side::blue) == std::vector<std::string>(2, "Entrenchment"));
    CHECK(supports_to_deploy(game.truth(), Side::red).empty());
}

TEST_CASE("The command dice pass the phase, keep it, end the turn and earn points", "[platoon]") {
    Ladder game;
    game.fight();
    game.run("force-morale", "'dice':[1,6]");
    const auto phase = [&](std::string_view fields) { return game.run("phase", fields)["phase"]; };
    CHECK(phase("'dice':[5,1,5,6,2]") == Like("{'turn':1,'side':'blue','dice':[1,2,5,5,6]}"));
    CHECK(phase("'dice':[6,6,1,1,1]") == Like("{'turn':1,'side':'red'}"));
    CHECK(phase("'dice':[6,6,6,5,1]") == Like("{'turn':1,'side':'red'}"));
    game.run("tally", "'side':'red','command_dice':4");
    CHECK(phase("'dice':[1,1,1,1]") == Like("{'turn':2,'side':'red','number':4}"));
    CHECK(phase("'side':'red','turn':5,'dice':[1,1,1,1]") == Like("{'turn':5,'side':'red'}"));
    CHECK(game.show()["tallies"] == Like("{'red':{'points':1},'blue':{'points':2}}"));
    game.decide("red");
    game.go_to();
    CHECK(game.truth().phase == Phase());
}

TEST_CASE("Shock past a team's men calls for a pin, and twice its men for a break", "[platoon]") {
    CHECK(std::array{nerve_for(3, 3, {}), nerve_for(4, 3, {}), nerve_for(5, 3, {}), nerve_for(6, 3, {}),
                     nerve_for(6, 0, {})} ==
          std::array{Nerve::steady, Nerve::pinned, Nerve::pinned, Nerve::broken, Nerve::steady});
}

TEST_CASE("A side's entry follows the scenario, and the players' own is kept for that scenario",
          "[platoon]") {
    Ladder game;
    game.fight();
    CHECK(entry_of(game.truth(), Side::blue).edge == TableEdge::north);
    game.run("entry", "'side':'blue','edge':'west','depth':6,'jump_offs':2");
    CHECK(entry_point(Map{.size = {72, 48}}, entry_of(game.truth(), Side::blue)) == Point(6, 24));
    game.decide("neutral");
    game.go_to();
    game.fight();
    CHECK(entry_of(game.truth(), Side::blue).jump_offs == 2);
    game.decide("red");
    game.go_to();
    game.fight();
    CHECK(encode(entry_of(game.truth(), Side::blue)) == Like("{'edge':'east','depth':18,'jump_offs':3}"));
}

TEST_CASE("A defender who wins the Patrol takes no man's land", "[platoon]") {
    Ladder game;
    game.battle_won_by("blue");
    CHECK(game.holders() == "rrrrrbbbbbb");
}

TEST_CASE("A stand-in takes no replacement's place", "[platoon]") {
    Ladder game;
    game.fight();
    game.run("leader", "'side':'red','man':7,'wounds':2");
    game.kill_in("red", "Rifles 1", 6);
    game.kill_in("red", "Rifles 2", 4);
    game.decide("blue");
    game.go_to("replacements");
    REQUIRE(game.count(Side::red, Presence::dead) == 5);
    game.run("standing", "'side':'red','co':0");
    CHECK(call_of(game.truth(), Side::red)->room == 5);
}

TEST_CASE("A leader answers only for the battles that he commanded", "[platoon]") {
    Ladder game;
    game.fight();
    SECTION("his predecessor's defeat is not his") {
        game.run("kill", "'side':'red','man':1");
        game.decide("blue");
        game.go_to("co");
    }
    SECTION("nor is a victory that he missed") {
        game.run("leader", "'side':'red','man':1,'wounds':2");
        game.decide("red");
        game.go_to();
        game.fight();
        game.decide("red");
        game.go_to("co");
    }
    const Reputation before = game.truth().campaign->standings.red.reputation;
    CHECK(mentions(to_json(game.step("6")), "was not in command"));
    game.go_to();
    CHECK(game.truth().campaign->standings.red.reputation == before);
}

TEST_CASE("An invented character takes none of the step's dice, and comes again after an undo", "[platoon]") {
    Ladder game;
    game.fight();
    game.run("kill", "'side':'red','man':7");
    game.decide("blue");
    game.go_to("leaders");
    const Value reply = game.step("", "'invent_characters':true");
    CHECK(men_of(game.truth().platoons.red, "1 Section").front()->character);
    game.run("undo");
    CHECK(game.step("", "'invent_characters':true")["lines"] == reply["lines"]);
}

TEST_CASE("A kill that is taken back puts the figure where it stood", "[platoon]") {
    Ladder game;
    game.fight();
    game.run("deploy", "'side':'red','group':'HQ','man':2,'at':[30,20]");
    const std::vector<Figure> before = game.truth().figures;
    REQUIRE(before.size() == 1);
    game.run("kill", "'side':'red','man':2");
    CHECK(game.truth().figures.empty());
    game.run("kill", "'side':'red','man':2,'count':-1");
    CHECK(game.truth().figures == before);
}

TEST_CASE("A team's move is one line of the log", "[platoon]") {
    Ladder game;
    game.fight();
    game.run("deploy", "'side':'red','group':'Bren 1','at':[30,20]");
    MoveMen order;
    for (const State state = game.truth(); const Figure& figure : state.figures) {
        order.moves.push_back({figure.id, figure.at + Point(3, 4)});
    }
    REQUIRE(game.session.run(command_of(order)));
    CHECK(mentions(game.log(), "Red's Bren 1 moves 5"));
    CHECK_FALSE(mentions(game.log(), "Man 8 moves"));
}

TEST_CASE("A withdrawal by teams lists each section together", "[platoon]") {
    Ladder game;
    game.fight();
    std::vector<std::string> listed;
    for (const Party& party : parties_of(game.truth(), Side::blue)) {
        listed.push_back(party.team.value_or("leader"));
    }
    listed.resize(6);
    CHECK(listed ==
          std::vector<std::string>{"leader", "Panzerschreck", "leader", "MG42 1", "Rifles 1", "leader"});
}

TEST_CASE("Each battle has a result, in a campaign or out of one", "[platoon]") {
    testing::Host alone("platoon");
    CHECK(alone.show()["result"].is_null());
    alone.run("result", "'winner':'blue'");
    CHECK(alone.show()["result"] == Like("{'winner':'blue'}"));

    Ladder game;
    game.fight();
    game.run("tally", "'side':'blue','morale':0");
    CHECK(game.show()["result"].is_null());
    game.decide("red");
    CHECK(game.show()["result"]["why"] == Value("Blue's Force Morale has broken"));
    game.go_to();
    CHECK(game.show()["result"].is_null());
}

} // namespace
} // namespace sandtable::platoon
