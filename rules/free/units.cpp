#include "rules/free/units.hpp"

#include "rules/table/formation.hpp"
#include "rules/table/units.hpp"
#include <map>
#include <set>

namespace sandtable::free_table {
namespace {

using rule_file::Combatant;

/// For a command that is about the unit, and gives no figure of it away.
void report_of(const Combatant& unit, Event event, Play& play) {
    event.audience = unit.known_to();
    // A unit that is then hidden takes this with it.
    play.report_about(unit.known_to() == unit.wholly_known_to() ? unit.figures.front().id.text : "",
                      std::move(event));
}

/// A figure with no name of its own goes by its unit's, so that no screen or log shows a bare id.
void rename_figures(State& state, std::span<const PieceId> figures, std::string_view from,
                    const std::string& to) {
    for (const PieceId& id : figures) {
        if (Token* token = find_piece(state.table.tokens, id);
            token && (token->name.empty() || token->name == from)) {
            token->name = to;
        }
    }
}

template <class Order>
Result<Order> if_there(const State& state, const Order& order) {
    if (!unit_with(state, order.id) && state.units.size() >= most_units) {
        return refuse("there are {} units, which is the limit", most_units);
    }
    return combatant_of(state, order.id).map([&](const Combatant&) { return order; });
}

Result<std::string> chosen_value(const CounterKind& kind, const std::string* present,
                                 const SetCounter& order) {
    std::vector<std::string_view> choices{"none"};
    choices.insert(choices.end(), kind.choices.begin(), kind.choices.end());
    const auto size = static_cast<int>(choices.size());
    const auto now =
        static_cast<int>(std::ranges::find(choices, present ? *present : "none") - choices.begin());
    std::size_t next = ((now + order.add) % size + size) % size;
    return guarded([&] {
               reading("value", [&] {
                   next = order.value.is_null()   ? next
                          : is_blank(order.value) ? 0
                                                  : read_choice(order.value, choices);
               });
           })
        .map([&] { return std::string(next == 0 ? "" : choices[next]); });
}

Result<std::string> counted_value(const State& state, const Combatant& unit, const CounterKind& kind,
                                  const SetCounter& order) {
    int count = count_of(unit.counters, kind) + order.add;
    const bool is_flag = kind.form == CounterKind::Form::flag;
    return guarded([&] {
               reading("value", [&] {
                   if (is_flag) {
                       count =
                           (order.value.is_null() ? !unit.counters.find(kind.name) : read_flag(order.value))
                               ? 1
                               : 0;
                   } else if (!order.value.is_null()) {
                       read_into(count, order.value,
                                 {.min = 0, .max = static_cast<double>(most_of(state, unit.card, kind))});
                   }
               });
           })
        .map([&] { return counter_value(state, unit.card, kind, static_cast<double>(count)); });
}

/// Those of one unit who are moved together.
struct Marchers {
    const Company* company = nullptr;
    std::vector<std::pair<const Token*, const Move*>> moves;
};

std::string march_text(const State& state, const Marchers& group) {
    const Map& map = *state.table.map;
    const Token& first = *group.moves.front().first;
    const Move& first_move = *group.moves.front().second;
    const bool is_alone = group.moves.size() == 1 && group.company->figures.size() > 1;
    const std::string& whole = group.company->name();
    const std::string name = !is_alone ? whole : first.label() == whole ? "One of " + whole : first.label();
    const bool arrives = Box{{0, 0}, map.size}.contains(first_move.to);
    if (is_on_table(map, first) != arrives) {
        return name + (arrives ? " comes on" : " goes into reserve");
    }
    // The farthest that any corner goes, as a wheel is measured; but nothing of a figure that may be unseen.
    Length farthest;
    for (const auto& [figure, move] : group.moves) {
        if (figure != &first && (state.options.fog || figure->audience() != first.audience())) {
            continue;
        }
        const Polygon before = figure->footprint().core;
        const Polygon after =
            footprint_of(figure->base, move->to, move->facing.value_or(figure->facing)).core;
        for (std::size_t corner = 0; corner < before.size(); ++corner) {
            farthest = std::max(farthest, distance(before[corner], after[corner]));
        }
    }
    const double turn =
        std::abs(std::remainder((first_move.facing.value_or(first.facing) - first.facing).degrees(), 360));
    if (turn < 0.5) {
        return fmt::format("{} moves {}", name, to_text(farthest, map));
    }
    const double half_turn = Angle(turn / 2).radians();
    return within(farthest, Length()) ? fmt::format("{} turns {:.0f}°", name, turn)
                                      : fmt::format("{} wheels {:.0f}°, {}", name, turn,
                                                    to_text(farthest * half_turn / std::sin(half_turn), map));
}

} // namespace

Result<FormUnit> check(const State& state, const FormUnit& order) {
    if (order.figures.empty() || state.units.size() >= most_units) {
        return order.figures.empty() ? refuse("'figures' is empty")
                                     : refuse("there are {} units, which is the limit", most_units);
    }
    const Token* leader = find_piece(state.table.tokens, order.figures.front());
    for (const PieceId& id : order.figures) {
        const Token* token = find_piece(state.table.tokens, id);
        if (!token) {
            return refuse("there is no piece {}", in_quotes(id.text));
        }
        if (token->side != leader->side) {
            return refuse("a unit is all of one side, and {} is not on {}'s", token->label(),
                          leader->label());
        }
        if (std::ranges::count(order.figures, id) > 1) {
            return refuse("{} is listed twice", in_quotes(id.text));
        }
    }
    const rule_file::Ruleset* rules = rules_in(state.rules);
    return order.type.empty() || (rules && find_named(rules->units, order.type))
               ? Result<FormUnit>(order)
               : refuse("the rule file has no unit {}", in_quotes(order.type));
}

Value resolve(State& state, const FormUnit& order, Play& play) {
    for (Unit& unit : state.units) {
        std::vector<PieceId> leaving = unit.figures;
        std::erase_if(leaving, [&](const PieceId& id) { return !lists(order.figures, id); });
        rename_figures(state, leaving, unit.name, "");
        std::erase_if(unit.figures, [&](const PieceId& id) { return lists(order.figures, id); });
    }
    Unit& unit = unit_for(state, order.figures.front());
    unit = {unit.number, order.title.empty() ? order.type : order.title, order.figures, order.type,
            order.card};
    if (unit.name.empty() && unit.figures.size() > 1) {
        unit.name = "Unit";
    }
    rename_figures(state, unit.figures, "", unit.name);
    const Combatant formed = combatant_of(state, order.figures.front()).value();
    report_of(formed, {.text = formed.name + " is formed"}, play);
    return {};
}

Result<Disband> check(const State& state, const Disband& order) {
    return if_there(state, order).and_then([&](const Disband&) {
        return unit_with(state, order.id) ? Result<Disband>(order)
                                          : refuse("{} is in no unit", in_quotes(order.id.text));
    });
}

Value resolve(State& state, const Disband& order, Play& play) {
    const Combatant unit = combatant_of(state, order.id).value();
    report_of(unit, {.text = unit.name + " is broken up"}, play);
    Unit& broken = unit_for(state, order.id);
    rename_figures(state, std::exchange(broken.figures, {}), broken.name, "");
    return {};
}

Result<RemoveUnit> check(const State& state, const RemoveUnit& order) {
    return combatant_of(state, order.id).map([&](const Combatant&) { return order; });
}

Value resolve(State& state, const RemoveUnit& order, Play& play) {
    const Combatant unit = combatant_of(state, order.id).value();
    report_of(unit, {.text = unit.name + " is removed"}, play);
    std::vector<PieceId> figures;
    std::ranges::transform(unit.figures, std::back_inserter(figures), &Piece::id);
    remove_figures(state, figures);
    return {};
}

Result<EditCard> check(const State& state, const EditCard& order) {
    return if_there(state, order);
}

Value resolve(State& state, const EditCard& order, Play& play) {
    const Combatant before = combatant_of(state, order.id).value();
    Unit& unit = unit_for(state, order.id);
    const Unit old = unit;
    std::vector<std::string> changes;
    for (const auto& [name, value] : order.stats.all) {
        const std::string* was = before.card.stats.find(name);
        changes.push_back(
            fmt::format("{}: {} → {}", name, was ? *was : "none", value.empty() ? "none" : value));
        value.empty() ? unit.card.stats.erase(name) : unit.card.stats.set(name, value);
    }
    unit.name = order.title.value_or(unit.name);
    unit.card.others = order.others.value_or(unit.card.others);
    unit.card.weapons = order.weapons.value_or(unit.card.weapons);
    unit.card.points = order.points ? order.points : unit.card.points;
    if (unit.name != old.name) {
        rename_figures(state, unit.figures, old.name, unit.name);
        changes.push_back("It is now called " + combatant_of(state, order.id).value().name);
    }
    const Event event{.text = fmt::format("{}'s card is changed", before.name), .working = changes};
    if (unit != old) {
        report_of(before, event, play);
    } else {
        play.report({.text = event.text, .audience = before.figures.front().friends()});
    }
    unit.card.notes = order.notes.value_or(unit.card.notes);
    return {};
}

int count_of(const Stats& counters, const CounterKind& kind) {
    const std::string* text = counters.find(kind.name);
    return text ? static_cast<int>(std::clamp<double>(parse_number(*text).value_or(0), 0, highest_count)) : 0;
}

int most_of(const State& state, const Card& card, const CounterKind& kind) {
    const rule_file::Ruleset* rules = kind.boxes.empty() ? nullptr : rules_in(state.rules);
    const std::string* own = card.stats.find(kind.boxes);
    const std::string* stat = own || !rules ? own : rules->stats.find(kind.boxes);
    const rule_file::Amount limit = stat ? rule_file::amount_of(*stat) : "";
    return std::holds_alternative<double>(limit) ? std::clamp(rule_file::whole_in(limit), 0, highest_count)
                                                 : kind.most;
}

std::string counter_value(const State& state, const Card& card, const CounterKind& kind,
                          const rule_file::Amount& amount) {
    if (!rule_file::is_something(amount)) {
        return {};
    }
    if (kind.form != CounterKind::Form::number) {
        return kind.form == CounterKind::Form::flag ? "yes" : rule_file::to_text(amount);
    }
    const int count = std::holds_alternative<double>(amount)
                          ? std::min(rule_file::whole_in(amount), most_of(state, card, kind))
                          : 0;
    return count > 0 ? std::to_string(count) : "";
}

void put_counter(State& state, const CounterChange& change) {
    Stats& counters = unit_for(state, change.id).counters;
    change.value.empty() ? counters.erase(change.counter) : counters.set(change.counter, change.value);
}

std::string counter_text(const CounterKind& kind, const std::string& value) {
    return row_for(std::array{fmt::format("{} {}", kind.name, value), kind.name, value}, kind.form);
}

std::string counter_news(const CounterKind& kind, const std::string& value) {
    if (value.empty()) {
        return fmt::format("{} {}", kind.form == CounterKind::Form::flag ? "no longer" : "no", kind.name);
    }
    return kind.form == CounterKind::Form::choice ? fmt::format("{} is {}", kind.name, value)
                                                  : counter_text(kind, value);
}

Result<CounterChange> check(const State& state, const SetCounter& order) {
    const CounterKind* kind = find_named(state.kit.counters, order.counter);
    if (!kind) {
        return refuse("there is no counter {}: there are {}", in_quotes(order.counter),
                      state.kit.counters.empty() ? "none" : joined(names_in(state.kit.counters)));
    }
    return if_there(state, order).and_then([&](const SetCounter&) -> Result<CounterChange> {
        const Combatant unit = combatant_of(state, order.id).value();
        const std::string* present = unit.counters.find(kind->name);
        const auto value = kind->form == CounterKind::Form::choice ? chosen_value(*kind, present, order)
                                                                   : counted_value(state, unit, *kind, order);
        if (value && order.value.is_null() && *value == (present ? *present : "")) {
            return refuse("{} has {}{}", unit.name, counter_news(*kind, *value),
                          present ? ", and can have no more" : "");
        }
        return value.map([&](const std::string& text) { return CounterChange{order.id, kind->name, text}; });
    });
}

Value resolve(State& state, const CounterChange& change, Play& play) {
    put_counter(state, change);
    const Combatant unit = combatant_of(state, change.id).value();
    report_of(
        unit,
        {.text = fmt::format("{}: {}", unit.name,
                             counter_news(*find_named(state.kit.counters, change.counter), change.value)),
         .counter = unit.figures.front().id.text + "/" + change.counter},
        play);
    return Value().set("value", change.value);
}

Result<Manoeuvre> check(const State& state, const Manoeuvre& order) {
    std::set<std::string_view> unmoved;
    for (const Token& token : state.table.tokens) {
        unmoved.insert(token.id.text);
    }
    for (const Move& move : order.moves) {
        if (unmoved.erase(move.id.text) == 0) {
            return find_piece(state.table.tokens, move.id)
                       ? refuse("{} is moved twice", in_quotes(move.id.text))
                       : refuse("there is no piece {}", in_quotes(move.id.text));
        }
        if (const Result<> placed = check_point(*state.table.map, move.to); !placed) {
            return refused(placed);
        }
    }
    return order.moves.empty() ? refuse("'moves' is empty") : Result<Manoeuvre>(order);
}

Value resolve(State& state, const Manoeuvre& order, Play& play) {
    std::map<std::string_view, const Move*> moves;
    for (const Move& move : order.moves) {
        moves[move.id.text] = &move;
    }
    for (const Company& company : companies_in(state)) {
        Marchers group{&company};
        for (const Token* figure : company.figures) {
            if (const auto move = moves.find(figure->id.text); move != moves.end()) {
                group.moves.emplace_back(figure, move->second);
            }
        }
        if (!group.moves.empty()) {
            const Token& first = *group.moves.front().first;
            play.report_about(first.id.text,
                              {.text = march_text(state, group), .audience = first.audience()});
        }
        for (const auto& [figure, move] : group.moves) {
            Token& token = state.table.tokens[figure - state.table.tokens.data()];
            token.at = move->to;
            token.facing = move->facing.value_or(token.facing);
        }
    }
    return {};
}

Manoeuvre into_reserve(std::span<const Piece* const> figures, const Map& map) {
    std::vector<Point> corners;
    for (const Piece* figure : figures) {
        const Box bounds = figure->footprint().bounds();
        corners.insert(corners.end(), {bounds.min, bounds.max});
    }
    const Box ground = bounds_of(corners).grown(1);
    const std::array ways{Point(0, map.size.y - ground.min.y), Point(0, -ground.max.y),
                          Point(-ground.max.x, 0), Point(map.size.x - ground.min.x, 0)};
    Manoeuvre order{shifted(figures, std::ranges::min(ways, {}, [](Point way) { return glm::length(way); }))};
    for (Move& move : order.moves) {
        move.to = glm::clamp(move.to, reach_of(map).min, reach_of(map).max);
    }
    return order;
}

} // namespace sandtable::free_table
