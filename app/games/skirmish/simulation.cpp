#include "app/games/skirmish/descriptor.hpp"
#include "app/games/skirmish/figures_report.hpp"
#include "app/host/library.hpp"
#include "engine/data/json.hpp"
#include "engine/data/text.hpp"
#include "engine/dice/interval.hpp"
#include "rules/skirmish/deployment.hpp"
#include "rules/skirmish/opponent/match.hpp"

#include <ostream>

namespace sandtable {
namespace {

using skirmish::GameResult;

struct Totals {
    int games = 0;
    BySide<int> wins;
    std::map<std::string, int> endings;
    double turns = 0;
    BySide<skirmish::Thinking> thinking;
    Value figures;

    Totals(std::span<const GameResult> results, bool are_campaigns)
        : games(static_cast<int>(results.size())), figures(figures_of(results, are_campaigns)) {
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
    Interval interval(Side player) const { return interval_of(wins[player], games); }
};

std::string as_json(const Totals& totals, const SimulateOptions& options, Seed seed) {
    Value players;
    for (const Side player : both_sides) {
        const auto [low, high] = totals.interval(player);
        players.set(name_of(player), Value()
                                         .set("level", options.levels[player])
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
                       .set("players", std::move(players))
                       .set("figures", totals.figures)) +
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
            options.levels[player], name_of(player), totals.wins[player], 100 * totals.share(player),
            100 * low, 100 * high, 1000 * totals.mean_seconds(player),
            1000 * totals.thinking[player].worst_seconds);
    }
    return text + skirmish::figures_text(totals.figures);
}

/// It has no times, so that two runs can be compared byte for byte.
std::string as_csv(std::span<const GameResult> results, const SimulateOptions& options) {
    std::string text = "game,table,red_level,blue_level,swapped,winner,ending,battles,turns,red_ce,blue_ce\n";
    for (const GameResult& result : results) {
        text += rosters::plain_line_of({result.index, result.table, options.levels.red, options.levels.blue,
                                        result.swapped, encode(result.winner), result.ending, result.battles,
                                        result.turns, result.ce.red, result.ce.blue});
    }
    return text;
}

Result<std::optional<Map>> chosen_table(const SimulateOptions& options) {
    if (!options.map) {
        return std::nullopt;
    }
    return load_map(*options.map).and_then([](const Map& map) {
        return skirmish::check_field(map).map([&] { return std::optional(map); });
    });
}

Result<> simulate_skirmish(const SimulateOptions& options, const Streams& streams) {
    const auto table = chosen_table(options);
    if (!table) {
        return refused(table);
    }
    const auto mission =
        decode<std::optional<skirmish::Mission::Kind>>(options.mission ? Value(*options.mission) : Value());
    if (!mission) {
        return refuse("--mission: {}", mission.error().reason);
    }
    const auto write_csv = [&](std::span<const GameResult> results) {
        return options.csv ? FileWriter().write(path_from(*options.csv), as_csv(results, options))
                           : Result<>();
    };
    // The heading alone, to learn before the games whether it can be written.
    return write_csv({}).and_then([&] {
        skirmish::Match match{.players = {player_at(decode<skirmish::Level>(options.levels.red).value()),
                                          player_at(decode<skirmish::Level>(options.levels.blue).value())},
                              .seed = options.seed.value_or(Seed::fresh()),
                              .campaigns = options.campaigns,
                              .mission = *mission,
                              .table = *table,
                              .keeps_ends = options.keeps_ends};
        match.options.fog = options.fog;
        std::vector<GameResult> results(options.games);
        play_each(options, streams.errors,
                  [&](int game) { results[game] = play_game(match, options.first + game); });
        streams.out << (options.json ? as_json : as_text)(Totals(results, options.campaigns), options,
                                                          match.seed);
        return write_csv(results);
    });
}

} // namespace

Simulator skirmish::simulator() {
    return {{"--red", "--blue"},
            {"--fog", "--campaign", "--map", "--mission", "--keep-ends"},
            enum_names<Level>,
            simulate_skirmish};
}

} // namespace sandtable
