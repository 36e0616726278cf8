#include "app/host/settings.hpp"
#include "engine/data/json.hpp"
#include "engine/data/text.hpp"
#include "rules/table/game.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/host.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/support/skirmish.hpp"

namespace sandtable::testing {
namespace {

Path stored(std::string_view name) {
    return in_source(fmt::format("tests/saves/{}.sandtable", name));
}

// The files in tests/saves stand for those that players have kept. Add new ones; never make these again.

TEST_CASE("A version 1 save of each game opens whole", "[stored]") {
    const std::string_view game = GENERATE("free", "skirmish", "platoon", "battalion", "brigade");
    CAPTURE(game);
    Host host = opened(in_source(fmt::format("tests/saves/{}-v1.sandtable", game)));
    const std::string shown = content_of(in_source(fmt::format("tests/saves/{}-v1.shown.json", game)));
    const Like expected(shown);
    CHECK(host.state() == expected);

    const std::size_t steps = host.session.cursor();
    CHECK(host.session.length() == steps + 1);
    for (std::size_t step = 0; step < steps; ++step) {
        host.run("undo");
    }
    CHECK(keys(host.show()["pieces"]).empty());
    for (std::size_t step = 0; step < steps; ++step) {
        host.run("redo");
    }
    CHECK(host.state() == expected);
}

TEST_CASE("A version 1 scenario opens with the map that lies beside it", "[stored]") {
    Host host;
    const Value order =
        Value().set("do", "new").set("scenario", to_text(in_source("tests/saves/scenario-v1.json")));
    REQUIRE(reason_of(host.session.run(order)) == "accepted");
    CHECK(host.state() ==
          Like("{'pieces':{'Able':{'loaded':32},'Hans':{'hidden':true}},"
               "'map':{'name':'Côte 304','size':[48,36],'ground':'mud','features':"
               "[{'level':2},{'kind':'building'},{'closed':true},{'width':1.5},{'kind':'crater'}]}}"));
    CHECK(host.run("measure", "'from':'Able','to':'Hans'") == Like("{'distance':7,'sight':'blocked'}"));
    CHECK(mentions(reason_of(host.session.run(Value(order).set("game", "free"))), "for the skirmish game"));
}

TEST_CASE("Version 1 settings open with their calibration", "[stored]") {
    const auto settings = parse_settings(content_of(in_source("tests/saves/settings-v1.json")));
    REQUIRE(reason_of(settings) == "accepted");
    CHECK(encode(*settings) ==
          Like("{'recent':['Ωμέγα/Côte 304.sandtable'],'vantage':{'centre':[18,12],'zoom':2},'unit':'cm',"
               "'window_corner':[40,30],'window_size':[1440,900],'ui_scale':1.25,'scrolling_pans':true,"
               "'templates':[{'shape':{'round':3}},{},{'shape':{'cone':[8,30]}},{'shape':{'line':[12,2]}}],"
               "'calibrations':[{'display':'Projector','corners':[[0.05,0.02],[0.96,0.04],[1,1],[0,0.98]],"
               "'real_size':[64,36],'quarter_turns':2,'mirrored':true}]}"));
    CHECK(parse_settings(settings_text(*settings)).value() == *settings);
}

TEST_CASE("A version 1 scenario's battalions keep the ids that its setup uses", "[stored]") {
    const ScratchFolder folder;
    write_file(
        folder / "old.json",
        R"({"sandtable":"scenario","version":1,"title":"Old","game":"battalion","map":"village","setup":[
        {"do":"raise","side":"blue","at":[12,6],"showing":"concealed"},
        {"do":"raise","side":"blue","at":[36,6],"showing":"concealed"},
        {"do":"move","id":"B2A1","to":[30,12]}]})");
    Host host;
    REQUIRE(reason_of(host.session.run(
                Value().set("do", "new").set("scenario", to_text(folder / "old.json")))) == "accepted");
    CHECK(host.show()["pieces"] == Like("{'B2':{'name':'II Battalion'},'B2A1':{'at':[30,12]}}"));
}

TEST_CASE("Every die in a stored save is found again when the whole game is played again", "[stored]") {
    const std::string_view name =
        GENERATE("free-v1", "skirmish-v1", "platoon-v1", "battalion-v1", "brigade-v1", "battalion-forces-v1",
                 "platoon-campaign-v1", "skirmish-campaign-v1", "history-v1", "concealed-v1", "fire-plans-v1",
                 "history-v2", "skirmish-mission-v2", "rule-file-v2");
    CAPTURE(name);
    Host host = opened(stored(name));
    const Value pieces = host.show()["pieces"];
    const Value reply = host.session.run(command_of(Correction{1, host.session.entry(1)->command})).value();
    CHECK(reply["broken"] == json("[]"));
    CHECK_FALSE(mentions(host.log(), "the program rolled it"));
    for (const auto& [id, piece] : read_object(pieces)) {
        // Format 1 kept no record of the computer's actions, so it thinks again for Blue's living men.
        if (name == "history-v1" && piece["side"] == Value("blue") && piece["ce"] != Value(0)) {
            continue;
        }
        // These are worked out afresh.
        Value expected = piece;
        expected.take("portrait");
        expected.take("unseen");
        CHECK(host.piece(id) == Like(to_json(expected)));
    }
}

TEST_CASE("A stored game keeps its options and pictures and the line that it left", "[stored]") {
    const std::string_view name = GENERATE("history-v1", "history-v2");
    Host host = opened(stored(name));
    CHECK(host.show() == Like("{'options':{'wound_die':12,'fog':true},'pieces':{'c':{'at':[41,6]}}}"));
    CHECK(host.session.view(Viewer::red).map().picture.has_value());
    CHECK(host.session.view(Viewer::red).table().portraits.size() == 1);
    CHECK(host.session.length() == host.session.cursor() + 1);

    const Value played = host.show()["pieces"]["b (2)"];
    host.run("correct", "'step':2,'command':{'do':'place','id':'a','side':'red','kind':'man','at':[24,30],"
                        "'name':'Smith','grenades':2}");
    CHECK(host.show()["pieces"] == Like("{'a':{'name':'Smith'},'b (2)':{'ce':0}}"));
    CHECK(host.show()["pieces"]["b (2)"] == played);

    const Value lines = host.run("lines")["lines"];
    REQUIRE(lines == Like("[{'steps':2,'from':9},{'steps':1}]"));
    host.run("resume", "'line':" + to_json(lines.list()->front()["line"]));
    CHECK(host.piece("a") == Like("{'at':[18,26]}"));
}

TEST_CASE("A skirmish from the first release keeps that release's house rules", "[stored]") {
    Host host = opened(stored(GENERATE("skirmish-v1", "skirmish-campaign-v1")));
    CHECK(host.show()["options"] == Like(fmt::format("{{{}}}", first_house_rules)));
}

TEST_CASE("A stored game of two players still has no host, and tells of his undo", "[stored]") {
    Host host = opened(stored("two-players-v2"));
    CHECK_FALSE(host.session.is_hosted());
    CHECK(host.session.seat_of(1).name == "blue");
    CHECK(mentions(host.log("red"), "The host undid a step"));
}

TEST_CASE("A version 1 save that is played on is brought up to date and its original is kept", "[stored]") {
    const ScratchFolder folder;
    const std::string original = content_of(stored("history-v1"));
    write_file(folder / "game", original);
    const Value state = opened(folder / "game").state();
    const std::string name = to_text(folder / "game");
    CHECK(content_of(folder / "game") == original);

    REQUIRE(run_program({"script", "--open", name, "--save", name}, "{\"do\":\"undo\"}\n{\"do\":\"redo\"}")
                .status == 0);
    CHECK(content_of(folder / "game").starts_with(R"({"sandtable":"save","version":2,)"));
    CHECK(content_of(folder / "game.bak") == original);
    CHECK(opened(folder / "game").state() == state);
}

TEST_CASE("A damaged version 1 save is recovered up to the damage", "[stored]") {
    const ScratchFolder folder;
    std::string save = content_of(stored("history-v1"));
    write_file(folder / "game", save.replace(save.find(R"({"step":5,)"), 1, "?"));
    const Outcome outcome = run_program({"recover", to_text(folder / "game"), "-o", to_text(folder / "new")});
    CHECK(mentions(outcome.out, "Recovered 4 steps"));
    CHECK(keys(opened(folder / "new").show()["pieces"]) == "a b (2) c");
}

} // namespace
} // namespace sandtable::testing
