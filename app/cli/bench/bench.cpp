#include "app/cli/bench/bench.hpp"

#include "app/cli/bench/process.hpp"
#include "app/cli/bench/workloads.hpp"
#include "engine/data/json.hpp"

namespace sandtable::bench {
namespace {

using Job = Probe::Job;

struct Row {
    std::string name;
    double measured = 0;
    double floor = 0;
    std::string_view unit = "ms";
    /// Its figure is how far it is above the floor, not how many times.
    bool is_excess = false;

    double figure() const { return is_excess ? measured - floor : measured / std::max(floor, 1e-9); }
};

/// A probe's figures from each round.
struct Samples {
    std::vector<Value> rounds;

    /// None if this system does not give it.
    std::optional<double> median(std::string_view key) const {
        std::vector<double> figures;
        for (const Value& round : rounds) {
            if (const double* figure = round[key].number()) {
                figures.push_back(*figure);
            }
        }
        return figures.empty() ? std::nullopt : std::optional(median_of(figures));
    }
    double ms(std::string_view key) const { return 1000 * median(key).value_or(0); }
};

class Bench {
public:
    using Report = std::function<void(const Row&)>;

    Bench(Path folder, bool quick, Report report)
        : folder_(std::move(folder)), shrink_(quick ? 10 : 1), rounds_(quick ? 1 : 7),
          report_(std::move(report)) {}

    Result<> measure_frames() {
        return run_in_turn({{.job = Job::frames,
                             .size = {.pieces = 500 / shrink_, .steps = 1},
                             .repeats = 120 / shrink_}},
                           1)
            .map([&](const std::vector<Samples>& found) {
                report_({"a frame, dragging a template", found[0].ms("drag"), found[0].ms("drag_floor")});
                report_({"a frame, panning", found[0].ms("pan"), found[0].ms("pan_floor")});
            });
    }

    Result<> measure_units() {
        const auto frames_of = [&](std::string_view workload) {
            return Probe{.job = Job::frames,
                         .repeats = 40 / shrink_,
                         .workload = std::string(workload),
                         .workload_size = 500 / shrink_};
        };
        return run_in_turn({frames_of(figures_in_units), frames_of(plain_tokens)}, std::min(rounds_, 3))
            .map([&](const std::vector<Samples>& found) {
                for (const auto& [key, words] :
                     {std::pair("drag", "dragging"), {"pan", "panning"}, {"step", "after a move"}}) {
                    report_({fmt::format("a frame of units against tokens, {}", words), found[0].ms(key),
                             found[1].ms(key)});
                }
            });
    }

    Result<> measure_launch() {
        return run_in_turn({{.job = Job::bare_window, .size = usual()},
                            {.job = Job::first_frame, .size = usual()},
                            {.job = Job::launch, .size = usual()},
                            {.job = Job::relaunch, .size = usual()}},
                           rounds_)
            .map([&](const std::vector<Samples>& found) {
                const auto time = [&](std::size_t probe) { return found[probe].ms("seconds_to_answer"); };
                report_({"first launch, to pieces on plain ground", time(1), time(0)});
                report_({"first launch, to painted terrain", time(2), time(0)});
                report_({"launch, to painted terrain", time(3), time(0)});
                if (const auto bare = found[0].median("memory")) {
                    report_({"memory above a bare window, first launch", *found[2].median("memory"), *bare,
                             "MB", true});
                    report_({"memory above a bare window", *found[3].median("memory"), *bare, "MB", true});
                }
            });
    }

    Result<> measure_growth() {
        Result<> done;
        for (const auto& [what, count] :
             {std::pair("pieces", &GameSize::pieces), std::pair("terrain", &GameSize::features),
              std::pair("history", &GameSize::steps)}) {
            for (const Job job : {Job::play, Job::save, Job::open}) {
                done = done ? compare_growth(what, job, usual(), count) : done;
            }
        }
        GameSize foggy = usual();
        foggy.fog = true;
        return done.and_then(
            [&] { return compare_growth("pieces in fog", Job::play, foggy, &GameSize::pieces); });
    }

    Result<> measure_workloads() {
        Result<> done;
        for (const Workload& workload : workloads()) {
            if (workload.job == Job::frames) {
                continue;
            }
            const auto at_size = [&](int size) {
                return Probe{
                    .job = workload.job, .workload = std::string(workload.name), .workload_size = size};
            };
            const int size = workload.size / shrink_;
            done = done.and_then([&] {
                return compare_sizes(fmt::format("{}, {} to {}", workload.name, size, 10 * size),
                                     at_size(10 * size), at_size(size));
            });
        }
        return done;
    }

    Result<> measure_undo() {
        const auto at_step = [&](int step) {
            return Probe{.job = Job::undo,
                         .size = {usual().pieces, usual().features, step / shrink_},
                         .repeats = 200 / shrink_};
        };
        return run_in_turn({at_step(10'000), at_step(100)}, rounds_)
            .map([&](const std::vector<Samples>& found) {
                report_({"undo, a hundred times further on", found[0].ms("seconds"), found[1].ms("seconds")});
            });
    }

private:
    GameSize usual() const {
        const GameSize whole;
        return {whole.pieces / shrink_, whole.features / shrink_, whole.steps / shrink_};
    }

    Result<> compare_growth(std::string_view what, Job job, const GameSize& small, int GameSize::*count) {
        GameSize large = small; // NOLINT(misc-const-correctness): it is changed through a member pointer
        large.*count *= 10;
        const int moves = 100 / shrink_;
        return compare_sizes(fmt::format("ten times the {}, {}", what, name_of(job)), {job, "", large, moves},
                             {job, "", small, moves});
    }

    Result<> compare_sizes(const std::string& name, const Probe& large, const Probe& small) {
        return run_in_turn({large, small}, rounds_).map([&](const std::vector<Samples>& found) {
            report_({name + ": time", found[0].ms("seconds"), found[1].ms("seconds")});
            if (const auto more = found[0].median("memory_added"), less = found[1].median("memory_added");
                more && less) {
                report_({name + ": memory", *more, *less, "MB"});
            }
        });
    }

    /// Taking turns spreads a change in the machine's load over all of them.
    Result<std::vector<Samples>> run_in_turn(const std::vector<Probe>& probes, int rounds) {
        std::vector<Samples> found(probes.size());
        for (std::size_t turn = 0; turn < probes.size() * rounds; ++turn) {
            auto figures = ask_with_game(probes[turn % probes.size()]);
            if (!figures) {
                return refused(figures);
            }
            found[turn % probes.size()].rounds.push_back(std::move(*figures));
        }
        return found;
    }

    Result<Value> ask_with_game(Probe probe) {
        const auto& [pieces, features, steps, fog] = probe.size;
        const std::string game = probe.workload ? fmt::format("{} {}", *probe.workload, probe.workload_size)
                                                : fmt::format("{}-{}-{}-{}", pieces, features, steps, fog);
        const Path save = folder_ / fmt::format("{}{}", game, save_extension);
        probe.save = to_text(save);
        Probe making = probe;
        making.job = Job::make_game;
        const Result<Value> made = is_present(save) ? Value() : ask(making);
        return made.and_then([&](const Value&) { return ask(probe); });
    }

    Result<Value> ask(const Probe& probe) {
        const Path order = folder_ / "probe.json";
        return replace_file(order, to_json(encode(probe))).and_then([&] { return ask_probe(order); });
    }

    Path folder_;
    int shrink_;
    int rounds_;
    Report report_;
};

std::string line_for(const Row& row) {
    return fmt::format("{:<52}{:>9.2f}{:>9.2f} {:<3}{:>8.2f}\n", row.name, row.measured, row.floor, row.unit,
                       row.figure());
}

Value fields_for(const Row& row) {
    return Value::Object{{"name", row.name},
                         {"measured", row.measured},
                         {"floor", row.floor},
                         {"unit", row.unit},
                         {"figure", row.figure()}};
}

} // namespace

Result<> run_bench(const Options& options, std::ostream& out) {
    if (options.probe) {
        return run_probe(path_from(*options.probe), out);
    }
    std::error_code error;
    const Path folder =
        std::filesystem::temp_directory_path(error) / fmt::format("sandtable-bench-{}", Seed::fresh().bits());
    if (error || !std::filesystem::create_directory(folder, error)) {
        return refuse("cannot make {}: {}", to_text(folder), error.message());
    }
    if (!options.json) {
        out << fmt::format("{:<52}{:>9}{:>9}{:>12}\n", "", "measured", "floor", "figure");
    }
    Value::List rows;
    Bench bench(folder, options.quick, [&](const Row& row) {
        rows.push_back(fields_for(row));
        out << (options.json ? "" : line_for(row)) << std::flush;
    });
    Result<> done = bench.measure_frames()
                        .and_then([&] { return bench.measure_units(); })
                        .and_then([&] { return bench.measure_launch(); })
                        .and_then([&] { return bench.measure_growth(); })
                        .and_then([&] { return bench.measure_workloads(); })
                        .and_then([&] { return bench.measure_undo(); });
    std::filesystem::remove_all(folder, error);
    if (done && options.json) {
        out << to_json(Value().set("ok", true).set("rows", std::move(rows))) << '\n';
    }
    return done;
}

} // namespace sandtable::bench
