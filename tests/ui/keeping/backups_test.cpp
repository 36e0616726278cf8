#include "tests/support/host.hpp"
#include "tests/support/player.hpp"

namespace sandtable::testing {

TEST_CASE("A game whose save is ruined is opened from its backup on the first screen") {
    Player player;
    player.start("The village square");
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

TEST_CASE("A map that an import replaced is brought back from the first screen") {
    Player player;
    const Path drawn = player.data_folder() / "drawn.json";
    write_file(drawn, map_text({.name = "My farm", .size = {30, 20}}));
    REQUIRE(FileWriter(player.data_folder()).write(drawn, map_text({.name = "A photograph"})));
    player.restart();
    player.click("Backups");
    player.click(
        to_text(std::filesystem::directory_iterator(player.data_folder() / "backups")->path().filename()));
    player.press(SDLK_RETURN);
    player.wait_until([&] { return player.sees("Start"); });
    player.press(SDLK_RETURN);
    player.wait_until([&] { return player.app().table() != nullptr; });
    CHECK(player.view().map().name == "My farm");
}

TEST_CASE("The window offers all before the damage and never writes to the damaged file") {
    Player player;
    player.start("The village square");
    player.drag(player.piece("R1").at, {10, 40});
    player.drag({10, 40}, {20, 40});
    const Path save = *player.app().session().path();
    player.quit();
    std::string damaged = content_of(save);
    write_file(save, damaged.replace(damaged.rfind("moves"), 1, "l"));

    player.restart();
    CHECK(player.sees("is sound as far as step 1"));
    player.click("Play on from step 1");
    CHECK(is_about(player.piece("R1").at, {10, 40}));
    player.drag({10, 40}, {30, 40});
    CHECK(player.steps() == 2);
    CHECK(content_of(save) == damaged);
}

TEST_CASE("A game whose file is swapped while it is open goes on in a copy and resumes there") {
    Player player;
    player.start("The village square");
    player.drag(player.piece("R1").at, {10, 40});
    const Path save = *player.app().session().path();
    const std::string theirs = Host("platoon").session.text();
    write_file(save, theirs);
    player.drag({10, 40}, {20, 40});
    CHECK(player.sees("has been changed by another program"));
    player.drag({10, 40}, {20, 40});
    player.restart();
    player.click("Continue");
    CHECK(is_about(player.piece("R1").at, {20, 40}));
    CHECK(content_of(save) == theirs);
}

TEST_CASE("Replay goes back to steps that were undone and left") {
    Player player;
    player.start("The village square");
    player.drag(player.piece("R1").at, {10, 40});
    player.drag({10, 40}, {20, 40});
    player.click("Undo");
    player.click("Undo");
    player.drag(player.piece("R1").at, {30, 40});
    player.press(SDLK_y);
    player.click("Return to a line of 2 steps");
    CHECK(is_about(player.piece("R1").at, {20, 40}));
    player.click("Return to a line of 1 step");
    CHECK(is_about(player.piece("R1").at, {30, 40}));
}

TEST_CASE("Each game opens in the view that it was left in") {
    Player player;
    player.start("The village square");
    player.pick("View", "Red's view");
    const Path first = *player.app().session().path();
    player.click("Games");
    player.start("Time to pull out?");
    CHECK(player.context().view().viewer() == Viewer::umpire);
    player.restart(first);
    CHECK(player.context().view().viewer() == Viewer::red);
}

TEST_CASE("A game in a file whose name is not Unicode resumes") {
    Player player;
    const Path save = player.data_folder() / "caf\xE9.sandtable";
    write_file(save, Host("platoon").session.text());
    player.restart(save);
    player.restart();
    player.click("Continue");
    CHECK(player.app().session().path() == save);
}

TEST_CASE("Hidden pieces leave no gap in a side's numbers nor in the enemy's replay") {
    Player player(R"({"do":"new","game":"free","size":[36,24]})");
    player.press(SDLK_p);
    player.click(Point(5, 5));
    player.click(Point(10, 5));
    player.press(SDLK_v);
    player.click(Point(10, 5));
    player.click("Hidden");
    player.press(SDLK_p);
    player.click("Hidden");
    player.click(Point(15, 5));
    player.click("Hidden");
    player.click(Point(20, 5));
    CHECK(is_about(player.piece("R2").at, {20, 5}));

    player.pick("View", "Blue's view");
    player.press(SDLK_y);
    CHECK(player.sees("Step 2 of 2"));
    player.press(SDLK_LEFT);
    CHECK(player.sees("Step 1 of 2"));
    CHECK(player.context().view().pieces().size() == 1);
}

} // namespace sandtable::testing
