// dice_bench: the exact odds of large rolls, up to the slowest of each kind that the limits allow.

#include "engine/dice/pool_text.hpp"

#include <benchmark/benchmark.h>

namespace sandtable {
namespace {

void work_out_odds(benchmark::State& state, const char* roll) {
    const Pool pool = parse_pool(roll).value();
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(pool_odds(pool));
    }
}

} // namespace
} // namespace sandtable

int main(int count, char** arguments) {
    benchmark::Initialize(&count, arguments);
    for (const char* roll :
         {"100d6kh10", "200d6", "200d6kh199", "7d1000kh5", "100d6!", "200d100 51+ reroll misses"}) {
        benchmark::RegisterBenchmark(roll, sandtable::work_out_odds, roll)->Unit(benchmark::kMillisecond);
    }
    benchmark::RunSpecifiedBenchmarks();
}
