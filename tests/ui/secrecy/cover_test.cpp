#include "app/ui/projector/outputs.hpp"
#include "tests/support/host.hpp"
#include "tests/support/player.hpp"

namespace sandtable::testing {
namespace {

constexpr std::string_view lurking = R"({"do":"new","game":"skirmish","size":[48,36]}
{"do":"place","id":"Able","side":"red","kind":"man","at":[20,20]}
{"do":"place","id":"Sniper","side":"blue","kind":"man","at":[26,12],"hidden":true})";

const Display laptop{"Laptop", {{0, 0}, {1280, 720}}};
const Display television{"TV", {{2000, 0}, {2960, 540}}};

/// He has the umpire's view, and the television is showing.
class Umpire : public Player {
public:
    explicit Umpire(std::string_view script = lurking) : Player(script) {
        click("Screen");
        click("Show on TV");
    }

    void find_displays(std::vector<Display> now) {
        displays = std::move(now);
        app().catch_up();
    }

    bool is_covered() { return sees("The game is covered"); }
    Viewer viewer() { return context().view().viewer(); }
};

TEST_CASE("Any change of displays covers the host's window in its very next frame", "[cover]") {
    const auto [displays, news] = GENERATE(table<std::vector<Display>, std::string>({
        {{laptop, {"TV", {{2000, 0}, {3280, 720}}}}, "TV has changed to 1280 × 720."},
        {{laptop, {"TV", {{1280, 0}, {2240, 540}}}}, "TV has moved."},
        {{laptop, {"TV", laptop.bounds}}, "TV shows the same picture as Laptop."},
        {{laptop}, "TV has been unplugged or switched off."},
        {{laptop, {"Renamed", {{0, 0}, {1920, 1080}}}}, "Renamed has been plugged in or switched on."},
        {{laptop, television, {"Third", {{4000, 0}, {5000, 700}}}}, "Third has been plugged in"},
        {{television}, "Laptop has been unplugged"},
    }));
    CAPTURE(news);
    Umpire umpire;
    const int frames = umpire.app().frames_drawn();
    umpire.find_displays(displays);
    CHECK(umpire.app().frames_drawn() == frames + 1);
    CHECK(umpire.is_covered());
    CHECK(umpire.sees(news));
    CHECK_FALSE(umpire.sees("Undo"));

    umpire.click("Go on with the umpire's view");
    CHECK(umpire.sees("Undo"));
    CHECK(umpire.viewer() == Viewer::umpire);
}

TEST_CASE("The cover is the same whatever was on the screen", "[cover]") {
    const auto covered = [](std::string_view script, const std::function<void(Umpire&)>& work) {
        Umpire umpire(script);
        work(umpire);
        umpire.find_displays({laptop});
        Image picture = umpire.app().photograph();
        umpire.click("Show the public view");
        CHECK(umpire.viewer() == Viewer::everyone);
        CHECK(umpire.sees("Undo"));
        CHECK_FALSE(umpire.sees("File name"));
        return picture;
    };
    const Image bare = covered(R"({"do":"new","game":"free"})", [](Umpire&) {});
    for (const std::string_view control : {"Games", "Save as", "View"}) {
        CAPTURE(control);
        CHECK((covered(lurking, [&](Umpire& umpire) { umpire.click(control); }) == bare));
    }
}

TEST_CASE("No key leads from the cover to a secret, and none reaches the game", "[cover]") {
    Umpire umpire;
    const std::size_t steps = umpire.steps();
    umpire.displays = {laptop};
    // This was pressed before the cover could be seen.
    umpire.press(SDLK_RETURN);
    for (const SDL_Keycode key : {SDLK_ESCAPE, SDLK_SPACE, SDLK_TAB, SDLK_F11}) {
        umpire.press(key);
    }
    umpire.press(SDLK_z, KMOD_CTRL);
    CHECK(umpire.is_covered());
    CHECK(umpire.steps() == steps);
    umpire.press(SDLK_RETURN);
    CHECK_FALSE(umpire.is_covered());
    CHECK(umpire.viewer() == Viewer::everyone);
}

TEST_CASE("The cover abandons a drag, and keeps other work and an open dialog", "[cover]") {
    Umpire umpire;
    umpire.press(SDLK_v);
    umpire.hold({20, 20}, {10, 10});
    umpire.find_displays({laptop});
    umpire.let_go();
    umpire.click("Go on with the umpire's view");
    CHECK(umpire.piece("Able").at == Point(20, 20));

    umpire.press(SDLK_t);
    umpire.click(Point(30, 30));
    umpire.click("Save as");
    umpire.find_displays({laptop, television});
    umpire.click("Go on with the umpire's view");
    CHECK(umpire.sees("File name"));
    umpire.click("Cancel");
    umpire.click("Leave it there");
    CHECK(umpire.view().table().marks.size() == 1);
}

TEST_CASE("The guard stays up while the display is unplugged, and while presenting", "[cover]") {
    Umpire umpire;
    umpire.find_displays({laptop});
    umpire.click("Go on with the umpire's view");
    umpire.find_displays({laptop, {"Another", laptop.bounds}});
    umpire.click("Go on with the umpire's view");

    umpire.click("Close the public screen");
    umpire.find_displays({laptop});
    CHECK_FALSE(umpire.is_covered());

    umpire.press(SDLK_F11);
    umpire.find_displays({laptop, television});
    CHECK_FALSE(umpire.sees("Go on with"));
    umpire.click("Go on presenting");
    CHECK(umpire.app().table()->is_presenting());
}

TEST_CASE("Dragging the host's window onto the public display covers it", "[cover]") {
    Umpire umpire;
    SDL_SetWindowPosition(umpire.app().surface().window(), 1500, 0);
    umpire.app().catch_up();
    CHECK(umpire.sees("This window is on the public screen"));
    CHECK_FALSE(umpire.app().projector().is_showing());
}

TEST_CASE("A side's screen is black until the host has answered the cover", "[cover]") {
    Umpire umpire;
    umpire.click("Blue");
    const Image blues = umpire.app().projector().photograph();
    umpire.find_displays({laptop, television, {"Third", television.bounds}});
    CHECK(std::ranges::all_of(umpire.app().projector().photograph().pixels,
                              [](std::uint32_t pixel) { return (pixel & 0xFFFFFFU) == 0; }));
    umpire.click("Go on with the umpire's view");
    CHECK((umpire.app().projector().photograph() == blues));
}

TEST_CASE("A display keeps its name through a change of mode or of Xwayland's number", "[displays]") {
    const auto name = [](const Output& output) { return displays_of(std::array{output}).front().name; };
    CHECK(name({"HDMI-1", {}, laptop.bounds}) == "HDMI-1");
    CHECK(name({"HDMI-1", {}, television.bounds}) == "HDMI-1");
    CHECK(name({"HDMI-1", {1218, 685}, television.bounds}) == "HDMI-1 55\"");
    CHECK(name({"XWAYLAND1", {1218, 685}, laptop.bounds}) == "Display 55\"");
    CHECK(name({"XWAYLAND12", {1218, 685}, television.bounds}) == "Display 55\"");
    CHECK(displays_of(std::array{Output{"XWAYLAND0"}, Output{"XWAYLAND1"}}).back().name == "Display (2)");
}

TEST_CASE("A calibration is found under the name that older settings gave its display", "[displays]") {
    const std::vector<Point> modes{{1920, 1080}, {960, 540}};
    const auto [stored, output, is_found] = GENERATE_COPY(table<std::string, Output, bool>({
        {"Projector", {"Projector", {}, television.bounds}, true},
        {R"(HDMI-1 55\")", {"HDMI-1", {1218, 685}, television.bounds}, true},
        {R"(HDMI-1 11\")", {"HDMI-1", {}, television.bounds}, true},
        {R"(HDMI-1 23\")", {"HDMI-1", {}, television.bounds, modes}, true},
        {R"(XWAYLAND3 55\")", {"XWAYLAND7", {1218, 685}, television.bounds}, true},
        {R"(HDMI-1 55\")", {"HDMI-1", {}, television.bounds, modes}, false},
        {R"(HDMI-2 23\")", {"HDMI-1", {}, television.bounds, modes}, false},
    }));
    CAPTURE(stored, output.socket);
    Player player(lurking);
    const Path save = *player.app().session().path();
    player.quit();
    std::string settings = content_of(in_source("tests/saves/settings-v1.json"));
    settings.replace(settings.find("Projector"), std::string_view("Projector").size(), stored);
    write_file(player.data_folder() / "settings.json", settings);
    player.displays = {laptop, displays_of(std::array{output}).front()};
    player.restart(save);
    player.press(SDLK_c);
    player.click("Show on " + player.displays.back().name);
    CHECK((player.app().projector().calibration().real_size == Point(64, 36)) == is_found);
}

} // namespace
} // namespace sandtable::testing
