#include "rules/skirmish/action_factors.hpp"
#include "rules/skirmish/turn.hpp"
#include "tests/support/host.hpp"
#include "tests/support/player.hpp"

namespace sandtable::testing {
namespace {

using skirmish::Stage;

/// Red has 3 AF and then none, and acts first. Able is behind a wall from Hans, and Baker is in his sight.
constexpr std::string_view two_patrols = R"(
{"do":"new","game":"skirmish","size":[48,36]}
{"do":"terrain","kind":"wall","points":[[4,18],[12,18]]}
{"do":"place","id":"Able","side":"red","kind":"man","at":[10,20],"grenades":1}
{"do":"place","id":"Baker","side":"red","kind":"man","at":[30,31],"loaded":1,"spare":4}
{"do":"place","id":"Cole","side":"red","kind":"man","at":[40,30],"pose":"kneeling"}
{"do":"place","id":"Hans","side":"blue","kind":"man","at":[30,10],"spare":7}
{"do":"place","id":"Otto","side":"blue","kind":"man","at":[9,9]}
)";

std::string begun_with(std::string_view more = "") {
    return fmt::format("{}{}\n{}\n", two_patrols, more, R"({"do":"begin","dice":[9,2]})");
}

skirmish::State battle_state(const Player& player) {
    return player.view().as<skirmish::State>();
}

/// Skips the pauses until a person has something to do, or the battle is over.
void wait_for_our_phase(Player& player) {
    player.wait_until([&] {
        if (player.sees("Skip")) {
            player.press(SDLK_SPACE);
        }
        return !player.sees("Skip");
    });
}

/// Takes the computer's advice for every action.
void fight_on_advice(Player& player) {
    for (wait_for_our_phase(player); battle_state(player).battle.is_on(); wait_for_our_phase(player)) {
        player.press(SDLK_a);
        player.wait_until([&] { return player.sees("Do it"); });
        player.press(SDLK_a);
    }
}

TEST_CASE("The scoreboard shows the phase, the AF and the losses, and each order is charged") {
    Player player(begun_with());
    CHECK(player.sees("Red's phase"));
    CHECK(player.sees("Red: 3 AF"));
    CHECK(player.sees("Blue has lost 0 of 60"));

    player.click(Point(30, 31));
    player.point_at({30, 10});
    CHECK(player.sees("rifle 99 − range 20 + rounds 1 = 80"));
    player.click(Point(30, 10));
    player.type("80 5 6 70");
    player.press(SDLK_RETURN);
    CHECK(player.field("Hans", "ce") == Value(70));
    CHECK(player.sees("Red: 2 AF"));
    CHECK(player.sees("Blue has lost 30 of 60"));

    player.press(SDLK_l);
    CHECK(player.field("Baker", "loaded") == Value(4));
    player.click("Baker");
    player.click("Kneel");
    CHECK(player.sees("Baker has had his two actions this turn."));
    CHECK(player.sees("Red: 1 AF"));
}

TEST_CASE("A drag catches at three inches and goes round a wall, and a refused one says why") {
    Player player(begun_with());
    player.drag({30, 31}, {30, 20});
    CHECK(is_about(player.piece("Baker").at, {30, 28}));
    CHECK(distance(player.piece("Baker").at, {30, 31}).units() == Approx(3));

    player.drag({10, 20}, {10, 15});
    CHECK(player.piece("Able").at.x > 12);

    player.drag({40, 30}, {40, 27});
    CHECK(player.sees("Cole is kneeling and must stand before he moves."));
    CHECK(player.piece("Cole").at == Point(40, 30));
}

TEST_CASE("A phase with nothing left ends by itself, but waits for real dice if asked to") {
    Player player(begun_with());
    const bool real_dice = GENERATE(false, true);
    if (real_dice) {
        player.click("Real dice between phases");
    }
    for (const Point at : {Point(10, 20), Point(30, 31), Point(40, 30)}) {
        player.click(at);
        player.press(SDLK_z);
    }
    wait_for_our_phase(player);
    CHECK(player.sees("Red's phase") == real_dice);
    if (real_dice) {
        player.press(SDLK_RETURN);
        player.type("1 7");
        player.press(SDLK_RETURN);
        CHECK(battle_state(player).battle.turn == 2);
        CHECK(battle_state(player).battle.patrols.blue.die == 7);
    }
    CHECK(player.sees("Blue's phase"));
}

TEST_CASE("By eye there is no ruler and no chance, and a grenade lands at the typed guess") {
    Player player(begun_with(R"({"do":"options","by_eye":true,"limit_is_per_phase":true})"
                             "\n"
                             R"({"do":"edit","id":"Able","hand":"grenade"})"));
    player.press(SDLK_m);
    CHECK(player.app().table()->tool().face().name == "Battle");
    player.click(Point(30, 31));
    player.click(Point(30, 10));
    CHECK(player.sees("Sight is clear"));
    CHECK_FALSE(player.sees("%"));
    CHECK_FALSE(player.sees("range"));

    player.click(Point(10, 20));
    player.click("Pull the pin");
    player.click("Throw the grenade");
    player.click(Point(9, 9));
    CHECK_FALSE(player.sees("CE, killed"));
    player.type("31");
    CHECK(player.sees("the longest throw is 30\""));
    player.press(SDLK_BACKSPACE);
    player.type("8");
    player.press(SDLK_RETURN);
    // He is 11.05" off, centre to centre, so it falls 2.05" short of his base: (10 − 4.09)² = 35.
    CHECK(player.field("Otto", "ce") == Value(65));
    CHECK_FALSE(player.sees("cannot see Otto"));
}

TEST_CASE("The computer plays its phase move by move with its reasons, and waits after an undo") {
    Player player(begun_with(R"({"do":"players","blue":"greedy"})"));
    CHECK(player.context().view().viewer() == Viewer::red);
    player.click("Hans");
    CHECK_FALSE(player.sees("7 spare"));
    player.press(SDLK_ESCAPE);

    const std::size_t before = player.steps();
    player.click("End the phase");
    CHECK(player.sees("Blue's phase"));
    player.wait_until([&] { return player.steps() == before + 2; });
    CHECK(player.sees("Why: "));

    player.press(SDLK_z, KMOD_CTRL);
    player.click("Go on");
    player.wait_until([&] { return player.steps() == before + 2; });
    player.press(SDLK_z, KMOD_CTRL);
    player.click("Back");
    player.wait_until([&] { return player.sees("Red's phase"); });
    CHECK(player.steps() == before);
}

TEST_CASE("In fog two people hand the screen over, and neither sees the other's hidden men") {
    Player player(begun_with(R"({"do":"options","fog":true})"
                             "\n"
                             R"({"do":"terrain","kind":"wall","points":[[12,18],[12,5]]})"));
    CHECK(player.context().view().viewer() == Viewer::red);
    CHECK_FALSE(player.context().view().find({"Otto"}));
    player.press(SDLK_END);
    CHECK_FALSE(player.context().view().find({"Otto"}));
    player.click("Hand over to Blue");
    player.click("I am Blue");
    CHECK(player.context().view().find({"Otto"}));
    CHECK(player.sees("End the phase"));
}

TEST_CASE("A person who takes a side over from the computer deploys it himself, in fog too") {
    Player player;
    player.start("Solo battle", "One against the computer");
    player.click("Greedy");
    player.wait_until([&] { return player.sees("Enter rolls"); });
    player.pick("Players", "Two people");
    player.click("I am Red");
    player.click("Hide the men whom a side cannot see");
    player.click("Red is ready");
    player.press(SDLK_RETURN);
    CHECK(battle_state(player).battle.stage == skirmish::Stage::deployment);
    CHECK(player.sees("Blue must deploy"));
    player.click("I am Blue");
    CHECK(player.context().view().viewer() == Viewer::blue);
    CHECK(player.sees("Post Blue for me"));
    player.press(SDLK_RETURN);
    CHECK(battle_state(player).battle.is_on());
}

TEST_CASE("The keys for fire and grenades stay in the battle when no man is picked") {
    Player player(begun_with());
    player.press(GENERATE(SDLK_f, SDLK_g));
    CHECK(player.app().table()->tool().face().name == "Battle");
    CHECK(player.sees("First pick a man who can act"));
}

TEST_CASE("A solo battle is played from the first screen to its end, as either side") {
    const bool as_blue = GENERATE(false, true);
    Player player;
    player.start("Solo battle", "One against the computer");
    player.click("Greedy");
    if (as_blue) {
        player.pick("Players", "I play Blue");
    }
    player.wait_until([&] { return player.sees("Enter rolls"); });
    CHECK(player.context().view().viewer() == (as_blue ? Viewer::blue : Viewer::red));

    // The panel grows to fit a frame after its content does.
    player.point_at({24, 18});
    player.click("Got it");
    CHECK_FALSE(player.sees("Got it"));

    const std::string id = as_blue ? "B1" : "R1";
    player.drag(player.piece(id).at, {24, 18});
    CHECK(player.piece(id).at.y == Approx(as_blue ? 5.5 : 30.5));

    player.click("Begin");
    fight_on_advice(player);
    CHECK(player.sees("wins the battle"));
    player.click("Another battle");
    CHECK(battle_state(player).battle.stage == Stage::deployment);
    CHECK_FALSE(player.sees("Got it"));
}

TEST_CASE("A campaign is mustered, resumed mid-phase, regrouped, conceded and exported in the window") {
    Player player;
    player.start("Solo campaign", "One against the computer");
    player.click("Random");
    const skirmish::Platoon raised = battle_state(player).campaign.platoons.red;
    player.click(raised.men[6].name);
    player.click(raised.men[0].name);
    player.fill_in(raised.men[1].name + "'s grenades", "30");
    CHECK(player.sees("Too few grenades in the stores"));
    player.fill_in(raised.men[1].name + "'s grenades", "3");
    player.click("Send them out");
    player.wait_until([&] { return player.sees("Enter rolls"); });
    CHECK(player.field("R1", "rank") == Value("officer"));
    CHECK(player.field("R2", "grenades") == Value(3));
    CHECK(battle_state(player).campaign.platoons.red.stores.grenades == 12);

    player.press(SDLK_RETURN);
    wait_for_our_phase(player);
    const int af = af_left(battle_state(player), Side::red);
    player.restart();
    player.click("Continue");
    CHECK(player.sees(fmt::format("Red: {} AF", af)));
    CHECK(player.context().view().viewer() == Viewer::red);

    player.click("Red retreats…");
    player.click("Retreat");
    player.click("Regroup");
    CHECK(player.view().map().name == "Hedgerows");
    player.click("Same as last time");
    player.click("Send them out");
    player.wait_until([&] { return player.sees("Enter rolls"); });
    CHECK(player.field("R2", "grenades") == Value(3));

    player.click("Campaign");
    player.click("Story");
    CHECK(player.sees("Battle 1: Hamlet"));
    player.click("Export the story");
    player.wait_until([&] { return player.sees("File name"); });
    player.point_at({1, 1});
    player.fill_in("File name", to_text(player.data_folder() / "told"));
    CHECK(mentions(content_of(player.data_folder() / "told.html"), "Battle 1: Hamlet"));

    player.click("Red concedes…");
    player.click("Concede");
    CHECK(player.sees("Blue has won"));
}

} // namespace
} // namespace sandtable::testing
