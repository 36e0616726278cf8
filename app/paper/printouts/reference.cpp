#include "app/paper/printouts/flow.hpp"
#include "app/paper/printouts/layout.hpp"
#include "app/paper/printouts/parts.hpp"
#include "app/paper/printouts/readings.hpp"
#include "app/paper/rosters/columns.hpp"
#include "engine/data/text.hpp"
#include "rules/catalogue.hpp"
#include <algorithm>
#include <set>

namespace sandtable::printouts {
namespace {

struct Axis {
    const FormField* field = nullptr;
    std::vector<Value> values;

    /// A label that goes on to list what may be typed is cut short.
    std::string title() const {
        const std::string_view label = field->about.label;
        return label.size() > 34 ? capitalised(spoken(field->key)) : std::string(label);
    }
};

std::string value_words(const Value& value) {
    const std::string words = rosters::cell_for(value);
    return words.empty() ? "none" : (value.text() ? spoken(words) : words);
}

/// It has no field if the table asks for no such thing.
Axis axis_of(const Form& form, std::string_view spec) {
    const std::size_t equals = spec.find('=');
    const auto field = std::ranges::find(form, spec.substr(0, equals), &FormField::key);
    if (field == form.end()) {
        return {};
    }
    Axis axis{&*field, {field->choices.begin(), field->choices.end()}};
    if (equals != std::string_view::npos) {
        const std::string_view listed = spec.substr(equals + 1);
        axis.values.assign(listed.starts_with('|') ? 1 : 0, Value(""));
        for (const std::string_view word : split(listed, "|")) {
            const auto number = parse_number(word);
            axis.values.push_back(number ? Value(*number) : Value(word));
        }
    } else if (field->input == Input::flag) {
        axis.values = {false, true};
    }
    return axis;
}

Layout plain_layout(const RuleTable& table) {
    std::vector<std::string_view> keys;
    for (const FormField& field : table.form) {
        if (field.input == Input::choice || field.input == Input::flag) {
            keys.push_back(field.key);
        }
    }
    keys.resize(2);
    return {table.name, {keys[0]}, keys[1]};
}

/// One table, worked out cell by cell.
class Chart {
public:
    Chart(RuleTable table, const Layout& layout, Value options)
        : table_(std::move(table)), options_(std::move(options)),
          columns_(axis_of(table_.form, layout.columns)) {
        table_.outcome = layout.outcome.empty() ? table_.outcome : layout.outcome;
        for (const FormField& field : table_.form) {
            example_.set(field.key, field.usual);
        }
        for (const std::string_view spec : layout.fixed) {
            if (const Axis axis = axis_of(table_.form, spec); axis.field) {
                example_.set(axis.field->key, axis.values.front());
            }
        }
        for (const std::string_view spec : layout.rows) {
            if (Axis axis = axis_of(table_.form, spec); axis.field) {
                rows_.push_back(std::move(axis));
            }
        }
        add_rows(example_.is_null() ? Value(Value::Object()) : example_, {});
    }
    Chart(const Chart&) = delete;
    Chart& operator=(const Chart&) = delete;
    ~Chart() = default;

    void add_to(Flow& flow) const {
        Grid grid(1);
        std::ranges::transform(rows_, std::back_inserter(grid.front()), &Axis::title);
        if (columns_.field) {
            std::ranges::transform(columns_.values, std::back_inserter(grid.front()), value_words);
        } else {
            grid.front().push_back(capitalised(spoken(table_.outcome)));
        }
        for (const auto& [labels, readings] : lines_) {
            grid.push_back(labels);
            for (const Reading& reading : readings) {
                const std::string_view between = columns_.field ? "\n" : " · ";
                const bool names_dice = dice_.size() > 1 && !reading.dice.empty();
                grid.back().push_back((names_dice ? reading.dice + std::string(between) : "") +
                                      joined(reading.results, between));
            }
        }
        flow.table(table_.title, note(), grid);
    }

private:
    void add_rows(const Value& query, const std::vector<std::string>& labels) {
        if (labels.size() < rows_.size()) {
            const Axis& axis = rows_[labels.size()];
            for (const Value& value : axis.values) {
                std::vector<std::string> more = labels;
                more.push_back(value_words(value));
                add_rows(Value(query).set(axis.field->key, value), more);
            }
            return;
        }
        std::vector<Reading> readings;
        for (const Value& value : columns_.field ? columns_.values : std::vector<Value>(1)) {
            readings.push_back(reading_of(
                table_, columns_.field ? Value(query).set(columns_.field->key, value) : query, options_));
            dice_.insert(readings.back().dice);
        }
        dice_.erase("");
        lines_.emplace_back(labels, std::move(readings));
    }

    std::string note() const {
        std::string words = capitalised(spoken(table_.outcome));
        words += dice_.size() == 1 ? " on " + *dice_.begin() + "." : ".";
        words += columns_.field ? fmt::format(" Across: {}.", columns_.title()) : "";
        std::vector<std::string> given;
        for (const FormField& field : table_.form) {
            const Value& value = example_[field.key];
            const bool says_nothing = value == Value(false) || value_words(value) == "none";
            if (!says_nothing && &field != columns_.field &&
                std::ranges::count(rows_, &field, &Axis::field) == 0) {
                given.push_back(fmt::format("{}: {}", Axis{&field}.title(), value_words(value)));
            }
        }
        return given.empty() ? words : fmt::format("{} {}.", words, joined(given, "; "));
    }

    RuleTable table_;
    Value options_;
    Axis columns_;
    std::vector<Axis> rows_;
    Value example_;
    std::vector<std::pair<std::vector<std::string>, std::vector<Reading>>> lines_;
    std::set<std::string> dice_;
};

void add_options(Flow& flow, const View& view) {
    const Value options = view.options();
    Grid grid{{"Option", "In force", "Whose"}};
    for (const FormField& field : view.options_form()) {
        const Value& value = options[field.key];
        const auto whose = names("", "our reading", "house");
        grid.push_back({std::string(field.about.label),
                        value_words(value) + (value == field.usual ? "" : " (changed)"),
                        std::string(whose.at(static_cast<std::size_t>(field.about.origin)))});
    }
    flow.table("Options", "", grid);
}

} // namespace

void add_reference(Pages& pages, const View& view) {
    const Rulebook& rulebook = *find_rulebook(view.game()).value();
    Flow flow(pages, fmt::format("{}: quick reference", rulebook.title), 2, 7);
    pages.add_footnote(rulebook.credit);
    for (const RuleTable& table : rulebook.tables) {
        std::vector<Layout> chosen;
        std::ranges::copy_if(pages.game.layouts, std::back_inserter(chosen),
                             [&](const Layout& layout) { return layout.table == table.name; });
        for (const Layout& layout : chosen.empty() ? std::vector{plain_layout(table)} : chosen) {
            Chart(table, layout, view.options()).add_to(flow);
        }
    }
    add_options(flow, view);
}

} // namespace sandtable::printouts
