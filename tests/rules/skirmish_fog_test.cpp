#include "rules/skirmish/state.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/skirmish.hpp"

namespace sandtable::testing {
namespace {

Value known_to_red(const Host& host) {
    return encode(host.session.view(Viewer::red).as<skirmish::State>());
}

/// Only B1 is in Red's sight: a wall hides the other five.
Host in_fog() {
    Host host = two_patrols(1, 6, "'fog':true");
    host.run("terrain", "'kind':'wall','points':[[11,0],[11,48]]");
    return host;
}

TEST_CASE("Neither side sees the other's patrol at the muster, nor against the computer as it deploys") {
    Host host("skirmish");
    host.run("players", "'blue':'greedy'");
    host.run("campaign");
    host.run("patrol", "'side':'blue','men':[{'id':'B9'}]");
    CHECK(host.show("red")["pieces"].object()->empty());
    CHECK_FALSE(mentions(host.log("red"), "patrol of 1"));
    host.run("patrol", "'side':'red'");
    host.run("computer", "'side':'blue'");
    CHECK(host.show("red")["pieces"]["B9"].is_null());
    CHECK(battle_of(host, "red")["blue"]["ce"] == Value(600));
    begin_battle(host);
    CHECK_FALSE(host.show("red")["pieces"]["B9"].is_null());
}

TEST_CASE("Wounds and deaths in the fog change nothing that the enemy is shown, turn after turn") {
    const auto play = [](std::string_view burst) {
        Host host = in_fog();
        begin_battle(host, "6,5");
        host.run("edit", burst);
        // With five men Blue has no AF for a second phase, and with six it has one.
        for (const std::string_view dice : {"", "", "6,5", "", "", "6,5"}) {
            end_phase(host, dice);
        }
        return std::tuple(known_to_red(host), battle_of(host, "red"), host.log("red"));
    };
    CHECK(play("'id':'B4','ce':0") == play("'id':'B4','ce':99"));
}

TEST_CASE("A side remembers a man where and how it last saw him, and he is not told") {
    Host host = in_fog();
    begin_battle(host);
    CHECK(mentions(host.log("red"), "B1 is seen"));
    CHECK_FALSE(mentions(host.log("blue"), "B1 is seen"));
    set_ce(host, "B1", 70);
    host.run("nudge", "'id':'B1','to':[15,19]");
    set_ce(host, "B1", 30);
    CHECK(mentions(host.log("red"), "B1 is lost to sight"));
    const Value remembered = known_to_red(host)["battle"]["last_seen"];
    REQUIRE(remembered.list()->size() == 1);
    CHECK(remembered.list()->front() == Like("{'id':'B1','at':[10,19],'ce':70,'in_sight':false}"));
    CHECK(battle_of(host, "red")["blue"]["lost"] == Value(30));
}

TEST_CASE("The fog lifts when the battle is over, and the enemy's routes are shown only then") {
    Host host = in_fog();
    begin_battle(host, "1,6");
    host.run("move", "'id':'B3','to':[30,21]");
    CHECK(known_to_red(host)["battle"]["deeds"].list()->empty());
    host.run("retreat", "'side':'red'");
    CHECK(host.show("red")["pieces"].object()->size() == 7);
    CHECK(host.session.view(Viewer::red).fog().rings.empty());
    CHECK(known_to_red(host)["battle"]["deeds"].list()->size() == 1);
}

TEST_CASE("A reason is heard only with its action, and comes before what the action led to") {
    Host host = in_fog();
    host.run("terrain", "'kind':'door','points':[[11,19.5],[11,40]]");
    host.run("terrain", "'kind':'wall','points':[[18,21],[21,21]]");
    begin_battle(host, "1,6");
    REQUIRE(host.show("red")["pieces"]["B2"].is_null());
    host.run(
        "together",
        "'commands':[{'do':'move','id':'B2','to':[22.9,19]},{'do':'explain','id':'B2','why':'he is bold'}]");
    CHECK(mentions(host.log("red"), "B2 is seen"));
    CHECK_FALSE(mentions(host.log("red"), "bold"));
    host.run("together", "'commands':[{'do':'fire','by':'B2','at':'R1','rounds':1},{'do':'explain','id':'B2',"
                         "'why':'he is cruel'}],'dice':[1,10,10]");
    const std::string log = host.log("red");
    CHECK(log.find("cruel") < log.find("holds the field"));
}

} // namespace
} // namespace sandtable::testing
