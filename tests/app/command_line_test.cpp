#include "app/cli/command_line.hpp"
#include "engine/data/text.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/host.hpp"
#include "tests/support/scratch_folder.hpp"

#include <sstream>

namespace sandtable::testing {
namespace {

const std::string new_game = R"({"do":"new","game":"free","size":[36,24]})"
                             "\n";
const std::string place_scout = R"({"do":"place","id":"Scout","side":"red","kind":"token","at":[5,5]})"
                                "\n";

Outcome run_words(std::string_view line, const std::string& input = {}) {
    const auto words = split(line, " ");
    return run_program({words.begin(), words.end()}, input);
}

/// The width and height in a PNG's header.
std::pair<int, int> size_of(const std::string& png) {
    const auto number = [&](std::size_t at) {
        return static_cast<unsigned char>(png.at(at)) * 256 + static_cast<unsigned char>(png.at(at + 1));
    };
    return {number(18), number(22)};
}

/// Notes how many lines a file has each time that a reply is flushed.
class SaveWatcher : public std::stringbuf {
public:
    explicit SaveWatcher(Path path) : path_(std::move(path)) {}

    std::vector<std::ptrdiff_t> lines;

private:
    int sync() override {
        lines.push_back(std::ranges::count(read_file(path_).value_or(""), '\n'));
        return 0;
    }

    Path path_;
};

TEST_CASE("The exit status tells done from refused from wrong usage", "[cli]") {
    const std::vector<std::tuple<std::string_view, int, std::string_view>> rows{
        {"--help", 0, "script"},
        {"--version", 0, "sandtable "},
        {"script", 0, ""},
        {"rule --list", 0, "platoon.withdrawal"},
        {"rule brigade.wof firer=heavy target=parapet", 0, "(WOF) 3"},
        {"rule brigade.hit wof=2 buried=true --dice 2", 0, "Not hit"},
        {"rule brigade.move under_fire=true night=true", 0, "62.5 m"},
        {"rule brigade.wire stage=gapped --dice 3,4", 0, "7 min"},
        {"rule brigade.tank --dice 5", 0, "It starts"},
        {"rule brigade.dig work=strongpoint under_fire=true", 0, "6 h"},
        {"rule brigade.melee a=tank b=lancers", 1, "lancers"},
        {"rule skirmish.hit weapon=rifle range=30 rounds=3", 0, "rifle 99 − range 30 + rounds 3 = 72"},
        {"rule battalion.artillery weapon=light protection=tough --odds", 0, "0 at 100%"},
        {"script no-such-script.jsonl", 1, "no-such-script.jsonl"},
        {"script --open no-such-save", 1, "no-such-save"},
        {"render no-such-save -o out.png", 1, "no-such-save"},
        {"rule skirmish.luck", 1, "no rule 'skirmish.luck'"},
        {"rule skirmish.hit weapon=rifle", 1, "'range' is missing"},
        {"rule skirmish.hit weapon=bow range=3", 1, "one of rifle, smg, revolver"},
        {"rule skirmish.blast distance=-1", 1, "at least 0"},
        {"rule skirmish.blast distance=far --odds", 1, "'distance': 'far' is not a length"},
        {"rule skirmish.blast distance=1 distance=2", 1, "given twice"},
        {"rule skirmish.blast distance=1 wind=2", 1, "'wind' is not a field"},
        {"rule platoon.withdrawal row=far --dice 7", 1, "cannot show 7"},
        {"rule platoon.withdrawal row=near --dice 1", 1, "too many dice"},
        {"scrip", 2, "'scrip'"},
        {"script --fast", 2, "--fast"},
        {"script --seed x", 2, "--seed"},
        {"rule", 2, "NAME"},
        {"rule skirmish.blast distance", 2, "KEY=VALUE"},
        {"rule platoon.withdrawal row=far --dice 1 --odds", 2, "--odds"},
        {"rule platoon.withdrawal row=far --dice one", 2, "'one'"},
        {"render game", 2, "--output"},
        {"render game -o out.png --size 0x9", 2, "WIDTHxHEIGHT"},
        {"render game -o out.png --as pink", 2, "'pink'"}};
    for (const auto& [line, status, words] : rows) {
        const Outcome outcome = run_words(line);
        CAPTURE(line, outcome.out, outcome.errors);
        CHECK(outcome.status == status);
        CHECK(mentions(status == 0 ? outcome.out : outcome.errors, words));
        CHECK((status == 0 ? outcome.errors : outcome.out).empty());
    }
}

TEST_CASE("Each rule table answers with no map", "[cli]") {
    const std::vector<std::pair<std::string_view, std::string_view>> rows{
        {"skirmish.hit weapon=smg range=10 rounds=5", "{'chance':54}"},
        {"skirmish.hit weapon=smg range=10 rounds=5 target=kneeling", "{'chance':44}"},
        {"skirmish.hit weapon=smg range=10 rounds=5 target=prone", "{'chance':34}"},
        {"skirmish.hit weapon=SMG range=9,5 rounds=5 target=concealed", "{'chance':24}"},
        {"skirmish.hit weapon=revolver range=45 --odds", "{'odds':{'0':1}}"},
        {"skirmish.wound --dice 5,6,86", "{'loss':30,'ce':70,'reaction':'face-down'}"},
        {"skirmish.wound ce=30 --dice 5,6", "{'ce':0,'reaction':'killed'}"},
        {"skirmish.wound loss=25 --odds", "{'odds':{'carries-on':0.75,'face-up':0.13,'face-down':0.12}}"},
        // Eleven pairs of d10 make 64 or more.
        {"skirmish.wound ce=64 --odds", "{'odds':{'killed':0.11}}"},
        {"skirmish.blast distance=1.5", "{'loss':49}"},
        {"skirmish.blast distance=7", "{'loss':0}"},
        {"battalion.artillery weapon=heavy protection=protected --dice 16", "{'hits':4}"},
        {"battalion.artillery weapon=medium-mortar protection=unprotected --odds",
         "{'odds':{'0':0.125,'1':0.25,'2':0.5,'3':0.125}}"},
        {"platoon.withdrawal row=middle --dice 1", "{'fate':'dispersed'}"},
        {"platoon.withdrawal row=middle rout=true --dice 1", "{'fate':'captured'}"},
        {"platoon.withdrawal row=near rout=true --odds", "{'odds':{'safe':1}}"},
        {"platoon.withdrawal row=pinned rout=yes --odds", "{'odds':{'captured':0.5}}"}};
    for (const auto& [line, reply] : rows) {
        const Outcome outcome = run_words(fmt::format("rule {} --json", line));
        CAPTURE(line, outcome.errors);
        REQUIRE(outcome.status == 0);
        CHECK(json(outcome.out) == Like(reply));
    }
}

TEST_CASE("A script answers every line and goes on after a refusal", "[cli]") {
    const Outcome outcome =
        run_program({"script", "-"}, place_scout + new_game + "\n{\"do\":\n[1]\n{}\n" + place_scout);
    CHECK(outcome.status == 1);
    const auto replies = split(outcome.out, "\n");
    const std::array expected{"no game yet", R"({"ok":true})",  "not valid JSON",
                              "an object",   "'do' is missing", R"({"ok":true})"};
    REQUIRE(replies.size() == expected.size());
    for (std::size_t index = 0; index < replies.size(); ++index) {
        CAPTURE(replies[index]);
        CHECK(mentions(replies[index], expected.at(index)));
        CHECK(json(replies[index])["ok"] == Value(index == 1 || index == 5));
    }
    CHECK(mentions(outcome.errors, "line 4: not valid JSON"));
}

TEST_CASE("A script may have a byte order mark and blank lines and any line ending", "[cli]") {
    const ScratchFolder folder;
    write_file(folder / "script",
               fmt::format("\xEF\xBB\xBF{}\r\n\r\n \t\n{}", trimmed(new_game), trimmed(place_scout)));
    const Outcome outcome = run_program({"script", to_text(folder / "script")});
    CHECK(outcome.status == 0);
    CHECK(outcome.out == "{\"ok\":true}\n{\"ok\":true}\n");
    CHECK(mentions(run_program({"script"}, std::string("\xFF\xFE{\0}\0", 6)).errors, "UTF-16"));
}

TEST_CASE("A command is on disk before it is answered", "[cli]") {
    const ScratchFolder folder;
    SaveWatcher watcher(folder / "game");
    std::istringstream in(new_game + place_scout + place_scout + "{\"do\":\"show\"}\n{\"do\":\"undo\"}\n");
    std::ostream out(&watcher);
    std::ostringstream errors;
    CHECK(run_command_line({"script", "--save", to_text(folder / "game")}, {in, out, errors}) == 1);
    CHECK(watcher.lines == std::vector<std::ptrdiff_t>{2, 3, 3, 3, 4});
}

TEST_CASE("A game goes on from a path that is not ASCII as if it had never stopped", "[cli]") {
    const ScratchFolder folder;
    std::filesystem::create_directory(folder / "Ωμέγα");
    const std::string path = to_text(folder / "Ωμέγα/Côte 304");
    const std::string roll = "{\"do\":\"roll\",\"pool\":\"5d100\"}\n";
    const std::string unbroken = run_words("script --seed 5", new_game + roll + roll + roll).out;
    std::string resumed = run_program({"script", "--seed", "5", "--save", path}, new_game + roll).out;
    resumed += run_program({"script", "--open", path, "--save", path}, roll).out;
    const std::string saved = content_of(path_from(path));
    resumed += run_program({"script", "--open", path}, roll).out;
    CHECK(resumed == unbroken);
    CHECK(content_of(path_from(path)) == saved);
    CHECK(run_words("script --seed 6", new_game + roll + roll + roll).out != unbroken);
}

TEST_CASE("The benchmark sets each of its figures against a floor", "[cli][posix]") {
    // It runs its probes by starting itself again, so it cannot be run within the tests' own program.
    const ScratchFolder folder;
    const std::string command =
        fmt::format(R"("{}" bench --quick --json > "{}")", SANDTABLE_PROGRAM, to_text(folder / "out"));
    REQUIRE(std::system(command.c_str()) == 0);
    const Value report = json(content_of(folder / "out"));
    REQUIRE(report["rows"].list()->size() >= 22);
    for (const Value& row : *report["rows"].list()) {
        CAPTURE(row);
        CHECK(*row["measured"].number() >= 0);
        CHECK(*row["floor"].number() >= 0);
        CHECK(keys(row) == "name measured floor unit figure");
    }
}

TEST_CASE("A hidden piece changes no pixel of the public picture", "[render]") {
    const ScratchFolder folder;
    const std::string fog = GENERATE("", R"({"do":"options","fog":true})");
    const std::string open = new_game + place_scout + fog + R"(
        {"do":"place","id":"Foe","side":"blue","kind":"token","at":[30,5]}
        {"do":"terrain","kind":"wall","points":[[18,10],[18,20]]})";
    const std::string secret = R"(
        {"do":"place","id":"Sniper","side":"red","kind":"token","at":[25,20],"hidden":true}
        {"do":"ring","id":"Sniper","range":6}
        {"do":"ruler","through":["Sniper","Foe"]})";
    const auto picture = [&](const std::string& script, const std::string& viewer) {
        const std::string save = to_text(folder / "game");
        const std::string png = to_text(folder / "out.png");
        REQUIRE(run_program({"script", "--save", save}, script).errors.empty());
        REQUIRE(run_program({"render", save, "-o", png, "--as", viewer, "--size", "300x200"}).errors.empty());
        return content_of(folder / "out.png");
    };
    for (const std::string viewer : {"public", "blue", "red", "umpire"}) {
        CAPTURE(fog, viewer);
        const bool is_same = picture(open, viewer) == picture(open + secret, viewer);
        CHECK(is_same == (viewer == "public" || viewer == "blue"));
    }
}

TEST_CASE("A picture has the size asked for and never takes the place of a game", "[render]") {
    const ScratchFolder folder;
    const std::string save = to_text(folder / "game");
    REQUIRE(run_program({"script", "--save", save}, new_game).status == 0);
    for (const auto& [width, height] : {std::pair(16, 16), {321, 123}, {100, 400}}) {
        const std::string size = fmt::format("{}x{}", width, height);
        REQUIRE(run_program({"render", save, "-o", to_text(folder / "out.png"), "--size", size}).status == 0);
        CHECK(size_of(content_of(folder / "out.png")) == std::pair(width, height));
    }
    const std::string before = content_of(folder / "game");
    CHECK(mentions(run_program({"render", save, "-o", save}).errors, "will not overwrite"));
    CHECK(content_of(folder / "game") == before);
}

// After a deliberate change of rule, write the replies again and read the difference:
//     sandtable script tests/playthroughs/GAME.jsonl --seed 1 > tests/playthroughs/GAME.replies.jsonl
TEST_CASE("Each stored playthrough gets its stored replies", "[playthrough]") {
    const std::string game = GENERATE("free", "skirmish", "skirmish-battle", "skirmish-campaign", "platoon",
                                      "battalion", "brigade");
    const std::string script = content_of(in_source("tests/playthroughs/" + game + ".jsonl"));
    const std::string stored = content_of(in_source("tests/playthroughs/" + game + ".replies.jsonl"));
    const std::string answered = run_words("script --seed 1", script).out;
    const auto commands = split(script, "\r\n");
    const auto expected = split(stored, "\r\n");
    const auto replies = split(answered, "\n");
    REQUIRE(replies.size() == commands.size());
    REQUIRE(expected.size() == commands.size());
    for (std::size_t index = 0; index < commands.size(); ++index) {
        CAPTURE(game, commands[index]);
        // Both ways round, so that only rounding error may differ.
        CHECK(json(replies[index]) == Like(expected[index]));
        CHECK(json(expected[index]) == Like(replies[index]));
    }
}

} // namespace
} // namespace sandtable::testing
