#include "app/host/library.hpp"
#include "engine/data/json.hpp"
#include "rules/catalogue.hpp"
#include "tests/support/battalions.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/patterns.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/support/skirmish.hpp"

namespace sandtable::testing {
namespace {

std::string as_red(std::string_view fields = {}) {
    return fmt::format("'seat':'red'{}{}", fields.empty() ? "" : ",", fields);
}

Value::List awaited(Host& host, std::string_view seat) {
    return *host.run("awaited", fmt::format("'seat':'{}'", seat))["actions"].list();
}

TEST_CASE("A command with no grant is the host's alone in every game", "[seats]") {
    for (const Rulebook& rulebook : rulebooks()) {
        Host host;
        host.run("new", fmt::format("'game':'{}'", rulebook.name));
        const auto game = rulebook.from_snapshot(host.session.snapshot()).value();
        std::vector<std::string_view> verbs = game->commands();
        for (const Grant& grant : rulebook.seating.grants) {
            CAPTURE(rulebook.name, grant.verb);
            CHECK(std::ranges::count(game->commands(), grant.verb) == 1);
            std::erase(verbs, grant.verb);
            CHECK(mentions(host.refusal(grant.verb, "'seat':'public'"), "can only watch"));
            CHECK(mentions(host.refusal(grant.verb, as_red("'anyway':true")), "only the host can waive"));
        }
        for (const Grant& grant : rulebook.seating.unhosted) {
            CAPTURE(rulebook.name, grant.verb);
            CHECK(std::ranges::count(game->commands(), grant.verb) == 1);
        }
        std::erase(verbs, "together");
        verbs.insert(verbs.end(), {"new", "correct", "resume", "lines"});
        for (const std::string_view verb : verbs) {
            CAPTURE(rulebook.name, verb);
            CHECK(mentions(host.refusal(verb, as_red()), "only the host"));
        }
        CHECK(mentions(host.refusal("together", as_red("'commands':[{'do':'options','fog':true}]")),
                       "only the host"));
        CHECK(mentions(host.refusal("show", "'seat':'umpire'"), "there is no seat"));
    }
}

TEST_CASE("A seat's odds and replies leave out a hidden man whom its grenade hurts", "[seats]") {
    Host host("skirmish");
    host.place("r", "red", "man", {24, 30}, "'grenades':2");
    host.place("seen", "blue", "man", {27, 15});
    host.place("lurker", "blue", "man", {22, 15}, "'hidden':true");
    CHECK(keys(host.run("throw", as_red("'by':'r','at':[24,15],'odds':true"))["men"]) == "seen");
    const Value reply = host.run("throw", as_red("'by':'r','at':[24,15],'dice':[5,5,5,5,1]"));
    CHECK(keys(reply["losses"]) == "seen");
    CHECK(reply["dice"] == json("[5,5,5,5,1]"));
    CHECK(host.piece("lurker")["ce"] != Value(100));

    const std::string hidden = host.refusal("fire", as_red("'by':'r','at':'lurker','rounds':1"));
    host.run("remove", "'id':'lurker'");
    CHECK(host.refusal("fire", as_red("'by':'r','at':'lurker','rounds':1")) == hidden);
    CHECK(mentions(host.refusal("fire", as_red("'by':'seen','at':'r','rounds':1")), "not yours"));
}

TEST_CASE("A player undoes only his own last step and only if it showed him nothing", "[seats]") {
    Host host("free");
    host.run("options", "'fog':true");
    host.run("terrain", "'kind':'wall','points':[[20,0],[20,30]]");
    host.place("r", "red", "token", {10, 10});
    host.place("b", "blue", "token", {30, 10});
    host.run("move", "'seat':'blue','id':'b','to':[31,10]");
    CHECK(mentions(host.refusal("undo", as_red()), "not yours"));
    host.run("move", as_red("'id':'r','to':[11,10]"));
    host.run("undo", as_red());
    CHECK(mentions(host.refusal("redo", "'seat':'blue'"), "nothing to redo"));
    host.run("redo", as_red());
    host.run("move", as_red("'id':'r','to':[30,40]"));
    CHECK(mentions(host.refusal("undo", as_red()), "showed you something new"));
    host.run("roll", as_red("'pool':'d6'"));
    CHECK(mentions(host.refusal("undo", as_red()), "showed you something new"));
    host.run("undo");
}

TEST_CASE("A side cannot end the other's phase nor type its dice", "[seats]") {
    Host host = two_patrols();
    begin_battle(host, "6,1");
    CHECK(mentions(host.refusal("end-phase", "'seat':'blue'"), "Red's move"));
    CHECK(mentions(host.refusal("together", as_red("'commands':[{'do':'end-phase'},{'do':'end-phase'}]")),
                   "must be the last"));
    CHECK(mentions(host.refusal("end-phase", as_red("'dice':[1,1]")), "only the host"));
    CHECK(awaited(host, "blue").empty());
    host.run("end-phase", as_red());
    CHECK(awaited(host, "red").empty());
}

TEST_CASE("A hidden battalion's card is its own side's move and its fire its own to lift", "[seats]") {
    Battalions game;
    game.muster("red", {10, 20});
    game.muster("blue", {60, 20}, "'showing':'concealed'");
    game.run("begin", "'anyway':true");
    game.run("mission", "'side':'blue','kind':'barrage','anyway':true,'templates':[{'at':[35,40]}]");
    game.run("card", "'battalion':'B1'");
    CHECK(awaited(game, "red").empty());
    CHECK(mentions(game.refusal("card", as_red()), "Blue's move"));
    CHECK(mentions(game.refusal("lift", as_red("'number':1")), "only his own"));
    CHECK(awaited(game, "blue").back() == Like("{'label':'Turn the next card'}"));
    CHECK(game.run("card", "'seat':'blue'").is_null());
    CHECK(awaited(game, "red").back() == Like("{'label':'End the turn'}"));
}

TEST_CASE("An HQ with players writes only from itself", "[seats]") {
    Host host;
    host.run("new", "'game':'brigade'");
    host.place("H", "red", "hq", {500, 1900}, "'played':true");
    host.place("K", "red", "hq", {900, 1900}, "'played':true");
    host.place("L", "red", "hq", {700, 1500});
    host.run("begin");
    host.run("send", "'seat':'H','from':'H','to':'L','text':'Report'");
    CHECK(mentions(host.refusal("send", "'seat':'H','from':'K','to':'L','text':'Report'"), "his own HQ"));
    CHECK(mentions(host.refusal("send", "'seat':'H','from':'H','to':'L','text':'Go','means':'hand'"),
                   "only the umpire"));
    CHECK(mentions(host.refusal("show", "'seat':'L'"), "there is no seat"));
    CHECK(mentions(host.refusal("advance", "'seat':'H'"), "only the host"));
}

TEST_CASE("With no host every log tells of his deeds, in order, through undo and reopening", "[seats]") {
    Host host("free");
    host.place("b", "blue", "token", {30, 10}, "'hidden':true");
    CHECK(mentions(host.refusal("seats", as_red("'players':'two'")), "only the host"));
    host.run("seats", "'players':'two'");
    host.run("place", as_red("'id':'r','side':'red','kind':'token','at':[5,5]"));
    host.run("move", "'id':'b','to':[31,10]");
    host.run("move", "'id':'b','to':[32,10]");
    host.run("undo");
    host.run("undo");
    host.run("correct", "'step':1,'strike':true");
    host.run("seats", "'players':'host'");
    host.run("undo");

    const ScratchFolder folder;
    REQUIRE(host.session.keep_in(folder / "game.sandtable"));
    Host reopened = opened(folder / "game.sandtable");
    for (Host* each : {&host, &reopened}) {
        CHECK(each->run("log", as_red()) ==
              Like(R"({"log":[{"text":"r is placed"},{"text":"The host changed the game"},
            {"text":"The host undid a step"},{"text":"The host undid a step"},{"text":"The host corrected an earlier step"},
            {"text":"A host has taken over the game"}]})"));
        CHECK(mentions(each->refusal("place", as_red("'id':'s','side':'red','kind':'token','at':[5,5]")),
                       "only the host"));
    }
}

TEST_CASE(
    "With their own rules for fire either player marks hits, but only its own side says where an element is",
    "[seats]") {
    Battalions game;
    game.muster("red", {10, 20});
    game.muster("blue", {60, 20});
    CHECK(mentions(game.refusal("hits", as_red("'id':'B1A1'")), "only the host"));
    game.run("seats", "'players':'two'");
    CHECK(mentions(game.refusal("hits", as_red("'id':'B1A1'")), "hits come from fire"));
    game.run("options", "'direct_fire':false");
    game.run("hits", as_red("'id':'B1A1'"));
    CHECK(mentions(game.refusal("edit", as_red("'id':'B1A1','cover':'open'")), "not yours"));
    CHECK(mentions(game.refusal("edit", as_red("'id':'R1A1','hidden':true")), "only the host"));
    CHECK(mentions(game.refusal("edit", as_red("'id':'R1A1','armour':9")), "only the host"));
}

TEST_CASE("A platoon battle has its result once a side has left the table", "[seats]") {
    Host host;
    host.run("new", "'scenario':'bocage'");
    CHECK(host.show()["result"].is_null());
    host.run("withdraw", as_red("'side':'red'"));
    CHECK(host.show("public")["result"] == Like("{'winner':'blue','why':'Red has left the table'}"));
    CHECK(awaited(host, "blue").empty());
}

TEST_CASE("The computer plays a campaign's first battle with no more than a seat's powers", "[seats]") {
    Host host("free", Catch::rngSeed());
    host.run("new", "'scenario':'campaign'");
    host.run("options", GENERATE("'fog':true", "'fog':false"));
    CHECK(mentions(host.refusal("explain", as_red("'why':'I am winning'")), "only the computer"));
    host.run("players", "'red':'greedy','blue':'greedy'");
    const Opposition& computer = host.session.seating().computer;
    const std::atomic<bool> hurry = false;
    while (host.show()["result"].is_null()) {
        const std::optional<Side> side = computer.to_move(host.session.view(Viewer::umpire));
        Value command =
            side ? computer.move(host.session.view(viewer_of(*side)), *side, hurry) : json("{'do':'begin'}");
        CAPTURE(command);
        REQUIRE(reason_of(host.session.run(command.set("seat", name_of(side.value_or(Side::red))))) ==
                "accepted");
    }
}

TEST_CASE("Every ready scenario is played to a result through its seats' awaited actions alone",
          "[seats][property]") {
    const std::string_view scenario = GENERATE(from_range(assets_in("scenarios")));
    CAPTURE(scenario);
    Host host("free", Catch::rngSeed());
    host.run("new", fmt::format("'scenario':'{}'", scenario));
    // With no host, the players must be able to do all that he did.
    const bool is_hosted = GENERATE(true, false);
    host.run("seats", is_hosted ? "'players':'host'" : "'players':'two'");
    const std::vector<std::string_view> seats = is_hosted
                                                    ? std::vector<std::string_view>{"host", "red", "blue"}
                                                    : std::vector<std::string_view>{"red", "blue"};
    Lots lots(Catch::rngSeed());
    // With no battalions to have cards, or no rules at all, a table only waits to be tried out.
    const Value opening = host.show();
    const bool has_an_end = opening["game"] != Value("free") &&
                            (opening["game"] != Value("battalion") || !opening["battalions"].is_null());
    constexpr int most_steps = 20'000;
    for (int step = 0; host.show()["result"].is_null(); ++step) {
        REQUIRE(step < most_steps);
        Value::List commands;
        for (const std::string_view seat : seats) {
            for (const Value& action : awaited(host, seat)) {
                REQUIRE_FALSE(action["label"].text()->empty());
                commands.push_back(Value(action["command"]).set("seat", seat));
            }
        }
        REQUIRE(awaited(host, "public").empty());
        if (commands.empty()) {
            REQUIRE_FALSE(has_an_end);
            return;
        }
        const Value& command = commands[lots.below(commands.size())];
        CAPTURE(command);
        REQUIRE(reason_of(host.session.run(command)) == "accepted");
    }
}

} // namespace
} // namespace sandtable::testing
