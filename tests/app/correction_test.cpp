#include "engine/data/json.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/host.hpp"
#include "tests/support/scratch_folder.hpp"

namespace sandtable::testing {
namespace {

/// Steps 1 and 2 place two men 20" apart. In step 3 Able rolls 78 against 80, and Baker loses 30 CE.
Host after_a_shot() {
    Host host("skirmish");
    host.place("Able", "red", "man", {2, 10});
    host.place("Baker", "blue", "man", {23, 10});
    host.run("fire", "'by':'Able','at':'Baker','rounds':1,'dice':[78,5,6,1]");
    return host;
}

std::string baker_placed_at(double x, std::string_view more = {}) {
    return fmt::format(
        "'step':2,'command':{{'do':'place','id':'Baker','side':'blue','kind':'man','at':[{},10]{}}}", x,
        more);
}

TEST_CASE("Later steps are played again with the dice that they had", "[correction]") {
    Host host = after_a_shot();
    CHECK(host.run("correct", baker_placed_at(26)) == Like("{'changed':[3],'broken':[]}"));
    CHECK(host.piece("Baker") == Like("{'at':[26,10],'ce':100}"));
    CHECK(host.piece("Able") == Like("{'loaded':9}"));
    CHECK(mentions(host.log("public"), "misses"));
    CHECK_FALSE(mentions(host.log("public"), "loses 30"));

    // The wound dice were idle in the miss, and are still there for a hit.
    host.run("correct", baker_placed_at(25));
    CHECK(host.piece("Baker") == Like("{'at':[25,10],'ce':70}"));
}

TEST_CASE("A target that drops out does not hand its die to the next", "[correction]") {
    Host host("battalion");
    const std::string_view name = GENERATE("", "'name':'Rifles'");
    CAPTURE(name);
    host.place("A", "red", "men", {19, 20}, name);
    host.place("B", "red", "men", {21, 20}, name);
    host.run("artillery", "'weapon':'field','at':[20,20],'dice':[4,2]");
    host.run("correct", "'step':1,'command':{'do':'place','id':'A','side':'red','kind':'men','at':[5,5]}");
    CHECK(host.show()["pieces"] == Like("{'A':{'hits':0},'B':{'hits':1}}"));
}

TEST_CASE("Mistyped dice are corrected without giving the command again", "[correction]") {
    Host host = after_a_shot();
    CHECK(mentions(host.refusal("correct", "'step':3,'dice':[78,5]"), "too few dice"));
    host.run("correct", "'step':3,'dice':[78,2,6,100]");
    CHECK(host.piece("Baker") == Like("{'ce':88,'pose':'face-down'}"));
    host.run("correct", baker_placed_at(20));
    CHECK(host.piece("Baker") == Like("{'at':[20,10],'ce':88,'pose':'face-down'}"));
}

TEST_CASE("A step that no longer holds is flagged and can be revived", "[correction]") {
    Host host = after_a_shot();
    host.run("move", "'id':'Able','to':[3,3]");
    const Value played = host.show();
    CHECK(host.run("correct", "'step':2,'strike':true") == Like("{'changed':[],'broken':[3]}"));
    CHECK(host.show()["pieces"] == Like("{'Able':{'at':[3,3],'loaded':10},'Baker':null}"));
    CHECK(mentions(host.log(), "step 3 no longer holds: there is no man 'Baker'"));
    CHECK(host.session.entry(2)->revised == Revision::Kind::struck_out);
    CHECK(host.session.entry(3)->revised == Revision::Kind::broken);
    CHECK(host.session.log(Viewer::red, 5, 2).back().fault.empty());

    CHECK(host.run("correct", baker_placed_at(23)) == Like("{'changed':[3],'broken':[]}"));
    CHECK(host.show() == played);
}

TEST_CASE("Correcting a name changes only the name", "[correction]") {
    Host host = after_a_shot();
    CHECK(host.run("correct", baker_placed_at(23, ",'name':'Barker'")) == Like("{'broken':[]}"));
    CHECK(host.piece("Baker") == Like("{'name':'Barker','ce':70}"));
    CHECK(mentions(host.log("red"), "Barker loses 30"));
}

TEST_CASE("A correction does again what the computer did and does not ask it afresh", "[correction]") {
    Host host("skirmish");
    host.place("Able", "red", "man", {2, 10});
    host.place("Baker", "blue", "man", {23, 10});
    host.place("Charlie", "blue", "man", {60, 40});
    const Value did = host.run("computer", "'side':'red','level':'greedy'")["commands"];
    REQUIRE(did == Like("[{'do':'fire','at':'Baker'}]"));
    // Asked afresh, it would fire at the man who is now beside it.
    host.run("correct",
             "'step':3,'command':{'do':'place','id':'Charlie','side':'blue','kind':'man','at':[5,10]}");
    CHECK(mentions(host.log(), "at Baker"));
    CHECK_FALSE(mentions(host.log(), "at Charlie"));
}

TEST_CASE("A public shoot stands when a correction puts a hidden element under it", "[correction]") {
    Host host("battalion");
    host.place("h", "blue", "men", {50, 10}, "'hidden':true");
    host.place("v", "blue", "men", {21, 10});
    host.run("artillery", "'weapon':'heavy','at':[20,10],'dice':[12]");
    const std::string told = host.log("red") + to_json(host.show("red"));
    CHECK(host.run("correct", "'step':1,'command':{'do':'place','id':'h','side':'blue','kind':'men','at':[19,"
                              "10],'hidden':true}") == Like("{'changed':[3],'broken':[]}"));
    CHECK(host.log("red") + to_json(host.show("red")) == told);
    CHECK(mentions(host.log(), "step 3 lacked a d20 for h"));
    // The die that the program rolled is now the step's own.
    const Value pieces = host.show()["pieces"];
    CHECK(host.run("correct", "'step':2,'dice':[]") == Like("{'changed':[]}"));
    CHECK(host.show()["pieces"] == pieces);
}

TEST_CASE("A concealed battalion keeps its id when its place is corrected", "[correction]") {
    Host host("battalion");
    const std::string id = *host.run("raise", "'side':'blue','at':[12,6],'showing':'concealed'")["id"].text();
    host.run("move", fmt::format("'id':'{}','to':[20,20]", id));
    CHECK(host.run("correct",
                   "'step':1,'command':{'do':'raise','side':'blue','at':[40,9],'showing':'concealed'}") ==
          Like("{'broken':[]}"));
    CHECK(host.piece(id) == Like("{'at':[20,20]}"));
}

TEST_CASE("A correction never rolls a die for a piece that all can see", "[correction]") {
    Host host = after_a_shot();
    host.run("fire", "'by':'Able','at':'Baker','rounds':1,'dice':[85]");
    CHECK(host.run("correct", baker_placed_at(13)) == Like("{'broken':[4]}"));
    CHECK(mentions(host.log(), "never rolled"));
    host.run("correct", "'step':4,'dice':[85,2,5,1]");
    CHECK(host.piece("Baker") == Like("{'ce':60}"));
}

TEST_CASE("A correction does not disturb the dice to come", "[correction]") {
    Host host("free");
    host.run("roll", "'pool':'3d100'");
    const Value next = host.run("roll", "'pool':'5d100'");
    host.run("undo");
    host.run("correct", "'step':1,'strike':true");
    CHECK(host.run("roll", "'pool':'5d100'") == next);
}

TEST_CASE("Corrections stack and survive reopening and are undone one at a time", "[correction]") {
    const ScratchFolder folder;
    Host host = after_a_shot();
    REQUIRE(host.session.keep_in(folder / "game"));
    std::vector states{host.state()};
    for (const auto& [verb, fields] : std::vector<std::pair<std::string, std::string>>{
             {"correct", baker_placed_at(23, ",'ce':90")},
             {"move", "'id':'Baker','to':[30,30]"},
             {"correct", "'step':3,'command':{'do':'fire','by':'Able','at':'Baker','rounds':4}"},
             {"correct", "'step':5,'command':{'do':'move','id':'Baker','to':[31,31]}"}}) {
        host.run(verb, fields);
        states.push_back(host.state());
    }
    CHECK(host.show()["pieces"] == Like("{'Able':{'loaded':6},'Baker':{'ce':60,'at':[31,31]}}"));

    Host reopened;
    REQUIRE(reopened.session.open(folder / "game"));
    for (; !states.empty(); states.pop_back()) {
        CHECK(reopened.state() == states.back());
        reopened.run("undo");
    }
}

TEST_CASE("A step that is struck out reads as it last stood", "[correction]") {
    Host host = after_a_shot();
    host.run("correct", baker_placed_at(23, ",'hidden':true"));
    CHECK_FALSE(mentions(host.log("red"), "Baker"));
    host.run("correct", "'step':2,'strike':true");
    CHECK_FALSE(mentions(host.log("red"), "Baker"));
    CHECK(mentions(host.log("blue"), "Baker is placed"));
}

TEST_CASE("A correction that makes no sense is refused", "[correction]") {
    Host host = after_a_shot();
    host.run("correct", baker_placed_at(22));
    const std::vector<std::pair<std::string_view, std::string_view>> rows{
        {"'step':0,'strike':true", "at least 1"},
        {"'step':5,'strike':true", "no step 5"},
        {"'step':4,'strike':true", "itself a correction"},
        {"'step':1", "give either"},
        {"'step':3,'strike':true,'dice':[100]", "give either"},
        {"'step':3,'strike':true,'odds':true", "no odds"},
        {"'step':1,'command':{'do':'remove','id':'Baker'}", "no piece 'Baker'"},
        {"'step':1,'command':{'do':'undo'}", "'undo'"}};
    for (const auto& [fields, cause] : rows) {
        const std::string reason = host.refusal("correct", fields);
        CAPTURE(fields, reason);
        CHECK(mentions(reason, cause));
    }
}

} // namespace
} // namespace sandtable::testing
