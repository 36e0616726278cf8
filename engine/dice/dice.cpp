#include "engine/dice/dice.hpp"

#include "engine/data/text.hpp"

#include <algorithm>
#include <charconv>
#include <random>

namespace sandtable {
namespace {

/// The finishing step of the SplitMix64 generator.
std::uint64_t mixed(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31U);
}

bool is_face_of(const Die& die, int face) {
    return face >= 1 && face <= die.sides;
}

} // namespace

Purpose::Purpose(const char* key) : rule(key), label(spoken(key)) {}

Purpose Subject::under(std::string_view rule, std::string_view words) const {
    // Working out odds rolls a great many dice for nobody.
    return {std::string(rule), id,
            name.empty() ? ""
                         : fmt::format("{}: {}", name, words.empty() ? spoken(rule) : std::string(words))};
}

std::vector<int> faces_of(std::span<const Roll> rolls) {
    std::vector<int> faces(rolls.size());
    std::ranges::transform(rolls, faces.begin(), &Roll::face);
    return faces;
}

Seed Seed::fresh() {
    std::random_device device;
    return Seed(std::uint64_t{device()} << 32U | device());
}

int SeededDice::face_of(const Die& die) {
    constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15U;
    const std::uint64_t bits =
        mixed(mixed(seed_.bits()) + golden_ratio * static_cast<std::uint64_t>(++drawn_));
    // The remainder favours low faces by under one part in 10^16 for a d1000.
    return static_cast<int>(bits % static_cast<std::uint64_t>(die.sides)) + 1;
}

int TypedDice::face_of(const Die& die) {
    const std::size_t index = wanted_.size();
    if (rest_ && index == typed_.size()) {
        return rest_->roll(die);
    }
    wanted_.push_back(die);
    return index < typed_.size() && is_face_of(die, typed_[index]) ? typed_[index] : die.sides;
}

Result<> TypedDice::verdict() const {
    for (std::size_t index = 0; index < wanted_.size(); ++index) {
        const Die& die = wanted_[index];
        if (index == typed_.size()) {
            return refuse("too few dice: die {} is missing, a d{} for {}", index + 1, die.sides,
                          die.purpose.label);
        }
        if (!is_face_of(die, typed_[index])) {
            return refuse("die {} is a d{} for {}, and cannot show {}", index + 1, die.sides,
                          die.purpose.label, typed_[index]);
        }
    }
    if (typed_.size() > wanted_.size()) {
        return refuse("too many dice: {} given, {} needed", typed_.size(), wanted_.size());
    }
    return {};
}

KeptDice::KeptDice(std::span<const Roll> kept, Dice& rest) : rest_(rest) {
    std::for_each(kept.rbegin(), kept.rend(), [&](const Roll& roll) {
        if (roll.face <= roll.sides) {
            unused_[{roll.rule, roll.subject, roll.sides}].push_back(roll.face);
        }
    });
}

int KeptDice::face_of(const Die& die) {
    // One that was kept with no subject goes to the first who asks under its rule.
    for (const std::string& subject : {die.purpose.subject, std::string()}) {
        if (std::vector<int>& faces = unused_[{die.purpose.rule, subject, die.sides}]; !faces.empty()) {
            const int face = faces.back();
            faces.pop_back();
            return face;
        }
    }
    return rest_.roll(die);
}

Result<std::vector<int>> parse_faces(std::string_view text) {
    std::vector<int> faces;
    for (const std::string_view word : split(text, " \t,;")) {
        const char* end = word.data() + word.size();
        if (const auto read = std::from_chars(word.data(), end, faces.emplace_back());
            read.ec != std::errc() || read.ptr != end) {
            return refuse("{} is not the face of a die", in_quotes(word));
        }
    }
    return faces;
}

} // namespace sandtable
