#include "rules/skirmish/fire.hpp"
#include "rules/skirmish/grenade.hpp"
#include "rules/skirmish/opponent/actions.hpp"
#include "rules/skirmish/opponent/deciding.hpp"
#include "rules/skirmish/opponent/match.hpp"
#include "rules/skirmish/opponent/playout.hpp"
#include "rules/skirmish/opponent/teams.hpp"
#include "rules/skirmish/rulebook.hpp"
#include "rules/skirmish/turn.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/host.hpp"

#include <future>

// Whole games, and the computer's picture of a fight against the real rules.

namespace sandtable::skirmish {
namespace {

using namespace testing;

Match match_of(Level red, Level blue) {
    return {.players = {player_at(red), player_at(blue)}, .seed = Seed(1000)};
}

/// Strong spends most of its time on deploying, which a campaign does before every battle.
Player deploying_greedily(Level level) {
    return [level](const View& view, Side side) {
        const bool deploys = view.as<State>().battle.stage == Stage::deployment;
        return decide(view, side, deploys ? Level::greedy : level);
    };
}

/// A game is unfinished if the rules refuse any decision.
int wins_in(const Match& match, int games) {
    int wins = 0;
    for (int index = 0; index < games; ++index) {
        const GameResult result = play_game(match, index);
        INFO("game " << index << ": " << result.ending);
        CHECK(result.winner);
        wins += result.winner == Side::red ? 1 : 0;
    }
    return wins;
}

Options odd_options(int which) {
    constexpr auto sets = names(
        "{'fog':true}",
        "{'by_eye':true,'limit_is_per_phase':true,'af_carry_over':true,'kneeling_moves':true,'crawl':0.1}",
        "{'smg_magazine':1,'wound_die':2,'scatter_percent':10,'stalemate_turns':1,'deployment_depth':2}",
        "{'wound_die':20,'scatter_percent':0,'blast_hurts_friends':false,'walls_shield':false,'modifiers_add'"
        ":true,"
        "'grenades_drop':false,'nerve_tests':false,'deployment_depth':100,'climb_reach':3,'crawl':3}");
    return decode<Options>(json(sets.at(which))).value();
}

TEST_CASE("Greedy beats random", "[opponent]") {
    CHECK(wins_in(match_of(Level::greedy, Level::random), 20) >= 17);
}

TEST_CASE("Every level finishes its battles, whatever the options", "[opponent]") {
    Match match = match_of(GENERATE(Level::random, Level::greedy, Level::strong), Level::greedy);
    match.options = odd_options(GENERATE(0, 1, 2, 3));
    wins_in(match, 1);
}

TEST_CASE("Every level finishes a campaign", "[opponent]") {
    Match match = match_of(Level::greedy, Level::greedy);
    match.players.red = deploying_greedily(GENERATE(Level::random, Level::strong));
    match.campaigns = true;
    wins_in(match, 1);
}

TEST_CASE("Strong still plays when it is hurried", "[opponent]") {
    Match match = match_of(Level::strong, Level::random);
    match.players.red = [](const View& view, Side side) { return decide(view, side, Level::strong, true); };
    CHECK(wins_in(match, 4) >= 3);
}

TEST_CASE("It comes and attacks a side that does nothing", "[opponent]") {
    Match match = match_of(GENERATE(Level::greedy, Level::strong), Level::greedy);
    match.options.fog = GENERATE(false, true);
    match.players.blue = [](const View& view, Side side) {
        return view.as<State>().battle.is_on() ? Decision{command_of(EndPhase())}
                                               : decide(view, side, Level::greedy);
    };
    for (int index = 0; index < 2; ++index) {
        const GameResult result = play_game(match, index);
        CHECK(result.winner == Side::red);
        CHECK(result.ending != "stalemate");
    }
}

TEST_CASE("A decision depends on the view alone, and not on what the thread has seen before", "[opponent]") {
    Match match = match_of(Level::strong, Level::greedy);
    match.players.red = [](const View& view, Side side) {
        Decision here = decide(view, side, Level::strong);
        const Decision there =
            std::async(std::launch::async, [&] { return decide(view, side, Level::strong); }).get();
        CHECK(here.command == there.command);
        CHECK(here.why == there.why);
        return here;
    };
    wins_in(match, 1);
}

TEST_CASE("It plays any number of men, on any table", "[opponent]") {
    const auto [reds, blues, width] =
        GENERATE(table<int, int, int>({{1, 40, 48}, {40, 3, 30}, {9, 9, 4}, {2, 2, 2000}}));
    const std::string_view level = GENERATE("random", "greedy", "strong");
    Host host;
    host.run("new", fmt::format("'game':'skirmish','size':[{0},{0}]", width));
    for (int man = 0; man < reds + blues; ++man) {
        host.place(fmt::format("M{}", man), man < reds ? "red" : "blue", "man", {1, 1},
                   fmt::format("'grenades':{},'spare':{},'base':{}", man % 2, man % 3,
                               man % 4 == 0 ? "{'rect':[1.5,1]}" : "{'round':1}"));
    }
    host.place("Farmer", "neutral", "man", {width / 2, width / 2});
    host.run("deployment");
    const auto battle = [&] { return host.session.view(Viewer::umpire).as<State>().battle; };
    const auto play = [&](Side side) {
        host.run("computer", fmt::format("'side':'{}','level':'{}'", name_of(side), level));
    };
    std::ranges::for_each(both_sides, play);
    host.run("begin");
    while (battle().is_on() && battle().turn < 3) {
        play(battle().acting);
    }
    CHECK(host.piece("Farmer")["ce"] == Value(100));
}

void check_against_the_rules(const opponent::Fight& fight, int man) {
    const State& state = fight.situation->state;
    const Man& ours = *fight.ours.men[man].man;
    for (const opponent::Action& action : actions_of(fight, man)) {
        REQUIRE(command_for(fight, action));
        const Man& target = *fight.theirs.men[action.target].man;
        if (action.kind == opponent::Action::Kind::fire) {
            CHECK(action.chance == check(state, Fire{ours.id, target.id, action.rounds})->sum.chance);
        } else if (action.kind == opponent::Action::Kind::lob && action.aim == target.at) {
            const double mean =
                mean_of(lob_odds(state, *check(state, Throw{ours.id, action.aim}))[target.id]);
            CHECK(fight.ours.threats[man][action.target].blast == Approx(mean).margin(0.5));
        }
    }
}

TEST_CASE("The rules accept every action that it thinks of, and agree with its chances", "[opponent]") {
    Match match = match_of(Level::greedy, Level::random);
    match.players.red = [](const View& view, Side side) {
        if (view.as<State>().battle.is_on()) {
            const opponent::Situation situation(view.as<State>(), side, opponent::fitted_weights);
            opponent::Group group = groups_of(situation).front();
            give_objectives(situation, group);
            const opponent::Fight fight = fight_of(situation, group);
            for (int man = 0; man < fight.ours.size; ++man) {
                check_against_the_rules(fight, man);
            }
        }
        return decide(view, side, Level::greedy);
    };
    wins_in(match, 8);
}

TEST_CASE("Playouts are won as often as real battles in which nobody moves", "[opponent]") {
    Host host("skirmish");
    for (const int x : {10, 20, 30}) {
        host.place(fmt::format("R{}", x), "red", "man", {x, 40}, "'pose':'prone','spare':10");
        host.place(fmt::format("B{}", x), "blue", "man", {x, 5}, "'pose':'prone','spare':10,'ce':90");
    }
    host.run("begin", "'dice':[2,1]");
    host.run("af", "'left':0");
    constexpr double victory = 1e6;
    const opponent::Weights weights{
        .progress = 0, .stay = 0.01, .playout_turns = 20, .playout_fade = 1, .victory = victory};

    const View view = host.session.view(Viewer::red);
    const opponent::Situation situation(view.as<State>(), Side::red, weights);
    const opponent::Group group = groups_of(situation).front();
    opponent::Fight fight = fight_of(situation, group);
    // The computer cannot know that they have none.
    for (opponent::Fighter& enemy : fight.theirs.men) {
        enemy.grenades = 0;
    }
    constexpr int playouts = 4000;
    const double imagined =
        (1 + opponent::Playouts(situation).worth(fight, {}, 0, playouts) / playouts / victory) / 2;

    const auto start =
        rulebook().from_snapshot(encode(host.session.view(Viewer::umpire).as<State>())).value();
    constexpr int battles = 600;
    int wins = 0;
    for (int battle = 0; battle < battles; ++battle) {
        const std::unique_ptr<Game> game = start->known_to(Viewer::umpire);
        const State& state = *std::any_cast<const State*>(game->state());
        SeededDice dice{Seed(battle)};
        Play play{dice};
        while (state.battle.is_on()) {
            game->perform(opponent::decide(state, state.battle.acting, Level::greedy, weights).command, play)
                .value();
        }
        wins += state.battle.verdict->winner == Side::red ? 1 : 0;
    }
    CHECK(static_cast<double>(wins) / battles == Approx(imagined).margin(0.05));
}

} // namespace
} // namespace sandtable::skirmish
