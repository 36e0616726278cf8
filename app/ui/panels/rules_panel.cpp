#include "app/ui/panels/rules_panel.hpp"

#include "app/ui/widgets/form_editor.hpp"
#include "app/ui/widgets/odds_bar.hpp"
#include "engine/data/text.hpp"
#include "rules/catalogue.hpp"

namespace sandtable {
namespace {

constexpr std::size_t results_kept = 6;

const Rulebook& rulebook_of(const RuleTable& table) {
    return **find_rulebook(split(table.name, ".").front());
}

} // namespace

RulesPanel::RulesPanel(std::string_view game) {
    const Rulebook* own = find_rulebook(game).value_or(nullptr);
    choose((own && !own->tables.empty() ? *own : rulebooks().front()).tables.front());
}

void RulesPanel::show(std::string_view game, const Value& options) {
    std::vector<const RuleTable*> tables;
    std::vector<std::string> titles;
    for (const Rulebook& rulebook : rulebooks()) {
        for (const RuleTable& table : rulebook.tables) {
            tables.push_back(&table);
            titles.push_back(fmt::format("{}: {}", rulebook.title, table.title));
        }
    }
    const std::vector<std::string_view> choices(titles.begin(), titles.end());
    if (const auto clicked =
            ui::dropdown("Table", choices, std::ranges::find(tables, table_) - tables.begin())) {
        choose(*tables[*clicked]);
    }
    query_.merge(ui::edit_form(table_->form, query_));
    roll(rulebook_of(*table_).name == game ? options : Value());
    ui::gap();
    ui::note(rulebook_of(*table_).credit);
}

void RulesPanel::choose(const RuleTable& table) {
    table_ = &table;
    query_ = {};
    for (const FormField& field : table.form) {
        query_.set(field.key, field.usual);
    }
    dice_.clear();
    results_.clear();
}

void RulesPanel::roll(const Value& options) {
    TypedDice none({});
    const auto ruling = table_->roll(query_, options, none);
    if (!ruling) {
        ui::problem(ruling.error().reason);
        return;
    }
    if (none.wanted().empty()) {
        ui::gap();
        ui::text(ruling->sentence, colours::text, ui::frame().fonts.strong);
        return;
    }
    const auto wanted = [&](std::span<const int> faces) {
        TypedDice typed(faces);
        return table_->roll(query_, options, typed).map([&](const Ruling&) { return typed.wanted(); });
    };
    if (const auto go = dice_.show("Roll", wanted)) {
        SeededDice seeded(Seed::fresh());
        TypedDice typed(go->faces.value_or(std::vector<int>()), &seeded);
        results_.insert(results_.begin(), table_->roll(query_, options, typed)->sentence);
        results_.resize(std::min(results_.size(), results_kept));
    }
    if (!results_.empty()) {
        ui::text(results_.front(), colours::text, ui::frame().fonts.strong);
    }
    ui::heading(fmt::format("Odds of {}", table_->outcome));
    std::vector<ui::Share> shares;
    for (const auto& [outcome, chance] :
         table_odds(*table_, query_, options).value_or(std::vector<OutcomeChance>())) {
        shares.push_back({capitalised(spoken(outcome)), chance, colours::brass});
    }
    ui::odds_list(shares);
    for (std::size_t index = 1; index < results_.size(); ++index) {
        ui::note(results_[index]);
    }
}

} // namespace sandtable
