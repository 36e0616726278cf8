#include "app/web/pages.hpp"
#include "rules/table/rule_file/forecast.hpp"
#include "rules/table/rule_file/rolling.hpp"
#include "rules/table/rule_file/working.hpp"

namespace sandtable::web {
namespace {

void show_forecast(Panel& panel, const rule_file::Engagement& engagement) {
    const std::span steps = engagement.procedure->steps;
    const Result<rule_file::Forecast> forecast = forecast_of(engagement);
    for (std::size_t index = 0; forecast && index < steps.size(); ++index) {
        const Odds<rule_file::Amount>& odds = (*forecast)[index];
        const double chance = chance_of_something(steps[index], odds);
        if (!steps[index].effect || !steps[index].is_chancy || chance == 0) {
            continue;
        }
        panel.figure(steps[index].name, percent(chance));
        if (odds.size() > 2 && rule_file::mean_of(odds)) {
            Odds<int> whole;
            for (const auto& [amount, share] : odds) {
                whole[rule_file::whole_in(amount)] += share;
            }
            panel.odds(whole);
        }
    }
    for (const auto& [name, sum] : preview_of(engagement)) {
        if (!sum.empty()) {
            panel.note(fmt::format("{}: {}", name, sum));
        }
    }
}

template <class Things>
std::vector<std::string> labels_of(const Things& things) {
    const std::vector<std::string_view> all = names_in(things);
    return {all.begin(), all.end()};
}

} // namespace

bool show_attack(Panel& panel, const Piece& by, const Piece* target) {
    const RulePlay& play = panel.game().rule_play;
    const std::optional<RuleFile> file = rule_file_in(panel.game(), panel.view());
    const rule_file::Ruleset* rules = rules_in(file);
    const Result<rule_file::Combatant> unit = rules ? play.combatant(panel.view(), by.id) : refuse("");
    if (!unit) {
        return false;
    }
    std::vector<rule_file::Attack> orders;
    for (const rule_file::Procedure& procedure : rules->procedures) {
        if (procedure.has_target == (target != nullptr)) {
            orders.push_back({procedure.name, by.id, target ? std::optional(target->id) : std::nullopt});
        }
    }
    if (!target || orders.empty()) {
        for (const rule_file::Attack& order : orders) {
            panel.offer("Roll for " + *order.procedure, command_of(order), {.stays = true});
        }
        return !target;
    }
    const auto is_allowed = [&](const rule_file::Attack& each) {
        return play.engage(panel.view(), each).has_value();
    };
    std::vector<std::string> labels;
    std::ranges::transform(orders, std::back_inserter(labels),
                           [](const rule_file::Attack& each) { return *each.procedure; });
    const auto first_allowed =
        static_cast<std::size_t>(std::ranges::find_if(orders, is_allowed) - orders.begin());
    rule_file::Attack order = orders[panel.choice("procedure", "", labels, first_allowed % orders.size())];
    if (const std::vector<std::string> weapons = labels_of(weapons_of(*unit, *rules));
        !weapons.empty() && find_named(rules->procedures, *order.procedure)->has_weapon) {
        order.weapon = weapons[panel.choice("weapon", "", weapons)];
    }
    const Result<rule_file::Engagement> engagement = play.engage(panel.view(), order);
    if (engagement) {
        panel.note(
            fmt::format("Against {}: {}", engagement->target->name, stand_text(*engagement, panel.units())));
    }
    panel.conclude(*order.procedure, command_of(order));
    if (engagement) {
        show_forecast(panel, *engagement);
    }
    return true;
}

} // namespace sandtable::web
