#include "rules/skirmish/ending.hpp"
#include "rules/skirmish/fire.hpp"
#include "rules/skirmish/opponent/beliefs.hpp"
#include "rules/skirmish/opponent/commands.hpp"
#include "rules/skirmish/opponent/deciding.hpp"
#include "rules/skirmish/opponent/match.hpp"
#include "rules/skirmish/opponent/tactics.hpp"
#include "rules/skirmish/turn.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/host.hpp"

#include <future>

// Whole games, and the computer's picture of a fight against the real rules.

namespace sandtable::skirmish {
namespace {

using namespace testing;

/// Strong on an eighth of its playouts, which is all that a test of its legality needs.
Player hasty(Level level) {
    return [level](const View& view, Side side) {
        return opponent::decide(view.as<State>(), side, level, {.first_playouts = 1});
    };
}

Match match_of(Level red, Level blue) {
    return {.players = {hasty(red), hasty(blue)}, .seed = Seed(1000)};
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
    Match match = match_of(GENERATE(Level::random, Level::strong), Level::greedy);
    match.campaigns = true;
    wins_in(match, 1);
}

TEST_CASE("It wins a campaign against one who shoots and leaves", "[opponent]") {
    Match match = match_of(Level::greedy, Level::greedy);
    match.campaigns = true;
    match.players.blue = [](const View& view, Side side) {
        const bool has_fired = std::ranges::any_of(
            view.as<State>().battle.deeds, [](const Deed& deed) { return deed.kind != Deed::Kind::move; });
        const Decision decision = decide(view, side, Level::greedy);
        return has_fired && !decision.man ? Decision{command_of(Retreat{side})} : decision;
    };
    CHECK(wins_in(match, 2) == 2);
}

TEST_CASE("Strong still plays when it is hurried", "[opponent]") {
    Match match = match_of(Level::strong, Level::random);
    match.players.red = [](const View& view, Side side) { return decide(view, side, Level::strong, true); };
    CHECK(wins_in(match, 4) >= 3);
}

TEST_CASE("It comes and attacks a side that does nothing", "[opponent]") {
    Match match = match_of(GENERATE(Level::greedy, Level::strong), Level::greedy);
    match.options.fog = GENERATE(false, true);
    match.mission = GENERATE(Mission::Kind::none, Mission::Kind::clash);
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

TEST_CASE("Left alone, it carries out every mission", "[opponent]") {
    using enum Mission::Kind;
    Match match = match_of(GENERATE(Level::greedy, Level::strong), Level::greedy);
    match.mission = GENERATE(hold, raid, ambush, crossing);
    match.options.fog = true;
    // Wounds so slight that no patrol can be broken in the time.
    match.options.wound_die = 2;
    match.options.usual_grenades = 0;
    match.players.blue = [](const View& view, Side side) {
        return view.as<State>().battle.is_on() ? Decision{command_of(EndPhase())}
                                               : decide(view, side, Level::greedy);
    };
    const GameResult result = play_game(match, 0);
    CHECK(result.winner == Side::red);
    CHECK(result.ending == "mission-won");
}

TEST_CASE("A decision depends on the view alone, and not on what the thread has seen before", "[opponent]") {
    Match match = match_of(Level::strong, Level::greedy);
    match.options.fog = true;
    match.players.red = [](const View& view, Side side) {
        Decision here = hasty(Level::strong)(view, side);
        // While the survey that it used is on loan, the other thread must work with another.
        const auto loan = opponent::Survey::borrow(view.as<State>(), {});
        const Decision there = std::async(std::launch::async, hasty(Level::strong), view, side).get();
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

void check_against_the_rules(const opponent::Fight& fight, const opponent::Action& action) {
    using opponent::Kind;
    const State& state = fight.situation->state;
    const std::optional<Value> command = command_for(fight, action);
    // A grenade may be kept back for a friend's sake.
    REQUIRE((command || action.kind == Kind::lob || action.kind == Kind::pull_pin));
    if (action.kind == Kind::fire) {
        const Fire fire{fight.ours().fighters[action.man].man->id,
                        fight.theirs().fighters[*action.target].man->id, rounds_for(fight, action)};
        CHECK(action.chance == check(state, fire)->sum.chance);
    }
}

TEST_CASE("The rules accept every action that it thinks of, and agree with its chances", "[opponent]") {
    Match match = match_of(Level::greedy, Level::random);
    match.players.red = [](const View& view, Side side) {
        if (const auto& state = view.as<State>(); state.battle.is_on()) {
            const opponent::Situation situation(state, side, opponent::fitted_weights, {});
            const opponent::Fight fight =
                pictures_of(situation, opponent::groups_of(state, side).front(), 1).front();
            const opponent::Tactician tactician(fight, side, {});
            for (int man = 0; man < fight.ours().size; ++man) {
                for (const opponent::Action& action : tactician.actions_of(man)) {
                    check_against_the_rules(fight, action);
                }
            }
        }
        return decide(view, side, Level::greedy);
    };
    wins_in(match, 4);
}

TEST_CASE("It pictures each unseen enemy out of its sight, and within reach of where he was last seen",
          "[opponent]") {
    Match match = match_of(Level::greedy, Level::greedy);
    match.options.fog = true;
    int remembered = 0;
    match.players.red = [&](const View& view, Side side) {
        const auto& state = view.as<State>();
        if (!state.battle.is_on()) {
            return decide(view, side, Level::greedy);
        }
        const opponent::Situation situation(state, side, opponent::fitted_weights, {});
        const auto group = opponent::groups_of(state, side).front();
        std::vector<LastSeen> lost = state.battle.last_seen;
        std::erase_if(lost, [](const LastSeen& last) { return last.is_in_sight || last.ce == 0; });
        for (const opponent::Fight& picture : pictures_of(situation, group, 3)) {
            CHECK(picture.theirs().size == strength_of(state, enemy_of(side)).men);
            const auto unseen = picture.theirs().men().last(state.battle.patrols[enemy_of(side)].in_fog.men);
            for (std::size_t nth = 0; nth < lost.size(); ++nth, ++remembered) {
                const Point at = situation.survey().at(unseen[nth].spot);
                CHECK(distance(at, lost[nth].at).units() <= 6 * (state.battle.turn - lost[nth].turn + 1) + 1);
                CHECK(std::ranges::none_of(group, [&](const Man* own) {
                    return !unseen[nth].is_lying() &&
                           sight_between(sight_conditions_of(state), own->at, footprint_of(at)).sight !=
                               Sight::blocked;
                }));
            }
        }
        return decide(view, side, Level::greedy);
    };
    wins_in(match, 2);
    CHECK(remembered > 0);
}

} // namespace
} // namespace sandtable::skirmish
