#pragma once

#include "rules/table/rule_file/rule_file.hpp"
#include "tests/support/host.hpp"

namespace sandtable::testing {

/// Throws if the text has a mistake in it.
inline void play_by(Host& host, std::string_view rules) {
    const Result<Value> done = rule_file_from(rules).and_then(
        [&](const RuleFile& file) { return host.session.run(command_of(LoadRules{file})); });
    if (!done) {
        throw std::runtime_error(done.error().reason);
    }
}

/// A rank of figures 2" apart from west to east, as a unit of that name. Their ids are the name and a number
/// from 1. `more` has other fields of the unit, and `each` of the figures.
inline void muster(Host& host, std::string_view name, std::string_view side, int figures, Point first,
                   std::string_view more = "'type':''", std::string_view each = {}) {
    std::vector<std::string> ids;
    for (int index = 0; index < figures; ++index) {
        const std::string id = fmt::format("{}{}", name, index + 1);
        host.place(id, side, "token", first + Point(2 * index, 0), each);
        ids.push_back(fmt::format("'{}'", id));
    }
    host.run("unit", fmt::format("'name':'{}','figures':[{}],{}", name, joined(ids), more));
}

/// What `show` says of the unit with that name; null if there is none.
inline Value unit_named(Host& host, std::string_view name, std::string_view viewer = "umpire") {
    const Value shown = host.show(viewer);
    const Value::List& units = *shown["units"].list();
    const auto found = std::ranges::find(units, Value(name), [](const Value& unit) { return unit["name"]; });
    return found == units.end() ? Value() : *found;
}

} // namespace sandtable::testing
