// What libFuzzer calls: sandtable_fuzz --target=NAME [libFuzzer's flags] FOLDER or FILE…

#include "engine/data/text.hpp"
#include "tests/fuzz/fuzzer/mutator.hpp"

#include <algorithm>
#include <fstream>
#include <iostream>

namespace sandtable::fuzz {
namespace {

Target chosen;

/// libFuzzer passes over a flag with two hyphens.
Target target_named_in(std::span<char* const> arguments) {
    std::vector<std::string_view> known;
    for (const Target& target : all_targets()) {
        if (std::ranges::count(arguments, fmt::format("--target={}", target.name)) > 0) {
            return target;
        }
        known.push_back(target.name);
    }
    std::cerr << "Give --target=NAME, where NAME is one of " << joined(known) << '\n';
    std::exit(2);
}

void sow_if_empty(const Path& folder) {
    if (std::filesystem::is_directory(folder) && std::filesystem::is_empty(folder)) {
        int number = 0;
        for (const std::string& seed : chosen.seeds()) {
            std::ofstream(folder / fmt::format("seed-{}", ++number), std::ios::binary) << seed;
        }
    }
}

} // namespace
} // namespace sandtable::fuzz

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter)
extern "C" {

std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t most);

int LLVMFuzzerInitialize(int* count, char*** words) {
    using namespace sandtable::fuzz;
    const std::span<char* const> arguments(*words, *count);
    chosen = target_named_in(arguments);
    sow_if_empty(arguments.back());
    return 0;
}

int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    sandtable::fuzz::chosen.run({data, size});
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t most, unsigned seed) {
    using namespace sandtable::fuzz;
    if (chosen.is_json && seed % 10 != 0) {
        static Mutator mutator(chosen.seeds());
        const std::string_view input(data, size);
        if (const std::string text = mutator.changed(input, seed); text != input && text.size() <= most) {
            return text.copy(data, most);
        }
    }
    return LLVMFuzzerMutate(data, size, most);
}
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
