#include "rules/skirmish/opponent/match.hpp"

#include "engine/terrain/landscape.hpp"
#include "rules/skirmish/action_factors.hpp"
#include "rules/skirmish/campaign.hpp"
#include "rules/skirmish/deployment.hpp"
#include "rules/skirmish/mission_plans.hpp"
#include "rules/skirmish/muster.hpp"
#include "rules/skirmish/rulebook.hpp"
#include "rules/skirmish/turn.hpp"

#include <chrono>
#include <ctime>

namespace sandtable::skirmish {
namespace {

/// Far past any game that is getting anywhere.
constexpr int most_turns = 200;
constexpr int most_battles = 200;

/// The thread's own processor time where the system tells it, so that a busy machine does not count.
std::chrono::duration<double> time_spent() {
#ifdef CLOCK_THREAD_CPUTIME_ID
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
#else
    return std::chrono::steady_clock::now().time_since_epoch();
#endif
}

/// The nth of the seeds that one seed stands for.
Seed seed_from(Seed seed, int nth) {
    constexpr int part = 1 << 26;
    SeededDice dice(seed, 2 * static_cast<std::int64_t>(nth));
    const std::uint64_t high = dice.roll({"", part});
    return Seed(high * part + dice.roll({"", part}));
}

Map turned_round(Map map) {
    map.features.edit_each([&](Feature& feature) {
        std::ranges::for_each(feature.points, [&](Point& point) { point = map.size - point; });
    });
    return map;
}

class Umpire {
public:
    Umpire(const Match& match, int index)
        : match_(match), is_turned_(match.keeps_ends && index % 2 == 1),
          pair_seed_(seed_from(match.seed, index / 2)), dice_(seed_from(pair_seed_, 2 + index % 2)),
          game_(std::move(
              *rulebook().from_snapshot(encode(State{.table = {.map = table()}, .options = match.options})))),
          state_(*std::any_cast<const State*>(game_->state())),
          result_{.index = index, .swapped = index % 2 == 1} {}

    GameResult play() {
        const Result<> played = match_.campaigns ? play_campaign()
                                                 : perform(command_of(Deployment{.fresh = true}))
                                                       .and_then([&] { return set_mission(); })
                                                       .and_then([&] { return play_battle(); });
        result_.table = state_.table.map->name;
        for (const Side side : both_sides) {
            result_.ce[player_of(side)] =
                match_.campaigns ? total_ce(state_.campaign.platoons[side]) : strength_of(state_, side).ce;
        }
        if (!played) {
            result_.ending = played.error().reason;
        } else if (match_.campaigns) {
            result_.winner = player_of(*state_.campaign.winner);
            result_.ending = state_.campaign.conceded ? "conceded" : "worn-out";
        } else {
            result_.winner = player_of(state_.battle.verdict->winner);
            result_.ending = name_of(state_.battle.verdict->ending);
        }
        return result_;
    }

private:
    Map table() const {
        const Map table = match_.table ? *match_.table : generated_table(seed_from(pair_seed_, 1));
        return is_turned_ ? turned_round(table) : table;
    }

    /// A campaign opens with a clash, as it does in the window.
    Result<> set_mission() {
        constexpr int kinds = enum_names<Mission::Kind>.size() - 1;
        const int pair = result_.index / 2;
        const auto in_turn = static_cast<Mission::Kind>(match_.campaigns ? 1 : 1 + pair % kinds);
        const int seed = static_cast<int>(seed_from(pair_seed_, 0).bits() % 1'000'000);
        return perform(command_of(
            SetMission{match_.mission.value_or(in_turn), pair % 2 == 0 ? Side::red : Side::blue, seed}));
    }

    void note_shortages() {
        for (const Side side : both_sides) {
            const Stores stores = stores_to_draw_on(state_, side);
            const auto lacks = [&](Weapon weapon, int men) {
                return stores.rounds(weapon) < men * usual_rounds(weapon, state_.options);
            };
            result_.figures.short_of_rounds |= lacks(Weapon::rifle, 4) || lacks(Weapon::smg, 2) ? 1 : 0;
            result_.figures.short_of_grenades |= stores.grenades < state_.options.usual_grenades ? 1 : 0;
        }
    }

    Side player_of(Side side) const { return result_.swapped ? enemy_of(side) : side; }

    Result<> perform(const Value& command) {
        Play play{dice_};
        return game_->perform(command, play).map([&](const Value&) {
            if (match_.spectator) {
                match_.spectator(*game_, play.events);
            }
        });
    }

    /// All that play awaits from the side at present.
    Result<> play_part(Side side) {
        const auto moment = [&] { return std::pair(state_.battle.stage, state_.battle.phase_number()); };
        std::chrono::duration<double> thought{};
        Result<> played;
        for (const auto start = moment(); played && moment() == start && awaits(state_, side);) {
            const View view(*game_, viewer_of(side));
            const auto asked = time_spent();
            const Decision decision = match_.players[player_of(side)](view, side);
            thought += time_spent() - asked;
            result_.figures.actions += decision.man ? 1 : 0;
            result_.figures.idle_af += !decision.man && can_still_act(state_) ? af_left(state_, side) : 0;
            const int turn = state_.battle.turn;
            played = perform(explained(decision));
            if (state_.battle.turn > turn) {
                result_.figures.add_turn(state_);
            }
        }
        result_.thinking[player_of(side)].add({1, thought.count(), thought.count()});
        return played;
    }

    /// Red first, and then blue.
    Result<> play_stage(Stage stage) {
        Result<> played;
        for (const Side side : both_sides) {
            played = played && state_.battle.stage == stage ? play_part(side) : played;
        }
        return played;
    }

    Result<> play_battle() {
        Result<> played =
            play_stage(Stage::deployment).and_then([&] { return perform(command_of(Begin())); });
        while (played && state_.battle.is_on()) {
            played = state_.battle.turn > most_turns ? refuse("no end after {} turns", most_turns)
                                                     : play_part(state_.battle.acting);
        }
        ++result_.battles;
        result_.turns += state_.battle.turn;
        if (played) {
            result_.figures.add_battle(state_);
        }
        return played;
    }

    Result<> play_campaign() {
        Result<> played = perform(command_of(StartCampaign())).and_then([&] { return set_mission(); });
        while (played && state_.campaign.is_on()) {
            if (result_.battles == most_battles) {
                return refuse("no end after {} battles", most_battles);
            }
            note_shortages();
            played = play_stage(Stage::muster);
            if (played && state_.campaign.is_on()) {
                played = play_battle().and_then([&] { return perform(command_of(Regroup())); });
            }
        }
        return played;
    }

    const Match& match_;
    bool is_turned_;
    Seed pair_seed_;
    SeededDice dice_;
    std::unique_ptr<Game> game_;
    const State& state_;
    GameResult result_;
};

} // namespace

Player player_at(Level level) {
    return [level](const View& view, Side side) { return decide(view, side, level); };
}

void Thinking::add(const Thinking& more) {
    phases += more.phases;
    seconds += more.seconds;
    worst_seconds = std::max(worst_seconds, more.worst_seconds);
}

GameResult play_game(const Match& match, int index) {
    return Umpire(match, index).play();
}

} // namespace sandtable::skirmish
