#include "app/ui/panels/rules_panel.hpp"

#include "app/ui/widgets/form_editor.hpp"
#include "app/ui/widgets/odds_bar.hpp"
#include "engine/data/text.hpp"
#include "rules/catalogue.hpp"

#include <map>

namespace sandtable {
namespace {

constexpr std::size_t results_kept = 6;

const Rulebook& rulebook_of(const RuleTable& table) {
    return **find_rulebook(split(table.name, ".").front());
}

/// The choices and results whose names, which scripts use, would tell a player too little.
std::string_view player_words(std::string_view name) {
    static const std::map<std::string_view, std::string_view> wordings{
        {"true", "yes"},
        {"false", "no"},
        {"a", "side A"},
        {"b", "side B"},
        {"smg", "SMG"},
        {"mg", "MG"},
        {"mg-barrage", "MG barrage"},
        {"afv", "armoured vehicle"},
        {"us", "US"},
        {"nco", "NCO"},
        {"nco-sent", "NCO sent"},
        {"senior-nco", "senior NCO"},
        {"only-senior", "the only senior leader"},
        {"approved", "gave ground, approved"},
        {"more-dead", "more dead than enemy"},
        {"fewer-dead", "fewer dead than enemy"},
        {"nco-lost", "an NCO lost"},
        {"many-dead", "5 or more dead"},
        {"few-dead", "2 or fewer dead"}};
    const auto found = wordings.find(name);
    return found == wordings.end() ? name : found->second;
}

std::string odds_heading(std::string_view outcome) {
    static const std::map<std::string_view, std::string_view> questions{
        {"holds", "Does it hold?"},
        {"pinned", "Is it pinned?"},
        {"hit", "Is it hit?"},
        {"hits", "How many hits?"},
        {"points", "How many points?"},
        {"men", "How many men?"},
        {"minutes", "How many minutes?"},
        {"morale", "What Force Morale?"},
        {"change", "How does the opinion change?"},
        {"winner", "Who wins?"}};
    const auto found = questions.find(outcome);
    return found == questions.end() ? fmt::format("Odds of each {}", outcome) : std::string(found->second);
}

/// Like `ui::edit_form` for one field, but with its choices in words.
Value edit_in_words(const FormField& field, const Value& query) {
    if (field.input != Input::choice) {
        return ui::edit_form(Form{field}, query);
    }
    std::vector<std::string_view> words;
    std::optional<std::size_t> chosen;
    for (const std::string_view choice : field.choices) {
        if (query[field.key] == Value(choice)) {
            chosen = words.size();
        }
        words.push_back(player_words(choice));
    }
    const ui::Scope scope(field.key);
    ui::row_label(field.about.label);
    Value change;
    if (const auto clicked = ui::dropdown(field.about.label, words, chosen)) {
        change.set(field.key, Value(field.choices[*clicked]));
    }
    return change;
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
    for (const FormField& field : table_->form) {
        query_.merge(edit_in_words(field, query_));
    }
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
    ui::heading(odds_heading(table_->outcome));
    std::vector<ui::Share> shares;
    for (const auto& [outcome, chance] :
         table_odds(*table_, query_, options).value_or(std::vector<OutcomeChance>())) {
        shares.push_back({capitalised(spoken(player_words(outcome))), chance, colours::brass});
    }
    ui::odds_list(shares);
    for (std::size_t index = 1; index < results_.size(); ++index) {
        ui::note(results_[index]);
    }
}

} // namespace sandtable
