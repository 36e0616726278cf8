#include "engine/geometry/horizon.hpp"
#include "engine/terrain/sight.hpp"
#include "tests/bench/method.hpp"

#include <benchmark/benchmark.h>

#include <map>

namespace sandtable {
namespace {

class OurOnlooker : public Onlooker {
public:
    explicit OurOnlooker(const Scene& scene) : scene_(scene), walls_(scene.walls) {}

    void look_from(std::size_t eye) override {
        Horizon horizon(scene_.eyes[eye], scene_.bounds);
        horizon.hide_behind(walls_);
        seen_ = horizon.outline();
    }

    Polygon last_seen() const override { return seen_; }

private:
    const Scene& scene_;
    Screens walls_;
    Polygon seen_;
};

/// Ours comes first.
std::vector<Method> all_methods() {
    std::vector<Method> methods{method_of<OurOnlooker>("sandtable")};
#ifdef SANDTABLE_BENCH_CGAL
    std::ranges::copy(cgal_methods(), std::back_inserter(methods));
#endif
    return methods;
}

/// A method on a scene.
struct Trial {
    std::string name;
    std::unique_ptr<Onlooker> viewer;
    /// One for each eye.
    std::vector<double> areas;
    /// Eyes from which it throws, as CGAL does with an inexact kernel. With any, it is out of the running.
    int failures = 0;
};

double area_of(const Polygon& outline) {
    double twice = 0;
    for_each_segment(outline, true, [&](const Segment& side) { twice += cross(side.from, side.to); });
    return std::abs(twice) / 2;
}

Trial trial_of(const Method& method, const Scene& scene) {
    Trial trial{fmt::format("{}/{}", scene.walls.size(), method.name), method.set_up(scene)};
    trial.viewer->place_eyes();
    for (std::size_t eye = 0; eye < scene.eyes.size(); ++eye) {
        try {
            trial.viewer->look_from(eye);
            trial.areas.push_back(area_of(trial.viewer->last_seen()));
        } catch (const std::exception&) {
            ++trial.failures;
        }
    }
    return trial;
}

/// Times `step(0)` to `step(steps - 1)`, always in whole rounds so that every method meets the same eyes.
template <class Step>
void add_benchmark(const std::string& name, std::size_t steps, Step step) {
    const auto run = [=](benchmark::State& state) {
        while (state.KeepRunningBatch(static_cast<benchmark::IterationCount>(steps))) {
            for (std::size_t index = 0; index < steps; ++index) {
                step(index);
            }
        }
    };
    // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the library owns what is registered.
    benchmark::RegisterBenchmark(name.c_str(), run)->Unit(benchmark::kMicrosecond);
}

/// The scene as a map with a window in every fourth wall, and rulings between its eyes.
void add_map_benchmarks(const Scene& scene) {
    Map map;
    for (std::size_t index = 0; index < scene.walls.size(); ++index) {
        const Segment& wall = scene.walls[index];
        map.features.push_back({Terrain::wall, {wall.from, wall.to}});
        if (index % 4 == 3) {
            map.features.push_back({Terrain::window, {wall.at(0.4), wall.at(0.6)}});
        }
    }
    const Battlefield field(std::move(map));
    add_benchmark(fmt::format("obstacles/{}", scene.walls.size()), 1,
                  [=](std::size_t /*round*/) { benchmark::DoNotOptimize(Obstacles(*field)); });
    add_benchmark(fmt::format("ruling/{}", scene.walls.size()), scene.eyes.size(),
                  [&scene, field](std::size_t eye) {
                      const Footprint target = footprint_of(scene.eyes[(eye + 1) % scene.eyes.size()]);
                      benchmark::DoNotOptimize(sight_between({field.index()}, scene.eyes[eye], target));
                  });
}

/// Prints as usual, and keeps each benchmark's best processor time.
class Timekeeper : public benchmark::ConsoleReporter {
public:
    Timekeeper() : ConsoleReporter(OO_None) {}

    void ReportRuns(const std::vector<Run>& runs) override {
        ConsoleReporter::ReportRuns(runs);
        for (const Run& run : runs) {
            if (run.run_type == Run::RT_Iteration) {
                double& best = best_.try_emplace(run.benchmark_name(), HUGE_VAL).first->second;
                best = std::min(best, run.GetAdjustedCPUTime());
            }
        }
    }

    /// Not a number if the benchmark was filtered out.
    double microseconds(const std::string& name) const {
        return best_.contains(name) ? best_.at(name) : std::nan("");
    }

private:
    std::map<std::string, double> best_;
};

/// Prints a line of the summary, and returns false if the trial is in the running and any of its areas is not
/// ours.
bool compare(const Trial& ours, const Trial& trial, const Timekeeper& times) {
    if (trial.failures > 0) {
        fmt::print("{:<20}  fails from {} of the eyes\n", trial.name, trial.failures);
        return true;
    }
    double first_twenty = 0;
    double total = 0;
    int differing = 0;
    for (std::size_t eye = 0; eye < trial.areas.size(); ++eye) {
        const double area = trial.areas[eye];
        first_twenty += eye < 20 ? area : 0;
        total += area;
        differing += std::abs(area - ours.areas.at(eye)) <= 1e-8 * area ? 0 : 1;
    }
    const double query = times.microseconds("query/" + trial.name);
    fmt::print("{:<20}{:>11.2f}{:>11.1f}{:>11.3f}{:>17.3f}{:>17.3f}{:>11}\n", trial.name,
               times.microseconds("set_up/" + trial.name) / 1000, query,
               times.microseconds("query/" + ours.name) / query, first_twenty, total, differing);
    return differing == 0;
}

std::vector<Scene> scenes_named(std::span<char* const> paths) {
    if (paths.empty()) {
        return {scattered_boxes(50), scattered_boxes(500), scattered_boxes(5000)};
    }
    if (paths.size() % 2 != 0) {
        throw std::runtime_error("usage: sight_bench [--benchmark_...] [WALLS_FILE EYES_FILE]...");
    }
    std::vector<Scene> scenes;
    for (std::size_t index = 0; index < paths.size(); index += 2) {
        scenes.push_back(read_scene(paths[index], paths[index + 1]));
    }
    return scenes;
}

/// Returns whether all the methods agree.
bool run_benchmarks(const std::vector<Scene>& scenes) {
    const std::vector<Method> methods = all_methods();
    std::vector<Trial> trials;
    for (const Scene& scene : scenes) {
        for (const Method& method : methods) {
            const Trial& trial = trials.emplace_back(trial_of(method, scene));
            if (trial.failures > 0) {
                continue;
            }
            add_benchmark("set_up/" + trial.name, 1, [&](std::size_t /*round*/) { method.set_up(scene); });
            add_benchmark("query/" + trial.name, scene.eyes.size(),
                          [viewer = trial.viewer.get()](std::size_t eye) { viewer->look_from(eye); });
        }
        add_map_benchmarks(scene);
    }
    Timekeeper times;
    benchmark::RunSpecifiedBenchmarks(&times);

    fmt::print("\n{:<20}{:>11}{:>11}{:>11}{:>17}{:>17}{:>11}\n", "walls/method", "set-up ms", "query µs",
               "ours/this", "area, 20 eyes", "area, all eyes", "differing");
    bool agreed = true;
    for (std::size_t index = 0; index < trials.size(); ++index) {
        agreed = compare(trials[index - index % methods.size()], trials[index], times) && agreed;
    }
    return agreed;
}

} // namespace
} // namespace sandtable

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    try {
        return sandtable::run_benchmarks(sandtable::scenes_named({argv + 1, argv + argc})) ? 0 : 1;
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 2;
    }
}
