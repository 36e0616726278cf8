#include "rules/table/rule_file/formula.hpp"

#include "engine/data/scanner.hpp"
#include "rules/table/typed_length.hpp"
#include <cmath>

namespace sandtable::rule_file {
namespace {

constexpr double rounding_error = tolerance.units();
constexpr double largest_number = 1e9;

Amount looked_up(const LookUp& table, std::span<const Amount> keys) {
    const auto row = std::ranges::find_if(
        table.rows, [&](const LookUp::Row& each) { return each.key.matches(keys.front()); });
    if (row == table.rows.end()) {
        throw Mistake(fmt::format("the table {} has no row for {}", table.name, to_text(keys.front())));
    }
    const auto column =
        std::ranges::find_if(table.columns, [&](const Key& each) { return each.matches(keys.back()); });
    if (column == table.columns.end() && !table.columns.empty()) {
        throw Mistake(fmt::format("the table {} has no column for {}", table.name, to_text(keys.back())));
    }
    return amount_of(row->cells[column - table.columns.begin()]);
}

bool are_equal(const Amount& a, const Amount& b) {
    const auto* first = std::get_if<double>(&a);
    const auto* second = std::get_if<double>(&b);
    return first && second ? std::abs(*first - *second) <= rounding_error : same_name(to_text(a), to_text(b));
}

/// Whether the words are among those of a list such as "Infantry, Stubborn".
bool has_words(const Amount& list, const Amount& words) {
    const auto spaced = [](const Amount& amount) {
        return fmt::format(" {} ", joined(split(plainly_typed(to_text(amount)), " ,;/()-_"), " "));
    };
    return spaced(list).find(spaced(words)) != std::string::npos;
}

double worked_out(Formula::Op op, double a, double b) {
    using enum Formula::Op;
    if (op == over && b == 0) {
        throw Mistake("it divides by 0");
    }
    switch (op) {
    case plus: return a + b;
    case minus: return a - b;
    case times: return a * b;
    case over: return a / b;
    case least: return std::min(a, b);
    case most: return std::max(a, b);
    case up: return std::ceil(a - rounding_error);
    case down: return std::floor(a + rounding_error);
    case below: return a < b - rounding_error ? 1 : 0;
    default: return a <= b + rounding_error ? 1 : 0;
    }
}

} // namespace

Amount amount_of(std::string_view text) {
    const std::string plain = with_plain_signs(text);
    const std::string_view figures = std::string_view(plain).substr(0, plain.find_last_not_of("+\"*") + 1);
    if (figures.find_first_of("0123456789") > 2) {
        return plain;
    }
    if (const std::optional<double> number = parse_number(figures);
        number && std::abs(*number) <= largest_number) {
        return *number;
    }
    const auto length = plain.size() < 40 ? parse_length(plain) : refuse("");
    return length && length->unit <= Unit::cm && length->unit ? Amount(length->in({}).units()) : plain;
}

std::string to_text(const Amount& amount) {
    const auto* number = std::get_if<double>(&amount);
    return !number       ? std::get<std::string>(amount)
           : *number < 0 ? "−" + figures(-*number)
                         : figures(std::abs(*number));
}

bool is_something(const Amount& amount) {
    return amount != Amount(0.0) && amount != Amount("");
}

double number_in(const Amount& amount) {
    if (const auto* word = std::get_if<std::string>(&amount)) {
        throw Mistake(fmt::format("{} is not a number", in_quotes(*word)));
    }
    return std::get<double>(amount);
}

int whole_in(const Amount& amount) {
    return static_cast<int>(worked_out(Formula::Op::down, number_in(amount), 0));
}

bool Key::matches(const Amount& amount) const {
    const auto* number = std::get_if<double>(&amount);
    return run && number ? *number >= run->first - rounding_error && *number <= run->second + rounding_error
                         : same_name(text, to_text(amount));
}

void Formula::list_steps(std::vector<std::size_t>& steps) const {
    if (op == Op::step) {
        steps.push_back(index);
    }
    for (const Formula& part : parts) {
        part.list_steps(steps);
    }
}

Amount evaluate(const Formula& formula, const Givens& givens) {
    using enum Formula::Op;
    const auto first = [&] { return evaluate(formula.parts.front(), givens); };
    const auto last = [&] { return evaluate(formula.parts.back(), givens); };
    const auto truth = [](bool holds) { return Amount(holds ? 1.0 : 0.0); };
    switch (formula.op) {
    case constant: return formula.constant;
    case step: return givens.steps[formula.index];
    case fact:
        if (!givens.facts[formula.index]) {
            throw Mistake(givens.facts[formula.index].error().reason);
        }
        return *givens.facts[formula.index];
    case figures_within:
        return static_cast<double>(
            std::ranges::count_if(givens.ranges, [reach = number_in(first())](double range) {
                return range <= reach + rounding_error;
            }));
    case both: return truth(is_something(first()) && is_something(last()));
    case either: return truth(is_something(first()) || is_something(last()));
    case opposite: return truth(!is_something(first()));
    default: break;
    }
    const Amount left = first();
    const std::array operands{left, formula.parts.size() > 1 ? last() : left};
    if (formula.op == look_up) {
        return looked_up(givens.tables[formula.index], operands);
    }
    if (formula.op == equal || formula.op == has) {
        return truth(formula.op == has ? has_words(left, operands.back()) : are_equal(left, operands.back()));
    }
    const double result = worked_out(formula.op, number_in(left), number_in(operands.back()));
    if (std::abs(result) > largest_number) {
        throw Mistake("a sum comes to more than a thousand million");
    }
    return result;
}

} // namespace sandtable::rule_file
