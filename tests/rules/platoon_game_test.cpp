#include "rules/platoon/patrol.hpp"
#include "rules/platoon/presets.hpp"
#include "rules/platoon/pulling_out.hpp"
#include "tests/support/ladder.hpp"

namespace sandtable::platoon {
namespace {

using testing::Host;
using testing::Like;
using testing::mentions;

State state_of(const Host& host) {
    return host.session.view(Viewer::umpire).as<State>();
}

TEST_CASE("The ready platoons have their nations' strengths", "[platoon]") {
    CHECK(preset_platoon(Nation::british).men.size() == 2 + 2 + 2 + 3 * 10);
    CHECK(preset_platoon(Nation::german).men.size() == 1 + 2 + 3 * 10);
    CHECK(preset_platoon(Nation::us).men.size() == 2 + 2 + 3 * 12);
    CHECK(preset_platoon(Nation::soviet).men.size() == 1 + 3 * 10);
}

TEST_CASE("A patrol marker moves 12\", keeps its chain, and stops where it locks", "[platoon]") {
    Host host("platoon");
    host.place("r1", "red", "patrol", {10, 20}, "'base':{'round':2}");
    host.place("r2", "red", "patrol", {10, 32}, "'base':{'round':2}");
    host.place("b1", "blue", "patrol", {34, 32}, "'base':{'round':2}");
    host.place("b2", "blue", "patrol", {34, 44}, "'base':{'round':2}");
    CHECK(mentions(host.refusal("patrol-move", "'id':'r2','to':[22.1,32]"), "a marker moves 12"));
    CHECK(mentions(host.refusal("patrol-move", "'id':'r2','to':[10,34.1]"), "next in its chain"));
    host.run("patrol-move", "'id':'r1','to':[17,27]");
    CHECK(host.run("patrol-move", "'id':'r2','to':[22,32]") == Like("{'locked':true,'over':false}"));
    CHECK(state_of(host).patrol_markers[1].at.x == Approx(20).margin(0.01));
    CHECK(mentions(host.refusal("patrol-move", "'id':'b1','to':[36,32]"), "locked"));
    CHECK(host.run("patrol-move", "'id':'b2','to':[26,40]") == Like("{'over':true}"));
    CHECK(mentions(host.refusal("patrol-move", "'id':'r1','to':[17,26]"), "is over"));
}

TEST_CASE("A jump-off point goes in the wedge, at least 6\" back", "[platoon]") {
    Host host("platoon");
    host.place("r", "red", "patrol", {30, 24}, "'base':{'round':2}");
    host.place("b1", "blue", "patrol", {40, 14}, "'base':{'round':2}");
    host.place("b2", "blue", "patrol", {40, 34}, "'base':{'round':2}");
    host.place("far", "blue", "patrol", {10, 2}, "'base':{'round':2}");
    CHECK(mentions(host.refusal("jump-off", "'id':'r','at':[20,13.9]"), "outside the wedge"));
    CHECK(mentions(host.refusal("jump-off", "'id':'r','at':[50,24]"), "outside the wedge"));
    CHECK(mentions(host.refusal("jump-off", "'id':'r','at':[22.3,24]"), "at least 6"));
    const State state = state_of(host);
    const Region wedge = wedge_behind(state, state.patrol_markers.front());
    CHECK((wedge.contains({20, 14.1}) && !wedge.contains({20, 13.9}) && !wedge.contains({22.4, 24})));
    host.run("jump-off", "'id':'r','at':[22.2,24]");
    CHECK(mentions(host.refusal("jump-off", "'id':'r','at':[10,24]"), "already"));
}

TEST_CASE("A section deploys without its dead, and its figures share their team's state", "[platoon]") {
    Host host("platoon");
    host.run("platoon", "'side':'red','nation':'british'");
    host.place("j", "red", "jump-off", {10, 10});
    host.run("kill", "'side':'red','team':'Rifles 1','count':2");
    CHECK(host.run("deploy", "'side':'red','group':'1 Section','at':[12,10]") ==
          Like("{'within_reach':true}"));
    CHECK(state_of(host).figures.size() == 8);
    CHECK(host.run("deploy", "'side':'red','group':'PIAT','at':[18,10]") == Like("{'within_reach':false}"));
    host.run("platoon", "'side':'red','quality':'elite'");
    CHECK(host.run("deploy", "'side':'red','group':'PIAT','at':[18,10]") == Like("{'within_reach':true}"));

    host.run("shock", "'side':'red','team':'Bren 1','shock':4,'nerve':'pinned'");
    CHECK(std::ranges::count(state_of(host).figures, true, &Figure::pinned) == 3);
    CHECK(host.run("kill", "'id':'R-8'") == Like("{'killed':3}"));
    CHECK(mentions(host.refusal("kill", "'side':'red','team':'Bren 1','count':3"), "only 2"));
    host.run("withdraw", "'side':'red','dice':[2,3]");
    CHECK(std::ranges::count(state_of(host).platoons.red.men, Loss::captured, &Man::loss) == 1);
    CHECK(std::ranges::count(state_of(host).platoons.red.men, Loss::dispersed, &Man::loss) == 1);
}

TEST_CASE("Counts for each row need no map and no platoon", "[platoon]") {
    Host host("platoon");
    constexpr std::string_view counts =
        "'side':'red','rout':true,'parties':[{'row':'middle','men':2},{'row':'pinned','men':2}]";
    CHECK(host.run("pull-out", fmt::format("{},'odds':true", counts))["expected"]["captured"] ==
          Like("1.33333333333333"));
    CHECK(host.run("pull-out", fmt::format("{},'dice':[1,2,3,6]", counts)) ==
          Like("{'captured':2,'dispersed':1,'safe':1}"));
    host.run("platoon", "'side':'blue','nation':'soviet'");
    CHECK(mentions(host.refusal("pull-out", "'side':'blue','parties':[{'row':'far','men':28}]"), "the 27"));
}

TEST_CASE("With any route, a man goes round the enemy, and the way round is his distance", "[platoon]") {
    Host host("platoon");
    host.place("j", "red", "jump-off", {10, 24});
    host.place("man", "red", "figure", {28, 24});
    host.place("foe", "blue", "figure", {19, 24});
    const auto leaver = [&] { return check(state_of(host), Withdraw{Side::red})->leavers.front(); };
    CHECK(leaver().row == Row::far_row);
    host.run("options", "'any_route':true");
    // Two tangents of 6.22" to a circle of 6.5", and 10.49" of its edge, less half of each base.
    CHECK(leaver().row == Row::middle_row);
    CHECK(leaver().way->gap.length.units() == Approx(21.94).margin(0.25));
    CHECK(leaver().way->detour.size() > 2);
    host.run("terrain", "'kind':'wall','points':[[19,2],[19,46]]");
    CHECK(leaver().row == Row::far_row);
}

TEST_CASE("Men are regrouped, but not made or lost, once a campaign is under way", "[platoon]") {
    testing::Ladder game;
    game.run("team", "'side':'red','team':'Scouts','section':'2 Section'");
    game.run("assign", "'side':'red','man':12,'to':'Scouts'");
    game.run("assign", "'side':'red','man':7,'to':'2 Section'");
    CHECK(men_of(game.truth().platoons.red, "2 Section").size() == 12);
    CHECK_FALSE(game.refusal("team", "'side':'red','team':'Scouts','men':5").empty());
    CHECK_FALSE(game.refusal("team", "'side':'red','team':'Scouts','disband':true").empty());
    CHECK(mentions(game.refusal("assign", "'side':'red','man':12,'to':'Nowhere'"), "Nowhere"));
}

} // namespace

} // namespace sandtable::platoon
