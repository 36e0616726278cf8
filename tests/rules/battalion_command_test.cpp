#include "app/host/library.hpp"
#include "rules/battalion/planning.hpp"
#include "tests/support/battalions.hpp"

namespace sandtable::battalion {
namespace {

using testing::Battalions;
using testing::Like;
using testing::mentions;

void destroy(Battalions& game, std::initializer_list<std::string_view> ids) {
    for (const std::string_view id : ids) {
        game.edit(id, "'hits':4");
    }
}

TEST_CASE("A battalion is raised in one command, and takes its cover from the ground", "[battalion]") {
    Battalions game;
    game.run("terrain", "'kind':'woods','points':[[30,0],[40,0],[40,48],[30,48]]");
    game.run("terrain", "'kind':'trench','points':[[50,0],[50,48]]");
    game.muster("red", {20, 20}, "'grade':'green'");
    CHECK(game.truth().elements.size() == 10);
    const auto cover_after = [&](Point to) {
        game.shift("R1A1", to);
        return game.piece("R1A1")["cover"];
    };
    CHECK(cover_after({35, 20}) == Value("hasty"));
    game.edit("R1A1", "'cover':'fortified'");
    game.edit("R1A1", "'hits':1");
    CHECK(game.piece("R1A1")["cover"] == Value("fortified"));
    CHECK(cover_after({50, 20}) == Value("prepared"));
    CHECK(cover_after({45, 20}) == Value("open"));
    game.run("terrain", "'kind':'building','points':[[60,18],[64,18],[64,22],[60,22]],'bunker':true");
    CHECK(cover_after({62, 20}) == Value("fortified"));
}

TEST_CASE("Objectives lie inside the route, and no two battalions share one", "[battalion]") {
    Battalions game;
    game.muster("red", {10, 12});
    game.muster("red", {10, 36});
    CHECK(mentions(game.refusal("begin"), "has no route"));
    game.run("route", "'side':'red','regiment':'1st Regiment','points':[[0,24],[72,24]],'width':20");
    CHECK(mentions(game.refusal("objectives", "'battalion':'R1','points':[[50,13.9]]"), "outside"));
    game.run("objectives", "'battalion':'R1','points':[[50,14]]");
    CHECK(mentions(game.refusal("begin"), "2nd Battalion has no objective"));
    CHECK(mentions(game.refusal("objectives", "'battalion':'R2','points':[[53,14]]"), "share"));
    CHECK(game.run("objectives", "'battalion':'R2','points':[[53,14]],'anyway':true")["faults"]
              .list()
              ->size() == 2);
    game.run("objectives", "'battalion':'R2','points':[[53.1,14]]");
    game.run("begin");
}

TEST_CASE("Cards, points and each element's limit", "[battalion]") {
    Battalions game;
    game.muster("red", {10, 20}, "'grade':'green'");
    game.muster("blue", {60, 20}, "'grade':'veteran','companies':4,'branch':'armour'");
    game.run("begin", "'anyway':true");
    CHECK(game.run("card", "'dice':[1,3]") == Like("{'battalion':'R1','die':'d6','points':3}"));
    CHECK(mentions(game.refusal("activate", "'battalion':'B1','company':1"), "not I Battalion's card"));
    CHECK(game.run("activate", "'battalion':'R1','company':1") == Like("{'move':6,'points':2}"));
    game.run("activate", "'battalion':'R1','company':1");
    CHECK(mentions(game.refusal("activate", "'battalion':'R1','company':1"), "act twice"));
    game.run("patrol", "'battalion':'R1','company':2");
    CHECK(mentions(game.refusal("activate", "'battalion':'R1','company':2"), "no command points"));
    game.run("activate", "'battalion':'R1','company':1,'anyway':true");
    CHECK(mentions(game.refusal("end-turn"), "not every card"));

    CHECK(game.run("card", "'dice':[1]") == Like("{'battalion':'B1','die':'d12','points':2}"));
    CHECK(game.run("activate", "'battalion':'B1','company':4") == Like("{'move':12}"));
    game.run("end-turn");
    CHECK(game.piece("R1A1")["acts"] == Value(0));
    CHECK(game.show()["turn"] == Like("{'number':2,'deck':['R1','B1']}"));
}

TEST_CASE("A test's circumstances come from the table, and the host can change them", "[battalion]") {
    Battalions game;
    game.muster("red", {20, 20}, "'aggressive':true,'stubborn':true");
    game.place("tank", "blue", "afv", {50, 20}, "'armour':4");
    game.run("mission",
             "'templates':[{'at':[18.2,12.4],'template':{'round':0.2},'weapon':'heavy'}],'dice':[16]");
    game.edit("R1A2", "'hits':2");
    CHECK(game.show()["tests"] == Like("[{'battalion':'R1','company':1,'echelon':'company'}]"));
    // d8: open −1, the HQ +1, aggressive +1, area fire −1, armour −2, pinned −2.
    CHECK(game.run("test", "'battalion':'R1','company':1,'odds':true") ==
          Like("{'die':'d2','lost':1,'chance':0.5,'circumstances':{'with_hq':true,'alone':false,'stubborn':"
               "false}}"));
    CHECK(game.run("test", "'battalion':'R1','company':1,'set':{'helpless':false},'dice':[2]") ==
          Like("{'die':'d4','result':'holds'}"));
    CHECK(game.show()["tests"].is_null());
}

TEST_CASE("In the quick version a failure removes the unit, and its parent tests", "[battalion]") {
    Battalions game;
    game.muster("red", {20, 12});
    game.muster("red", {20, 36}, "'grade':'veteran'");
    destroy(game, {"R1A1"});
    CHECK(game.run("test", "'battalion':'R1','company':1,'dice':[1]") == Like("{'result':'disperses'}"));
    CHECK_FALSE(game.has("R1A2"));
    CHECK(game.show()["tests"] == Like("[{'battalion':'R1','echelon':'battalion'}]"));
    // Two companies make its d8 a d6; the open and its HQ cancel out.
    CHECK(game.run("test", "'battalion':'R1','echelon':'battalion','dice':[1]") == Like("{'die':'d6'}"));
    CHECK_FALSE(game.has("R1"));
    CHECK(game.show()["tests"] == Like("[{'battalion':'R2','echelon':'regiment'}]"));
    CHECK(game.run("test", "'battalion':'R2','echelon':'regiment','dice':[2]") == Like("{'result':'holds'}"));
    CHECK(game.show()["tests"].is_null());
}

TEST_CASE("In the full version a unit may fall back instead, and tests again at its next loss",
          "[battalion]") {
    Battalions game("'full_discipline':true");
    game.muster("red", {20, 20});
    destroy(game, {"R1A1"});
    CHECK(game.run("test", "'battalion':'R1','company':1,'dice':[1]") == Like("{'result':'falls-back'}"));
    CHECK(game.has("R1A2"));
    destroy(game, {"R1A2"});
    CHECK(game.run("test", "'battalion':'R1','company':1,'odds':true") == Like("{'lost':2}"));
    game.run("test", "'battalion':'R1','company':1,'waive':true");
    CHECK(game.show()["tests"].is_null());
}

TEST_CASE("A version 1 save with forces, barrages and a test to come opens whole", "[stored]") {
    testing::Host host;
    REQUIRE(host.session.open(testing::in_source("tests/saves/battalion-forces-v1.sandtable")));
    host.run("redo");
    CHECK(
        host.show() ==
        Like("{'turn':{'number':1,'acting':'R1','points':7},'fires':[{'kind':'barrage'},{'kind':'barrage'}],"
             "'batteries':[{'ammunition':8},{},{'weapon':'medium'},{'observer':{'company':2}}],"
             "'tests':[{'battalion':'R1','company':1}]}"));
}

TEST_CASE("The three ready battles have their odds, sound plans, and nobody yet seen", "[battalion]") {
    const auto [scenario, ratio] = GENERATE(
        table<std::string, int>({{"meeting-engagement", 1}, {"hasty-attack", 2}, {"deliberate-attack", 3}}));
    testing::Host host;
    host.run("new", fmt::format("'scenario':'{}'", scenario));
    const State state = host.session.view(Viewer::umpire).as<State>();
    CHECK(std::ranges::count(state.battalions, Side::red, &Battalion::side) ==
          ratio * std::ranges::count(state.battalions, Side::blue, &Battalion::side));
    CHECK((planning_faults(state, Side::red).empty() && planning_faults(state, Side::blue).empty()));
    CHECK(std::ranges::none_of(state.battalions, &Battalion::must_deploy));
    CHECK(state.turn.number == 1);
}

} // namespace

} // namespace sandtable::battalion
