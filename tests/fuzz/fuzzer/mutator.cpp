#include "tests/fuzz/fuzzer/mutator.hpp"

#include "engine/data/json.hpp"
#include "engine/data/text.hpp"

#include <algorithm>

namespace sandtable::fuzz {
namespace {

constexpr std::size_t most_values_a_key = 200;

constexpr std::array edge_numbers{0.0, 1.0, -1.0, 2.0,   3.0,   6.0, 7.0, 0.5, 1e-9, 1e-300, 0.01,
                                  1e2, 1e3, 1e4,  180.0, 360.0, 1e5, 1e6, 1e9, -1e9, 1e15,   1e308};

/// Empty unless the text is one value, or a value on each line.
Value::List values_in(std::string_view text) {
    if (auto whole = parse_json(text)) {
        return {std::move(*whole)};
    }
    Value::List lines;
    for (const std::string_view line : split(text, "\n")) {
        auto value = parse_json(line);
        if (!value) {
            return {};
        }
        lines.push_back(std::move(*value));
    }
    return lines;
}

/// How likely a value is to be the one changed: a branch more than a leaf, though not in proportion, or a
/// map's points would take nearly every change.
std::size_t weight_of(const Value& value) {
    const std::size_t size = value.object() ? value.object()->size() : 0;
    return 1 + std::min<std::size_t>(value.list() ? value.list()->size() : size, 12);
}

} // namespace

Mutator::Mutator(const Inputs& seeds) {
    for (const std::string& seed : seeds) {
        for (const Value& line : values_in(seed)) {
            learn("", line);
        }
    }
}

void Mutator::learn(std::string_view key, const Value& value) {
    if (value.is_null()) {
        return;
    }
    const auto [entry, is_new] = values_.try_emplace(std::string(key));
    if (is_new) {
        keys_.push_back(entry->first);
    }
    if (Value::List& known = entry->second;
        (key.empty() || known.size() < most_values_a_key) && std::ranges::count(known, value) == 0) {
        known.push_back(value);
    }
    if (const Value::List* items = value.list()) {
        std::ranges::for_each(*items, [&](const Value& item) { learn(entry->first + "[]", item); });
    } else if (const Value::Object* members = value.object()) {
        std::ranges::for_each(*members, [&](const Value::Member& each) { learn(each.key, each.value); });
    }
}

std::string Mutator::changed(std::string_view input, unsigned seed) {
    random_.seed(seed);
    Value::List lines = values_in(input);
    if (lines.empty()) {
        return std::string(input);
    }
    change_lines(lines);
    std::string text;
    for (const Value& line : lines) {
        text += to_json(line) + '\n';
    }
    return text;
}

void Mutator::change_lines(Value::List& lines) {
    const std::size_t index = below(lines.size());
    const auto place = lines.begin() + static_cast<std::ptrdiff_t>(index);
    switch (lines.size() == 1 ? 3 : below(10)) {
    case 0: lines.erase(index == 0 ? place + 1 : place); break;
    case 1: lines.insert(place + 1, Value(one_of(lines))); break;
    case 2: lines.insert(place + 1, one_of(values_[""])); break;
    default: *place = changed_within("", *place);
    }
}

Value Mutator::changed_within(std::string_view key, const Value& value) {
    if (weight_of(value) == 1 || (!key.empty() && below(12) == 0)) {
        return stand_in_for(key, value);
    }
    return value.list() ? changed_list(key, *value.list()) : changed_object(key, *value.object());
}

Value Mutator::changed_list(std::string_view key, Value::List items) {
    const std::string item_key = std::string(key) + "[]";
    const auto place = items.begin() + static_cast<std::ptrdiff_t>(below(items.size()));
    switch (below(16)) {
    case 0: items.erase(place); break;
    case 1: items.erase(place, items.end()); break;
    case 2: items.insert(place, Value(one_of(items))); break;
    case 3: items.push_back(stand_in_for(item_key, *place)); break;
    default: *place = changed_within(item_key, *place);
    }
    return items;
}

Value Mutator::changed_object(std::string_view key, Value::Object members) {
    // A field of its fellows, which may be one that it lacks.
    if (const auto fellows = values_.find(key); fellows != values_.end() && !key.empty() && below(10) == 0) {
        if (const Value::Object* other = one_of(fellows->second).object(); other && !other->empty()) {
            const auto& [name, value] = one_of(*other);
            return Value(std::move(members)).set(name, value);
        }
    }
    std::vector<std::size_t> weights;
    for (const Value::Member& member : members) {
        weights.push_back(weight_of(member.value));
    }
    Value::Member& member = members[std::discrete_distribution<>(weights.begin(), weights.end())(random_)];
    member.value = changed_within(member.key, member.value);
    return members;
}

Value Mutator::stand_in_for(std::string_view key, const Value& value) {
    const std::size_t way = below(20);
    if (way == 0) {
        return one_of(Value::List{{}, "", "?", Value::List(), Value::Object(), std::string(200, 'x')});
    }
    if (const bool* flag = value.flag()) {
        return !*flag;
    }
    if (const double* number = value.number(); number && way < 15) {
        return way < 10 ? one_of(edge_numbers) : *number + static_cast<double>(below(7)) - 3;
    }
    if (const auto known = values_.find(key); known != values_.end() && way > 1) {
        return one_of(known->second);
    }
    return one_of(Value::List{true, one_of(edge_numbers), one_of(values_[one_of(keys_)])});
}

} // namespace sandtable::fuzz
