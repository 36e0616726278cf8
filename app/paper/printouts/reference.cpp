#include "app/paper/printouts/flow.hpp"
#include "app/paper/printouts/parts.hpp"
#include "app/paper/printouts/rule_sheet.hpp"
#include "app/paper/rosters/columns.hpp"
#include "engine/data/text.hpp"
#include "rules/catalogue.hpp"

namespace sandtable::printouts {
namespace {

Grid changed_options(const View& view) {
    const Value options = view.options();
    Grid grid{{"Option", "Tonight", "Usually"}};
    const auto words = [](const Value& value) { return spoken(rosters::cell_for(value)); };
    for (const FormField& field : view.options_form()) {
        if (options[field.key] != field.usual) {
            grid.push_back({std::string(field.about.label), words(options[field.key]), words(field.usual)});
        }
    }
    return grid;
}

} // namespace

void add_reference(Pages& pages, const View& view) {
    const Rulebook& rulebook = *find_rulebook(view.game()).value();
    Flow flow(pages, fmt::format("{}: quick reference", rulebook.title), 2, 7);
    pages.add_footnote(rulebook.credit);
    std::vector<Chart> charts = charts_of(rule_file_in(pages.game, view));
    if (pages.game.charts) {
        std::ranges::move(pages.game.charts(view), std::back_inserter(charts));
    }
    for (const Chart& chart : charts) {
        const auto whose = names("", " (our reading)", " (house rule)");
        flow.table(chart.title + std::string(whose.at(static_cast<std::size_t>(chart.origin))), chart.note,
                   chart.rows);
    }
    if (const Grid changed = changed_options(view); changed.size() > 1) {
        flow.table("Options that have been changed", "", changed);
    } else if (charts.empty()) {
        flow.paragraphs("", "This table has no rules of its own.");
    }
}

} // namespace sandtable::printouts
