#include "tests/support/battalions.hpp"

namespace sandtable::battalion {
namespace {

using testing::Battalions;
using testing::Like;
using testing::mentions;

/// Blue's one element B1A1, unseen and 2 × 1.25", has its front edge at x = 39.375. Its HQ is far away.
Battalions lying_in_wait(std::string_view more = "'orders':'defend'") {
    Battalions game;
    game.muster("blue", {70, 46}, fmt::format("'companies':1,'elements':1,'showing':'concealed',{}", more));
    game.edit("B1A1", "'follows_ground':false,'at':[40,20]");
    return game;
}

/// Red's one element R1A1, facing east.
void send_scout(Battalions& game, Point at, std::string_view branch = "infantry") {
    game.muster("red", {3, 44}, fmt::format("'companies':1,'elements':1,'branch':'{}'", branch));
    game.shift("R1A1", at);
}

TEST_CASE("Men are identified at close, and in a prepared position only from behind", "[battalion]") {
    Battalions game = lying_in_wait();
    SECTION("in the open") {
        send_scout(game, {35.7, 20});
        CHECK(game.piece("B1A1")["hidden"] == Value(true));
        game.shift("R1A1", {35.75, 20});
        game.shift("R1A1", {5, 20});
        CHECK(game.piece("B1A1")["hidden"] == Value(false));
    }
    SECTION("dug in") {
        game.edit("B1A1", "'cover':'prepared'");
        send_scout(game, {37.7, 20});
        game.shift("R1A1", {40.6, 24});
        CHECK(game.piece("B1A1")["hidden"] == Value(true));
        game.shift("R1A1", {40.7, 24});
        CHECK(game.piece("B1A1")["hidden"] == Value(false));
    }
    SECTION("behind a wall") {
        game.run("terrain", "'kind':'wall','points':[[38.5,10],[38.5,30]]");
        send_scout(game, {37.5, 20});
        CHECK(game.piece("B1A1")["hidden"] == Value(true));
    }
}

TEST_CASE("A patrol covers the ground straight ahead, as far as something stops it", "[battalion]") {
    Battalions game = lying_in_wait();
    const auto finds = [&] {
        return !game.run("patrol", "'battalion':'R1','company':1")["found"].list()->empty();
    };
    SECTION("within firefight") {
        send_scout(game, {26.7, 20});
        CHECK_FALSE(finds());
        game.shift("R1A1", {26.75, 20});
        CHECK(finds());
    }
    SECTION("between its edges") {
        send_scout(game, {32, 22.1});
        CHECK_FALSE(finds());
        game.shift("R1A1", {32, 21.9});
        CHECK(finds());
    }
    SECTION("not across wire") {
        game.run("terrain", "'kind':'wire','points':[[36,10],[36,30]]");
        send_scout(game, {32, 20});
        CHECK_FALSE(finds());
    }
    SECTION("into a wood, but not in vehicles") {
        const bool is_mounted = GENERATE(false, true);
        game.run("terrain", "'kind':'woods','points':[[37,10],[45,10],[45,30],[37,30]]");
        send_scout(game, {34, 20}, is_mounted ? "armour" : "infantry");
        CHECK(finds() == !is_mounted);
    }
}

TEST_CASE("An ambush is settled before the patrol reports", "[battalion]") {
    Battalions game = lying_in_wait("'orders':'ambush'");
    game.place("behind", "blue", "gun", {50, 20}, "'hidden':true");
    send_scout(game, {32, 20});
    CHECK(game.run("patrol", "'battalion':'R1','company':1") == Like("{'ambush':['B1A1'],'found':null}"));
    CHECK_FALSE(mentions(game.seen_by("red"), "behind"));
    const int hits = GENERATE(1, 2);
    game.edit("R1A1", fmt::format("'hits':{}", hits));
    CHECK(game.run("patrol", "'battalion':'R1','company':1") ==
          Like(hits == 1 ? "{'found':['behind']}" : "{'found':[]}"));
}

TEST_CASE("A formation is seen by its footprint, and cannot be shot at until it deploys", "[battalion]") {
    Battalions game;
    game.muster("blue", {40, 20}, "'showing':'marker'");
    CHECK(
        testing::keys(game.run("artillery", "'weapon':'light','at':[40,20],'odds':true")["targets"]).empty());
    // The footprint reaches 9.6" to each side.
    game.place("eye", "red", "men", {42, 33.2});
    CHECK_FALSE(game.truth().battalions.front().must_deploy);
    game.shift("eye", {42, 33.1});
    CHECK(game.truth().battalions.front().must_deploy);

    const auto placing = [](std::string_view at) {
        return fmt::format("'battalion':'B1','company':1,'at':{}", at);
    };
    CHECK(mentions(game.refusal("deploy", placing("[39,20]")), "ahead of its HQ"));
    CHECK(mentions(game.refusal("deploy", placing("[46,30]")), "command distance is 12"));
    game.run("terrain", "'kind':'wall','points':[[45,0],[45,24]]");
    CHECK(mentions(game.refusal("deploy", placing("[46,14]")), "could not have moved"));
    game.run("deploy", placing("[39,20]") + ",'anyway':true");
    game.run("deploy", "'battalion':'B1','company':2");
    CHECK(mentions(game.refusal("relocate", "'battalion':'B1','to':[42,20]"), "no free move"));
    CHECK(game.run("deploy", "'battalion':'B1','company':3,'at':[43,25]") == Like("{'deployed':true}"));
    game.run("relocate", "'battalion':'B1','to':[42,10]");
    CHECK(mentions(game.refusal("relocate", "'battalion':'B1','to':[42,20]"), "no free move"));
    CHECK(mentions(
        testing::keys(game.run("artillery", "'weapon':'light','at':[42,8],'odds':true")["targets"]), "B1"));
}

TEST_CASE("Two that deploy at once roll off, and take turns by company", "[battalion]") {
    Battalions game;
    game.muster("red", {30, 20}, "'showing':'marker','grade':'green','companies':2");
    game.muster("blue", {33, 20}, "'showing':'marker','grade':'veteran','companies':3");
    CHECK(mentions(game.refusal("deploy", "'battalion':'R1','company':1"), "roll for the order"));
    CHECK(mentions(game.refusal("roll-off", "'dice':[7,1,1,1]"), "d6"));
    CHECK(game.run("roll-off", "'dice':[6,5,10,1,3,3,1,4]") == Like("{'first':'blue'}"));
    for (const int company : {1, 2}) {
        CHECK(mentions(game.refusal("deploy", fmt::format("'battalion':'R1','company':{}", company)),
                       "Blue's turn"));
        game.run("deploy", fmt::format("'battalion':'B1','company':{}", company));
        game.run("deploy", fmt::format("'battalion':'R1','company':{}", company));
    }
    CHECK(game.run("deploy", "'battalion':'B1','company':3") == Like("{'deployed':true}"));
}

TEST_CASE("Nothing unidentified changes the public's or the enemy's table, log or odds", "[battalion]") {
    const std::string_view viewer = GENERATE("public", "red");
    const auto played = [&](bool other) {
        Battalions game;
        game.muster("red", {10, 20});
        game.muster("blue", {50, 10},
                    other ? "'showing':'marker','companies':5,'grade':'poor','orders':'march'"
                          : "'showing':'marker'");
        game.muster("blue", {50, other ? 30 : 40}, "'showing':'concealed'");
        game.run("battery", fmt::format("'side':'blue','name':'X','set':{{'ammunition':{}}}", other ? 3 : 5));
        game.run("route", fmt::format("'side':'blue','regiment':'1st Regiment','points':[[70,20],[{},20]]",
                                      other ? 5 : 25));
        game.run("objectives", fmt::format("'battalion':'B1','points':[[{},20]]", other ? 30 : 40));
        game.run("begin", "'anyway':true");
        game.run("card", fmt::format("'battalion':'B1','dice':[{}]", other ? 3 : 5));
        game.run("activate", "'battalion':'B1'");
        game.run("card", "'battalion':'B2','dice':[4]");
        game.run("activate", fmt::format("'battalion':'B2','company':{}", other ? 1 : 2));
        game.run("artillery", "'weapon':'light','at':[51,30]");
        const View view = game.session.view(viewer == "red" ? Viewer::red : Viewer::everyone);
        const Value shoot = testing::json("{'do':'artillery','weapon':'light','at':[51,30]}");
        CHECK(view.dice_for(shoot, {})->empty());
        return to_json(encode(view.as<State>())) + to_json(game.show(viewer)["pieces"]) + [&] {
            std::string texts;
            for (const LogEntry& entry : game.session.log(view.viewer(), game.session.cursor(), 100)) {
                texts += to_json(encode(entry.events));
            }
            return texts;
        }();
    };
    CHECK(played(false) == played(true));
}

} // namespace

} // namespace sandtable::battalion
