#include "tests/support/catch.hpp"
#include "tests/support/free_table.hpp"

namespace sandtable::testing {
namespace {

Host two_squads() {
    Host host("free");
    muster(host, "a", "red", 3, {10, 20}, "'card':{'stats':{'Move':'6'},'notes':'Has the map'}");
    muster(host, "b", "blue", 3, {17, 24});
    return host;
}

TEST_CASE("A unit is measured from nearest base to nearest base", "[free]") {
    Host host = two_squads();
    // From a3 at (14, 20) to b1 at (17, 24) is 5", less two half-inch radii.
    CHECK(host.run("measure", "'from':'a1','to':'b3'") == Like("{'distance':4}"));
    host.run("disband", "'id':'b2'");
    CHECK(host.run("measure", "'from':'a1','to':[14,30]") == Like("{'distance':9.5}"));
    CHECK(unit_named(host, "b").is_null());
}

TEST_CASE("A unit moves with one line in the log, and is removed as one", "[free]") {
    Host host = two_squads();
    host.run("manoeuvre",
             "'moves':[{'id':'a1','to':[10,15]},{'id':'a2','to':[12,15]},{'id':'a3','to':[14,15]}]");
    CHECK(mentions(host.log(), "a moves 5"));
    CHECK_FALSE(mentions(host.log(), "a2 moves"));
    host.run("remove", "'id':'a1'");
    CHECK(unit_named(host, "a") == Like("{'figures':['a2','a3'],'stats':{'Move':'6'}}"));
    host.run("remove-unit", "'id':'a3'");
    CHECK(keys(host.show()["pieces"]) == "b1 b2 b3");
    host.run("undo");
    CHECK(unit_named(host, "a") == Like("{'figures':['a2','a3']}"));
}

TEST_CASE("A unit that cannot be is refused with the cause", "[free]") {
    const auto [verb, fields, reason] = GENERATE(table<std::string, std::string, std::string>({
        {"unit", "'figures':['a1','b1']", "a unit is all of one side"},
        {"unit", "'figures':['a1','a1']", "'a1' is listed twice"},
        {"unit", "'figures':['z']", "there is no piece 'z'"},
        {"unit", "'figures':[]", "'figures' is empty"},
        {"unit", "'figures':['a1'],'type':'Squad'", "the rule file has no unit 'Squad'"},
        {"counter", "'id':'a1','counter':'Ammo'", "there is no counter 'Ammo': there are Wounds, Pins"},
        {"counter", "'id':'a1','counter':'Pins','add':-1", "a has no Pins"},
        {"counter", "'id':'a1','counter':'Order','value':'Dance'", "must be one of none, Move"},
        {"manoeuvre", "'moves':[{'id':'a1','to':[1,1]},{'id':'a1','to':[2,2]}]", "moved twice"},
        {"attack", "'by':'a1','target':'b1'", "there is no rule file"},
    }));
    Host host = two_squads();
    const std::string refusal = host.refusal(verb, fields);
    CAPTURE(refusal, reason);
    CHECK(mentions(refusal, reason));
}

TEST_CASE("Counters go up, over and round, and some clear as the turn ends", "[free]") {
    Host host = two_squads();
    for (const char* counter : {"pins", "pins", "Activated", "Order", "Order"}) {
        host.run("counter", fmt::format("'id':'a2','counter':'{}'", counter));
    }
    CHECK(unit_named(host, "a")["counters"] == json("{'Pins':'2','Activated':'yes','Order':'Fire'}"));
    host.run("next");
    CHECK(unit_named(host, "a")["counters"] == json("{'Pins':'2'}"));
    CHECK(host.show() == Like("{'turn':2}"));
}

TEST_CASE("A card's notes are for its own side and their allies", "[free][secrecy]") {
    Host host = two_squads();
    host.run("sides", "'sides':[{'side':'red','alliance':1},{'side':'blue'},{'side':'green','alliance':1}]");
    CHECK(unit_named(host, "a", "green") == Like("{'notes':'Has the map'}"));
    for (const char* outsider : {"blue", "public"}) {
        CHECK(unit_named(host, "a", outsider) == Like("{'stats':{'Move':'6'},'notes':null}"));
        CHECK_FALSE(mentions(host.log(outsider), "Has the map"));
    }
}

TEST_CASE("Each of six sides has its own secrets, which only its allies share", "[free][secrecy]") {
    Host host("free");
    const std::array sides{"red", "blue", "green", "yellow", "purple", "orange"};
    for (int place = 0; const char* side : sides) {
        host.place(side, side, "token", {5.0 + 5 * place++, 10}, "'hidden':true");
    }
    for (const char* side : sides) {
        CHECK(keys(host.show(side)["pieces"]) == side);
    }
    CHECK(keys(host.show("public")["pieces"]).empty());
    CHECK(mentions(host.refusal("sides", "'sides':[{'side':'red'},{'side':'blue'}]"), "still has pieces"));
    host.run("sides",
             "'sides':[{'side':'red'},{'side':'blue'},{'side':'green','alliance':1},{'side':'yellow'},"
             "{'side':'purple','name':'The Guard','alliance':1},{'side':'orange'}]");
    CHECK(keys(host.show("green")["pieces"]) == "green purple");
    CHECK(keys(host.show("yellow")["pieces"]) == "yellow");
    CHECK(mentions(host.refusal("move", "'seat':'yellow','id':'green','to':[1,1]"), "there is no piece"));
}

TEST_CASE("In fog a side sees with its allies' eyes, and the public only what all see", "[free][secrecy]") {
    Host host("free");
    host.run("terrain", "'kind':'wall','points':[[-9,24],[81,24]]");
    host.place("r", "red", "token", {10, 40});
    host.place("g", "green", "token", {10, 10});
    host.place("b", "blue", "token", {30, 10});
    host.run("options", "'fog':true");
    CHECK(keys(host.show("red")["pieces"]) == "r");
    CHECK(keys(host.show("green")["pieces"]) == "g b");
    CHECK(keys(host.show("public")["pieces"]).empty());
    host.run("sides", "'sides':[{'side':'red','alliance':1},{'side':'blue'},{'side':'green','alliance':1}]");
    CHECK(keys(host.show("red")["pieces"]) == "r g b");
    CHECK(keys(host.show("blue")["pieces"]) == "g b");
    CHECK(keys(host.show("public")["pieces"]) == "g b");
}

TEST_CASE("The other games still have two sides", "[free]") {
    Host host("skirmish");
    CHECK(mentions(host.refusal("place", "'id':'a','side':'green','kind':'token','at':[1,1]"), "side"));
}

TEST_CASE("A reserve waits off the table, where it neither sees nor fights", "[free]") {
    Host host = two_squads();
    host.run("rules", "'ruleset':'starter'");
    host.run("manoeuvre",
             "'moves':[{'id':'a1','to':[10,-2]},{'id':'a2','to':[12,-2]},{'id':'a3','to':[14,-2]}]");
    CHECK(unit_named(host, "a") == Like("{'reserve':true}"));
    CHECK(mentions(host.log(), "a goes into reserve"));
    CHECK(host.refusal("attack", "'by':'b1','target':'a1'") == "a is in reserve");
    host.run("options", "'fog':true");
    CHECK(keys(host.show("red")["pieces"]) == "a1 a2 a3");
}

TEST_CASE("A template scatters by real dice, and falls on what is there", "[free]") {
    Host host = two_squads();
    // 3 and 4 are 7"; the scatter die's 2 is no hit; and 3 o'clock is east.
    CHECK(host.run("scatter", "'shape':{'round':2},'at':[10,24],'dice':[3,4,2,3]") ==
          Like("{'at':[17,24],'distance':7,'direction':3,'targets':{'b1':{'under':'wholly'},'b2':null}}"));
    CHECK(host.run("scatter", "'shape':{'round':2},'at':[10,24],'dice':[3,4,5]") ==
          Like("{'at':[10,24],'distance':0}"));
    CHECK(host.run("scatter", "'shape':{'round':2},'at':[10,24],'roll':'d6','can_hit':false,'dice':[4,12]") ==
          Like("{'at':[10,20]}"));
    CHECK(
        mentions(host.refusal("scatter", "'shape':{'round':2},'at':[1,1],'roll':'3d6 4+'"), "only the dice"));
}

} // namespace
} // namespace sandtable::testing
