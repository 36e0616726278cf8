#pragma once

#include "engine/data/files.hpp"

#include <span>
#include <vector>

namespace sandtable::fuzz {

using Inputs = std::vector<std::string>;

/// One parser, with whatever first uses the thing that it reads.
struct Target {
    std::string_view name;
    /// Whether the input was accepted. It throws if a promise is broken, such as that of a round trip.
    bool (*run)(std::string_view input);
    /// Sound inputs to start from.
    Inputs (*seeds)();
    /// Its inputs are JSON, or lines of it, and are mostly changed a whole value at a time.
    bool is_json = false;
};

std::vector<Target> all_targets();

std::span<const Target> text_targets();
std::span<const Target> file_targets();
std::span<const Target> game_targets();
std::span<const Target> phone_targets();
Target rule_file_target();

void expect(bool holds, std::string_view promise);

/// Throws the refusal, as a broken promise.
template <class T>
T expect_accepted(Result<T> result, std::string_view promise) {
    expect(result.has_value(), result ? "" : fmt::format("{}: {}", promise, result.error().reason));
    if constexpr (!std::is_void_v<T>) {
        return std::move(*result);
    }
}

/// The content of each file in a folder of the source tree whose name ends so, in order of name.
Inputs files_in(std::string_view folder, std::string_view ending);

/// A file that holds the content until the name is next used, for a parser that takes a path.
Path scratch_file(std::string_view name, std::string_view content);

} // namespace sandtable::fuzz
