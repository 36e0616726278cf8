#include "app/cli/subcommands.hpp"
#include "engine/data/json.hpp"
#include "engine/data/text.hpp"
#include "rules/skirmish/opponent/match.hpp"

#include <cmath>
#include <future>
#include <iostream>
#include <mutex>
#include <thread>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace sandtable {
namespace {

using skirmish::GameResult;

bool is_terminal(const std::ostream& errors) {
    return &errors == &std::cerr && isatty(fileno(stderr)) != 0;
}

/// A bar that is redrawn in place on a terminal. A log gets a line for each quarter of a long run instead.
class Progress {
public:
    Progress(int games, std::ostream& errors)
        : games_(games), errors_(errors), redraws_(is_terminal(errors)) {}

    void count_game() {
        constexpr int width = 40;
        constexpr int long_run = 100;
        const std::scoped_lock lock(mutex_);
        ++done_;
        if (redraws_) {
            const auto filled = static_cast<std::size_t>(width * done_ / games_);
            errors_ << fmt::format("\r[{:{}}] {} of {}{}", std::string(filled, '#'), width, done_, games_,
                                   done_ == games_ ? "\n" : "")
                    << std::flush;
        } else if (games_ >= long_run && 4 * done_ / games_ > 4 * (done_ - 1) / games_) {
            errors_ << fmt::format("{} of {} games played", done_, games_) << std::endl;
        }
    }

private:
    int games_;
    std::ostream& errors_;
    bool redraws_;
    std::mutex mutex_;
    int done_ = 0;
};

std::vector<GameResult> play_all(const skirmish::Match& match, const SimulateOptions& options,
                                 const Streams& streams) {
    std::vector<GameResult> results(options.games);
    Progress progress(options.games, streams.errors);
    std::atomic<int> next = 0;
    const auto work = [&] {
        for (int game = next++; game < options.games; game = next++) {
            results[game] = play_game(match, options.first + game);
            progress.count_game();
        }
    };
    const int cores = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
    std::vector<std::future<void>> workers(std::min(options.threads.value_or(cores), options.games));
    std::ranges::generate(workers, [&] { return std::async(std::launch::async, work); });
    std::ranges::for_each(workers, &std::future<void>::get);
    return results;
}

struct Totals {
    int games = 0;
    BySide<int> wins;
    std::map<std::string, int> endings;
    double turns = 0;
    BySide<skirmish::Thinking> thinking;

    explicit Totals(std::span<const GameResult> results) : games(static_cast<int>(results.size())) {
        for (const GameResult& result : results) {
            ++endings[result.ending];
            turns += result.turns;
            for (const Side player : both_sides) {
                wins[player] += result.winner == player ? 1 : 0;
                thinking[player].add(result.thinking[player]);
            }
        }
    }

    int unfinished() const { return games - wins.red - wins.blue; }
    double share(Side player) const { return static_cast<double>(wins[player]) / games; }
    double mean_seconds(Side player) const {
        return thinking[player].seconds / std::max(1, thinking[player].phases);
    }

    /// Wilson's, at 95%. Unlike the usual one it holds near 0 and 1, and for few games.
    std::pair<double, double> interval(Side player) const {
        constexpr double z = 1.959964;
        const double p = share(player);
        const double pull = z * z / games;
        const double middle = (p + pull / 2) / (1 + pull);
        const double half = std::sqrt(pull * (p * (1 - p) + pull / 4)) / (1 + pull);
        return {std::max(0.0, middle - half), std::min(1.0, middle + half)};
    }
};

std::string as_json(const Totals& totals, const SimulateOptions& options, Seed seed) {
    Value players;
    for (const Side player : both_sides) {
        const auto [low, high] = totals.interval(player);
        players.set(name_of(player), Value()
                                         .set("level", encode(options.levels[player]))
                                         .set("share", totals.share(player))
                                         .set("interval", Value::List{low, high})
                                         .set("mean_phase_seconds", totals.mean_seconds(player))
                                         .set("worst_phase_seconds", totals.thinking[player].worst_seconds));
    }
    Value endings;
    for (const auto& [ending, count] : totals.endings) {
        endings.set(ending, count);
    }
    return to_json(Value()
                       .set("games", totals.games)
                       .set("red", totals.wins.red)
                       .set("blue", totals.wins.blue)
                       .set("unfinished", totals.unfinished())
                       .set("seed", static_cast<double>(seed.bits()))
                       .set("first", options.first)
                       .set("mean_turns", totals.turns / totals.games)
                       .set("endings", std::move(endings))
                       .set("players", std::move(players))) +
           '\n';
}

std::string as_text(const Totals& totals, const SimulateOptions& options, Seed seed) {
    std::string text = fmt::format("{} on seed {}, of {:.1f} turns on average; {} unfinished\n",
                                   counted(totals.games, options.campaigns ? "campaign" : "game"),
                                   seed.bits(), totals.turns / totals.games, totals.unfinished());
    for (const Side player : both_sides) {
        const auto [low, high] = totals.interval(player);
        text += fmt::format(
            "{} (--{}) won {}: {:.1f}% (95% interval {:.1f}–{:.1f}%); {:.0f} ms a phase, {:.0f} at worst\n",
            name_of(options.levels[player]), name_of(player), totals.wins[player], 100 * totals.share(player),
            100 * low, 100 * high, 1000 * totals.mean_seconds(player),
            1000 * totals.thinking[player].worst_seconds);
    }
    return text;
}

std::string csv_field(std::string_view text) {
    std::string field;
    for (const char letter : text) {
        field.append(letter == '"' ? 2 : 1, letter);
    }
    return text.find_first_of(",\"\n") == std::string_view::npos ? field : '"' + field + '"';
}

/// It has no times, so that two runs can be compared byte for byte.
std::string as_csv(std::span<const GameResult> results, const SimulateOptions& options) {
    std::string text = "game,table,red_level,blue_level,swapped,winner,ending,battles,turns,red_ce,blue_ce\n";
    for (const GameResult& result : results) {
        text += fmt::format("{},{},{},{},{},{},{},{},{},{},{}\n", result.index, csv_field(result.table),
                            name_of(options.levels.red), name_of(options.levels.blue), result.swapped,
                            result.winner ? name_of(*result.winner) : "", csv_field(result.ending),
                            result.battles, result.turns, result.ce.red, result.ce.blue);
    }
    return text;
}

Result<> simulate_skirmish(const SimulateOptions& options, const Streams& streams) {
    const auto write_csv = [&](std::span<const GameResult> results) {
        return options.csv ? replace_file(path_from(*options.csv), as_csv(results, options)) : Result<>();
    };
    // The heading alone, to learn before the games whether it can be written.
    return write_csv({}).and_then([&] {
        skirmish::Match match{.players = {player_at(options.levels.red), player_at(options.levels.blue)},
                              .seed = options.seed.value_or(Seed::fresh()),
                              .campaigns = options.campaigns};
        match.options.fog = options.fog;
        const std::vector<GameResult> results = play_all(match, options, streams);
        streams.out << (options.json ? as_json : as_text)(Totals(results), options, match.seed);
        return write_csv(results);
    });
}

} // namespace

Result<> run_simulate(const SimulateOptions& options, const Streams& streams) {
    if (same_name(options.game, skirmish::State::name)) {
        return simulate_skirmish(options, streams);
    }
    return refuse("cannot simulate {}: the computer plays only skirmish", in_quotes(options.game));
}

} // namespace sandtable
