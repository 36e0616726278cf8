#include "engine/terrain/shading.hpp"
#include "rules/battalion/best_placing.hpp"
#include "tests/support/battalions.hpp"

namespace sandtable::battalion {
namespace {

using testing::Battalions;
using testing::Like;
using testing::mentions;

/// Blue's men "t" in the open at [20, 20], and Red's field batteries A and B.
Battalions under_the_guns(std::string_view options = "'hits_to_remove':99") {
    Battalions game(options);
    game.place("t", "blue", "men", {20, 20});
    game.run("battery", "'side':'red','name':'A'");
    game.run("battery", "'side':'red','name':'B','set':{'weapon':'medium'}");
    return game;
}

std::string by_both(std::string_view kind, std::string_view more) {
    return fmt::format(
        "'kind':'{}','side':'red','templates':[{{'by':'A','at':[20,20]}},{{'by':'B','at':[21,20]}}],{}", kind,
        more);
}

std::string by_a(std::string_view kind, std::string_view more) {
    return fmt::format("'kind':'{}','side':'red','templates':[{{'by':'A','at':[20,20]}}],{}", kind, more);
}

TEST_CASE("Each mission by one die", "[battalion]") {
    Battalions game = under_the_guns();
    const auto hits = [&](const std::string& fields) {
        const Value reply = game.run("mission", fields);
        game.run("undo");
        return reply["targets"]["t"]["hits"];
    };
    CHECK(hits(by_a("harassing", "'dice':[5]")) == Value(1));
    CHECK(hits(by_a("harassing", "'dice':[1]")) == Value(0));
    CHECK(hits(by_a("barrage", "'dice':[5]")) == Value(3));
    CHECK(hits(by_both("concentration", "'dice':[5,2]")) == Value(3));
    CHECK(hits(by_both("time-on-target", "'dice':[5,2]")) == Value(5));
    CHECK(mentions(game.refusal("mission", by_a("concentration", "'dice':[5]")), "two templates"));
}

TEST_CASE("Each mission by hit and extra", "[battalion]") {
    Battalions game = under_the_guns("'hit_and_extra':true,'hits_to_remove':99");
    const auto odds = [&](const std::string& fields) {
        return game.run("mission", fields)["targets"]["t"]["odds"];
    };
    // Men in the open have a d6, which 105 mm makes a d4, 150 mm a d3, and a second template a d2.
    CHECK(odds(by_a("shoot", "'odds':true")) == Like("{'1':0.75,'3':0.25}"));
    CHECK(odds(by_a("harassing", "'odds':true")) == Like("{'0':0.75,'1':0.25}"));
    CHECK(odds(by_both("concentration", "'odds':true")) == Like("{'1':0.5,'3':0.5}"));
    CHECK(odds(by_both("time-on-target", "'odds':true")) ==
          Like("{'2':0.5,'4':0.41666666666667,'6':0.08333333333333}"));
    game.edit("t", "'cover':'fortified','orders':'ambush'");
    CHECK(game.run("mission", by_a("shoot", "'dice':[16]")) == Like("{'targets':{'t':{'hits':3}}}"));
}

TEST_CASE("A stack's odds are those of playing every roll", "[battalion]") {
    const std::string_view kind = GENERATE("concentration", "time-on-target", "harassing");
    Battalions game =
        under_the_guns(GENERATE("'hits_to_remove':99", "'hit_and_extra':true,'hits_to_remove':99"));
    game.run("mission", "'side':'red','templates':[{'by':'B','at':[60,40]}]");
    const State state = game.truth();
    const Shoot shoot =
        *check(state, *decode<Mission>(testing::json("{" + by_both(kind, "'anyway':false") + "}")));
    const Odds<int> played = odds_of([&](Dice& dice) {
        State copy = state;
        Play play{dice};
        resolve(copy, shoot, play);
        return copy.elements.front().hits;
    });
    Odds<int> shown = hit_odds(state, shoot, shoot.targets.front());
    CHECK(shown.size() == played.size());
    for (const auto& [hits, chance] : played) {
        CHECK(shown[hits] == Approx(chance));
    }
}

TEST_CASE("A view's index finds the same targets as going through every element", "[battalion]") {
    Battalions game;
    for (int battalion = 0; battalion < 6; ++battalion) {
        game.muster("red", {12 + 10 * battalion, 12 + 5 * battalion}, "'companies':5");
    }
    const View view = game.session.view(Viewer::umpire);
    State copy = view.as<State>();
    copy.table.title = "No longer a view";
    std::size_t found = 0;
    for (int trial = 0; trial < 300; ++trial) {
        const Artillery order{.at = {trial * 7 % 72, trial * 11 % 48},
                              .shape = Shape::rect(inches(1 + trial % 9), inches(3)),
                              .facing = Angle(trial * 13)};
        const Shoot shoot = *check(view.as<State>(), order);
        CHECK(odds_reply(copy, shoot) == odds_reply(copy, *check(copy, order)));
        found += shoot.targets.size();
    }
    CHECK(found > 200);
}

TEST_CASE("A repeat request needs a 4, unless it is defensive fire", "[battalion]") {
    Battalions game = under_the_guns();
    game.run("mission", by_a("shoot", "'dice':[1]"));
    game.run("mission", by_a("shoot", "'dice':[3]"));
    CHECK(game.truth().batteries.front().ammunition == 7);
    CHECK(game.truth().table.smoke.size() == 1);
    game.run("mission", by_a("shoot", "'dice':[4,2]"));
    CHECK(game.piece("t")["hits"] == Value(1));

    game.place("held", "red", "men", {27, 20}, "'orders':'defend'");
    game.run("mission", by_a("shoot", "'dice':[1]"));
    game.shift("held", {27.1, 20});
    CHECK(mentions(game.refusal("mission", by_a("shoot", "'dice':[4]")), "too few"));
    game.run("end-turn");
    game.run("mission", by_a("shoot", "'dice':[4]"));
    CHECK(game.truth().batteries.front().ammunition == 4);
}

TEST_CASE("A battery needs ammunition and an observer who sees, unless the host allows it", "[battalion]") {
    Battalions game = under_the_guns();
    game.muster("red", {8, 20}, "'companies':1");
    game.run("terrain", "'kind':'wall','points':[[12,0],[12,48]]");
    game.run("battery", "'side':'red','name':'A','set':{'observer':{'battalion':'R1','company':1}}");
    CHECK(mentions(game.refusal("mission", by_a("shoot", "'dice':[1]")), "cannot see"));
    game.run("mission", by_a("shoot", "'dice':[1],'anyway':true"));
    CHECK(mentions(game.log("red"), "The host allows it"));
    game.run("battery", "'side':'red','name':'A','set':{'ammunition':0,'observer':null}");
    CHECK(mentions(game.refusal("mission", by_a("shoot", "'dice':[6,1]")), "no ammunition"));
}

TEST_CASE("A shoot at a single target hits on a 4, and leaves no smoke", "[battalion]") {
    Battalions game = under_the_guns();
    game.place("beside", "blue", "men", {21, 20});
    const Value missed = game.run("mission", by_a("shoot", "'target':'t','dice':[3]"));
    CHECK(testing::keys(missed["targets"]) == "t");
    game.run("undo");
    CHECK(game.run("mission", by_a("shoot", "'target':'t','dice':[4,5]")) ==
          Like("{'targets':{'t':{'hits':3}}}"));
    CHECK(game.truth().table.smoke.empty());
}

TEST_CASE("A barrage stays, and catches what crosses it; harassing fire lifts with the turn", "[battalion]") {
    Battalions game = under_the_guns();
    const bool is_barrage = GENERATE(true, false);
    game.shift("t", {10, 10});
    game.run("mission", by_a(is_barrage ? "barrage" : "harassing", "'dice':[]"));
    game.shift("t", {30, 17.4});
    game.shift("t", {10, 17.4});
    CHECK(game.truth().caught.empty());
    game.shift("t", {10, 17.5});
    game.shift("t", {30, 17.5});
    CHECK(game.run("crossing", "'dice':[5]")["hits"]["t"] == Value(is_barrage ? 3 : 1));
    game.run("end-turn");
    CHECK(game.truth().table.smoke.size() == (is_barrage ? 1 : 0));
    CHECK(game.truth().batteries.front().ammunition == (is_barrage ? 6 : 7));
    game.shift("t", {10, 20});
    CHECK(game.truth().caught.size() == (is_barrage ? 1 : 0));
}

TEST_CASE("Smoke is two contours high", "[battalion]") {
    Battalions game;
    game.run("smoke", "'shape':{'rect':[4,4]},'at':[30,20]");
    const auto sight = [&](std::string_view to) {
        return game.run("measure", fmt::format("'from':[10,20],'to':{}", to))["sight"];
    };
    game.run("terrain", "'kind':'hill','level':1,'points':[[5,15],[15,15],[15,25],[5,25]]");
    CHECK(sight("[50,20]") == Value("blocked"));
    game.run("terrain", "'kind':'hill','level':2,'points':[[8,18],[12,18],[12,22],[8,22]]");
    CHECK(sight("[50,20]") == Value("clear"));
    CHECK(sight("[30,20]") == Value("blocked"));
    const State state = game.truth();
    CHECK(visible_from(sight_conditions_of(state), {10, 20}, {{0, 0}, {72, 48}}).contains({50, 20}));
    CHECK_FALSE(visible_from(sight_conditions_of(state), {10, 20}, {{0, 0}, {72, 48}}).contains({30, 20}));
    CHECK(visible_from(sight_conditions_of(state), {50, 20}, {{0, 0}, {72, 48}}).contains({10, 20}));
    CHECK_FALSE(visible_from(sight_conditions_of(state), {50, 20}, {{0, 0}, {72, 48}}).contains({14, 20}));
}

TEST_CASE("The suggested placing covers the most identified enemies, and no friend", "[battalion]") {
    Battalions game = under_the_guns();
    game.place("t2", "blue", "men", {24.5, 20});
    for (const int x : {50, 51, 52}) {
        game.place(fmt::format("unseen{}", x), "blue", "men", {x, 10}, "'hidden':true");
        game.place(fmt::format("close{}", x), "blue", "men", {50, 40});
    }
    game.place("friend", "red", "men", {50, 40});
    const Mission order{.side = Side::red, .salvos = {{{}, "A"}}};
    const auto best = best_placing(game.truth(), order);
    REQUIRE(best);
    CHECK(best->expected_hits == Approx(2 * 24.0 / 12));
    CHECK(testing::keys(game.run(
              "artillery", fmt::format("'weapon':'field','at':[{},{}],'facing':{},'odds':true", best->at.x,
                                       best->at.y, best->facing.degrees()))["targets"]) == "t t2");
    CHECK(
        game.run("mission",
                 "'side':'red','templates':[{'at':[50,40]}],'odds':true")["targets"]["friend"]["friendly"] ==
        Value(true));
}

} // namespace

} // namespace sandtable::battalion
