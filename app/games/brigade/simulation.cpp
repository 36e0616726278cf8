#include "app/games/brigade/descriptor.hpp"
#include "engine/data/json.hpp"
#include "engine/data/text.hpp"
#include "rules/brigade/trials.hpp"

#include <ostream>

namespace sandtable {
namespace {

using brigade::Tally;
using brigade::Trial;

Result<> open_plan(Session& session, const std::string& plan, std::ostream& errors) {
    const Path path = path_from(plan);
    Result<> as_save = is_present(path) ? open_save(session, plan, errors) : refuse("");
    if (as_save) {
        return as_save;
    }
    const auto as_scenario = session.run(Value().set("do", "new").set("scenario", plan));
    // If it is neither, its name tells which complaint is of use.
    const bool looks_like_a_save = is_present(path) && !same_name(to_text(path.extension()), ".json");
    return !as_scenario && looks_like_a_save ? as_save : as_scenario.map([](const Value&) {});
}

Result<brigade::State> load_plan(const std::string& plan, std::ostream& errors) {
    Session session;
    return open_plan(session, plan, errors).and_then([&]() -> Result<brigade::State> {
        const View view = session.view(Viewer::umpire);
        if (view.game() != brigade::State::name) {
            return refuse("{} is for the {} game, not the brigade game", in_quotes(plan), view.game());
        }
        return view.as<brigade::State>();
    });
}

Value share_as_json(const Tally& tally, int count) {
    const auto [low, high] = tally.interval(count);
    return Value()
        .set("runs", count)
        .set("share", tally.per_run(count))
        .set("interval", Value::List{low, high});
}

Value tally_as_json(const Tally& tally) {
    Value::Object objectives;
    for (const Tally::Prize& prize : tally.objectives) {
        objectives.push_back({prize.id.text, Value()
                                                 .set("name", prize.label)
                                                 .set("taken", share_as_json(tally, prize.taken))
                                                 .set("held", share_as_json(tally, prize.held))});
    }
    Value losses;
    for (const Side side : both_sides) {
        const Tally::Losses& own = tally.losses[side];
        losses.set(name_of(side), Value()
                                      .set("boxes", own.boxes)
                                      .set("mean_lost", tally.per_run(own.boxes_lost))
                                      .set("fewest_lost", own.fewest)
                                      .set("most_lost", own.most)
                                      .set("tanks", own.tanks)
                                      .set("mean_tanks_lost", tally.per_run(own.tanks_lost)));
    }
    return Value()
        .set("games", tally.runs)
        .set("objectives", std::move(objectives))
        .set("losses", std::move(losses));
}

std::string tally_as_text(const Tally& tally) {
    std::string text;
    for (const Tally::Prize& prize : tally.objectives) {
        const auto [low, high] = tally.interval(prize.taken);
        text += fmt::format(
            "{}: taken in {:.0f}% (95% interval {:.0f}–{:.0f}%), held at the end in {:.0f}%\n", prize.label,
            100 * tally.per_run(prize.taken), 100 * low, 100 * high, 100 * tally.per_run(prize.held));
    }
    for (const Side side : both_sides) {
        text += to_text(tally, side) + '\n';
    }
    return text;
}

std::string trials_as_csv(const Tally& tally, std::span<const Trial> trials, int first) {
    Value::List row{"game", "red_boxes_lost", "blue_boxes_lost", "red_tanks_lost", "blue_tanks_lost"};
    for (const Tally::Prize& prize : tally.objectives) {
        row.insert(row.end(), {prize.id.text + "_taken", prize.id.text + "_held"});
    }
    std::string text = rosters::plain_line_of(row);
    for (int game = first; const Trial& trial : trials) {
        row = {game++, trial.boxes_lost.red, trial.boxes_lost.blue, trial.tanks_lost.red,
               trial.tanks_lost.blue};
        for (const Trial::Prize& prize : trial.objectives) {
            row.insert(row.end(), {prize.taken ? to_text(*prize.taken) : "", prize.held});
        }
        text += rosters::plain_line_of(row);
    }
    return text;
}

Result<> try_plan(const brigade::State& state, const SimulateOptions& options, const Streams& streams) {
    Tally tally(state);
    const auto write_csv = [&](std::span<const Trial> trials) {
        return options.csv
                   ? FileWriter().write(path_from(*options.csv), trials_as_csv(tally, trials, options.first))
                   : Result<>();
    };
    // The heading alone, to learn before the runs whether it can be written.
    return write_csv({}).and_then([&] {
        const Seed seed = options.seed.value_or(Seed::fresh());
        const brigade::Minutes length =
            options.hours ? *options.hours * brigade::an_hour : trial_length(state);
        std::vector<Trial> trials(options.games);
        play_each(options, streams.errors,
                  [&](int game) { trials[game] = play_trial(state, seed, options.first + game, length); });
        for (const Trial& trial : trials) {
            tally.add(trial);
        }
        if (options.json) {
            streams.out << to_json(tally_as_json(tally)
                                       .set("seed", static_cast<double>(seed.bits()))
                                       .set("first", options.first)
                                       .set("until", encode(state.now + length)))
                        << '\n';
        } else {
            streams.out << fmt::format("{} on seed {}, from {} to {}\n", counted(tally.runs, "run"),
                                       seed.bits(), to_text(state.now), to_text(state.now + length))
                        << tally_as_text(tally);
        }
        return write_csv(trials);
    });
}

Result<> simulate_brigade(const SimulateOptions& options, const Streams& streams) {
    return load_plan(options.plan, streams.errors).and_then([&](const brigade::State& state) {
        return try_plan(state, options, streams);
    });
}

} // namespace

Simulator brigade::simulator() {
    return {{"PLAN"}, {"--hours"}, {}, simulate_brigade};
}

} // namespace sandtable
