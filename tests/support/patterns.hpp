#pragma once

#include "tests/support/host.hpp"

#include <functional>

namespace sandtable::testing {

/// Draws from a seed, and fills in patterns in which each `$` and letter stands for something drawn.
class Lots {
public:
    explicit Lots(std::uint64_t seed) : dice_(Seed(seed)) {}

    std::size_t below(std::size_t limit) { return dice_.roll({"", static_cast<int>(limit)}) - 1; }
    std::string one_of(const std::vector<std::string>& choices) { return choices[below(choices.size())]; }

    /// What is drawn may be a pattern in its turn.
    static std::string filled(std::string text, const std::function<std::string(char)>& drawn) {
        for (auto at = text.find('$'); at != std::string::npos; at = text.find('$')) {
            text.replace(at, 2, drawn(text[at + 1]));
        }
        return text;
    }

private:
    SeededDice dice_;
};

} // namespace sandtable::testing
