#pragma once

#include "engine/data/value.hpp"
#include "tests/fuzz/targets/target.hpp"

#include <map>
#include <random>

namespace sandtable::fuzz {

/// Changes JSON a whole value at a time. Changing bytes would seldom get an input past the syntax.
class Mutator {
public:
    /// It learns from the seeds which values go under which keys.
    explicit Mutator(const Inputs& seeds);

    /// One JSON value, or lines of them. Anything else comes back as it is.
    std::string changed(std::string_view input, unsigned seed);

private:
    void learn(std::string_view key, const Value& value);
    void change_lines(Value::List& lines);
    Value changed_within(std::string_view key, const Value& value);
    Value changed_list(std::string_view key, Value::List items);
    Value changed_object(std::string_view key, Value::Object members);
    Value stand_in_for(std::string_view key, const Value& value);

    std::size_t below(std::size_t limit) { return random_() % limit; }
    const auto& one_of(const auto& choices) { return choices[below(choices.size())]; }

    /// The items of a list are under its key with "[]" added, and whole lines under an empty key.
    std::map<std::string, Value::List, std::less<>> values_;
    std::vector<std::string> keys_;
    std::minstd_rand random_;
};

} // namespace sandtable::fuzz
