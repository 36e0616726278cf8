#pragma once

#include "engine/data/fields.hpp"
#include "engine/data/result.hpp"

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace sandtable {

/// What a die is thrown for. A correction finds it again by its rule and subject, so a rule's key never
/// changes.
struct Purpose {
    Purpose() = default;
    /// For a die that is no one's. Its label is the rule's key, in words.
    Purpose(const char* key);
    Purpose(std::string key, std::string subject_id, std::string words)
        : rule(std::move(key)), subject(std::move(subject_id)), label(std::move(words)) {}

    std::string rule;
    std::string subject;
    /// For the player who rolls it: "Baker to hit".
    std::string label;

    bool operator==(const Purpose&) const = default;
};

/// Whom a die is thrown for: a piece, a side, or anything else with an id.
struct Subject {
    Subject() = default;
    /// For a table that is rolled with no map: "the target".
    Subject(const char* words) : name(words) {}
    Subject(std::string known_by, std::string words) : id(std::move(known_by)), name(std::move(words)) {}

    /// Labelled "Baker: wound", with the rule's key in words unless others are given.
    Purpose under(std::string_view rule, std::string_view words = {}) const;

    std::string id;
    std::string name;
};

/// A die that a rule wants rolled.
struct Die {
    Purpose purpose;
    int sides = 6;
    /// The highest face of each run of faces that the rule treats alike, rising; the last run ends at `sides`
    /// by itself. Empty if every face matters. Odds try one face of each run.
    std::vector<int> bands;

    bool operator==(const Die&) const = default;
};

/// A die that has been rolled.
struct Roll : Purpose {
    static constexpr bool is_terse = true;
    int sides = 6;
    int face = 1;

    static void fields(auto field) {
        field("rule", &Roll::rule);
        field("subject", &Roll::subject);
        field("for", &Roll::label);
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
    /// A die that was never rolled is rolled from `rest`.
    KeptDice(std::span<const Roll> kept, Dice& rest);

private:
    int face_of(const Die& die) override;

    /// The faces not yet used, the first last, by rule, subject and sides.
    std::map<std::tuple<std::string, std::string, int>, std::vector<int>> unused_;
    Dice& rest_;
};

/// Faces as people write them: "4, 6" or "4 6".
Result<std::vector<int>> parse_faces(std::string_view text);

} // namespace sandtable
