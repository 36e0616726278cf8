#include "app/host/library.hpp"
#include "engine/data/files.hpp"
#include "rules/platoon/patrol.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/host.hpp"
#include "tests/support/player.hpp"

namespace sandtable::platoon {
namespace {

using testing::Player;

State game_of(const Player& player) {
    return player.view().as<State>();
}

constexpr std::string_view maltot_battle = R"(
{"do":"new","game":"platoon"}
{"do":"campaign","plan":"maltot"}
{"do":"muster"}
{"do":"standing","side":"red","co":0,"men":0}
{"do":"standing","side":"blue","co":0,"men":0}
{"do":"choose","choice":"attack"}
{"do":"choose","choice":"fight"}
)";

void roll(Player& player, std::string_view dice) {
    player.type(dice);
    player.press(SDLK_RETURN);
}

TEST_CASE("A campaign turn from the first screen, with real dice and no figures", "[platoon]") {
    Player player;
    player.start("Platoon campaign");
    player.click("Muster");
    roll(player, "62");
    player.click("Attack: River bridge");
    player.click("Fight");
    CHECK(player.sees("Red attacks River bridge"));
    CHECK(player.view().map() == load_map("generated river sparse 1").value());
    roll(player, "44");
    player.click("Blue's Force Morale 8");
    player.click("Red's command +");
    CHECK(game_of(player).tallies.blue.morale == 8);
    CHECK(game_of(player).tallies.red.points == 1);

    player.click("Troops");
    player.click("Blue");
    for (int kill = 0; kill < 4; ++kill) {
        player.click("Rifles 1: Kill");
    }
    player.click("MG42 2: Pin");
    player.click("What if I pull out?");
    player.click("Panzerschreck: far");
    CHECK(player.sees("Expect 1.3 captured, 1.3 dispersed"));
    roll(player, "16366");
    player.click("On to the bookkeeping");
    CHECK(player.sees("Blue: loss, with 4 killed"));
    for (int step = 0; step < 3; ++step) {
        player.click("Next");
    }
    CHECK(player.sees("Of 4 rankers hit, 2 dead, 1 wounded, 1 back at once"));

    const int opinion = game_of(player).campaign->standings.red.reputation.co;
    player.restart();
    player.click("Continue");
    REQUIRE(player.sees("4. The CO's opinion"));
    roll(player, "51");
    CHECK(game_of(player).campaign->standings.red.reputation.co == opinion + 2);
    player.click("Roll");
    player.click("Next");
    player.click("Blue calls for men");
    roll(player, "6");
    player.click("End the turn");
    const State state = game_of(player);
    CHECK(state.campaign->ladder[5].holder == Side::red);
    CHECK(count_men(state.platoons.blue, &Man::is_present) == 31);
    CHECK(player.sees("Attack: East farms"));
}

TEST_CASE("The patrol phase, and a team that deploys and moves as one", "[platoon]") {
    Player player(maltot_battle);
    player.press(SDLK_a);
    player.fill_in("Markers", "2");
    player.click(Point(24, 10));
    player.fill_in("Markers", "2");
    player.click(Point(24, 30));
    player.drag({22.7, 10}, {22.7, 30});
    player.drag({25.3, 10}, {25.3, 30});
    REQUIRE(is_patrol_over(game_of(player)));
    player.click(Point(22.3, 4));
    CHECK(game_of(player).jump_off_points.size() == 1);
    player.click("Take the markers off");

    player.click("Bren 1");
    player.click(Point(22, 7));
    REQUIRE(game_of(player).figures.size() == 3);
    const Point gunner = player.piece("R-8").at;
    const Point mate = player.piece("R-10").at;
    player.drag(gunner, gunner + Point(6, 0));
    CHECK(testing::is_about(player.piece("R-10").at, mate + Point(6, 0), 0.2));
    player.click(player.piece("R-10").at);
    player.press(SDLK_DELETE);
    CHECK(killed_of(game_of(player), Side::red) == 1);
}

std::optional<Bulletin> on_tv(Player& player) {
    return player.app().projector().picture().bulletin;
}

TEST_CASE("A battle from its briefing to its news, with a support, a pin and the TV", "[platoon]") {
    Player player(fmt::format(
        R"({}{{"do":"support","side":"red","base":9,"items":[{{"name":"PIAT team"}}]}})", maltot_battle));
    player.press(SDLK_c);
    player.click("Show on TV");
    CHECK(on_tv(player).value().heading == "Turn 1: Red attacks The cornfields");

    player.press(SDLK_a);
    player.click("Bring on Red's markers");
    CHECK(chain_of(game_of(player), Side::red).size() == 4);
    CHECK_FALSE(on_tv(player));
    player.click("Take the markers off");

    roll(player, "12556");
    CHECK(player.app().projector().picture().banner.counters.back().dice ==
          std::vector<ShownDie>{{1}, {2}, {5}, {5}, {6}});
    player.click("Deploy a support");
    player.click("PIAT team");
    player.click(Point(10, 20));
    player.click(Point(10, 20));
    player.press(SDLK_DELETE);
    CHECK(game_of(player).figures.at(0).support.value().lost == 1);

    roll(player, "11111");
    for (const std::string_view shock : {"Shock", "Shock 1", "Shock 2", "Shock 3"}) {
        CHECK_FALSE(player.sees("mark them pinned"));
        player.click(fmt::format("MG42 1: {}", shock));
    }
    player.click("4 shock on 3 men: mark them pinned");
    CHECK(player.sees("MG42 1: Pinned"));
    player.click("Rifles 1: Kill");
    player.click("Rifles 1: Kill");

    player.press(SDLK_j);
    player.click("Red won");
    CHECK(on_tv(player).value().heading == "Turn 1: Red wins");
    player.click("Next");
    player.click("Next");
    CHECK(on_tv(player).value().columns.blue.back().starts_with("Of 2 rankers hit, 1 dead"));
    while (!player.sees("End the turn")) {
        player.press(SDLK_RETURN);
    }
    player.fill_in("Red's account", "A near thing.");
    player.click("End the turn");
    CHECK(game_of(player).campaign->turns[1].fortunes.red.account == "A near thing.");
    CHECK_FALSE(on_tv(player));
}

TEST_CASE("Supports are chosen out of sight, and men are dragged between teams", "[platoon]") {
    Player player(maltot_battle);
    player.press(SDLK_j);
    player.click("Red's supports");
    player.fill_in("Scenario gives", "3");
    player.click("PIAT team");
    player.click("Tank hunters");
    CHECK(game_of(player).tallies.red.supports == std::vector<Purchase>{{"PIAT team", 2}});
    player.click("Done");

    player.press(SDLK_k);
    player.drag_pixels(player.pixel_of("Man 12"), player.pixel_of("Bren 2"));
    CHECK(game_of(player).platoons.red.men[11].team == "Bren 2");
    player.click("Standing");
    player.click("Heroic");
    player.click("Morale roll +");
    CHECK(effect_of({2, 4}, game_of(player).outlook_effects).morale == 3);
}

TEST_CASE("A campaign is written in the editor, saved, and opened again", "[platoon]") {
    Player player(R"({"do":"new","game":"platoon"})");
    const std::string file = to_text(player.data_folder() / "mine.json");
    player.press(SDLK_j);
    player.click("New");
    player.fill_in("Title", "100% ##mud");
    player.click("Add a rung");
    player.pick("Held by", "Red");
    CHECK(player.sees("rungs[3].side"));
    player.pick("Held by", "Blue");
    player.click("Add a wild card");
    player.click("Save as…");
    player.fill_in("File name", file);
    player.click("Close");
    player.click("Open…");
    player.fill_in("File name", file);
    const State state = game_of(player);
    REQUIRE(state.campaign);
    CHECK(state.campaign->plan.title == "100% ##mud");
    CHECK(state.campaign->plan.rungs.size() == 4);
    CHECK(state.campaign->plan.red.wild_cards.size() == 1);
}

} // namespace

} // namespace sandtable::platoon
