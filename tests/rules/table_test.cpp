#include "rules/table/dice_tray.hpp"
#include "rules/table/formation.hpp"
#include "rules/table/measuring.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/host.hpp"

#include <numbers>

namespace sandtable::testing {
namespace {

Host two_tokens() {
    Host host("free");
    host.place("a", "red", "token", {10, 10});
    host.place("b", "blue", "token", {13, 14});
    return host;
}

Piece block(std::string id, Point at, double facing = 0) {
    return {
        .id = {std::move(id)}, .at = at, .facing = Angle(facing), .base = Shape::rect(inches(2), inches(1))};
}

TEST_CASE("Pieces are placed and moved and turned and edited and removed", "[table]") {
    Host host = two_tokens();
    CHECK(host.piece("a") ==
          Like("{'side':'red','at':[10,10],'facing':0,'base':{'round':1},'hidden':false}"));
    host.run("turn", "'id':'a','facing':-90");
    host.run("move", "'id':'a','to':[13,6]");
    CHECK(host.piece("a") == Like("{'at':[13,6],'facing':270}"));
    CHECK(mentions(host.log(), "a moves 5"));
    host.run("edit", "'id':'a','name':'Côte 304','base':{'rect':[2,1]}");
    CHECK(host.piece("a") == Like("{'name':'Côte 304','at':[13,6],'base':{'rect':[2,1],'round':null}}"));
    host.run("remove", "'id':'a'");
    CHECK(keys(host.show()["pieces"]) == "b");
}

TEST_CASE("A refusal names its cause and changes nothing", "[table]") {
    const std::vector<std::array<std::string_view, 3>> rows{
        {"place", "'id':'a','side':'red','kind':'token','at':[1,1]", "already a piece with the id 'a'"},
        {"place", "'side':'red','kind':'token','at':[1,1]", "'id' is missing"},
        {"place", "'id':' ','side':'red','kind':'token','at':[1,1]", "must not be empty"},
        {"place", "'id':'c','side':'pink','kind':'token','at':[1,1]", "'side' must be one of red, blue"},
        {"place", "'id':'c','side':'red','kind':'man','at':[1,1]", "'kind' must be one of token"},
        {"place", "'id':'c','side':'red','kind':'token'", "'at' is missing"},
        {"place", "'id':'c','side':'red','kind':'token','at':[1]", "'at' must be a pair"},
        {"place", "'id':'c','side':'red','kind':'token','at':[500,1]", "far off the table"},
        {"place", "'id':'c','side':'red','kind':'token','at':[1,1],'base':{'round':0}", "positive size"},
        {"place", "'id':'c','side':'red','kind':'token','at':[1,1],'base':{'rect':[1,-1]}", "positive size"},
        {"place", "'id':'c','side':'red','kind':'token','at':[1,1],'hiden':true", "'hiden' is not a field"},
        {"move", "'id':'c','to':[1,1]", "no piece 'c'"},
        {"move", "'id':'a','to':[1,-500]", "far off the table"},
        {"move", "'id':'a','to':['1',1]", "must be a number"},
        {"move", "'id':'a','to':[1,1],'to':[2,2]", "given twice"},
        {"move", "'id':'a','to':[1,1],'dice':[3]", "too many dice"},
        {"move", "'id':'a','to':[1,1],'odds':true", "no odds"},
        {"turn", "'id':'a'", "'facing' is missing"},
        {"remove", "'id':7", "'id' must be text"},
        {"edit", "'id':'a','at':[900,900]", "far off the table"},
        {"terrain", "'kind':'wall','points':[[1,1]]", "at least 2"},
        {"terrain", "'kind':'woods','points':[[1,1],[2,2]]", "at least 3"},
        {"terrain", "'kind':'lava','points':[[1,1],[2,2]]", "'lava'"},
        {"options", "'fog':'yes'", "'fog' must be true or false"},
        {"options", "'smg_magazine':30", "not a field"},
        {"together", "'commands':[]", "empty"},
        {"together", "'commands':[{'do':'remove','id':'a'},{'do':'remove','id':'a'}]", "command 2 of 2"},
        {"together", "'commands':[{'do':'undo'}]", "'undo'"},
        {"ruler", "'through':['a']", "two ends"},
        {"ring", "'id':'a','range':0", "'range' must be at least"},
        {"template", "'shape':{'cone':[8,200]},'at':[1,1]", "at most 180"},
        {"template", "'shape':{'round':3},'at':[1,1],'drop':['c']", "no target 'c'"},
        {"unpin", "", "nothing is pinned"},
        {"roll", "'pool':'lots'", "not a roll"},
        {"roll", "'pool':'d6','dice':[1],'odds':true", "not both"},
        {"measure", "'from':'a','to':'c'", "no piece 'c'"},
        {"show", "'as':'pink'", "'as' must be one of"},
        {"show", "'dice':[1]", "rolls no dice"},
        {"undo", "'steps':2", "not a field"},
        {"redo", "", "nothing to redo"},
        {"new", "'game':'chess'", "no game 'chess'"},
        {"new", "'game':'free','size':[0,10]", "'size' must be at least"},
        {"new", "'game':'free','size':[9,9],'map':'village'", "only one of"},
        {"new", "'game':'free','map':'atlantis'", "no map 'atlantis'"},
        {"fire", "'by':'a','at':'b','rounds':1", "not 'fire'"}};
    Host host = two_tokens();
    for (const auto& [verb, fields, cause] : rows) {
        const std::string reason = host.refusal(verb, fields);
        CAPTURE(verb, fields, reason);
        CHECK(mentions(reason, cause));
    }
}

TEST_CASE("Commands given together are one step and questions are none", "[table]") {
    Host host = two_tokens();
    const Value before = host.state();
    CHECK(host.run("together", "'commands':[{'do':'roll','pool':'d6'},{'do':'remove','id':'a'},"
                               "{'do':'roll','pool':'2d6'}],'dice':[1,2,3]")["replies"] ==
          json("[{'result':1},{},{'result':5}]"));
    host.run("measure", "'from':'b','to':[0,0]");
    host.run("roll", "'pool':'d6','odds':true");
    host.run("undo");
    CHECK(host.state() == before);
    host.run("turn", "'id':'a','facing':10");
    CHECK(mentions(host.refusal("redo"), "nothing to redo"));
    host.run("new", "'game':'free'");
    CHECK(mentions(host.refusal("undo"), "nothing to undo"));
}

TEST_CASE("A ruler runs edge to edge through its waypoints", "[table]") {
    Host host = two_tokens();
    CHECK(host.run("measure", "'from':'a','to':'b'") == Like("{'distance':4,'sight':'clear','within':null}"));
    CHECK(host.run("measure", "'from':'a','to':'a'") == Like("{'distance':0}"));
    CHECK(host.run("measure", "'from':'a','via':[[13,10]],'to':'b','allowance':6") ==
          Like("{'distance':6,'within':true}"));
    CHECK(host.run("measure", "'from':'a','to':'b','allowance':3.99") == Like("{'within':false}"));
    CHECK(host.run("measure", "'from':'a','to':'b','unit':'cm'") ==
          Like("{'distance':4,'reads':'10.16 cm'}"));
}

TEST_CASE("Thirty legs of a tenth of an inch are within three inches", "[table]") {
    std::string via;
    double x = 7;
    for (int leg = 1; leg < 30; ++leg) {
        x += 0.1;
        via += fmt::format("{}[{},5]", via.empty() ? "" : ",", x);
    }
    const Value reply =
        Host("free").run("measure", fmt::format("'from':[7,5],'via':[{}],'to':[10,5],'allowance':3", via));
    CHECK(reply["within"] == Value(true));
    CHECK(reply["reads"] == Value("3\""));
}

TEST_CASE("Ground distance follows the scale", "[table]") {
    Host host("free");
    host.run("options", "'ground_scale':2500");
    CHECK(host.run("measure", fmt::format("'from':[0,0],'to':[{},0],'unit':'metres'", 4 / 2.54)) ==
          Like("{'reads':'100 m'}"));
    const std::string_view foot = "'from':[0,0],'to':[12,0],'unit':'yards'";
    CHECK(Host("skirmish").run("measure", foot) == Like("{'reads':'12 yd'}"));
    CHECK(Host("platoon").run("measure", foot) == Like("{'reads':'40 yd'}"));
}

TEST_CASE("A template lists what is under it with the host's rulings", "[table]") {
    Host host = two_tokens();
    host.place("c", "blue", "token", {30, 30});
    const std::string laid = "'shape':{'round':9},'at':[10,10]";
    CHECK(host.run("touches", laid)["targets"] == json("{'a':{'under':'wholly'},'b':{'under':'partly'}}"));
    CHECK(host.show()["marks"] == json("[]"));
    CHECK(keys(host.run("template", laid + ",'add':['c'],'drop':['a']")["targets"]) == "b c");
    host.run("remove", "'id':'c'");
    CHECK(host.show()["marks"] == Like("[{'template':{'add':[],'drop':['a']}}]"));
}

TEST_CASE("Marks stay until they are unpinned or their piece goes", "[table]") {
    Host host = two_tokens();
    CHECK(host.run("ruler", "'through':['a','b']") == Like("{'mark':1}"));
    CHECK(host.run("ring", "'id':'a','range':6") == Like("{'mark':2}"));
    host.run("ring", "'id':'b','range':6,'arc':90");
    host.run("ruler", "'through':[[0,0],[3,4]]");
    host.run("unpin", "'mark':2");
    CHECK(mentions(host.refusal("unpin", "'mark':2"), "no mark 2"));
    CHECK(host.show()["marks"] == Like("[{'number':1},{'number':3},{'number':4}]"));
    host.run("remove", "'id':'b'");
    CHECK(host.show()["marks"] == Like("[{'number':4}]"));
    host.run("unpin");
    CHECK(host.show()["marks"] == json("[]"));
}

TEST_CASE("A ring is measured from the base edge and an arc from the front corners", "[table]") {
    const Piece round{.at = {20, 20}, .facing = Angle(90)};
    const Piece rect = block("r", {20, 20});
    struct Row {
        const Piece& piece;
        double arc;
        Point inside;
        Point outside;
    };
    // The block's front corners are [19, 19.5] and [21, 19.5].
    const std::vector<Row> rows{
        {round, 360, {20, 26.45}, {20, 26.55}}, {round, 90, {23, 22.9}, {23, 23.1}},
        {round, 90, {26.45, 20}, {18, 20}},     {round, 270, {17, 23.1}, {17, 22.9}},
        {rect, 360, {26.95, 20}, {27.05, 20}},  {rect, 360, {24.5, 25.2}, {24.7, 25.4}},
        {rect, 90, {23.9, 16.5}, {24.1, 16.5}}, {rect, 90, {16.1, 16.5}, {15.9, 16.5}},
        {rect, 0, {20.9, 14}, {21.1, 14}},      {rect, 180, {25, 19.4}, {25, 19.6}}};
    for (const Row& row : rows) {
        CAPTURE(row.arc, row.inside.x, row.inside.y);
        const Region ground = ground_within({.range = inches(6), .arc = row.arc}, row.piece);
        CHECK(ground.contains(row.inside));
        CHECK_FALSE(ground.contains(row.outside));
    }
}

TEST_CASE("A group advances and turns and lines up", "[formation]") {
    const Piece first = block("first", {20, 10});
    const Piece second = block("second", {10, 14}, 90);
    const std::array group{&first, &second};
    CHECK(encode(advanced(group, inches(3))) == Like("[{'to':[20,7]},{'to':[13,14]}]"));
    CHECK(encode(advanced(group, inches(-1))) == Like("[{'to':[20,11]},{'to':[9,14]}]"));
    CHECK(encode(shifted(group, {1, 2})) == Like("[{'to':[21,12],'facing':null},{'to':[11,16]}]"));
    CHECK(encode(turned(group, {10, 10}, Angle(90))) ==
          Like("[{'to':[10,20],'facing':90},{'to':[6,10],'facing':180}]"));
    // The front runs from x = 9.5 to 21 along y = 9.5, and the line is 5" wide about its middle.
    CHECK(encode(lined_up(group, inches(1))) ==
          Like("[{'id':'second','to':[13.75,10],'facing':0},{'id':'first','to':[16.75,10],'facing':0}]"));

    const Piece south = block("south", {10, 20}, 90);
    const Piece north = block("north", {6, 10}, 90);
    CHECK(encode(lined_up(std::array{&south, &north}, inches(0))) ==
          Like("[{'id':'north','to':[10,14],'facing':90},{'id':'south','to':[10,16],'facing':90}]"));
}

TEST_CASE("A wheel is measured at the outer corner and catches at the allowance", "[formation]") {
    const Wheel forward = wheel_towards({0, 0}, {4, 0}, {0, -9}, std::nullopt, inches(1));
    CHECK(forward.degrees == Approx(-90));
    CHECK(forward.march.units() == Approx(2 * std::numbers::pi));
    const Wheel held = wheel_towards({0, 0}, {4, 0}, {0, 9}, inches(6), inches(1));
    CHECK(held.march == inches(6));
    CHECK(held.degrees == Approx(1.5 * 180 / std::numbers::pi));

    for (const auto& [dragged, result] : {std::pair(5.9, 5.9), {6, 6}, {6.9, 6}, {7.1, 7.1}}) {
        CHECK(caught(inches(dragged), inches(6), inches(1)).units() == result);
    }
}

TEST_CASE("A pool is added up or counted and its odds are exact", "[pool]") {
    Host host("free");
    CHECK(host.run("roll", "'pool':'2d6+1','dice':[3,6]") == Like("{'result':10,'dice':[3,6]}"));
    CHECK(host.run("roll", "'pool':'4d6+1, 5+','dice':[3,4,6,1]") == Like("{'result':2}"));
    const auto odds = [&](std::string_view pool) {
        return host.run("roll", fmt::format("'pool':'{}','odds':true", pool))["odds"];
    };
    CHECK(odds("2d4-3") ==
          Like("{'-1':0.0625,'0':0.125,'1':0.1875,'2':0.25,'3':0.1875,'4':0.125,'5':0.0625}"));
    CHECK(odds("3 dice, 4+") == Like("{'0':0.125,'1':0.375,'2':0.375,'3':0.125}"));
    CHECK(odds("3d6 each 7+") == Like("{'0':1,'1':null}"));
    CHECK(host.run("roll", "'pool':'2d6 7+ scatter','dice':[3,4,2,9]") ==
          Like("{'result':1,'total':7,'direction':9}"));
    CHECK(odds("3d6 1+") == Like("{'0':null,'3':1}"));
}

} // namespace
} // namespace sandtable::testing
