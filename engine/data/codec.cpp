#include "engine/data/codec.hpp"

#include "engine/data/json.hpp"
#include "engine/data/text.hpp"

#include <algorithm>
#include <cmath>

namespace sandtable {
namespace {

std::string described(const Value& value) {
    if (const auto* text = value.text()) {
        return "the text " + in_quotes(*text);
    }
    if (const auto* items = value.list()) {
        return fmt::format("a list of {}", items->size());
    }
    if (value.bytes()) {
        return "a picture";
    }
    return value.object() ? "an object" : to_json(value);
}

/// To two decimal places, unless it would then seem to keep to the limit that it breaks.
double rounded_clear_of(double number, double limit) {
    const bool is_plain = std::abs(number) < 1e9 && std::abs(number - limit) > 0.01;
    return is_plain ? std::round(number * 100) / 100 + 0.0 : number;
}

} // namespace

BadData::BadData(std::string_view expected, const Value& found)
    : problem_(fmt::format("must be {}, not {}", expected, described(found))) {}

void BadData::inside(std::string_view key) {
    place_ = fmt::format("{}{}{}", key, place_.empty() || place_.starts_with('[') ? "" : ".", place_);
}

void BadData::inside(std::size_t index) {
    inside(fmt::format("[{}]", index));
}

std::string BadData::message() const {
    return place_.empty() ? "the value " + problem_ : fmt::format("'{}' {}", place_, problem_);
}

double read_number(const Value& value, const About& about) {
    const double* number = value.number();
    if (!number || std::isnan(*number)) {
        throw BadData("a number", value);
    }
    if (*number < about.min) {
        throw BadData(fmt::format("at least {}", about.min), Value(rounded_clear_of(*number, about.min)));
    }
    if (*number > about.max) {
        throw BadData(fmt::format("at most {}", about.max), Value(rounded_clear_of(*number, about.max)));
    }
    return *number;
}

std::int64_t read_whole(const Value& value, const About& about) {
    if (!value.number() || *value.number() != std::floor(*value.number())) {
        throw BadData("a whole number", value);
    }
    return static_cast<std::int64_t>(read_number(value, about));
}

bool read_flag(const Value& value) {
    if (!value.flag()) {
        throw BadData("true or false", value);
    }
    return *value.flag();
}

const std::string& read_text(const Value& value, const About& about) {
    if (!value.text()) {
        throw BadData("text", value);
    }
    if (value.text()->size() > about.longest) {
        throw BadData(fmt::format("is too long: the limit is {} bytes", about.longest));
    }
    return *value.text();
}

std::size_t read_choice(const Value& value, std::span<const std::string_view> choices) {
    for (std::size_t index = 0; value.text() && index < choices.size(); ++index) {
        if (same_name(*value.text(), choices[index])) {
            return index;
        }
    }
    const std::string listed = joined(choices);
    if (value.is_null()) {
        throw BadData("is missing: give one of " + listed);
    }
    if (value.text()) {
        throw BadData(fmt::format("must be one of {}; not {}", listed, in_quotes(*value.text())));
    }
    throw BadData("one of " + listed, value);
}

void check_length(std::size_t items, const About& about) {
    if (items > about.longest) {
        throw BadData(fmt::format("has {} items: the limit is {}", items, about.longest));
    }
}

const Value::List& read_list(const Value& value, const About& about) {
    if (!value.list()) {
        throw BadData("a list", value);
    }
    check_length(value.list()->size(), about);
    return *value.list();
}

const Value::Object& read_object(const Value& value) {
    if (!value.object()) {
        throw BadData("an object", value);
    }
    return *value.object();
}

bool is_blank(const Value& value) {
    return value.is_null() || value == Value(false) || value == Value("") || value == Value(Value::List());
}

void expect_only(const Value& value, std::span<const std::string_view> keys) {
    for (const auto& member : read_object(value)) {
        reading(std::string_view(member.key).substr(0, 60), [&] {
            if (std::ranges::find(keys, member.key) == keys.end()) {
                throw BadData(keys.empty() ? "is not a field here: there are none"
                                           : "is not a field here: the fields are " + joined(keys));
            }
            if (&value[member.key] != &member.value) {
                throw BadData("is given twice");
            }
        });
    }
}

} // namespace sandtable
