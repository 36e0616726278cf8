#pragma once

#include "engine/data/result.hpp"

#include <optional>
#include <ostream>
#include <string>

namespace sandtable::bench {

struct Options {
    /// A tenth of the sizes and few repeats: it shows that all works, and its figures mean little.
    bool quick = false;
    bool json = false;
    /// The file that tells a child process what to measure.
    std::optional<std::string> probe;
};

/// Measures the program against floors from the same run, and prints the ratios.
Result<> run_bench(const Options& options, std::ostream& out);

} // namespace sandtable::bench
