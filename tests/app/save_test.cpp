#include "app/host/library.hpp"
#include "engine/data/base64.hpp"
#include "engine/data/json.hpp"
#include "engine/data/text.hpp"
#include "rules/catalogue.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/host.hpp"
#include "tests/support/pictures.hpp"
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

std::string replaced(std::string text, std::string_view old, std::string_view with) {
    return text.replace(text.find(old), old.size(), with);
}

TEST_CASE("A save cut at any byte opens to its last whole step or is refused", "[save]") {
    const ScratchFolder folder;
    Host host = kept_in(folder / "whole");
    host.run("move", "'id':'Côte','to':[2,2]");
    host.run("undo");
    // The token's place after each line of the file.
    const std::array places{json("null"), json("null"), json("[1,1]"), json("[2,2]"), json("[1,1]")};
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
        REQUIRE(condition.has_value() == (lines > 1));
        if (condition) {
            REQUIRE(*condition == (is_clean ? Condition::whole : Condition::cut_short));
            REQUIRE(reader.piece("Côte")["at"] == places.at(lines - 1));
            REQUIRE(reader.session.keep_in(path).has_value() == is_clean);
            reader.run("roll", "'pool':'d6'");
        }
        REQUIRE((is_clean && condition ? opened(path).state() == reader.state() : content_of(path) == cut));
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
        {replaced(good, "\"version\":2", "\"version\":3"), "newer Sandtable"},
        {resealed(replaced(good, "\"free\"", "\"naval\"")), "no game 'naval'"},
        {replaced(good, "\"forward\":", "\"forward\""), "line 3 is damaged"},
        {replaced(good, "\"at\":[2,2]", "\"at\":[2,3]"), "line 4 is damaged: it is not as it was written"},
        {resealed(replaced(good, "[[0,0,", "[[0,7,")), "line 3 is damaged"},
        {fmt::format("{}\n{}\n{}\n", lines[0], lines[1], lines[3]), "a line before it is missing"},
        {fmt::format("{}{}\n", good, lines[3]), "line 5 is damaged"},
        {resealed(fmt::format("{}{}\n", good, lines[3])), "step 3 was expected"},
        {resealed(good + "{\"cursor\":3}\n"), "no step 3"}};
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

TEST_CASE("Of two writers on one file the second is refused once and goes on in a copy", "[save]") {
    const ScratchFolder folder;
    Host first = kept_in(folder / "game");
    Host second = opened(folder / "game");
    REQUIRE(second.session.keep_in(folder / "game"));
    first.run("move", "'id':'Côte','to':[2,2]");
    CHECK(mentions(second.refusal("move", "'id':'Côte','to':[3,3]"), "changed by another program"));
    second.run("move", "'id':'Côte','to':[3,3]");
    CHECK(opened(folder / "game").state() == first.state());
    CHECK(opened(folder / "game (this computer).sandtable").state() == second.state());
}

TEST_CASE("A swap for a file of the same length and date is noticed and both games are kept", "[save]") {
    const ScratchFolder folder;
    const Path path = folder / "game.sandtable";
    Host theirs = kept_in(folder / "theirs");
    theirs.run("move", "'id':'Côte','to':[1,2]");
    Host ours = kept_in(path);
    ours.run("move", "'id':'Côte','to':[2,1]");
    const std::string swapped = content_of(folder / "theirs");
    REQUIRE(swapped.size() == content_of(path).size());
    const auto written = std::filesystem::last_write_time(path);
    write_file(path, swapped);
    std::filesystem::last_write_time(path, written);

    const bool plays_on = GENERATE(true, false);
    CHECK(mentions(plays_on ? ours.refusal("undo") : reason_of(ours.session.watch_file()),
                   "changed by another program"));
    CHECK(reason_of(ours.session.watch_file()) == "accepted");
    CHECK(content_of(path) == swapped);
    CHECK(opened(folder / "game (this computer).sandtable").piece("Côte") == Like("{'at':[2,1]}"));
}

TEST_CASE("Every flipped bit is noticed and all before it is recovered", "[save]") {
    const ScratchFolder folder;
    Host host = kept_in(folder / "game");
    host.run("roll", "'pool':'d6'");
    host.run("undo");
    const std::string whole = content_of(folder / "game");
    for (std::size_t bit = 0; bit < whole.size() * 8; bit += 3) {
        std::string flipped = whole;
        flipped[bit / 8] = static_cast<char>(flipped[bit / 8] ^ (1 << (bit % 8)));
        const auto line =
            std::count(whole.begin(), whole.begin() + static_cast<std::ptrdiff_t>(bit / 8), '\n') + 1;
        CAPTURE(bit, line);
        const auto save = read_save(flipped);
        REQUIRE(save.has_value() == (line > 2));
        if (save) {
            REQUIRE(save->damage);
            REQUIRE(save->damage->line == line);
            REQUIRE(std::cmp_equal(save->record.length(), line - 3));
            REQUIRE(whole.starts_with(save->text.text()));
        }
    }
}

TEST_CASE("Recover writes the steps before the damage and leaves the file alone", "[save]") {
    const ScratchFolder folder;
    Host host = kept_in(folder / "game");
    const Value sound = host.state();
    host.run("move", "'id':'Côte','to':[2,2]");
    host.run("move", "'id':'Côte','to':[3,3]");
    const std::string damaged = replaced(content_of(folder / "game"), "[2,2]", "[2,7]");
    write_file(folder / "game", damaged);
    const std::string name = to_text(folder / "game");
    CHECK(mentions(run_program({"script", "--open", name}).errors, "'sandtable recover' saves the 1 step"));
    CHECK(run_program({"recover", name, "-o", name}).status == 1);

    const Outcome outcome = run_program({"recover", name, "-o", to_text(folder / "new")});
    CHECK(outcome.status == 0);
    CHECK(mentions(outcome.out, "Recovered 1 step"));
    CHECK(mentions(outcome.out, "2 lines could not be used"));
    CHECK(opened(folder / "new").state() == sound);
    CHECK(content_of(folder / "game") == damaged);
}

TEST_CASE("A picture is stored once however often it is laid or carried", "[save]") {
    const ScratchFolder folder;
    Host host = kept_in(folder / "game");
    const std::string photograph = base64_of(jpeg_of(quartered(64, 48), 1));
    const std::string face = base64_of(webp_of(quartered(16, 16)));
    for (int battle = 0; battle < 3; ++battle) {
        host.run("new-map", fmt::format("'map':{{'size':[48,36],'picture':{{'file':'{}'}}}}", photograph));
        host.run("portray", fmt::format("'ids':['Côte'],'picture':'{}'", face));
        host.run("portray", "'ids':['Côte']");
        if (battle == 1) {
            host = opened(folder / "game");
            REQUIRE(host.session.keep_in(folder / "game"));
        }
        host.run("new-map", "'map':'mill'");
    }
    host.run("undo");
    const std::string save = content_of(folder / "game");
    for (const std::string& picture : {photograph, face}) {
        CHECK(save.find(picture) != std::string::npos);
        CHECK(save.find(picture) == save.rfind(picture));
    }
    CHECK(opened(folder / "game").state() == host.state());
}

TEST_CASE("A line of play that was undone and left can be resumed from a copy of the save", "[save]") {
    const ScratchFolder folder;
    Host host = kept_in(folder / "game");
    for (int move = 2; move <= 4; ++move) {
        host.run("move", fmt::format("'id':'Côte','to':[{},1]", move));
    }
    const Value left = host.state();
    const Value next_dice = host.run("roll", "'pool':'5d100'");
    for (int undos = 0; undos < 4; ++undos) {
        host.run("undo");
    }
    host.run("remove", "'id':'Côte'");
    const Value taken = host.state();
    REQUIRE(host.session.keep_in(folder / "copy"));

    Host copy = opened(folder / "copy");
    REQUIRE(copy.session.keep_in(folder / "copy"));
    CHECK(copy.run("lines")["lines"] == Like("[{'line':5,'from':1,'steps':4}]"));
    CHECK(mentions(copy.refusal("resume", "'line':3"), "no line of play"));
    copy.run("resume", "'line':5");
    copy.run("undo");
    CHECK(copy.state() == left);
    CHECK(opened(folder / "copy").run("roll", "'pool':'5d100'") == next_dice);
    CHECK(copy.run("lines")["lines"] == Like("[{'line':6,'ending':'Côte is removed'}]"));
    copy.run("resume", "'line':6");
    CHECK(opened(folder / "copy").state() == taken);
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
    write_file(folder / "game", resealed(replaced(good, R"("marks":[])",
                                                  R"("marks":[{"number":1,"ring":{"id":"x","range":1}}])")));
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

} // namespace
} // namespace sandtable::testing
