#include "rules/platoon/firing.hpp"

#include "engine/data/scanner.hpp"
#include "rules/platoon/marking.hpp"
#include "rules/platoon/supports.hpp"
#include "rules/table/rule_file/forecast.hpp"
#include "rules/table/rule_file/rolling.hpp"

namespace sandtable::platoon {
namespace {

constexpr std::string_view shock_counter = "Shock";
constexpr int most_shock = 99;

const Team* team_with(const State& state, const Figure& figure) {
    const Platoon& platoon = state.platoons[figure.side];
    const Man* man = figure.man ? find_man(platoon, *figure.man) : nullptr;
    return man ? find_team(platoon, man->team) : nullptr;
}

Card card_named_in(const State& state, std::string_view words) {
    const rule_file::Ruleset* rules = rules_in(state.rules);
    const rule_file::UnitType* best = nullptr;
    for (const rule_file::UnitType& type :
         rules ? std::span(rules->units) : std::span<const rule_file::UnitType>()) {
        if (plainly_typed(words).find(plainly_typed(type.name)) != std::string::npos &&
            (!best || type.name.size() > best->name.size())) {
            best = &type;
        }
    }
    return best ? best->card : Card();
}

template <class Order>
Result<> do_now(State& state, const Order& order, Play& play) {
    return check(state, order).map([&](const auto& plan) { resolve(state, plan, play); });
}

Result<> take_losses(State& state, std::span<const PieceId> ids, int count, Play& play) {
    if (const Figure& first = *find_piece(state.figures, ids.front()); first.support) {
        return do_now(
            state,
            MarkSupport{.id = first.id, .lost = std::min(first.support->crew, first.support->lost + count)},
            play);
    }
    Result<> sound;
    for (const PieceId& id : ids.first(std::min<std::size_t>(ids.size(), count))) {
        sound = sound.and_then([&] { return do_now(state, Kill{.id = id}, play); });
    }
    return sound;
}

Result<> take_shock(State& state, const rule_file::Consequence& done, const Figure& figure, Play& play) {
    const Team* team = team_with(state, figure);
    const int before = team ? team->shock : figure.support.value_or(Detachment()).shock;
    const int amount = std::holds_alternative<double>(done.amount) ? rule_file::whole_in(done.amount) : 0;
    const int shock =
        std::clamp(amount + (done.effect.kind == rule_file::Effect::Kind::add ? before : 0), 0, most_shock);
    if (!team && !figure.support) {
        play.report(news_of(done, "who is in no team, so his shock is not kept"));
        return {};
    }
    return team ? do_now(state, Shock{figure.side, team->name, shock}, play)
                : do_now(state, MarkSupport{figure.id, shock}, play);
}

Result<> carry_out(State& state, const rule_file::Engagement& engagement, const rule_file::Consequence& done,
                   Play& play) {
    using Kind = rule_file::Effect::Kind;
    std::vector<PieceId> left = casualty_order(engagement, done.unit);
    std::erase_if(left, [&](const PieceId& id) { return !find_piece(state.figures, id); });
    if (done.effect.kind == Kind::say) {
        play.report(news_of(done, ""));
    }
    if (done.effect.kind == Kind::say || left.empty()) {
        return {};
    }
    if (done.effect.kind == Kind::push) {
        MoveMen order{pushed_back(done.unit, Length(rule_file::number_in(done.amount)), *state.table.map)};
        std::erase_if(order.moves, [&](const Move& move) { return !lists(left, move.id); });
        return do_now(state, order, play);
    }
    return done.effect.kind == Kind::remove
               ? take_losses(state, left, rule_file::whole_in(done.amount), play)
               : take_shock(state, done, *find_piece(state.figures, left.front()), play);
}

} // namespace

Result<rule_file::Combatant> combatant_of(const State& state, const PieceId& figure) {
    const Figure* named = find_piece(state.figures, figure);
    if (!named || !named->can_see()) {
        return named ? refuse("{} has no men on the table", named->label())
                     : refuse("there is no figure {}", in_quotes(figure.text));
    }
    const Team* team = team_with(state, *named);
    rule_file::Combatant unit{
        .name = team ? fmt::format("{}'s {}", title_of(named->side), team->name) : named->label(),
        .card = card_named_in(state, team ? fmt::format("{} {}", team->name, team->kit) : named->label()),
        .tracks = {{{"turn", std::to_string(state.phase.turn)}}}};
    for (const Figure& other : state.figures) {
        if (&other == named || (team && other.can_see() && team_with(state, other) == team)) {
            unit.figures.push_back(other);
        }
    }
    unit.men = named->support ? std::optional(named->support->men()) : std::nullopt;
    unit.counters.set(shock_counter,
                      std::to_string(team ? team->shock : named->support.value_or(Detachment()).shock));
    unit.card.stats.set("Nerve", std::string(name_of(nerve_of(*named))));
    return unit;
}

Result<LoadRules> check(const State& state, const LoadRules& order) {
    return check_loading(order, state.rules).and_then([&]() -> Result<LoadRules> {
        const Kit kit = order.ruleset ? rules_in(order.ruleset)->kit : Kit();
        for (const CounterKind& counter : kit.counters) {
            if (!same_name(counter.name, shock_counter) || counter.form != CounterKind::Form::number) {
                return refuse("the only counter in the platoon game is \"{}: 0 to {}\", and this file has {}",
                              shock_counter, most_shock, counter.name);
            }
        }
        return kit == Kit{kit.counters} ? Result<LoadRules>(order)
                                        : refuse("the platoon game has its own turns, so a rule file for it "
                                                 "gives no turns, phases, objectives, tracks or bag");
    });
}

Value resolve(State& state, const LoadRules& order, Play& play) {
    load_rules(order, state.rules, play);
    return {};
}

Result<rule_file::Engagement> check(const State& state, const rule_file::Attack& order) {
    return check_game_is_on(state).and_then([&] { return engagement_in(state, order); });
}

Result<Value> resolve(State& state, const rule_file::Engagement& engagement, Play& play) {
    return roll_attack(engagement, play).and_then([&](const rule_file::AttackResult& result) {
        Result<> sound;
        for (const rule_file::Consequence& done : result.consequences) {
            sound = sound.and_then([&] { return carry_out(state, engagement, done, play); });
        }
        return sound.map([&] { return result.reply; });
    });
}

Result<Value> odds_reply(const State& /*state*/, const rule_file::Engagement& engagement) {
    return attack_odds(engagement);
}

} // namespace sandtable::platoon
