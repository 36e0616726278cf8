#include "app/host/user_files.hpp"
#include "engine/data/text.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/host.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/scratch_folder.hpp"

#include <set>

namespace sandtable::testing {
namespace {

namespace fs = std::filesystem;

constexpr std::time_t one_noon = 1'750'000'000;
constexpr std::time_t an_hour = 3600;
constexpr std::string_view sorted_map =
    R"({"features":[],"ground":"grass","name":"A long name, to push the stamp well down the file","sandtable":"map","size":[48,36],"version":1})";

std::set<std::string> contents_in(const Path& folder) {
    std::set<std::string> contents;
    for (const auto& entry : fs::recursive_directory_iterator(folder)) {
        contents.insert(entry.is_directory() ? "" : content_of(entry.path()));
    }
    return contents;
}

/// The save after each of so many rolls.
std::vector<std::string> history_of(Host host, int rolls) {
    std::vector<std::string> saves;
    for (int roll = 0; roll < rolls; ++roll) {
        host.run("roll", "'pool':'d6'");
        saves.push_back(host.session.text());
    }
    return saves;
}

TEST_CASE("No output replaces a file of another kind", "[files]") {
    const ScratchFolder folder;
    const std::string game = to_text(folder / "campaign");
    REQUIRE(run_program({"script", "--save", game}, R"({"do":"new","scenario":"campaign"})").status == 0);
    write_file(folder / "photo.jpg", jpeg_of(quartered(16, 16), 1));
    const std::string target = to_text(folder / "precious");
    const std::vector<std::pair<FileKind, std::vector<std::string>>> outputs{
        {FileKind::save, {"script", "--open", game, "--save", target}},
        {FileKind::save, {"recover", game, "-o", target}},
        {FileKind::png, {"render", game, "-o", target, "--size", "16x16"}},
        {FileKind::pdf, {"print", game, "rosters", "-o", target}},
        {FileKind::page, {"story", game, "-o", target}},
        {FileKind::map, {"import", to_text(folder / "photo.jpg"), "-o", target}},
        {FileKind::unknown, {"roster", game, "-o", target}},
        {FileKind::unknown,
         {"simulate", "skirmish", "--red", "random", "--blue", "random", "--games", "1", "--csv", target}},
        {FileKind::unknown,
         {"simulate", "brigade", "brigade-attack", "--games", "1", "--hours", "1", "--csv", target}}};
    const std::vector<std::pair<FileKind, std::string>> files{
        {FileKind::save, content_of(folder / "campaign")},
        {FileKind::map, std::string(sorted_map)},
        {FileKind::photograph, content_of(folder / "photo.jpg")},
        {FileKind::pdf, "%PDF-1.5\n"},
        {FileKind::text, "Dear diary,\n"}};
    for (const auto& [written, arguments] : outputs) {
        for (const auto& [kind, content] : files) {
            write_file(folder / "precious", content);
            if (kind != written) {
                const Outcome outcome = run_program(arguments);
                CAPTURE(arguments, name_of(kind), outcome.errors);
                CHECK(mentions(outcome.errors, "will not overwrite"));
                CHECK(content_of(folder / "precious") == content);
            }
        }
        fs::remove(folder / "precious");
        CHECK(run_program(arguments).status == 0);
        CHECK(run_program(arguments).status == 0);
    }
}

TEST_CASE("Every game and map that is replaced is among the backups", "[files]") {
    const ScratchFolder folder;
    const FileWriter writer(folder / "data");
    // As the first release left it: this is the only copy of an earlier game.
    std::vector<std::string> replaced{content_of(in_source("tests/saves/free-v1.sandtable"))};
    write_file(folder / "game.bak", replaced.front());
    for (int seed = 1; seed <= 12; ++seed) {
        replaced.push_back(Host("free", seed).session.text());
        REQUIRE(writer.write(folder / "game", replaced.back()));
    }
    replaced.back() = sorted_map;
    write_file(folder / "drawn.json", sorted_map);
    REQUIRE(writer.write(folder / "drawn.json", map_text({})));
    CHECK(contents_in(writer.backups().folder()) == std::set(replaced.begin(), replaced.end()));
    CHECK(content_of(folder / "game.bak") == Host("free", 11).session.text());
}

TEST_CASE("Saving a game under its own name touches nothing", "[files]") {
    const ScratchFolder folder;
    REQUIRE(Host("platoon").session.keep_in(folder / "game"));
    Host host("free");
    REQUIRE(host.session.keep_in(folder / "game"));
    host.run("roll", "'pool':'d6'");
    host.run("undo");
    REQUIRE(host.session.keep_in(folder / "game"));
    CHECK(opened(folder / "game.bak").show() == Like("{'game':'platoon'}"));
}

TEST_CASE("A replaced file keeps its permissions and a read-only one is refused", "[files]") {
    const ScratchFolder folder;
    const auto own = fs::perms::owner_read | fs::perms::owner_write;
    REQUIRE(Host("platoon").session.keep_in(folder / "game"));
    fs::permissions(folder / "game", own);
    Host host("free");
    REQUIRE(host.session.keep_in(folder / "game"));
#ifndef _WIN32 // which has only the mark for read-only
    CHECK(fs::status(folder / "game").permissions() == own);
    CHECK(fs::status(folder / "game.bak").permissions() == own);
#endif

    fs::permissions(folder / "game", fs::perms::owner_read);
    CHECK(mentions(host.refusal("roll", "'pool':'d6'"), "read-only"));
    CHECK(mentions(reason_of(Host("skirmish").session.keep_in(folder / "game")), "read-only"));
    CHECK(content_of(folder / "game") == host.session.text());
}

TEST_CASE("A backup makes way only for later copies of its own line of play", "[files]") {
    const ScratchFolder folder;
    const Backups backups(folder.path());
    write_file(folder / "mine.sandtable", "mine");
    Host other_line("free");
    other_line.run("roll", "'pool':'d8'");
    std::set<std::string> expected{"mine", Host("free", 2).session.text(), other_line.session.text()};
    REQUIRE(backups.keep("game.sandtable", Host("free", 2).session.text(), one_noon - an_hour));
    REQUIRE(backups.keep("game.sandtable", other_line.session.text(), one_noon - an_hour));
    const std::vector<std::string> saves = history_of(Host("free"), 11);
    for (int hour = 0; hour < 10; ++hour) {
        REQUIRE(backups.keep("game.sandtable", saves[hour], one_noon + an_hour * hour));
    }
    // Nothing has changed, so nothing is pushed out.
    REQUIRE(backups.keep("game.sandtable", saves[9], one_noon + 50'000));
    expected.insert(saves.begin() + 2, saves.begin() + 10);
    CHECK(contents_in(folder.path()) == expected);

    REQUIRE(backups.keep("game.sandtable", saves[10], one_noon - 50'000));
    CHECK(contents_in(folder.path()).contains(saves[10]));
}

TEST_CASE("Past the limit of backups every game still has its last", "[files]") {
    const ScratchFolder folder;
    const Backups backups(folder.path());
    std::set<std::string> last_copies;
    for (int game = 0; game < 110; ++game) {
        const std::vector<std::string> saves = history_of(Host("free", game), 2);
        for (const std::string& save : saves) {
            REQUIRE(backups.keep("game.sandtable", save,
                                 one_noon + an_hour * game + static_cast<std::time_t>(save.size())));
        }
        last_copies.insert(saves.back());
    }
    const std::set<std::string> kept = contents_in(folder.path());
    CHECK(std::ranges::includes(kept, last_copies));
    CHECK(kept.size() <= last_copies.size() + Backups::most_in_all / 2);
}

TEST_CASE("Two windows each keep what they have added to the settings", "[files]") {
    const ScratchFolder folder;
    Session session;
    UserFiles first(folder.path(), session);
    UserFiles second(folder.path(), session);
    second.settings().templates.push_back({"Mortar"});
    second.settings().sounds = false;
    REQUIRE(second.write_settings());
    first.settings().templates.erase(first.settings().templates.begin());
    first.settings().templates.push_back({"Rocket"});
    REQUIRE(first.write_settings());
    first.settings().hints = false;
    REQUIRE(first.write_settings());

    UserFiles next(folder.path(), session);
    next.read_settings();
    CHECK(encode(next.settings()) ==
          Like("{'sounds':false,'hints':false,'templates':[{'name':'Large blast'},{},{},"
               "{'name':'Rocket'},{'name':'Mortar'}]}"));
}

} // namespace
} // namespace sandtable::testing
