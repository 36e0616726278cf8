#include "engine/data/json.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/host.hpp"
#include <set>

namespace sandtable::testing {
namespace {

/// With fog on, a wall along x = 20 down to y = 30, and a red scout to the west of it.
Host foggy(std::string_view game = "skirmish", std::string_view kind = "man") {
    Host host(game);
    host.run("options", "'fog':true");
    host.run("terrain", "'kind':'wall','points':[[20,0],[20,30]]");
    host.place("Scout", "red", kind, {10, 10});
    return host;
}

std::string known_to(Host& host, std::string_view viewer) {
    return to_json(host.show(viewer)) + host.log(viewer);
}

std::string pieces_for(Host& host, std::string_view viewer) {
    return keys(host.show(viewer)["pieces"]);
}

TEST_CASE("A hidden piece and all that it does are for its side and the umpire", "[secrecy]") {
    Host host("skirmish");
    host.place("Baker", "blue", "man", {30, 10});
    const std::string before = known_to(host, "blue") + known_to(host, "public");
    host.place("Sniper", "red", "man", {10, 10}, "'hidden':true,'name':'Vasily','spare':5");
    host.run("move", "'id':'Sniper','to':[11,10]");
    host.run("turn", "'id':'Sniper','facing':90");
    host.run("edit", "'id':'Sniper','pose':'prone'");
    host.run("ring", "'id':'Sniper','range':12");
    host.run("ruler", "'through':['Baker','Sniper']");
    host.run("fire", "'by':'Sniper','at':'Baker','rounds':1,'dice':[100]");
    host.run("load", "'id':'Sniper'");
    host.run("unpin", "'mark':1");
    host.run("roll", "'pool':'d6','secret':true");
    CHECK(known_to(host, "blue") + known_to(host, "public") == before);
    CHECK(pieces_for(host, "red") == "Baker Sniper");
    CHECK(mentions(host.log("red"), "Vasily fires"));
    CHECK_FALSE(mentions(host.log("red"), "d6 rolls"));

    host.run("fire", "'by':'Sniper','at':'Baker','rounds':1,'dice':[1,2,2,1]");
    host.run("template", "'shape':{'round':4},'at':[11,10],'drop':['Sniper']");
    CHECK(mentions(host.log("public"), "Baker loses 4 CE"));
    CHECK_FALSE(mentions(known_to(host, "public"), "Sniper"));
    CHECK_FALSE(mentions(known_to(host, "public"), "Vasily"));
}

TEST_CASE("A secret mark leaves no gap among those that a side sees", "[secrecy]") {
    Host plain("free");
    Host secretive("free");
    secretive.place("Sniper", "red", "token", {10, 10}, "'hidden':true");
    secretive.run("ring", "'id':'Sniper','range':12");
    for (Host* host : {&plain, &secretive}) {
        host->run("ruler", "'through':[[0,0],[3,4]]");
    }
    CHECK(known_to(secretive, "blue") == known_to(plain, "blue"));
}

TEST_CASE("In fog a side knows the enemies that it sees", "[secrecy]") {
    Host host = foggy();
    host.place("Lurker", "blue", "man", {30, 10});
    host.place("Cow", "neutral", "token", {30, 5});
    CHECK(pieces_for(host, "red") == "Cow Scout");
    CHECK(pieces_for(host, "blue") == "Cow Lurker");
    CHECK(pieces_for(host, "public") == "Cow");

    host.run("move", "'id':'Lurker','to':[15,40]");
    CHECK(pieces_for(host, "public") == "Cow Scout Lurker");
    host.run("move", "'id':'Lurker','to':[30,20]");
    CHECK_FALSE(mentions(known_to(host, "red"), "Lurker"));
    // Whether he has been seen would tell a side that someone is watching.
    CHECK_FALSE(mentions(known_to(host, "blue"), "unseen"));

    host.run("options", "'fog':false");
    CHECK(pieces_for(host, "public") == "Cow Scout Lurker");
}

TEST_CASE("Fog that is kept up step by step is the fog of the table looked at afresh", "[secrecy]") {
    SeededDice dice{Seed(Catch::rngSeed())};
    const auto anywhere = [&] { return Point(dice.roll({"", 47}), dice.roll({"", 35})); };
    Host host;
    host.run("new", "'game':'skirmish','map':'hedgerows'");
    for (int man = 1; man <= 6; ++man) {
        host.place(std::to_string(man), man % 2 == 0 ? "red" : "blue", "man", anywhere());
    }
    host.run("options", "'fog':true");
    std::set<std::string> pictures;
    for (int step = 0; step < 80; ++step) {
        const int man = dice.roll({"", 6});
        const Point to = anywhere();
        host.run("edit", step % 4 == 3 ? fmt::format("'id':'{}','ce':{}", man, dice.roll({"", 2}) * 50 - 50)
                                       : fmt::format("'id':'{}','at':[{},{}]", man, to.x, to.y));
        const std::string kept_up = pieces_for(host, "public");
        host.run("options", "'fog':false");
        host.run("options", "'fog':true");
        REQUIRE(pieces_for(host, "public") == kept_up);
        pictures.insert(kept_up);
    }
    CHECK(pictures.size() > 5);
}

TEST_CASE("Markers and the dead and men not yet deployed see nothing", "[secrecy]") {
    const std::vector<std::array<std::string_view, 3>> rows{{"free", "token", "'kind':'marker'"},
                                                            {"skirmish", "man", "'ce':0"},
                                                            {"platoon", "figure", "'reserve':true"}};
    for (const auto& [game, kind, blinding] : rows) {
        CAPTURE(game, blinding);
        Host host = foggy(game, kind);
        host.place("Foe", "blue", kind, {10, 20});
        CHECK(pieces_for(host, "red") == "Scout Foe");
        host.run("edit", fmt::format("'id':'Scout',{}", blinding));
        CHECK(pieces_for(host, "red") == "Scout");
    }
}

TEST_CASE("Smoke hides a piece in fog", "[secrecy]") {
    Host host = foggy("battalion", "men");
    host.place("Foe", "blue", "men", {10, 30});
    host.run("artillery", "'weapon':'light','at':[10,20]");
    CHECK(pieces_for(host, "red") == "Scout");
    host.run("lift-smoke");
    CHECK(pieces_for(host, "red") == "Scout Foe");
}

TEST_CASE("One undo takes back a burst that killed the spotter", "[secrecy]") {
    Host host = foggy();
    host.place("Mate", "red", "man", {12.5, 10}, "'ce':30");
    host.place("Foe", "blue", "man", {10, 30});
    const Value before = host.state();
    const std::string red_before = known_to(host, "red");
    host.run("burst", "'at':[10,10]");
    CHECK(pieces_for(host, "red") == "Scout Mate");
    host.run("undo");
    CHECK(host.state() == before);
    CHECK(known_to(host, "red") == red_before);
}

TEST_CASE("A piece placed out of sight is not named by the rest of its step", "[secrecy]") {
    for (const std::string_view next :
         {"{'do':'turn','id':'Lurker','facing':90}", "{'do':'ring','id':'Lurker','range':6}",
          "{'do':'load','id':'Lurker'}", "{'do':'burst','at':[32,10]}", "{'do':'remove','id':'Lurker'}",
          "{'do':'template','shape':{'round':3},'at':[30,10]}"}) {
        CAPTURE(next);
        Host host = foggy();
        host.run("together",
                 fmt::format("'commands':[{{'do':'place','id':'Lurker','side':'blue','kind':'man',"
                             "'at':[30,10],'loaded':0,'spare':5}},{}]",
                             next));
        CHECK_FALSE(mentions(known_to(host, "red"), "Lurker"));
        CHECK(mentions(host.log("blue"), "Lurker is placed"));
    }
}

TEST_CASE("A piece placed and hidden in one step is never named", "[secrecy]") {
    Host host("free");
    host.run("together", "'commands':[{'do':'place','id':'Lurker','side':'blue','kind':'token','at':[30,10]},"
                         "{'do':'edit','id':'Lurker','hidden':true}]");
    CHECK(host.log("red") == "[]");
}

TEST_CASE("A piece that is set up and then hidden leaves no trace until something has been played",
          "[secrecy]") {
    Host host("free");
    host.place("Known", "blue", "token", {20, 3});
    host.run("roll", "'pool':'d6'");
    host.place("b", "blue", "token", {10, 3}, "'name':'Tiger'");
    host.run("move", "'id':'b','to':[11,3]");
    host.run("ring", "'id':'b','range':6");
    if (GENERATE(true, false)) {
        host.run(
            "together",
            "'commands':[{'do':'edit','id':'b','hidden':true},{'do':'edit','id':'Known','hidden':true}]");
    } else {
        host.run("options", "'fog':true");
    }
    CHECK_FALSE(mentions(host.log("red") + host.log("public"), "Tiger"));
    CHECK(mentions(host.log("blue"), "Tiger is placed"));
    CHECK(mentions(host.log("red"), "Known is placed"));
    for (std::size_t step = 0; step <= host.session.cursor(); ++step) {
        CHECK_FALSE(host.session.view_at(step, Viewer::red)->find({"b"}));
    }
    CHECK(host.session.view_at(2, Viewer::red)->find({"Known"}));
}

TEST_CASE("The public does not see a piece that only a hidden watcher sees", "[secrecy]") {
    Host host = foggy();
    host.place("Watcher", "blue", "man", {10, 30}, "'hidden':true");
    CHECK(pieces_for(host, "blue") == "Scout Watcher");
    CHECK(pieces_for(host, "public").empty());
}

TEST_CASE("A new id follows a piece wherever the game mentions it", "[secrecy]") {
    Host host("battalion");
    host.run("raise", "'side':'red','at':[20,40],'companies':1");
    host.run("ruler", "'through':['R1',[0,0]]");
    host.run("rename", "'id':'R1','to':'RX'");
    CHECK(host.show() ==
          Like("{'pieces':{'R1':null,'RX':{},'R1A1':{'battalion':'RX'}},'battalions':[{'id':'RX'}],"
               "'marks':[{'ruler':{'through':['RX',[0,0]]}}]}"));
    CHECK(mentions(host.refusal("rename", "'id':'RX','to':'R1A1'"), "already a piece"));
}

TEST_CASE("A withdrawal gives away no hidden man or point", "[secrecy]") {
    Host host("platoon");
    host.place("Cellar", "red", "jump-off", {2, 20}, "'hidden':true");
    host.place("Tom", "red", "figure", {10, 20});
    host.place("Lurker", "red", "figure", {12, 20}, "'hidden':true");
    host.run("withdraw", "'side':'red'");
    for (const std::string_view secret : {"Cellar", "Lurker", "2 safe"}) {
        CAPTURE(secret);
        CHECK(mentions(host.log("red"), secret));
        CHECK_FALSE(mentions(known_to(host, "blue"), secret));
    }
}

} // namespace
} // namespace sandtable::testing
