#include "app/paper/printouts/rule_sheet.hpp"

namespace sandtable::printouts {
namespace {

using rule_file::Ruleset;

std::string counter_words(const CounterKind& counter) {
    const std::string number =
        "0 to " + (counter.boxes.empty() ? std::to_string(counter.most) : counter.boxes);
    return row_for(std::array{number, std::string("yes or no"), joined(counter.choices)}, counter.form) +
           (counter.clears ? "; comes off at the turn's end" : "");
}

Chart opening_of(const Ruleset& rules) {
    const Kit& kit = rules.kit;
    Chart chart{rules.title, joined(rules.about, " "), {{"The game", ""}}};
    const auto add = [&](bool applies, std::string name, std::string words) {
        if (applies) {
            chart.rows.push_back({std::move(name), std::move(words)});
        }
    };
    add(kit.turns.has_value(), "Turns",
        fmt::format("{}; then the highest {} wins", kit.turns.value_or(0), score_track));
    add(!kit.phases.empty(), "Phases", joined(kit.phases));
    add(kit.objectives.has_value(), "Objectives",
        fmt::format("1 each turn, for being within {} with no enemy as near",
                    to_text(kit.objectives.value_or(Length()))));
    add(kit.bag.each_unit > 0, "Bag", fmt::format("{} for each unit", kit.bag.each_unit));
    for (const Lot& lot : kit.bag.lots) {
        add(true, "Bag", fmt::format("{} × {}", lot.count, lot.name));
    }
    for (const CounterKind& counter : kit.counters) {
        add(true, counter.name, counter_words(counter));
    }
    for (const rule_file::Band& band : rules.bands) {
        add(true, band.name, "range up to " + to_text(band.reach));
    }
    const bool has_arcs = std::ranges::any_of(rules.procedures, [](const rule_file::Procedure& procedure) {
        return std::ranges::count(procedure.facts, rule_file::Fact::Kind::arc, &rule_file::Fact::kind) > 0;
    });
    for (const rule_file::Arc& arc : rules.arcs) {
        add(has_arcs, capitalised(arc.name),
            fmt::format("arc from {:.0f}° to {:.0f}°", arc.from.degrees(), arc.to.degrees()));
    }
    for (const rule_file::TemplateKind& kind : rules.templates) {
        add(true, kind.name,
            fmt::format("template of {}{}", to_text(kind.stencil.length),
                        kind.scatter.empty() ? "" : "; scatters " + kind.scatter));
    }
    return chart;
}

Chart chart_of(const rule_file::Procedure& procedure) {
    Chart chart{procedure.name, "", {{"Step", "What to do"}}};
    for (const rule_file::Step& step : procedure.steps) {
        chart.rows.push_back({step.name, step.text});
        for (const rule_file::Modifier& modifier : step.modifiers) {
            chart.rows.push_back({"· " + modifier.name, modifier.text});
        }
    }
    return chart;
}

Chart chart_of(const rule_file::LookUp& table) {
    Chart chart{table.name, "", {{""}}};
    std::ranges::transform(table.columns, std::back_inserter(chart.rows.front()), &rule_file::Key::text);
    chart.rows.front().resize(std::max<std::size_t>(2, chart.rows.front().size()), table.name);
    for (const rule_file::LookUp::Row& row : table.rows) {
        std::ranges::copy(row.cells, std::back_inserter(chart.rows.emplace_back(1, row.key.text)));
    }
    return chart;
}

std::vector<std::string> row_of(const std::string& name, const Stats& stats) {
    std::vector<std::string> row{name};
    std::ranges::transform(stats.all, std::back_inserter(row), &Stat::value);
    return row;
}

std::vector<std::string> headings_of(std::string first, const Stats& stats) {
    std::vector<std::string> row{std::move(first)};
    std::ranges::transform(stats.all, std::back_inserter(row), &Stat::name);
    return row;
}

} // namespace

std::vector<Chart> charts_of(const std::optional<RuleFile>& file) {
    const Ruleset* rules = rules_in(file);
    if (!rules) {
        return {};
    }
    std::vector charts{opening_of(*rules)};
    const auto charted = [](const auto& each) { return chart_of(each); };
    std::ranges::transform(rules->procedures, std::back_inserter(charts), charted);
    std::ranges::transform(rules->tables, std::back_inserter(charts), charted);
    Chart units{"Units", "", {headings_of("Unit", rules->stats)}};
    for (const rule_file::UnitType& unit : rules->units) {
        units.rows.push_back(row_of(unit.name, rules->stats.under(unit.card.stats)));
    }
    Chart weapons{"Weapons", "", {headings_of("Weapon", rules->weapon_stats)}};
    for (const Profile& weapon : rules->weapons) {
        weapons.rows.push_back(row_of(weapon.name, rules->weapon_stats.under(weapon.stats)));
    }
    for (const Chart& chart : {units, weapons}) {
        if (chart.rows.size() > 1) {
            charts.push_back(chart);
        }
    }
    return charts;
}

std::vector<TemplatePreset> templates_of(const std::optional<RuleFile>& file) {
    std::vector<TemplatePreset> presets;
    if (const Ruleset* rules = rules_in(file)) {
        for (const auto& [name, stencil, scatter] : rules->templates) {
            presets.push_back({name, stencil, scatter.empty() ? std::nullopt : std::optional(scatter)});
        }
    }
    return presets;
}

} // namespace sandtable::printouts
