#pragma once

#include "engine/data/files.hpp"
#include "engine/data/value.hpp"

#include <optional>

namespace sandtable::bench {

/// Runs this program again as `sandtable bench --probe ORDER`, and reads the line of JSON that it answers
/// with. A fresh process is the only way to time a launch, or to tell one job's memory from another's. The
/// answer gains `seconds_to_answer`.
Result<Value> ask_probe(const Path& order);

/// The most that this process has held, in MB; none where the system does not say.
std::optional<double> peak_memory();

double median_of(std::vector<double> samples);

} // namespace sandtable::bench
