#include "tests/support/player.hpp"

namespace sandtable::testing {
namespace {

constexpr std::string_view two_men = R"({"do":"new","game":"skirmish","size":[48,36]}
{"do":"place","id":"Able","side":"red","kind":"man","at":[12,10],"grenades":1}
{"do":"place","id":"Brandt","side":"blue","kind":"man","at":[30,20]})";

constexpr std::string_view two_elements = R"({"do":"new","game":"battalion","size":[48,36]}
{"do":"place","id":"Ours","side":"red","kind":"men","at":[12,10]}
{"do":"place","id":"Theirs","side":"blue","kind":"men","at":[30,20]})";

constexpr std::string_view two_figures = R"({"do":"new","game":"platoon","size":[48,36]}
{"do":"place","id":"ours","side":"red","kind":"figure","at":[12,10]}
{"do":"place","id":"theirs","side":"blue","kind":"figure","at":[30,20]})";

void show_on_television(Player& player) {
    player.click("Screen");
    player.click("Show on TV");
}

Image on_television(Player& player) {
    return player.app().projector().photograph();
}

TEST_CASE("Nothing that Red has begun with a tool is in Blue's window or on the television", "[handover]") {
    const auto [script, keys] = GENERATE(table<std::string_view, std::string>(
        {{two_men, "vfgmstd"}, {two_elements, "a"}, {two_figures, "wg"}}));
    Player player(script);
    show_on_television(player);
    const std::size_t steps = player.steps();
    for (const char key : keys) {
        CAPTURE(script, key);
        const auto blues_window = [&] {
            player.pick("View", "Blue's view");
            player.press(key);
            player.point_at({40, 30});
            return player.app().photograph();
        };
        const Image room = on_television(player);
        const Image untouched = blues_window();

        player.pick("View", "Red's view");
        player.press(key);
        player.click(Point(12, 10));
        player.click(Point(30, 20));
        player.type("3");
        player.scroll({0, 2});
        REQUIRE(player.steps() == steps);
        CHECK((on_television(player) == room));
        CHECK((blues_window() == untouched));
        player.pick("View", "Red's view");
    }
}

TEST_CASE("A change of view drops the selection, the notice, and a side's choice of tool", "[handover]") {
    Player player(two_figures);
    player.pick("View", "Red's view");
    player.press(SDLK_w);
    player.click(Point(12, 10));
    REQUIRE(player.context().selection.ids.size() == 1);
    player.context().seat.notice = {"the sniper cannot see him", true};
    player.context().selection.allowance = inches(9);
    // As a board does, with no click to clear the notice.
    player.context().seat.look_as(Viewer::blue);
    player.point_at({1, 1});
    CHECK(player.context().selection.ids.empty());
    CHECK_FALSE(player.context().selection.allowance);
    CHECK_FALSE(player.sees("sniper"));
    CHECK(player.app().table()->tool().face().name == "Select");
}

TEST_CASE("Words that are being typed, and an open dialog, do not cross to the next viewer", "[handover]") {
    Player player(two_men);
    const auto hand_to = [&](Viewer viewer) {
        player.context().seat.look_as(viewer);
        player.type("x");
    };
    player.pick("View", "Red's view");
    player.press(SDLK_r);
    player.click("Range");
    player.type("17");
    REQUIRE(player.app().surface().activate().draft == "17");
    hand_to(Viewer::blue);
    player.point_at({1, 1});
    CHECK(player.app().surface().activate().draft.empty());
    CHECK_FALSE(ImGui::IsAnyItemActive());

    player.click("Rosters in and out");
    player.click("Save as CSV");
    REQUIRE(player.sees("File name"));
    hand_to(Viewer::red);
    CHECK_FALSE(player.sees("File name"));
    CHECK(player.sees("Save as CSV"));
}

TEST_CASE("Replay keeps its place through a change of view", "[handover]") {
    Player player(two_men);
    player.press(SDLK_y);
    player.press(SDLK_LEFT);
    player.pick("View", "Red's view");
    player.pick("View", "Blue's view");
    CHECK(player.app().table()->tool().face().name == "Replay");
    CHECK_FALSE(player.context().view().find({"Brandt"}));
}

TEST_CASE("The television shows a template in the umpire's hands, and a side's only on its own screen",
          "[handover]") {
    const auto [view, screen, is_shown] = GENERATE(table<std::string, std::string, bool>({
        {"Umpire's view", "Public", true},
        {"Public view", "Public", true},
        {"Red's view", "Red", true},
        {"Red's view", "Public", false},
        {"Red's view", "Blue", false},
    }));
    CAPTURE(view, screen);
    Player player(two_men);
    show_on_television(player);
    player.click(screen);
    player.pick("View", view);
    const Image before = on_television(player);
    player.press(SDLK_t);
    player.click(Point(30, 20));
    CHECK((on_television(player) != before) == is_shown);
}

TEST_CASE("A skirmisher's move is on the television once it is dragged, not while it is weighed",
          "[handover]") {
    Player player(fmt::format("{}\n{}", two_men, R"({"do":"begin","dice":[9,2]})"));
    show_on_television(player);
    player.press(SDLK_j);
    player.click(Point(12, 10));
    const Image chosen = on_television(player);
    player.point_at({14, 11});
    CHECK((on_television(player) == chosen));
    player.hold({12, 10}, {14, 11});
    CHECK((on_television(player) != chosen));
}

TEST_CASE("What if I pull out is never on the television", "[handover]") {
    Player player(two_figures);
    show_on_television(player);
    const Image before = on_television(player);
    player.press(SDLK_w);
    REQUIRE(player.sees("Expect"));
    CHECK((on_television(player) == before));
    player.hold({30, 20}, {14, 14});
    CHECK((on_television(player) == before));
}

} // namespace
} // namespace sandtable::testing
