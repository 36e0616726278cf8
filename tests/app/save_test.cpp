#include "app/session/library.hpp"
#include "app/session/settings.hpp"
#include "engine/data/json.hpp"
#include "engine/data/text.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/host.hpp"
#include "tests/support/scratch_folder.hpp"

namespace sandtable::testing {
namespace {

using Condition = Session::Condition;

/// A free table with one token, kept in a file.
Host kept_in(const Path& path) {
    Host host("free");
    REQUIRE(reason_of(host.session.keep_in(path)) == "accepted");
    host.place("Côte", "red", "token", {1, 1});
    return host;
}

Host opened(const Path& path) {
    Host host;
    const auto condition = host.session.open(path);
    REQUIRE(reason_of(condition) == "accepted");
    REQUIRE(*condition == Condition::whole);
    return host;
}

std::string replaced(std::string text, std::string_view old, std::string_view with) {
    return text.replace(text.find(old), old.size(), with);
}

TEST_CASE("A save cut at any byte opens to its last whole step or is refused", "[save]") {
    const ScratchFolder folder;
    Host host = kept_in(folder / "whole");
    host.run("move", "'id':'Côte','to':[2,2]");
    host.run("undo");
    // The token's place after each line of the file.
    const std::array places{json("null"), json("[1,1]"), json("[2,2]"), json("[1,1]")};
    const std::string whole = content_of(folder / "whole");
    const Path path = folder / "cut";
    for (std::size_t size = 1; size < whole.size(); ++size) {
        CAPTURE(size);
        const std::string cut = whole.substr(0, size);
        write_file(path, cut);
        // A line that lacks only its line break is whole.
        const auto lines = std::ranges::count(whole.substr(0, size + 1), '\n');
        const bool is_clean = cut.back() == '\n' || whole[size] == '\n';
        Host reader;
        const auto condition = reader.session.open(path);
        REQUIRE(condition.has_value() == (lines > 0));
        if (condition) {
            REQUIRE(*condition == (is_clean ? Condition::whole : Condition::cut_short));
            REQUIRE(reader.piece("Côte")["at"] == places.at(lines - 1));
            REQUIRE(reader.session.keep_in(path).has_value() == is_clean);
            reader.run("roll", "'pool':'d6'");
        }
        REQUIRE((is_clean ? opened(path).state() == reader.state() : content_of(path) == cut));
    }
}

TEST_CASE("Damaged and foreign and newer saves are refused and never overwritten", "[save]") {
    const ScratchFolder folder;
    kept_in(folder / "good").run("move", "'id':'Côte','to':[2,2]");
    const std::string good = content_of(folder / "good");
    const auto lines = split(good, "\n");
    const std::vector<std::pair<std::string, std::string_view>> rows{
        {"Dear diary,\n", "not a Sandtable save"},
        {"{\"name\":\"other\"}\n", "not a Sandtable save"},
        {R"({"sandtable":"map","version":1,"size":[9,9]})", "where a save was expected"},
        {replaced(good, "\"version\":1", "\"version\":2"), "newer Sandtable"},
        {replaced(good, "\"free\"", "\"naval\""), "no game 'naval'"},
        {replaced(good, "\"forward\":", "\"forward\""), "line 2 is damaged"},
        {replaced(good, "\"cut\":0", "\"cut\":7"), "line 2 is damaged"},
        {fmt::format("{}\n{}\n", lines[0], lines[2]), "step 1 was expected"},
        {fmt::format("{}{}\n", good, lines[2]), "step 3 was expected"},
        {good + "{\"cursor\":3}\n", "no step 3"}};
    const Path path = folder / "bad";
    const std::string name = to_text(path);
    for (const auto& [content, cause] : rows) {
        write_file(path, content);
        for (const auto& arguments :
             std::vector<std::vector<std::string>>{{"script", "--open", name},
                                                   {"script", "--save", name},
                                                   {"script", "--open", name, "--save", name}}) {
            const Outcome outcome = run_program(arguments, R"({"do":"new","game":"free"})");
            CAPTURE(arguments, cause, outcome.errors);
            CHECK(outcome.status == 1);
            CHECK(outcome.out.empty());
            CHECK(mentions(outcome.errors, cause));
            CHECK(content_of(path) == content);
        }
    }
}

TEST_CASE("A save that was cut short opens with a warning and goes on in another file", "[save]") {
    const ScratchFolder folder;
    const Value state = kept_in(folder / "game").state();
    const std::string cut = content_of(folder / "game") + R"({"step":2,"comm)";
    write_file(folder / "game", cut);
    const Outcome outcome =
        run_program({"script", "--open", to_text(folder / "game"), "--save", to_text(folder / "rescued")});
    CHECK(outcome.status == 0);
    CHECK(mentions(outcome.errors, "cut short"));
    CHECK(content_of(folder / "game") == cut);
    CHECK(opened(folder / "rescued").state() == state);
}

TEST_CASE("Failing to open one game leaves the open game and its file intact", "[save]") {
    const ScratchFolder folder;
    Host host = kept_in(folder / "A");
    const std::string before = content_of(folder / "A");
    write_file(folder / "B", before.substr(0, 40));
    CHECK_FALSE(host.session.open(folder / "B").has_value());
    CHECK_FALSE(host.session.open(folder / "absent").has_value());
    host.run("move", "'id':'Côte','to':[2,2]");
    CHECK(content_of(folder / "A").starts_with(before));
    CHECK(content_of(folder / "B") == before.substr(0, 40));
    CHECK(opened(folder / "A").state() == host.state());
}

TEST_CASE("Of two writers on one file the second is refused", "[save]") {
    const ScratchFolder folder;
    Host first = kept_in(folder / "game");
    Host second = opened(folder / "game");
    REQUIRE(second.session.keep_in(folder / "game"));
    first.run("move", "'id':'Côte','to':[2,2]");
    CHECK(mentions(second.refusal("move", "'id':'Côte','to':[3,3]"), "changed by another program"));
    CHECK(mentions(second.refusal("undo"), "changed by another program"));
    CHECK(opened(folder / "game").state() == first.state());

    REQUIRE(second.session.keep_in(folder / "other"));
    second.run("move", "'id':'Côte','to':[3,3]");
    CHECK(opened(folder / "other").state() == second.state());
}

TEST_CASE("A step that cannot be saved is not taken", "[save]") {
    const ScratchFolder folder;
    Host host = kept_in(folder / "game");
    std::filesystem::remove(folder / "game");
    CHECK(mentions(host.refusal("remove", "'id':'Côte'"), "cannot write"));
}

TEST_CASE("A game that is saved over is kept beside the new one", "[save]") {
    const ScratchFolder folder;
    const Value old = kept_in(folder / "game").state();
    REQUIRE(Host("platoon").session.keep_in(folder / "game"));
    CHECK(opened(folder / "game.bak").state() == old);
    CHECK(opened(folder / "game").show() == Like("{'game':'platoon'}"));
}

TEST_CASE("A save survives an editor's byte order mark and line endings", "[save]") {
    const ScratchFolder folder;
    const Value state = kept_in(folder / "game").state();
    const std::string plain = content_of(folder / "game");
    write_file(folder / "game", "\xEF\xBB\xBF" + joined(split(plain, "\n"), "\r\n\r\n") + "\r\n");
    CHECK(opened(folder / "game").state() == state);
}

TEST_CASE("No command is nested too deep for its save to be read", "[save]") {
    const ScratchFolder folder;
    Host host = kept_in(folder / "game");
    Value command = json("{'do':'move','id':'Côte','to':[2,2]}");
    for (std::size_t depth = 2; depth <= max_json_depth; depth += 2) {
        const auto reply =
            host.session.run(Value().set("do", "correct").set("step", 2).set("command", command));
        const auto plain = host.session.run(command);
        CAPTURE(depth, reason_of(reply), reason_of(plain));
        CHECK(opened(folder / "game").state() == host.state());
        command = Value().set("do", "together").set("commands", Value::List{command});
    }
}

TEST_CASE("A mark on no piece in an edited save can be taken off", "[save]") {
    const ScratchFolder folder;
    REQUIRE(Host("free").session.keep_in(folder / "game"));
    const std::string good = content_of(folder / "game");
    write_file(folder / "game",
               replaced(good, R"("marks":[])", R"("marks":[{"number":1,"ring":{"id":"x","range":1}}])"));
    CHECK(opened(folder / "game").run("unpin").is_null());
}

TEST_CASE("Every ready map and scenario starts a game", "[library]") {
    REQUIRE_FALSE(assets_in("maps").empty());
    REQUIRE_FALSE(assets_in("scenarios").empty());
    Host host;
    for (const std::string_view map : assets_in("maps")) {
        CAPTURE(map);
        const bool is_in_metres = load_map(map).value().unit == MapUnit::metres;
        host.run("new", fmt::format("'game':'{}','map':'{}'", is_in_metres ? "brigade" : "free", map));
        CHECK_FALSE(host.session.view(Viewer::umpire).map().features.empty());
    }
    for (const std::string_view scenario : assets_in("scenarios")) {
        CAPTURE(scenario);
        host.run("new", fmt::format("'scenario':'{}'", scenario));
        // A campaign has nobody on the table until its first muster.
        const bool is_a_campaign = mentions(load_scenario(scenario).value().heading, "campaign");
        CHECK((is_a_campaign || !host.session.view(Viewer::umpire).pieces().empty()));
        CHECK(mentions(host.refusal("undo"), "nothing to undo"));
    }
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

} // namespace
} // namespace sandtable::testing
