#include "tests/support/catch.hpp"
#include "tests/support/free_table.hpp"

namespace sandtable::testing {
namespace {

Host with_an_order_bag() {
    Host host("free");
    muster(host, "a", "red", 2, {10, 10});
    muster(host, "c", "red", 2, {10, 20});
    muster(host, "b", "blue", 2, {40, 10});
    host.run("kit", "'bag':{'each_unit':1,'lots':[{'name':'Tea break'}]}");
    return host;
}

TEST_CASE("Phases go round, and the last turn ends the game on the score", "[free]") {
    Host host("free");
    host.run("kit", "'phases':['Move','Fight'],'turns':2");
    CHECK(host.run("next") == Like("{'turn':1,'phase':'Fight'}"));
    CHECK(host.run("next") == Like("{'turn':2,'phase':'Move'}"));
    host.run("track", "'track':'score','side':'blue','add':3");
    host.run("track", "'track':'score','side':'red','value':2");
    host.run("next");
    host.run("next");
    CHECK(host.show("public")["result"] == Like("{'winner':'blue','why':'The score is Blue 3, Red 2'}"));
    CHECK(host.refusal("next") == "the game is over");
    host.run("clock", "'turn':2,'phase':'fight'");
    CHECK(host.show() == Like("{'result':null,'phase':'Fight'}"));
}

TEST_CASE("Allies add their scores together", "[free]") {
    Host host("free");
    host.run("sides", "'sides':[{'side':'red','alliance':1},{'side':'blue'},{'side':'green','alliance':1}]");
    for (const auto& [side, score] : {std::pair("red", 2), {"green", 2}, {"blue", 3}}) {
        host.run("track", fmt::format("'track':'Score','side':'{}','value':{}", side, score));
    }
    host.run("finish");
    CHECK(mentions(host.log("public"), "Red and Green win: The score is Red and Green 4, Blue 3"));
}

TEST_CASE("A marker scores for a side that is near it, unless an enemy is too", "[free]") {
    Host host("free");
    host.run("kit", "'objectives':3");
    host.place("hill", "neutral", "marker", {10, 10}, "'base':{'round':1}");
    host.place("r", "red", "token", {14, 10});
    host.place("b", "blue", "token", {10, 14.1});
    CHECK(host.run("next")["tracks"]["Score"] == json("{'red':1,'blue':0}"));
    host.run("move", "'id':'b','to':[10,14]");
    CHECK(host.run("next")["tracks"]["Score"] == json("{'red':1,'blue':0}"));
}

TEST_CASE("A track of named steps goes round", "[free]") {
    Host host("free");
    host.run("kit", "'tracks':[{'name':'Wind','steps':['North','East','South']}]");
    CHECK(host.run("track", "'track':'Wind','add':-1") == Like("{'value':'South'}"));
    CHECK(host.run("track", "'track':'Wind','value':'east'") == Like("{'value':'East'}"));
    CHECK(mentions(host.refusal("track", "'track':'Wind','side':'red'"), "has no side"));
}

TEST_CASE("A bag gives each thing once, with its true odds, and is filled as the turn ends", "[free]") {
    Host host = with_an_order_bag();
    CHECK(host.run("draw", "'odds':true")["odds"] == Like("{'Red':0.5,'Blue':0.25,'Tea break':0.25}"));
    CHECK(host.run("draw", "'item':'blue'") == Like("{'item':'Blue'}"));
    CHECK(host.refusal("draw", "'item':'blue'") == "there is no 'blue' left in the bag");
    std::map<std::string, int> counts;
    for (int draw = 0; draw < 3; ++draw) {
        ++counts[*host.run("draw")["item"].text()];
    }
    CHECK(counts == std::map<std::string, int>{{"Red", 2}, {"Tea break", 1}});
    CHECK(host.refusal("draw") == "the bag is empty");
    CHECK(host.run("next")["bag"] == json("{'Red':2,'Blue':1,'Tea break':1}"));
}

TEST_CASE("An undone draw comes out the same again", "[free]") {
    Host host = with_an_order_bag();
    for (int draw = 0; draw < 4; ++draw) {
        const Value first = host.run("draw");
        host.run("undo");
        CHECK(host.run("draw") == first);
    }
}

TEST_CASE("A lost unit takes its die with it, whether or not it has acted", "[free]") {
    Host host = with_an_order_bag();
    host.run("draw", "'item':'red'");
    host.run("counter", "'id':'a1','counter':'Activated'");
    host.run("remove-unit", "'id':'a1'");
    CHECK(host.show()["bag"] == Like("{'Red':1}"));
    host.run("remove-unit", "'id':'b1'");
    CHECK(host.show()["bag"] == json("{'Red':1,'Tea break':1}"));
}

TEST_CASE("A deck is shuffled again only when it has run out", "[free]") {
    Host host("free");
    host.run("kit", "'bag':{'lots':[{'name':'Ace'},{'name':'King'}],'refill':'when-empty'}");
    host.run("draw", "'item':'Ace'");
    host.run("next");
    CHECK(host.run("draw") == Like("{'item':'King'}"));
    host.run("draw", "'item':'King'");
    CHECK(host.show()["bag"] == json("{'Ace':1}"));
}

} // namespace
} // namespace sandtable::testing
