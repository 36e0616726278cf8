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
        return draw({std::make_shared<const Scene>(unlabelled(still)), unlabelled(now)}, now.table().map);
    }

    Image draw(const LiveScene& scene, const Battlefield& map) {
        const Camera camera = camera_fitting({{0, 0}, surface_.pixels()}, {{0, 0}, map->size}, 10);
        do {
            surface_.begin_frame(surface_.pixels(), 1, true);
            layer_.draw(surface_.easel(*ImGui::GetBackgroundDrawList(), camera), surface_.tiles(), map,
                        scene);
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
    const auto video = Video::start(Video::Kind::hidden).value();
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

TEST_CASE("A name that gives way leaves the table as it is without it, even once that has changed") {
    const auto video = Video::start(Video::Kind::hidden).value();
    const auto surface = Surface::open("Test", {{0, 0}, {800, 560}}, SDL_WINDOW_HIDDEN).value();
    const Battlefield map = Host("skirmish").session.view(Viewer::umpire).table().map;
    Canvas kept(*surface);
    for (const Colour colour : {colours::white, colours::black}) {
        const Scene bare{.pieces = {Dot{{24, 24}, colour, 30}}};
        Scene named = bare;
        named.labels.push_back({Label::Kind::place, {24, 24}, "Crossroads", colours::brass, inches(3)});
        const auto still = std::make_shared<const Scene>(named);
        const Image afresh = Canvas(*surface).draw({std::make_shared<const Scene>(bare), bare}, map);
        CHECK(pixels_unlike(kept.draw({still, named}, map), afresh) > 100);
        CHECK(pixels_unlike(kept.draw({still, bare}, map), afresh) < 10);
    }
}

TEST_CASE("A plain shape is under the words that come after it, and over those that came before") {
    const auto video = Video::start(Video::Kind::hidden).value();
    const auto surface = Surface::open("Test", {{0, 0}, {200, 100}}, SDL_WINDOW_HIDDEN).value();
    const auto drawn = [&](std::string_view order) {
        surface->begin_frame(surface->pixels(), 1, true);
        ImDrawList& list = *ImGui::GetBackgroundDrawList();
        list.AddRectFilled({0, 0}, {10, 10}, colours::brass.packed());
        for (const char part : order) {
            part == 'w' ? list.AddText({40, 40}, colours::white.packed(), "Secret")
                        : list.AddRectFilled({30, 30}, {150, 70}, colours::panel.packed());
        }
        surface->end_frame(colours::black);
        return surface->picture();
    };
    CHECK(pixels_unlike(drawn("wp"), drawn("p")) == 0);
    CHECK(pixels_unlike(drawn("pwp"), drawn("p")) == 0);
    CHECK(pixels_unlike(drawn("pw"), drawn("p")) > 50);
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
