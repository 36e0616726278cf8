#pragma once

#include "rules/table/card.hpp"
#include <stdexcept>
#include <variant>

namespace sandtable::rule_file {

/// What is wrong with a line, as a whole sentence.
struct Mistake : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Turns any mistake that is thrown into a refusal.
template <class Work>
Result<> caught(Work work) {
    try {
        work();
        return {};
    } catch (const Mistake& mistake) {
        return refuse("{}", mistake.what());
    }
}

/// What a stat, a sum or a step comes to: a number, or a word.
using Amount = std::variant<double, std::string>;

/// 4+, 6" and 15 cm are numbers, the last in inches. All else is a word.
Amount amount_of(std::string_view text);
std::string to_text(const Amount& amount);
/// Not 0, nor empty.
bool is_something(const Amount& amount);
/// Throws `Mistake` for a word.
double number_in(const Amount& amount);
/// Rounded down.
int whole_in(const Amount& amount);

/// Something on the table or on a card that a formula reads.
struct Fact {
    enum class Owner { attacker, target, weapon, table };
    enum class Kind { stat, counter, track, figures, count, arc, height, range, band, sight, cover };

    Owner owner = Owner::table;
    Kind kind = Kind::stat;
    std::string name;

    bool operator==(const Fact&) const = default;
};

constexpr auto names_of(Fact::Owner /*tag*/) {
    return names("attacker", "target", "weapon", "table");
}

/// The head of a row or a column: a run of numbers, or a word.
struct Key {
    /// As it was written.
    std::string text;
    std::optional<std::pair<double, double>> run;

    bool matches(const Amount& amount) const;
};

struct LookUp {
    struct Row {
        Key key;
        std::vector<std::string> cells;
    };

    std::string name;
    /// None for a table with one column.
    std::vector<Key> columns;
    std::vector<Row> rows;
};

/// A sum or a condition. A condition comes to 1 or 0.
struct Formula {
    // clang-format off
    enum class Op {
        constant, fact, step, look_up, figures_within,
        plus, minus, times, over, least, most, up, down,
        below, at_most, equal, has, both, either, opposite,
    };
    // clang-format on

    Op op = Op::constant;
    Amount constant = 0.0;
    /// Among the procedure's facts or steps, or the file's tables.
    std::size_t index = 0;
    std::vector<Formula> parts;
    /// As it was written, for a whole formula.
    std::string text;

    /// Adds the steps that it reads.
    void list_steps(std::vector<std::size_t>& steps) const;
};

/// All that a formula can read.
struct Givens {
    /// A fact that cannot be had is a fault only once it is read.
    std::span<const Result<Amount>> facts;
    std::span<const Amount> steps;
    std::span<const LookUp> tables;
    /// From each of the attacker's figures that sees the target, to the nearest figure that it sees.
    std::span<const double> ranges;
};

/// Throws `Mistake`.
Amount evaluate(const Formula& formula, const Givens& givens);

} // namespace sandtable::rule_file
