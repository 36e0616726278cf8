#pragma once

#include "app/cli/bench/probes.hpp"

namespace sandtable::bench {

/// A large piece of work, which is measured at its size and at ten times that.
struct Workload {
    std::string_view name;
    /// In pieces or features.
    int size = 0;
    /// The commands that make the save that it starts from.
    std::vector<Value> (*setup)(int size) = nullptr;
    /// What is timed: `open`, `roster` or `commands`; or `frames`, at its own size alone.
    Probe::Job job = Probe::Job::commands;
    /// Those for `commands`, given the game as it starts.
    std::vector<Value> (*commands)(const View& start, int size) = nullptr;
};

inline constexpr std::string_view plain_tokens = "plain tokens";
inline constexpr std::string_view figures_in_units = "figures in units";

std::span<const Workload> workloads();
Result<Workload> workload_named(std::string_view name);

} // namespace sandtable::bench
