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

void start_against_greedy(Player& player) {
    player.start("Solo battle", "One against the computer");
    // The panel's buttons move down once the computer has deployed.
    player.wait_until([&] { return player.sees("Press Enter to roll"); });
    player.click("Greedy");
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
        player.click("With real figures…");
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
    Player player(begun_with(R"({"do":"options","by_eye":true,"limit_is_per_phase":true,"drift_degrees":0})"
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
    CHECK(player.sees("Red's phase"));
    player.click("End, and lose 3 AF");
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
    player.press(SDLK_END);
    CHECK_FALSE(player.context().view().find({"Otto"}));
    player.click("Hand over to Blue");
    player.click("I am Blue");
    CHECK(player.context().view().find({"Otto"}));
    CHECK(player.sees("End the phase"));
}

TEST_CASE("A person who takes a side over from the computer deploys it himself, in fog too") {
    Player player;
    start_against_greedy(player);
    player.pick("Players", "Two people");
    player.click("I am Red");
    CHECK(battle_state(player).options.fog);
    player.click("Red is ready");
    player.press(SDLK_RETURN);
    CHECK(battle_state(player).battle.stage == skirmish::Stage::deployment);
    CHECK(player.sees("Blue must deploy"));
    player.click("I am Blue");
    CHECK(player.context().view().viewer() == Viewer::blue);
    CHECK(player.sees("Place Blue for me"));
    player.press(SDLK_RETURN);
    CHECK(battle_state(player).battle.is_on());
}

TEST_CASE("A group that is sent somewhere marches on, turn after turn, until it sees the enemy") {
    Player player(R"({"do":"new","game":"skirmish","size":[48,36]}
{"do":"terrain","kind":"wall","points":[[20,6],[20,36]]}
{"do":"place","id":"Able","side":"red","kind":"man","at":[4,20]}
{"do":"place","id":"Baker","side":"red","kind":"man","at":[7,22]}
{"do":"place","id":"Hans","side":"blue","kind":"man","at":[22,12],"loaded":0}
{"do":"players","blue":"greedy"}
{"do":"options","fog":true,"stalemate_turns":30}
{"do":"begin","dice":[9,2]}
)");
    player.drag({2, 17}, {10, 25});
    CHECK(player.sees("2 men"));
    player.click(Point(26, 3));
    player.wait_until([&] {
        if (player.sees("Skip")) {
            player.press(SDLK_SPACE);
        }
        return !player.sees("Skip") && !battle_state(player).battle.patrols.red.is_marching;
    });
    CHECK(battle_state(player).battle.turn > 3);
    CHECK(player.context().view().find({"Hans"}));
    CHECK(player.sees("March on"));
    // With the enemy in sight, Enter is not enough.
    const std::size_t steps = player.steps();
    player.press(SDLK_RETURN);
    CHECK(player.steps() == steps);
}

TEST_CASE("With real figures the computer asks for its dice, and waits while each action is copied") {
    Player player(begun_with(R"({"do":"players","blue":"greedy"})"));
    player.click("With real figures…");
    player.click("Wait after each computer action");
    player.click("I roll the computer's dice");
    player.press(SDLK_END);
    player.press(SDLK_END);
    player.wait_until([&] { return player.sees("Roll for it"); });
    CHECK(player.sees("Hans fires 3 rounds at Baker"));
    CHECK(player.sees("He hits on a d100 of 82 or less."));
    player.type("82 2 3 1");
    player.press(SDLK_RETURN);
    player.wait_until([&] { return player.sees("Done: what next?"); });
    CHECK(player.field("Baker", "ce") == Value(94));

    const std::size_t steps = player.steps();
    player.drag({30, 10}, {31, 10});
    CHECK(is_about(player.piece("Hans").at, {31, 10}));
    CHECK(player.field("Hans", "actions") == Value(1));
    CHECK(player.sees("Done: what next?"));
    CHECK(player.steps() == steps + 1);
}

TEST_CASE("Real dice between phases are asked for when the computer ends the turn") {
    Player player(begun_with(R"({"do":"players","blue":"random"})"));
    player.click("With real figures…");
    player.click("Real dice between phases");
    player.press(SDLK_RETURN);
    player.wait_until([&] {
        if (player.sees("Skip")) {
            player.press(SDLK_SPACE);
        }
        return player.sees("Roll for it");
    });
    player.type("7 1");
    player.press(SDLK_RETURN);
    CHECK(battle_state(player).battle.patrols.red.die == 7);
}

TEST_CASE("An smg starts at a long burst, and a second click throws a grenade") {
    Player player(begun_with(R"({"do":"edit","id":"Baker","weapon":"smg","loaded":32})"
                             "\n"
                             R"({"do":"edit","id":"Able","hand":"pin-out"})"));
    player.click(Point(30, 31));
    player.point_at({30, 10});
    CHECK(player.sees("smg 59 − range 20 + rounds 15 = 54"));
    player.click(Point(10, 20));
    player.press(SDLK_g);
    player.click(Point(20, 6));
    CHECK(player.field("Able", "grenades") == Value(1));
    player.click(Point(20, 6));
    CHECK(player.field("Able", "grenades") == Value(0));
}

TEST_CASE("The view closes in on the fighting, unless the player has moved it") {
    Player player(R"({"do":"new","game":"skirmish","size":[72,48]}
{"do":"place","id":"Able","side":"red","kind":"man","at":[10,20]}
{"do":"place","id":"Hans","side":"blue","kind":"man","at":[20,10]}
{"do":"begin","dice":[9,2]}
)");
    const auto shows = [&](Point at) {
        const Point pixel = player.pixel_of(at);
        return player.app().table()->camera().viewport.contains(pixel);
    };
    CHECK_FALSE(shows({70, 46}));
    const bool has_moved_it = GENERATE(false, true);
    if (has_moved_it) {
        player.press(SDLK_UP);
    }
    player.context().seat.submit(json("{'do':'nudge','id':'Hans','to':[68,44]}"));
    player.point_at({10, 20});
    CHECK(shows({68, 44}) != has_moved_it);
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
    start_against_greedy(player);
    if (as_blue) {
        player.pick("Players", "I play Blue");
    }
    player.wait_until([&] { return player.sees("Press Enter to roll"); });
    CHECK(player.context().view().viewer() == (as_blue ? Viewer::blue : Viewer::red));

    CHECK(player.context().view().pieces().size() == 6);

    const std::string id = as_blue ? "B6" : "R6";
    player.drag(player.piece(id).at, {24, 34});
    CHECK(player.piece(id).at.x == Approx(as_blue ? 40.5 : 7.5));

    player.click("Begin");
    wait_for_our_phase(player);
    CHECK(player.sees("Advance on the mill"));
    player.press(SDLK_RETURN);
    wait_for_our_phase(player);
    CHECK_FALSE(battle_state(player).battle.deeds.empty());
    fight_on_advice(player);
    const bool has_won = battle_state(player).battle.verdict->winner == (as_blue ? Side::blue : Side::red);
    CHECK(player.sees(has_won ? "Victory" : "Defeat"));
    CHECK(player.context().view().pieces().size() == 12);

    player.click("Another battle");
    CHECK(battle_state(player).battle.stage == Stage::deployment);
    CHECK(player.view().map().name == "Abbey");
    CHECK(player.sees("Hold the house"));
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
    player.wait_until([&] { return player.sees("Press Enter to roll"); });
    CHECK(player.field("R1", "rank") == Value("officer"));
    CHECK(player.field("R2", "grenades") == Value(3));
    CHECK(battle_state(player).campaign.platoons.red.stores.grenades == 13);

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
    CHECK(player.view().map().name == "Hamlet");
    CHECK(player.sees("Blue holds the field."));
    player.click("Same as last time");
    player.click("Send them out");
    player.wait_until([&] { return player.sees("Press Enter to roll"); });
    CHECK(player.field("R2", "grenades") == Value(3));

    player.click("Campaign");
    player.click("Story");
    CHECK(player.sees("Battle 1: Patrol clash"));
    player.click("Export the story");
    player.wait_until([&] { return player.sees("File name"); });
    player.point_at({1, 1});
    player.fill_in("File name", to_text(player.data_folder() / "told"));
    CHECK(mentions(content_of(player.data_folder() / "told.html"), "Battle 1: Patrol clash"));

    player.click("Red concedes…");
    player.click("Concede");
    CHECK(player.sees("Blue has won"));
}

} // namespace
} // namespace sandtable::testing
