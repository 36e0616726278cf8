#include "app/ui/panels/forecast_panel.hpp"

#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/frame.hpp"
#include "app/ui/widgets/gauges.hpp"
#include "app/ui/widgets/odds_bar.hpp"
#include "rules/table/rule_file/rolling.hpp"
#include "rules/table/rule_file/working.hpp"

namespace sandtable {
namespace {

using rule_file::Amount;
using rule_file::Effect;

void show_line(std::string_view name, const std::string& figure, Colour colour) {
    const Box row = ui::row(15);
    const double room = ui::text_width(figure, ui::frame().fonts.strong) / ui::frame().scale + 8;
    ui::draw_text(ui::slice(row, 0, -room), name, colour, ui::frame().fonts.strong);
    ui::draw_text(row, figure, colour, ui::frame().fonts.strong, 1);
    ui::mark(fmt::format("{}: {}", name, figure));
}

/// Words from a table come in the order of its rows.
void show_spread(const Odds<Amount>& odds, const rule_file::LookUp* table = nullptr) {
    std::vector<std::pair<Amount, double>> outcomes(odds.begin(), odds.end());
    std::ranges::stable_sort(outcomes, {}, [&](const auto& outcome) {
        const auto gives_it = [&](const rule_file::LookUp::Row& row) {
            return std::ranges::count(row.cells, outcome.first, rule_file::amount_of) > 0;
        };
        return table ? std::ranges::find_if(table->rows, gives_it) - table->rows.begin() : 0;
    });
    std::vector<ui::Share> shares;
    for (const auto& [amount, chance] : outcomes) {
        const double place = static_cast<double>(shares.size()) / static_cast<double>(odds.size() - 1);
        shares.push_back(
            {amount == Amount("") ? "no change" : rule_file::to_text(amount), chance, ui::severity(place)});
    }
    ui::odds_bar(shares);
}

std::string average_text(const Odds<Amount>& odds) {
    const std::optional<double> mean = rule_file::mean_of(odds);
    return mean ? fmt::format("{:.{}f} on average", *mean, std::abs(*mean) < 1 ? 2 : 1) : "";
}

void show_result(const rule_file::Step& step, const Odds<Amount>& odds) {
    const double chance = chance_of_something(step, odds);
    if (chance == 0) {
        return;
    }
    const std::size_t outcomes = odds.size() - odds.count(nothing_from(step));
    show_line(step.name,
              outcomes > 1 ? fmt::format("{}, {}", percent(chance), average_text(odds)) : percent(chance),
              colours::brass);
    if (outcomes > 1) {
        show_spread(odds);
    }
}

} // namespace

ForecastPanel::ForecastPanel(const rule_file::Engagement& engagement)
    : file_(engagement.file), procedure_(engagement.procedure), preview_(preview_of(engagement)),
      forecast_(forecast_of(engagement)) {}

void ForecastPanel::show() const {
    const std::span steps = procedure_->steps;
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const auto& [name, sum] = preview_[index];
        const bool is_open = steps[index].is_chancy && forecast_ && (*forecast_)[index].size() > 1;
        if (steps[index].effect) {
            continue;
        }
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, ui::px(1)});
        show_line(name, is_open ? average_text((*forecast_)[index]) : "", colours::text);
        ImGui::PopStyleVar();
        ui::note(sum);
        if (is_open && !rule_file::mean_of((*forecast_)[index])) {
            const rule_file::Formula& formula = steps[index].formula;
            show_spread((*forecast_)[index], formula.op == rule_file::Formula::Op::look_up
                                                 ? &rules_in(file_)->tables[formula.index]
                                                 : nullptr);
        }
    }
    if (!forecast_) {
        ui::text(capitalised(forecast_.error().reason) + ".", colours::wary);
        return;
    }
    for (std::size_t index = 0; index < steps.size(); ++index) {
        if (steps[index].effect && steps[index].effect->kind != Effect::Kind::refuse) {
            show_result(steps[index], (*forecast_)[index]);
        }
    }
}

} // namespace sandtable
