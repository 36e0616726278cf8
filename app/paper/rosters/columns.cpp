#include "app/paper/rosters/columns.hpp"

#include "engine/data/text.hpp"
#include "engine/geometry/shape.hpp"
#include "rules/table/typed_length.hpp"
#include <algorithm>
#include <cmath>
#include <regex>

namespace sandtable::rosters {
namespace {

/// No base is so many inches across, so a bare number is of millimetres.
constexpr double least_millimetres = 15;

Value flag_in(std::string_view cell) {
    const auto is = [&](std::string_view word) { return same_name(cell, word); };
    if (std::ranges::any_of(names("yes", "y", "true", "1", "x", "✓", "✔", "wahr", "ja", "vrai", "oui",
                                  "verdadero", "si", "sí", "vero", "waar", "verdadeiro"),
                            is)) {
        return true;
    }
    if (std::ranges::any_of(names("no", "n", "false", "0", "-", "–", "falsch", "nein", "faux", "non", "falso",
                                  "onwaar", "nee"),
                            is)) {
        return false;
    }
    throw BadData("yes or no", cell);
}

template <class T>
T or_bad_data(const Result<T>& read) {
    if (!read) {
        throw BadData("cannot be read: " + read.error().reason);
    }
    return *read;
}

Value number_in(const std::string& cell, const Column& column) {
    // A count is often written 3x or x3.
    static const std::regex times(R"((?:x|×) ?(\d{1,4})|(\d{1,4}) ?(?:x|×))", std::regex::icase);
    const bool is_count = column.key == "count" && cell.size() < 10 && std::regex_match(cell, times);
    const double number = or_bad_data(
        parse_amount(is_count ? std::regex_replace(cell, times, "$1$2") : cell, column.about.max));
    return column.input == Input::whole ? static_cast<double>(read_whole(number, column.about))
                                        : read_number(number, column.about);
}

Value length_in(const std::string& cell, const Column& column) {
    return read_number(
        or_bad_data(parse_length(cell, column.units.unit, LengthOf::position)).in(column.units).units(),
        column.about);
}

Value shape_in(const std::string& cell, Units units) {
    const TypedSize size = or_bad_data(parse_size(cell, units.unit));
    const bool is_in_millimetres =
        !size.width.unit && units.unit == Unit::inches &&
        std::max(size.width.amount, size.depth.value_or(size.width).amount) >= least_millimetres;
    Shape shape = or_bad_data(size.shape_in(units));
    if (constexpr double to_an_inch = 25.4; is_in_millimetres) {
        shape = {shape.form, shape.width / to_an_inch, shape.depth / to_an_inch};
    }
    // So that 50.8 mm is exactly 2".
    const auto tidy = [](Length length) { return Length(std::round(length.units() * 1e9) / 1e9); };
    return encode(Shape{shape.form, tidy(shape.width), tidy(shape.depth)});
}

Value value_in(const std::string& cell, const Column& column) {
    switch (column.input) {
    case Input::flag: return flag_in(cell);
    case Input::whole:
    case Input::number: return number_in(cell, column);
    case Input::length: return length_in(cell, column);
    case Input::choice: return column.choices[read_choice(cell, column.choices)];
    case Input::shape: return shape_in(cell, column.units);
    default: return read_text(cell, column.about);
    }
}

std::string decimals(double number, double parts) {
    return fmt::format("{}", std::round(number * parts) / parts + 0.0);
}

} // namespace

std::string Column::title() const {
    if (about.label.empty()) {
        return key == "hq" ? "HQ" : capitalised(spoken(key));
    }
    return std::string(about.label);
}

tl::unexpected<Refusal> refuse_row(std::size_t row, std::string_view reason) {
    return refuse("row {}: {}", row, reason);
}

Result<Value> values_of(const Line& line, std::span<const Column> columns) {
    Value values = Value::Object();
    const auto read = guarded([&] {
        for (const Column& column : columns) {
            if (const std::string* cell = line.cells[column.key].text()) {
                reading(column.key, [&] { values.set(column.key, value_in(*cell, column)); });
            }
        }
    });
    return read ? Result<Value>(values) : refuse_row(line.row, read.error().reason);
}

std::string cell_for(const Value& value, std::optional<MapUnit> unit) {
    if (const bool* flag = value.flag()) {
        return *flag ? "yes" : "no";
    }
    if (const double* number = value.number()) {
        return decimals(*number, 100);
    }
    if (const auto shape = value.object() ? decode<Shape>(value) : refuse("not a shape")) {
        const bool would_be_millimetres =
            unit == MapUnit::inches && std::max(shape->width, shape->depth) >= inches(least_millimetres);
        return decimals(shape->width.units(), 1e4) +
               (shape->form == Shape::Form::round ? "" : " x " + decimals(shape->depth.units(), 1e4)) +
               (would_be_millimetres ? " in" : "") + (shape->form == Shape::Form::oval ? " oval" : "");
    }
    return value.text() ? *value.text() : "";
}

} // namespace sandtable::rosters
