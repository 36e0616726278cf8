#include "tests/support/catch.hpp"
#include "tests/support/skirmish.hpp"

namespace sandtable::testing {
namespace {

/// All that a viewer is told.
Value told_to(Host& host, std::string_view viewer) {
    return host.show(viewer).set("log", host.log(viewer));
}

/// The same campaign battle, whatever red draws and has in store.
std::vector<Value> views_of_kit(std::string_view viewer, std::string_view options, int amount) {
    Host host("skirmish");
    std::vector<Value> views;
    for (const auto& [verb, fields] : std::vector<std::pair<std::string_view, std::string>>{
             {"options", std::string(options)},
             {"campaign", ""},
             {"amend", fmt::format("'side':'red','stores':{{'smg_rounds':{}}}", amount)},
             {"patrol", fmt::format("'side':'red','men':[{{'id':'R2','rounds':{0},'grenades':{0}}},"
                                    "{{'id':'R3','rounds':2{0}}}]",
                                    amount)},
             {"patrol", "'side':'blue'"},
             {"begin", "'dice':[6,1]"},
             {"fire", one_round("R2", "B2")},
             {"take-out", "'id':'R2'"},
             {"af", "'left':1"},
             {"edit", fmt::format("'id':'R3','loaded':{0},'spare':{0}", amount)},
             {"load", "'id':'R3'"},
             {"retreat", "'side':'red'"},
             {"regroup", ""}}) {
        host.run(verb, fields);
        views.push_back(told_to(host, viewer));
    }
    return views;
}

TEST_CASE("Nothing that the enemy is told depends on ammunition or stores", "[skirmish][secrecy]") {
    CHECK(views_of_kit("blue", "", 3) == views_of_kit("blue", "", 8));
    CHECK(views_of_kit("public", "'fog':true", 3) == views_of_kit("public", "'fog':true", 8));
    CHECK(views_of_kit("red", "", 3) != views_of_kit("red", "", 8));
}

std::vector<Value> views_of_ambush(std::string_view viewer, bool fog, bool has_ambusher) {
    Host host = two_patrols(5, 5, fmt::format("'fog':{}", fog));
    std::vector<Value> views;
    const auto in_secret = [&](std::string_view verb, std::string_view fields) {
        if (has_ambusher) {
            host.run(verb, fields);
        }
        views.push_back(told_to(host, viewer));
    };
    in_secret("place",
              "'id':'Ghost','side':'red','kind':'man','at':[10,22],'hidden':true,'ce':20,'grenades':1");
    begin_battle(host, "3,2");
    in_secret("take-out", "'id':'Ghost'");
    in_secret("move", "'id':'Ghost','to':[10,21]");
    end_phase(host);
    // He is not in the way of those who do not know of him.
    host.run("move", "'id':'B1','to':[10,21]");
    end_phase(host);
    views.push_back(told_to(host, viewer));
    end_phase(host);
    end_phase(host, "9,2");
    in_secret("pose", "'id':'Ghost','pose':'prone'");
    host.run("retreat", "'side':'blue'");
    views.push_back(told_to(host, viewer));
    return views;
}

TEST_CASE("A hidden man changes nothing that the enemy is told", "[skirmish][secrecy]") {
    const bool fog = GENERATE(false, true);
    for (const std::string_view viewer : {"blue", "public"}) {
        CHECK(views_of_ambush(viewer, fog, true) == views_of_ambush(viewer, fog, false));
    }
    const Value own = views_of_ambush("red", fog, true).back();
    CHECK(own["battle"]["red"] == Like("{'ce':516,'lost':4}"));
    CHECK(mentions(*own["log"].text(), "Red has 3 AF in the first phase and 3 in the second"));
}

TEST_CASE("In fog a patrol's starting strength is announced, and not what it has done since",
          "[skirmish][secrecy]") {
    Host host = two_patrols(2, 1, "'fog':true");
    host.run("terrain", "'kind':'wall','points':[[0,30],[72,30]]");
    begin_battle(host);
    host.run("move", "'id':'R1','to':[10,38]");
    CHECK(keys(host.show("blue")["pieces"]) == "B1");
    CHECK(battle_of(host, "blue")["red"] == Like("{'ce':200,'af':2}"));
    CHECK_FALSE(mentions(host.log("blue"), "R1 moves"));
    CHECK(mentions(host.log("red"), "R1 moves"));
}

TEST_CASE("By eye no side is told a range or a chance", "[skirmish][secrecy]") {
    Host host = two_patrols(6, 6, "'by_eye':true");
    host.run("move", "'id':'B1','to':[10,22]");
    host.run("edit", "'id':'R2','hand':'pin-out'");
    begin_battle(host);
    CHECK(host.refusal("move", "'id':'R1','to':[10,25]") == "that is too far: R1 moves 3\"");
    CHECK(host.refusal("throw", "'by':'R2','at':[20,2]") == "that is too far: the longest throw is 30\"");
    host.run("fire", one_round("R1", "B1"));
    host.run("throw", "'by':'R2','at':[20,26.5],'dice':[5,5,5,5]");
    // The shot is at 17" and needs 83, and the throw is of 13".
    for (const std::string_view figure : {"17", "83", "13"}) {
        CAPTURE(figure);
        CHECK(mentions(host.log(), figure));
        for (const std::string_view viewer : {"red", "blue", "public"}) {
            CHECK_FALSE(mentions(host.log(viewer), figure));
        }
    }
}

} // namespace
} // namespace sandtable::testing
