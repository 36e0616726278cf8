#include "rules/free/fighting.hpp"

#include "rules/free/turn.hpp"
#include "rules/free/units.hpp"
#include "rules/table/rule_file/forecast.hpp"
#include "rules/table/rule_file/rolling.hpp"

namespace sandtable::free_table {
namespace {

using rule_file::Consequence;
using rule_file::Effect;

/// Those of the unit that earlier lines have not removed, in the order that they fall.
std::vector<PieceId> survivors(const State& state, const rule_file::Engagement& engagement,
                               const rule_file::Combatant& unit) {
    std::vector<PieceId> ids = casualty_order(engagement, unit);
    std::erase_if(ids, [&](const PieceId& id) { return !find_piece(state.table.tokens, id); });
    return ids;
}

void take_casualties(State& state, const Consequence& done, std::vector<PieceId> ids, Play& play) {
    const std::size_t had = ids.size();
    ids.resize(std::min<std::size_t>(had, rule_file::whole_in(done.amount)));
    const Unit* unit = unit_with(state, ids.front());
    // To say that it is destroyed would tell that none of it is out of sight.
    const bool is_destroyed = ids.size() == had && !state.options.fog &&
                              (!unit || std::ranges::all_of(unit->figures, [&](const PieceId& id) {
                                  return lists(ids, id) || !find_piece(state.table.tokens, id);
                              }));
    play.report(news_of(done, is_destroyed ? "destroyed"
                                           : counted(static_cast<int>(ids.size()), "figure") + " lost"));
    remove_figures(state, ids);
    settle(state, play);
}

void mark_unit(State& state, const Consequence& done, const PieceId& figure, Play& play) {
    const CounterKind* kind = find_named(state.kit.counters, done.effect.subject.name);
    if (!kind) {
        return;
    }
    const Stats before = unit_for(state, figure).counters;
    const bool adds = done.effect.kind == Effect::Kind::add;
    const std::string value =
        counter_value(state, done.unit.card, *kind,
                      adds ? count_of(before, *kind) + rule_file::number_in(done.amount) : done.amount);
    put_counter(state, {figure, kind->name, value});
    if (unit_for(state, figure).counters != before) {
        Event news = news_of(done, counter_news(*kind, value));
        // What no die decided needs no words over it, as the counter itself shows.
        news.cues.resize(done.turns_on_dice ? news.cues.size() : 0);
        play.report(std::move(news));
    }
}

Result<> move_track(State& state, const Consequence& done, Play& play) {
    const rule_file::Fact& subject = done.effect.subject;
    SetTrack order{subject.name,
                   subject.owner == rule_file::Fact::Owner::table ? Side::neutral : done.unit.side()};
    if (subject.owner != rule_file::Fact::Owner::table && order.side == Side::neutral) {
        return {};
    }
    if (const auto* word = std::get_if<std::string>(&done.amount)) {
        order.value = *word;
    } else if (done.effect.kind == Effect::Kind::set) {
        order.value = rule_file::whole_in(done.amount);
    } else {
        order.add = rule_file::whole_in(done.amount);
    }
    return check(state, order).map([&](const TrackPlace& place) { resolve(state, place, play); });
}

void push_back(State& state, const Consequence& done, Play& play) {
    const Length length(rule_file::number_in(done.amount));
    for (const Move& move : pushed_back(done.unit, length, *state.table.map)) {
        if (Token* token = find_piece(state.table.tokens, move.id)) {
            token->at = move.to;
        }
    }
    play.report(news_of(done, "back " + to_text(length)));
}

Result<> carry_out(State& state, const rule_file::Engagement& engagement, const Consequence& done,
                   Play& play) {
    const std::vector<PieceId> left = survivors(state, engagement, done.unit);
    if (done.effect.kind == Effect::Kind::say) {
        play.report(news_of(done, ""));
    } else if (done.effect.subject.kind == rule_file::Fact::Kind::track) {
        return move_track(state, done, play);
    } else if (left.empty()) {
        return {};
    } else if (done.effect.kind == Effect::Kind::remove) {
        take_casualties(state, done, left, play);
    } else if (done.effect.kind == Effect::Kind::push) {
        push_back(state, done, play);
    } else {
        mark_unit(state, done, left.front(), play);
    }
    return {};
}

} // namespace

Result<rule_file::Engagement> check(const State& state, const rule_file::Attack& order) {
    for (const PieceId& id : order.target ? std::vector{order.by, *order.target} : std::vector<PieceId>()) {
        if (const Token* token = find_piece(state.table.tokens, id);
            token && !is_on_table(*state.table.map, *token)) {
            return refuse("{} is in reserve", combatant_of(state, id).value().name);
        }
    }
    return engagement_in(state, order);
}

Result<Value> resolve(State& state, const rule_file::Engagement& engagement, Play& play) {
    return roll_attack(engagement, play).and_then([&](const rule_file::AttackResult& result) {
        const std::size_t figures = state.table.tokens.size();
        Result<> sound;
        for (const Consequence& done : result.consequences) {
            sound = sound.and_then([&] { return carry_out(state, engagement, done, play); });
        }
        if (state.table.tokens.size() < figures) {
            end_if_one_is_left(state, play);
        }
        return sound.map([&] { return result.reply; });
    });
}

Result<Value> odds_reply(const State& /*state*/, const rule_file::Engagement& engagement) {
    return attack_odds(engagement);
}

} // namespace sandtable::free_table
