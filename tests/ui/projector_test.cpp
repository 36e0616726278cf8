#include "tests/support/player.hpp"

namespace sandtable::testing {
namespace {

constexpr std::string_view ambush = R"({"do":"new","game":"skirmish","size":[48,36]}
{"do":"place","id":"Able","side":"red","kind":"man","at":[20,20]}
{"do":"place","id":"Brandt","side":"blue","kind":"man","at":[30,20]}
{"do":"place","id":"Sniper","side":"blue","kind":"man","at":[26,12],"hidden":true,"grenades":1})";

/// A host with the 960 × 540 television showing.
class Host : public Player {
public:
    Host() : Player(ambush) { project(); }

    void project() {
        click("Screen");
        click("Show on TV");
    }

    Projector& projector() { return app().projector(); }
    Image on_screen() { return projector().photograph(); }
    std::optional<Box> frame() { return projector().frame(view()); }

    void set_scale(std::string_view diagonal) {
        click("Set the scale and keystone");
        fill_in("TV size", diagonal);
    }
};

int count_lit(const Image& image) {
    return static_cast<int>(
        std::ranges::count_if(image.pixels, [](std::uint32_t pixel) { return (pixel & 0xFFFFFFU) != 0; }));
}

/// A picture that was kept through a pan may round one level away from one drawn afresh.
bool is_same_but_for_rounding(const Image& a, const Image& b) {
    return std::ranges::equal(std::as_bytes(std::span(a.pixels)), std::as_bytes(std::span(b.pixels)),
                              [](std::byte x, std::byte y) {
                                  return std::abs(std::to_integer<int>(x) - std::to_integer<int>(y)) <= 1;
                              });
}

/// The length of the yellow bar across the middle of the test grid, less the half of each end tick that
/// overhangs it.
int bar_pixels(const Image& grid) {
    const auto row =
        std::span(grid.pixels).subspan(static_cast<std::size_t>(grid.height / 2) * grid.width, grid.width);
    return static_cast<int>(std::ranges::count_if(
               row, [](std::uint32_t pixel) { return (pixel >> 16U & 0xFFU) > (pixel & 0xFFU) + 60; })) -
           2;
}

TEST_CASE("Handling a hidden piece does not change the public picture by a pixel") {
    Host host;
    const Image before = host.on_screen();
    const auto unchanged = [&] { return host.on_screen() == before; };

    host.press(SDLK_v);
    host.hold({26, 12}, {24, 10});
    CHECK(unchanged());
    host.let_go();
    CHECK(unchanged());
    for (const SDL_Keycode tool : {SDLK_s, SDLK_f, SDLK_g, SDLK_m}) {
        host.press(tool);
        if (tool != SDLK_s) {
            host.hold({24, 10}, {20, 20});
        }
        CHECK(unchanged());
        host.let_go();
    }
    host.press(SDLK_RETURN);
    host.point_at({24, 10});
    host.press(SDLK_n);
    host.click(Point(24, 10));
    REQUIRE(host.view().table().marks.size() == 2);
    CHECK(unchanged());

    host.press(SDLK_m);
    host.hold({30, 20}, {20, 20});
    CHECK_FALSE(unchanged());
}

TEST_CASE("The public screen can show one side's view") {
    Host host;
    const Image everyone = host.on_screen();
    host.click("Red");
    CHECK((host.on_screen() == everyone));
    host.click("Blue");
    CHECK((host.on_screen() != everyone));
}

TEST_CASE("The public picture moves only when the host moves its frame") {
    Host host;
    host.click("Close up");
    const Image before = host.on_screen();
    host.point_at({24, 18});
    host.scroll({0, 1});
    host.press(SDLK_LEFT);
    CHECK((host.on_screen() == before));

    const Box start = *host.frame();
    host.press(SDLK_RIGHT, KMOD_SHIFT);
    CHECK(is_about(host.frame()->min, start.min + Point(1, 0), 1e-9));
    host.drag({24, 18}, {20.8, 20.1});
    CHECK(is_about(host.frame()->min, start.min + Point(-2, 2), 1e-9));

    const Image framed = host.on_screen();
    host.click("Lock");
    host.press(SDLK_RIGHT, KMOD_SHIFT);
    host.press(SDLK_o);
    CHECK_FALSE(is_same_but_for_rounding(host.on_screen(), framed));
    host.press(SDLK_o);
    CHECK(is_same_but_for_rounding(host.on_screen(), framed));
}

TEST_CASE("One key blanks the public screen and one freezes it") {
    Host host;
    const Image before = host.on_screen();
    CHECK(SDL_IsScreenSaverEnabled() == SDL_FALSE);
    host.press(SDLK_b);
    CHECK(count_lit(host.on_screen()) == 0);
    host.press(SDLK_b);
    host.press(SDLK_h);
    host.press(SDLK_v);
    host.drag({20, 20}, {10, 10});
    CHECK((host.on_screen() == before));
    host.press(SDLK_h);
    CHECK((host.on_screen() != before));
}

TEST_CASE("The overlay is black but for marks and a ping") {
    Host host;
    host.click("Overlay");
    host.pick("Results at", "Off");
    CHECK(count_lit(host.on_screen()) == 0);
    host.press(SDLK_m);
    host.drag({20, 20}, {30, 20});
    CHECK(count_lit(host.on_screen()) > 100);
    host.press(SDLK_ESCAPE);
    CHECK(count_lit(host.on_screen()) == 0);
    host.press(SDLK_x);
    CHECK(count_lit(host.on_screen()) > 100);
}

TEST_CASE("The banner lies along the edge that is chosen") {
    Host host;
    host.click("Overlay");
    host.pick("Results at", "Left");
    const Image picture = host.on_screen();
    REQUIRE(count_lit(picture) > 100);
    int rightmost = 0;
    for (int index = 0; index < picture.width * picture.height; ++index) {
        rightmost =
            (picture.pixels[index] & 0xFFFFFFU) != 0 ? std::max(rightmost, index % picture.width) : rightmost;
    }
    CHECK(rightmost < 60);
}

TEST_CASE("The 12 inch bar is 12 inches whatever the scale of the laptop") {
    Host host;
    // 960 × 540 pixels on a 55" screen is 20.03 to the inch.
    host.set_scale("55");
    CHECK(bar_pixels(host.on_screen()) == Approx(240.3).margin(1.5));
    host.context().settings.ui_scale = 2;
    host.point_at({1, 1});
    CHECK(bar_pixels(host.on_screen()) == Approx(240.3).margin(1.5));
    host.context().settings.ui_scale = 1;
    host.point_at({2, 2});

    host.fill_in("The bar is", "10");
    CHECK(bar_pixels(host.on_screen()) == Approx(288.4).margin(1.5));
    host.click("Done");
    CHECK(host.frame()->size().x == Approx(960 / 24.03).epsilon(1e-3));
}

TEST_CASE("A calibration that makes no sense is refused and the last good one is remembered") {
    Host host;
    host.set_scale("55");
    host.press(SDLK_RIGHT);
    host.press(SDLK_DOWN, KMOD_SHIFT);
    CHECK(is_about(host.projector().corner_at(0), {0.5, 10}, 1e-9));
    const Calibration good = host.projector().calibration();

    host.fill_in("TV size", "1");
    CHECK(host.sees("makes no sense"));
    host.drag_pixels(host.pixel_of("Corner 1"), host.pixel_of("Corner 2") + Point(30, 50));
    CHECK(host.sees("The corners are crossed"));
    CHECK(host.projector().calibration() == good);

    host.restart();
    host.click("Continue");
    host.project();
    CHECK(host.projector().calibration() == good);
}

// SDL's own rasteriser, which the tests use on Windows, is up to a pixel out.
TEST_CASE("A mirrored picture is the same one reversed", "[opengl]") {
    Host host;
    const Image plain = host.on_screen();
    host.click("Mirror");
    Image mirrored = host.on_screen();
    for (auto row = mirrored.pixels.begin(); row != mirrored.pixels.end(); row += mirrored.width) {
        std::reverse(row, row + mirrored.width);
    }
    int far_off = 0;
    for (std::size_t index = 0; index < plain.pixels.size(); ++index) {
        far_off += std::abs(static_cast<int>(plain.pixels[index] & 0xFFU) -
                            static_cast<int>(mirrored.pixels[index] & 0xFFU)) > 8
                       ? 1
                       : 0;
    }
    // A few pixels on the edges of shapes are rounded the other way.
    CHECK(far_off < 30);
}

TEST_CASE("Unplugging closes the public window and plugging in brings it back") {
    Host host;
    const Image before = host.on_screen();
    const Display television = host.displays.back();
    host.displays.pop_back();
    host.app().catch_up();
    CHECK_FALSE(host.projector().is_showing());
    CHECK(host.sees("TV has been unplugged"));

    host.displays.insert(host.displays.begin(), television);
    host.app().catch_up();
    REQUIRE(host.projector().is_showing());
    CHECK(host.projector().window()->surface().place() == television.bounds);
    CHECK((host.on_screen() == before));
}

TEST_CASE("The public window makes way if the host's lands on its display") {
    Host host;
    REQUIRE(host.context().view().find({"Sniper"}));
    host.displays = {{"TV", {{0, 0}, {960, 540}}}};
    const int frames = host.app().frames_drawn();
    host.app().catch_up();
    CHECK(host.app().frames_drawn() == frames + 1);
    CHECK(host.sees("This window is on the public screen"));
    host.press(SDLK_RETURN);
    CHECK_FALSE(host.context().view().find({"Sniper"}));
    CHECK_FALSE(host.projector().is_showing());

    host.displays = {{"Laptop", {{0, 0}, {1280, 720}}}, {"TV", {{2000, 0}, {2960, 540}}}};
    host.app().catch_up();
    CHECK(host.projector().is_showing());
}

TEST_CASE("Replay reaches the public screen only when it is asked to") {
    Host host;
    const Image present = host.on_screen();
    host.press(SDLK_y);
    host.press(SDLK_LEFT);
    host.press(SDLK_LEFT);
    CHECK((host.on_screen() == present));
    host.click("Replay on the public screen too");
    CHECK((host.on_screen() != present));
    host.press(SDLK_v);
    CHECK((host.on_screen() == present));
}

TEST_CASE("With one display the presentation shows the public view and can still be played") {
    Player player(ambush);
    player.press(SDLK_F11);
    CHECK(player.context().view().viewer() == Viewer::everyone);
    CHECK_FALSE(player.sees("Undo"));
    player.press(SDLK_f);
    player.drag({20, 20}, {30, 20});
    player.type("100");
    player.press(SDLK_RETURN);
    CHECK(player.field("Able", "loaded") == Value(9));
    player.press(SDLK_b);
    CHECK(count_lit(player.app().photograph()) == 0);
    player.press(SDLK_b);
    player.press(SDLK_TAB);
    CHECK(player.sees("Undo"));
    player.press(SDLK_F11);
    CHECK(player.context().view().viewer() == Viewer::everyone);
}

TEST_CASE("A pinch on the public touch screen leaves the host's map alone") {
    Host host;
    const auto pinch_on = [&](Surface& surface) {
        host.post({.tfinger = {.type = SDL_FINGERDOWN, .windowID = SDL_GetWindowID(surface.window())}});
        host.post({.mgesture = {.type = SDL_MULTIGESTURE, .dDist = 0.1F, .x = 0.5F, .y = 0.5F}});
    };
    const double scale = host.app().table()->camera().scale;
    pinch_on(host.projector().window()->surface());
    CHECK(host.app().table()->camera().scale == scale);
    pinch_on(host.app().surface());
    CHECK(host.app().table()->camera().scale > scale);
}

TEST_CASE("Both pictures come back after the graphics card has lost its textures") {
    Host host;
    const Image laptop = host.app().photograph();
    const Image television = host.on_screen();
    const int painted = host.projector().window()->surface().tiles().tiles_painted();
    host.post({.type = SDL_RENDER_DEVICE_RESET});
    CHECK((host.app().photograph() == laptop));
    CHECK((host.on_screen() == television));
    CHECK(host.projector().window()->surface().tiles().tiles_painted() > painted);
}

} // namespace
} // namespace sandtable::testing
