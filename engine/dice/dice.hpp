#pragma once

#include "engine/data/fields.hpp"
#include "engine/data/result.hpp"

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace sandtable {

/// A die that a rule wants rolled.
struct Die {
    /// For the player who rolls it: "Baker to hit".
    std::string purpose;
    int sides = 6;
    /// The highest face of each run of faces that the rule treats alike, rising; the last run ends at `sides`
    /// by itself. Empty if every face matters. Odds try one face of each run.
    std::vector<int> bands;

    bool operator==(const Die&) const = default;
};

/// A die that has been rolled.
struct Roll {
    std::string purpose;
    int sides = 6;
    int face = 1;

    static void fields(auto field) {
        field("for", &Roll::purpose);
        field("sides", &Roll::sides, {.required = true, .min = 1});
        field("face", &Roll::face, {.required = true, .min = 1});
    }
};

std::vector<int> faces_of(std::span<const Roll> rolls);

/// Where a rule's dice come from.
class Dice {
public:
    Dice() = default;
    Dice(const Dice&) = delete;
    Dice& operator=(const Dice&) = delete;
    virtual ~Dice() = default;

    /// A face from 1 to the die's sides.
    int roll(const Die& die) { return rolls_.emplace_back(Roll{die.purpose, die.sides, face_of(die)}).face; }
    const std::vector<Roll>& rolls() const { return rolls_; }
    std::vector<int> faces() const { return faces_of(rolls_); }

    /// Refuses if the source could not truly give the dice that were asked of it.
    virtual Result<> verdict() const { return {}; }
    /// Its faces are now only stand-ins, so a rule that rolls until something changes must stop.
    virtual bool has_run_out() const { return false; }

private:
    virtual int face_of(const Die& die) = 0;

    std::vector<Roll> rolls_;
};

/// Small enough to be written exactly as a JSON number.
class Seed {
public:
    static constexpr std::uint64_t largest = (1ULL << 53U) - 1;

    constexpr explicit Seed(std::uint64_t bits) : bits_((bits ^ (bits >> 53U)) & largest) {}
    static Seed fresh();

    constexpr std::uint64_t bits() const { return bits_; }
    bool operator==(const Seed&) const = default;

private:
    std::uint64_t bits_;
};

/// The nth die depends only on the seed and n, on every platform, so undo has only a count to restore.
class SeededDice final : public Dice {
public:
    explicit SeededDice(Seed seed, std::int64_t drawn = 0) : seed_(seed), drawn_(drawn) {}

    std::int64_t drawn() const { return drawn_; }

private:
    int face_of(const Die& die) override;

    Seed seed_;
    std::int64_t drawn_;
};

/// Faces from real dice. A missing or impossible one is played as the die's top face so that the rule runs to
/// its end and names the dice that it still wants; the caller then discards the result.
class TypedDice final : public Dice {
public:
    /// With a `rest`, the dice after the last one typed are rolled from it instead of being missed.
    explicit TypedDice(std::span<const int> typed, Dice* rest = nullptr)
        : typed_(typed.begin(), typed.end()), rest_(rest) {}

    const std::vector<Die>& wanted() const { return wanted_; }
    /// Refuses unless the typed faces were exactly those needed.
    Result<> verdict() const override;
    bool has_run_out() const override { return wanted_.size() > typed_.size(); }

private:
    int face_of(const Die& die) override;

    std::vector<int> typed_;
    Dice* rest_;
    std::vector<Die> wanted_;
};

/// The dice of a step that is being played again. Each goes to the purpose that it was rolled for, so
/// dropping one target does not hand its die to the next.
class KeptDice final : public Dice {
public:
    /// With a `rest`, a die that was never rolled is rolled from it.
    explicit KeptDice(std::vector<Roll> kept, Dice* rest = nullptr) : unused_(std::move(kept)), rest_(rest) {}

    /// Refuses if a die was wanted that had never been rolled.
    Result<> verdict() const override { return missing_; }

private:
    int face_of(const Die& die) override;

    std::vector<Roll> unused_;
    Dice* rest_;
    Result<> missing_;
};

/// Faces as people write them: "4, 6" or "4 6".
Result<std::vector<int>> parse_faces(std::string_view text);

} // namespace sandtable
