#include "rules/battalion/artillery.hpp"
#include <benchmark/benchmark.h>

namespace sandtable::battalion {
namespace {

/// Elements 2.4" × 1.7" apart, so that a template covers about as many however many there are.
State crowd(int count) {
    const int across = static_cast<int>(std::ceil(std::sqrt(count)));
    State state{.table = {.map = Map{.size = Point(2.4, 1.7) * static_cast<double>(across + 1)}}};
    for (int number = 0; number < count; ++number) {
        const int row = number / across;
        Element element{{{std::to_string(number)},
                         {},
                         Side::blue,
                         Point(2.4, 1.7) * Point(number % across + 1, row + 1),
                         {},
                         Shape::rect(inches(2), inches(1.25))}};
        element.cover = static_cast<Cover>(number % 3);
        state.elements.push_back(std::move(element));
    }
    state.whereabouts.freeze(); // as in a view
    return state;
}

void drag_a_template(benchmark::State& run) {
    const State state = crowd(static_cast<int>(run.range(0)));
    double along = 0;
    std::size_t targets = 0;
    while (run.KeepRunning()) {
        along = std::fmod(along + 0.37, 20);
        const Shoot shoot =
            *check(state, Artillery{.at = Point(8 + along, 8 + along / 2), .facing = Angle(20)});
        for (const Shoot::Target& target : shoot.targets) {
            benchmark::DoNotOptimize(hit_odds(state, shoot, target));
        }
        targets += shoot.targets.size();
    }
    run.counters["targets"] =
        benchmark::Counter(static_cast<double>(targets), benchmark::Counter::kAvgIterations);
}

BENCHMARK(drag_a_template)->Arg(500)->Arg(5000)->Unit(benchmark::kMicrosecond);

} // namespace

} // namespace sandtable::battalion
