// rule_file_bench: the exact odds of a whole attack, and the refusal of one that has too many.

#include "rules/table/rule_file/forecast.hpp"

#include <benchmark/benchmark.h>

namespace sandtable::rule_file {
namespace {

constexpr std::string_view sixty_attacks = R"(
Hits: roll 60 d6, needing 3
  Aim: reroll 1s
Wounds: roll Hits d6, needing 4
Unsaved: roll Wounds d6, failing 5
Damage: roll d3 for each Unsaved
)";

constexpr std::string_view too_many_ways = R"(
A: roll 50d20
B: roll 50d20
C: roll 50d20
D: A * B + C
)";

void forecast(benchmark::State& state, std::string_view lines) {
    const RuleFile file = rule_file_from(fmt::format("game: Bench\n[procedure Attack]{}", lines)).value();
    Engagement engagement{file, rules_in(file), &rules_in(file)->procedures.front()};
    engagement.steps.resize(engagement.procedure->steps.size());
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(forecast_of(engagement));
    }
    const Result<Forecast> odds = forecast_of(engagement);
    state.SetLabel(odds ? fmt::format("mean {:.4f}", mean_of(odds->back()).value_or(0)) : "refused");
}

} // namespace
} // namespace sandtable::rule_file

int main(int count, char** arguments) {
    using namespace sandtable::rule_file;
    benchmark::Initialize(&count, arguments);
    for (const auto& [name, lines] :
         {std::pair("60 attacks", sixty_attacks), {"too many ways", too_many_ways}}) {
        benchmark::RegisterBenchmark(name, forecast, lines)->Unit(benchmark::kMillisecond);
    }
    benchmark::RunSpecifiedBenchmarks();
}
