#include "app/session/backups.hpp"

#include "tests/support/host.hpp"
#include "tests/support/player.hpp"

#include <set>

namespace sandtable::testing {
namespace {

constexpr std::time_t one_noon = 1'750'000'000;

std::set<std::string> contents_in(const Path& folder) {
    std::set<std::string> contents;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        contents.insert(content_of(entry.path()));
    }
    return contents;
}

} // namespace

TEST_CASE("The last eight backups of a game are kept and other files are left alone") {
    const ScratchFolder folder;
    const Backups backups(folder.path());
    write_file(folder / "mine.sandtable", "mine");
    REQUIRE(backups.keep("other.sandtable", "other", one_noon));
    for (const int hour : {0, 1, 2, 3, 4, 5, 6, 7, 8, 9}) {
        REQUIRE(backups.keep("game.sandtable", std::to_string(hour), one_noon + std::time_t{3600} * hour));
    }
    // Nothing has changed, so nothing is pushed out.
    REQUIRE(backups.keep("game.sandtable", "9", one_noon + 50'000));
    CHECK(contents_in(folder.path()) ==
          std::set<std::string>{"2", "3", "4", "5", "6", "7", "8", "9", "mine", "other"});

    REQUIRE(backups.keep("game.sandtable", "clock put back", one_noon - 50'000));
    CHECK(contents_in(folder.path()).contains("clock put back"));
}

TEST_CASE("A game whose save is ruined is opened from its backup on the first screen") {
    Player player;
    player.click("Free table");
    player.drag(player.piece("R1").at, {10, 40});
    const Path save = *player.app().session().path();
    player.quit();
    const Path backup = std::filesystem::directory_iterator(player.data_folder() / "backups")->path();
    const std::string backed_up = content_of(backup);
    write_file(save, "ruined");

    player.restart();
    CHECK(player.sees("There may be a copy under Backups"));
    player.click("Backups");
    player.click(to_text(backup.filename()));
    player.press(SDLK_RETURN);
    CHECK(is_about(player.piece("R1").at, {10, 40}));
    player.drag({10, 40}, {20, 40});
    CHECK(is_about(player.piece("R1").at, {20, 40}));
    CHECK(content_of(backup) == backed_up);
    CHECK(content_of(save) == "ruined");
}

} // namespace sandtable::testing
