#include "app/cli/subcommands.hpp"
#include "engine/data/json.hpp"
#include "engine/data/text.hpp"
#include "rules/catalogue.hpp"
#include "rules/table/typed_length.hpp"

#include <ostream>

namespace sandtable {
namespace {

/// Text that does not fit its field stays text, for the table to refuse in its own words.
/// With no map there is no scale, so a length must be of the table or of the ground, as the game's are.
Result<Value> typed_length(const RuleTable& table, std::string_view text) {
    const auto rulebook = std::ranges::find_if(
        rulebooks(), [&](const Rulebook& each) { return table.name.starts_with(each.name); });
    const Units units = units_of(rulebook->bare_map.unit);
    return parse_length(text, units.unit, LengthOf::position)
        .and_then([&](const TypedLength& length) -> Result<Value> {
            const bool is_of_ground = units.map_unit == MapUnit::metres;
            return (length.unit.value_or(units.unit) >= Unit::metres) == is_of_ground
                       ? Result<Value>(encode(length.in(units)))
                       : refuse("give {} in {}", in_quotes(text),
                                is_of_ground ? "m, km or yd" : "in, ft, cm or mm");
        });
}

Result<Value> typed_value(const RuleTable& table, Input input, std::string_view text) {
    const auto is_any_of = [&](auto words) {
        return std::ranges::any_of(words, [&](std::string_view word) { return same_name(word, text); });
    };
    if (input == Input::flag && is_any_of(names("true", "yes", "1", "false", "no", "0"))) {
        return is_any_of(names("true", "yes", "1"));
    }
    if (input == Input::length) {
        return typed_length(table, text);
    }
    return input == Input::number || input == Input::whole
               ? parse_amount(text).map([](double number) { return Value(number); })
               : Value(text);
}

Result<Value> query_from(const RuleTable& table, const std::vector<std::string>& settings) {
    Value::Object members;
    for (const std::string_view setting : settings) {
        const std::string_view key = setting.substr(0, setting.find('='));
        const std::string_view text = setting.substr(key.size() + 1);
        const auto field =
            std::ranges::find_if(table.form, [&](const FormField& each) { return same_name(each.key, key); });
        const Result<Value> value =
            field == table.form.end() ? Value(text) : typed_value(table, field->input, text);
        if (!value) {
            return refuse("{}: {}", in_quotes(key), value.error().reason);
        }
        members.push_back({std::string(field == table.form.end() ? key : field->key), *value});
    }
    return members;
}

Result<std::string> odds_report(const RuleTable& table, const Value& query, bool json) {
    return table_odds(table, query, {}).map([&](const std::vector<OutcomeChance>& odds) {
        Value members;
        std::vector<std::string> phrases;
        for (const auto& [outcome, chance] : odds) {
            members.set(outcome, chance);
            phrases.push_back(fmt::format("{} at {:.4g}%", outcome, chance * 100));
        }
        return json ? to_json(Value().set("odds", members))
                    : fmt::format("Odds of {}: {}", table.outcome, joined(phrases));
    });
}

Result<std::string> roll_report(const RuleTable& table, const Value& query, const RuleOptions& options) {
    SeededDice seeded(options.seed.value_or(Seed::fresh()));
    TypedDice typed(options.dice.value_or(std::vector<int>()));
    Dice& dice = options.dice ? static_cast<Dice&>(typed) : seeded;
    return table.roll(query, {}, dice).and_then([&](Ruling ruling) {
        return typed.verdict().map([&] {
            return options.json ? to_json(ruling.fields.set("dice", encode(dice.faces()))) : ruling.sentence;
        });
    });
}

std::string usage_of(const FormField& field) {
    const std::string values = field.input == Input::flag ? "true|false" : joined(field.choices, "|");
    return fmt::format("{}={}", field.key, values.empty() ? "N" : values);
}

} // namespace

Result<> run_rule(const RuleOptions& options, std::ostream& out) {
    return find_rule_table(options.name)
        .and_then([&](const RuleTable* table) {
            return query_from(*table, options.settings).and_then([&](const Value& query) {
                return options.odds ? odds_report(*table, query, options.json)
                                    : roll_report(*table, query, options);
            });
        })
        .map([&](const std::string& report) { out << report << '\n'; });
}

void list_rules(bool json, std::ostream& out) {
    Value rules;
    for (const Rulebook& rulebook : rulebooks()) {
        for (const RuleTable& table : rulebook.tables) {
            std::vector<std::string> keys;
            std::ranges::transform(table.form, std::back_inserter(keys), usage_of);
            rules.set(table.name, encode(keys));
            if (!json) {
                out << fmt::format("{:<21} {}\n", table.name, joined(keys, " "));
            }
        }
    }
    if (json) {
        out << to_json(Value().set("rules", rules)) << '\n';
    }
}

} // namespace sandtable
