#include "engine/data/files.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/host.hpp"
#include "tests/support/player.hpp"

namespace sandtable {
namespace {

using testing::Player;

constexpr std::string_view small_skirmish = R"({"do":"new","game":"skirmish","size":[24,24]})";

TEST_CASE("A roster is pasted in as one step, and saved as CSV", "[rosters]") {
    Player player(small_skirmish);
    player.click("Rosters in and out");
    SDL_SetClipboardText("Name\tWeapon\nAble\tbow\n");
    player.click("Paste");
    CHECK(player.sees("Row 2: 'weapon' must be one of"));
    SDL_SetClipboardText("Name\tWeapon\tPoints\nЖуков\tsmg\t5\nBaker\t\t3\n");
    player.click("Blue");
    player.press(SDLK_v, KMOD_CTRL);
    CHECK(player.sees("adds 1 for Blue"));
    CHECK(player.sees("These columns are left out: Points."));
    CHECK(player.steps() == 0);
    player.press(SDLK_RETURN);
    CHECK(player.piece("B1").name == "Жуков");
    CHECK(player.steps() == 1);

    const Path file = player.data_folder() / "patrol.csv";
    player.click("Save as CSV");
    player.fill_in("File name", to_text(file));
    player.press(SDLK_z, KMOD_CTRL);
    CHECK(player.view().pieces().empty());
    player.click("From a file");
    player.fill_in("File name", to_text(file));
    player.click("Bring it in");
    CHECK(player.field("B1", "weapon") == Value("smg"));
}

TEST_CASE("The player says which column of a list is which, and which alphabet it is in", "[rosters]") {
    Player player(small_skirmish);
    const Path file = player.data_folder() / "list.csv";
    testing::write_file(file, "\xC8\xE2\xE0\xED\xEE\xE2;3\n");
    player.click("Rosters in and out");
    player.click("From a file");
    player.fill_in("File name", to_text(file));
    CHECK(player.sees("Èâàíîâ"));
    player.pick("Alphabet", "Cyrillic");
    CHECK(player.sees("Say what each column is"));
    player.pick("Column 1", "Name");
    player.pick("Column 2", "Facing");
    player.click("Bring it in");
    CHECK(player.piece("R1").name == "Иванов");
    CHECK(player.piece("R1").facing == Angle(3));
}

TEST_CASE("Ctrl+P saves the ticked parts as a PDF", "[printing]") {
    Player player(small_skirmish);
    player.press(SDLK_p, KMOD_CTRL);
    CHECK(player.sees("The map at true scale: 12 sheets"));
    player.click("The map on one page");
    player.click("Quick reference");
    player.click("Letter");
    player.click("Save as PDF");
    player.wait_until([&] { return player.sees("File name") && !player.context().requests.is_waiting; });
    const Path file = player.data_folder() / "sheet.pdf";
    player.fill_in("File name", to_text(file));
    CHECK(testing::content_of(file).starts_with("%PDF"));
}

TEST_CASE("The first screen generates a table of the size asked for", "[generator]") {
    Player player;
    player.click("Generate");
    player.pick("Country", "Village");
    player.fill_in("Generated width", "5");
    CHECK(player.sees("write 5ft"));
    player.fill_in("Generated width", "15");
    CHECK(player.sees("sides must be from 24 to 360 inches"));
    player.fill_in("Generated width", "60");
    player.click("Another");
    player.click("Play on it");
    CHECK(player.view().map().size.x == 60);
    CHECK(std::ranges::count(player.view().map().features, Terrain::building, &Feature::kind) > 0);
}

} // namespace

} // namespace sandtable
