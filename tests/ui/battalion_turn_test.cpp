#include "rules/battalion/state.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/host.hpp"
#include "tests/support/player.hpp"

namespace sandtable::battalion {
namespace {

using testing::Player;

State forces_of(const Player& player) {
    return player.view().as<State>();
}

void throw_dice(Player& player, std::string_view dice) {
    player.type(dice);
    player.press(SDLK_RETURN);
}

TEST_CASE("Forces, a route and an objective are made with the pointer", "[battalion]") {
    Player player(R"({"do":"new","game":"battalion"})");
    player.press(SDLK_k);
    player.pick("Grade", "Green");
    player.click(Point(14, 24));
    CHECK(forces_of(player).elements.size() == 10);
    player.click("Batteries");
    player.click("Three");
    CHECK(forces_of(player).batteries.back().observer == CompanyId{{"R1"}, 3});
    player.click("Battalions");
    player.click("1st Battalion");
    player.click("Draw the route");
    player.click(Point(5, 24));
    player.click(Point(60, 24));
    player.press(SDLK_RETURN);
    player.click(Point(50, 4));
    CHECK(player.sees("outside 1st Regiment's route"));
    player.click(Point(50, 24));
    player.press(SDLK_j);
    player.click("Begin");
    CHECK(forces_of(player).turn.number == 1);
}

TEST_CASE("A turn: a card, a patrol, a deployment, a concentration and a test", "[battalion]") {
    Player player(R"({"do":"new","game":"battalion"}
{"do":"raise","side":"red","at":[22,24],"facing":90,"companies":1}
{"do":"raise","side":"blue","at":[37,24],"facing":270,"companies":2,"showing":"marker"}
{"do":"battery","side":"red","name":"Able"}
{"do":"battery","side":"red","name":"Baker"}
{"do":"begin","anyway":true})");
    throw_dice(player, "1 4");
    CHECK(forces_of(player).turn.points == 4);
    const Point before = player.piece("R1A2").at;
    player.drag(before, before + Point(6.3, 0));
    CHECK(player.piece("R1A3").at.x == Approx(before.x + 6));
    CHECK(forces_of(player).turn.points == 3);
    player.click("Patrol");
    player.press(SDLK_RETURN);
    REQUIRE(player.sees("I Battalion deploys"));

    player.click(Point(36, 24));
    CHECK(player.sees("ahead of its HQ"));
    player.click(Point(40, 29));
    player.click("All in their usual places");
    player.click(Point(46, 24));
    CHECK(testing::is_about(player.piece("B1").at, {46, 24}));

    player.press(SDLK_a);
    player.pick("Mission", "Concentration");
    player.click(Point(40, 33.2));
    CHECK(player.sees("1  A1, I Bn, unprotected ×2"));
    throw_dice(player, "5 1");
    CHECK(player.field("B1A1", "hits") == Value(3));
    player.press(SDLK_j);
    player.click(player.piece("B1A1").at);
    player.click("Hits +");
    CHECK(player.sees("A Company, I Battalion tests"));
    player.click("Assault troops");
    throw_dice(player, "2");
    CHECK(player.sees("A Company, I Battalion holds"));

    player.click("Turn it");
    player.click("End the turn");
    CHECK(forces_of(player).turn.number == 2);
    CHECK(player.view().table().smoke.empty());
}

TEST_CASE("A barrage catches a company that is dragged across it", "[battalion]") {
    Player player(R"({"do":"new","game":"battalion"}
{"do":"raise","side":"blue","at":[50,24],"facing":270,"companies":1,"elements":2})");
    player.press(SDLK_a);
    player.pick("Mission", "Barrage");
    player.click(Point(40, 24));
    player.press(SDLK_RETURN);
    player.press(SDLK_j);
    const Point from = player.piece("B1A1").at;
    player.drag(from, from - Point(22, 0));
    throw_dice(player, "2 5");
    CHECK(player.field("B1A1", "hits") == Value(1));
    CHECK(player.field("B1A2", "hits") == Value(3));
}

constexpr std::string_view face_to_face = R"({"do":"new","game":"battalion"}
{"do":"raise","side":"red","at":[22,24],"facing":90,"companies":1}
{"do":"raise","side":"blue","at":[27,24],"facing":270,"companies":1,"elements":1}
{"do":"begin","anyway":true}
{"do":"card","battalion":"R1","dice":[3]})";

TEST_CASE("A company fires by two clicks or by a key, and the result is on both screens", "[battalion]") {
    Player player(face_to_face);
    player.press(SDLK_c);
    player.click("Show on TV");
    player.press(SDLK_j);
    player.click(player.piece("R1A2").at);
    player.click(player.piece("B1A1").at);
    CHECK(player.sees("against A1, I Bn: unprotected"));
    throw_dice(player, "434");
    CHECK(player.sees("A Company, 1st Battalion fires at A1, I Bn, from"));
    CHECK(player.field("B1A1", "hits") == Value(2));

    player.press(SDLK_f);
    throw_dice(player, "888");
    CHECK(player.sees("Red wins"));
    CHECK(player.sees("Lost 1 of 1 company"));
    CHECK(player.app().projector().picture().bulletin.value().heading == "Red wins");
    player.click("Hide the result");
    CHECK_FALSE(player.app().projector().picture().bulletin);
}

TEST_CASE("A drag out of turn is refused until the host allows it", "[battalion]") {
    Player player(face_to_face);
    const Point from = player.piece("B1A1").at;
    player.drag(from, from + Point(0, 4));
    CHECK(player.sees("not I Battalion's card"));
    CHECK(player.piece("B1A1").at == from);
    player.click("Allow it, against the rules");
    player.drag(from, from + Point(0, 4));
    CHECK(player.sees("The host allows it, though it is not I Battalion's card"));
}

} // namespace

} // namespace sandtable::battalion
