#include "app/cli/subcommands.hpp"
#include "engine/data/json.hpp"
#include "engine/data/text.hpp"
#include "rules/catalogue.hpp"

#include <ostream>

namespace sandtable {
namespace {

/// Text that does not fit its field stays text, for the table to refuse in its own words.
Value typed_value(Input input, std::string_view text) {
    const auto is_any_of = [&](auto words) {
        return std::ranges::any_of(words, [&](std::string_view word) { return same_name(word, text); });
    };
    if (input == Input::flag && is_any_of(names("true", "yes", "1", "false", "no", "0"))) {
        return is_any_of(names("true", "yes", "1"));
    }
    const auto number = parse_number(text);
    return number && (input == Input::number || input == Input::whole) ? Value(*number) : Value(text);
}

Value query_from(const RuleTable& table, const std::vector<std::string>& settings) {
    Value::Object members;
    for (const std::string_view setting : settings) {
        const std::string_view key = setting.substr(0, setting.find('='));
        const std::string_view text = setting.substr(key.size() + 1);
        const auto field =
            std::ranges::find_if(table.form, [&](const FormField& each) { return same_name(each.key, key); });
        members.push_back(field == table.form.end()
                              ? Value::Member{std::string(key), text}
                              : Value::Member{std::string(field->key), typed_value(field->input, text)});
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
            const Value query = query_from(*table, options.settings);
            return options.odds ? odds_report(*table, query, options.json)
                                : roll_report(*table, query, options);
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
