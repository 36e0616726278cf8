#include "app/shell/games.hpp"
#include "app/ui/game_descriptor.hpp"
#include "app/ui/render/difference.hpp"
#include "app/ui/render/table_layer.hpp"
#include "tests/support/host.hpp"
#include "tests/support/player.hpp"

namespace sandtable::testing {
namespace {

/// A triangle that is moved by whole pixels may round differently along its edges.
std::size_t pixels_unlike(const Image& a, const Image& b) {
    REQUIRE(a.pixels.size() == b.pixels.size());
    std::size_t count = 0;
    for (std::size_t index = 0; index < a.pixels.size(); ++index) {
        const auto green = [&](const Image& image) {
            return static_cast<int>(image.pixels[index] >> 8U & 255U);
        };
        count += std::abs(green(a) - green(b)) > 24 ? 1 : 0;
    }
    return count;
}

/// A table drawn again and again by one layer.
class Canvas {
public:
    explicit Canvas(Surface& surface) : surface_(surface) {}

    Image draw(const View& still, const View& now) {
        const LiveScene scene{std::make_shared<const Scene>(unlabelled(still)), unlabelled(now)};
        const Camera camera = camera_fitting({{0, 0}, surface_.pixels()}, {{0, 0}, now.map().size}, 10);
        do {
            surface_.begin_frame(surface_.pixels(), 1, true);
            layer_.draw(surface_.easel(*ImGui::GetBackgroundDrawList(), camera), surface_.tiles(),
                        now.table().map, scene);
            surface_.end_frame(colours::black);
        } while (surface_.tiles().finish());
        return surface_.picture();
    }

private:
    /// Where a label goes depends on which were there first.
    static Scene unlabelled(const View& view) {
        Scene scene = scene_of(descriptor_of(view), view, {});
        scene.labels.clear();
        return scene;
    }

    Surface& surface_;
    TableLayer layer_{TableLayer::Surround::wooden_edge};
};

} // namespace

TEST_CASE("A difference names all that one list has and the other lacks") {
    SeededDice dice{Seed(Catch::rngSeed())};
    const auto any_list = [&] {
        std::vector<int> list(dice.roll({"", 40}) - 1);
        std::ranges::generate(list, [&] { return dice.roll({"", 6}); });
        return list;
    };
    const auto without = [](std::vector<int> list, const std::vector<std::size_t>& places) {
        for (const std::size_t place : places) {
            list[place] = 0;
        }
        std::erase(list, 0);
        return list;
    };
    for (int round = 0; round < 500; ++round) {
        const std::vector<int> before = any_list();
        const std::vector<int> after = any_list();
        const Difference difference = difference_between(before, after);
        REQUIRE(without(before, difference.gone) == without(after, all_new(difference, after.size())));
    }
    const Difference one = difference_between<int>({1, 2, 3, 4}, {1, 9, 3, 4, 5});
    CHECK(one.gone == std::vector<std::size_t>{1});
    CHECK(all_new(one, 5) == std::vector<std::size_t>{1, 4});
}

TEST_CASE("A kept picture with its patches looks like the table drawn afresh") {
    const auto video = Video::start(Video::Kind::headless).value();
    const auto surface = Surface::open("Test", {{0, 0}, {800, 560}}, SDL_WINDOW_HIDDEN).value();
    Host host("skirmish");
    host.place("a", "red", "man", {23, 23});
    host.place("b", "blue", "man", {24, 24});
    host.place("c", "blue", "man", {50, 10});
    Canvas kept(*surface);
    for (const auto& [verb, fields] : std::vector<std::pair<std::string_view, std::string_view>>{
             {"move", "'id':'a','to':[46,23]"},
             {"ring", "'id':'b','range':6"},
             {"template", "'shape':{'round':8},'at':[48,20]"},
             {"turn", "'id':'a','facing':120"},
             {"smoke", "'shape':{'round':6},'at':[10,40]"},
             {"remove", "'id':'c'"},
             {"unpin", ""}}) {
        CAPTURE(verb);
        const View before = host.session.view(Viewer::umpire);
        host.run(verb, fields);
        const View after = host.session.view(Viewer::umpire);
        const Image afresh = Canvas(*surface).draw(after, after);
        CHECK(pixels_unlike(kept.draw(before, before), afresh) > 20);
        CHECK(pixels_unlike(kept.draw(before, after), afresh) < 10);
        CHECK(pixels_unlike(kept.draw(after, after), afresh) < 10);
    }
}

TEST_CASE("After moving and panning the window shows what it would if its textures were lost") {
    Player player;
    player.start("The village square");
    player.scroll({0, 2});
    const Image at_first = player.app().photograph();
    player.drag(player.piece("R1").at, player.view().map().size / 2.0);
    player.drag_pixels({500, 300}, {390, 340}, SDL_BUTTON_RIGHT);
    player.click("Undo");
    player.wait_until([&] { return !player.context().seat.fresh_step(); });
    const Image kept = player.app().photograph();

    player.post({.type = SDL_RENDER_TARGETS_RESET});
    CHECK(pixels_unlike(kept, player.app().photograph()) < 10);
    CHECK(pixels_unlike(kept, at_first) > 1000);
}

} // namespace sandtable::testing
