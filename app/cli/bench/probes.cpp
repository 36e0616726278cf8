#include "app/cli/bench/probes.hpp"

#include "app/cli/bench/process.hpp"
#include "engine/data/json.hpp"

namespace sandtable::bench {

Result<> run_probe(const Path& order, std::ostream& out) {
    const std::optional<double> before = peak_memory();
    const Answer answer = [&](Value figures) {
        if (const std::optional<double> peak = peak_memory(); peak && before) {
            figures.set("memory", *peak).set("memory_added", *peak - *before);
        }
        out << to_json(figures.is_null() ? Value::Object() : figures) << std::endl;
    };
    return read_file(order)
        .and_then(parse_json)
        .and_then([](const Value& fields) { return decode<Probe>(fields); })
        .and_then([&](const Probe& probe) {
            const bool has_window = probe.job >= Probe::Job::bare_window && probe.job <= Probe::Job::frames;
            return (has_window ? probe_window : probe_game)(probe, answer);
        });
}

} // namespace sandtable::bench
