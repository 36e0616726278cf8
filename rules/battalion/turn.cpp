#include "rules/battalion/turn.hpp"

#include "engine/data/text.hpp"
#include "rules/battalion/command_die.hpp"
#include "rules/battalion/due.hpp"
#include "rules/battalion/planning.hpp"
#include "rules/battalion/standing_fire.hpp"
#include "rules/battalion/victory.hpp"

namespace sandtable::battalion {
namespace {

void open_turn(State& state, Play& play) {
    state.turn = {.number = state.turn.number + 1};
    std::ranges::transform(state.battalions, std::back_inserter(state.turn.deck), &Battalion::id);
    count_fielded(state);
    const bool is_last = state.turn.number == state.options.turn_limit && !state.plays_on;
    play.report(
        {.text = fmt::format("Turn {} begins{}", state.turn.number, is_last ? ", and is the last" : ""),
         .audience = Audience::all()});
}

Result<> check_begun(const State& state) {
    if (state.result) {
        return refuse("the battle is over");
    }
    return state.turn.number > 0 ? Result<>() : refuse("the game has not been begun");
}

void forget_unused_moves(State& state) {
    for (Element& element : state.elements) {
        element.move_left.reset();
    }
}

/// The moves that a failed test gives it are no activation.
bool has_unused_activation(const State& state, const Element& element, Length move) {
    const Battalion& battalion = *find_battalion(state, *element.battalion);
    const bool has_failed = element.company > 0 && element.company <= std::ssize(battalion.companies) &&
                            battalion.companies[element.company - 1].conduct;
    return !has_failed && within(move, element.move_left.value_or(Length()));
}

} // namespace

Result<Begin> check(const State& state, const Begin& order) {
    if (state.turn.number > 0 || state.battalions.empty()) {
        return refuse("{}", state.battalions.empty() ? "there are no battalions to have cards"
                                                     : "the game has begun already");
    }
    for (const Side side : both_sides) {
        if (const std::vector<std::string> faults = planning_faults(state, side);
            !faults.empty() && !order.anyway) {
            return refuse("{}'s {}", title_of(side), faults.front());
        }
    }
    return order;
}

Value resolve(State& state, const Begin& order, Play& play) {
    open_turn(state, play);
    if (order.anyway) {
        play.events.back().working = {"the host allows it, though routes or objectives are missing"};
    }
    return {};
}

std::vector<PieceId> cards_left(const State& state) {
    std::vector<PieceId> cards = state.turn.deck;
    std::erase_if(cards, [&](const PieceId& id) {
        return !find_battalion(state, id) || elements_of(state, id).empty();
    });
    return cards;
}

Result<TurnCard> check(const State& state, const TurnCard& order) {
    return check_begun(state).and_then([&]() -> Result<TurnCard> {
        const std::vector<PieceId> cards = cards_left(state);
        if (order.battalion && !lists(cards, *order.battalion)) {
            return refuse("{} has no card left in this turn", in_quotes(order.battalion->text));
        }
        return cards.empty() ? refuse("every card has turned, so the turn is over") : Result<TurnCard>(order);
    });
}

Value resolve(State& state, const TurnCard& order, Play& play) {
    const std::vector<PieceId> cards = cards_left(state);
    const bool draws = !order.battalion && cards.size() > 1;
    const PieceId id = draws ? cards[play.dice.roll({"the-card", static_cast<int>(cards.size())}) - 1]
                             : order.battalion.value_or(cards.front());
    const Battalion& battalion = *find_battalion(state, id);
    std::erase(state.turn.deck, id);
    state.turn.acting = id;
    forget_unused_moves(state);
    play.report({.text = fmt::format("{}'s {} acts", title_of(battalion.side), battalion.name),
                 .audience = aware_of(state, battalion)});

    const int companies = companies_left(state, battalion);
    const CommandDie die = command_die(battalion.grade, companies, state.options);
    const DieRoll roll = roll_die(die, Subject(id.text, battalion.name).under("command"), play.dice);
    state.turn.points = points_of(die, roll);
    play.report({.text = fmt::format("It has {}", counted(state.turn.points, "command point")),
                 .working = {fmt::format("{} {}, with {} {}: {}{}", name_of(battalion.grade),
                                         name_of(die_of(battalion.grade)), companies,
                                         companies == 1 ? "company" : "companies", to_text(die, roll),
                                         state.turn.points > roll.total ? ", which counts as 2" : "")},
                 .audience = audience_of(state, battalion),
                 .brief = counted(state.turn.points, "point")});
    return Value().set("battalion", id.text).set("die", encode(die)).set("points", state.turn.points);
}

Result<> check_point_to_spend(const State& state, const Battalion& battalion) {
    if (state.turn.number > 0 && state.turn.acting != battalion.id) {
        return refuse("it is not {}'s card", battalion.name);
    }
    return state.turn.number > 0 && state.turn.points == 0
               ? refuse("{} has no command points left", battalion.name)
               : Result<>();
}

void spend_point(State& state, const Battalion& battalion) {
    state.turn.points -= state.turn.acting == battalion.id && state.turn.points > 0 ? 1 : 0;
}

Result<Activation> check(const State& state, const Activate& order) {
    return check_begun(state)
        .and_then([&] { return require_company(state, order); })
        .and_then([&](const Battalion* battalion) -> Result<Activation> {
            const std::vector<const Element*> elements = elements_of(state, order);
            if (elements.empty()) {
                return refuse("{} is not on the table", called(state, order));
            }
            const int limit = act_limit(battalion->grade);
            Activation activation{order, {}, move_of(state, elements)};
            for (const Element* element : elements) {
                if (order.anyway || element->acts < limit) {
                    activation.elements.push_back(element->id);
                }
            }
            if (activation.elements.empty()) {
                return refuse("{} elements act {} in a turn", name_of(battalion->grade),
                              names("once", "twice", "three times")[limit - 1]);
            }
            if (battalion->must_deploy && !order.anyway) {
                return refuse("{} must deploy first", battalion->name);
            }
            return (order.anyway ? Result<>() : check_point_to_spend(state, *battalion)).map([&] {
                return activation;
            });
        });
}

Length move_of(const State& state, Elements company) {
    const bool is_mounted = std::ranges::all_of(company, &Element::is_vehicle);
    return state.options.inf_move * (is_mounted ? state.options.vehicle_moves : 1);
}

void activate(State& state, const Activation& activation) {
    Battalion& battalion = *find_battalion(state, activation.order.battalion);
    spend_point(state, battalion);
    std::optional<Conduct> conduct;
    if (activation.order.company > 0) {
        conduct = std::exchange(battalion.companies[activation.order.company - 1].conduct, std::nullopt);
    }
    for (const PieceId& id : activation.elements) {
        Element& element = *find_piece(state.elements, id);
        element.acts = std::min(99, element.acts + 1);
        if (has_limits(state)) {
            element.move_left = (conduct ? Length() : element.move_left.value_or(Length())) + activation.move;
        }
    }
}

Value resolve(State& state, const Activation& activation, Play& play) {
    const Activate& order = activation.order;
    activate(state, activation);
    Audience audience = Audience::all();
    for (const PieceId& id : activation.elements) {
        audience = audience & find_piece(state.elements, id)->audience();
    }
    play.report({.text = fmt::format("{} is activated{}", called(state, order),
                                     order.anyway ? ", by the host's ruling" : ""),
                 .audience = audience});
    return Value()
        .set("elements", encode(activation.elements))
        .set("move", encode(activation.move))
        .set("points", state.turn.points);
}

Result<> check_nothing_due(const State& state) {
    const Due due = due_in(state);
    return due.kind == Due::Kind::nothing ? Result<>() : refuse("first, {}", due.text);
}

Result<Act> check_act(const State& state, const Element& element, bool anyway) {
    if (!state.options.direct_fire) {
        return refuse("the house rule for direct fire is switched off: mark the hits by hand");
    }
    if (element.formation || state.result) {
        return state.result ? refuse("the battle is over") : refuse("{} must deploy first", element.label());
    }
    const std::vector<const Element*> company = company_of(state, element);
    Act whole;
    std::ranges::transform(company, std::back_inserter(whole.elements), &Piece::id);
    if (state.turn.number == 0 || !element.battalion || !find_battalion(state, *element.battalion)) {
        return whole;
    }
    const Result<Act> act = check_nothing_due(state).and_then([&]() -> Result<Act> {
        Act paid;
        for (const Element* each : company) {
            if (has_unused_activation(state, *each, move_of(state, company))) {
                paid.elements.push_back(each->id);
            }
        }
        if (!paid.elements.empty()) {
            return paid;
        }
        return check(state, Activate{{*element.battalion, element.company}}).map([](const Activation& due) {
            return Act{due.elements, due};
        });
    });
    whole.waived = act || !has_limits(state) ? "" : act.error().reason;
    return act || (has_limits(state) && !anyway) ? act : whole;
}

void spend_act(State& state, const Act& act, Play& play) {
    if (act.activation) {
        activate(state, *act.activation);
    }
    const Element& first = *find_piece(state.elements, act.elements.front());
    const Length move = move_of(state, company_of(state, first));
    for (const PieceId& id : act.elements) {
        use_up_move(*find_piece(state.elements, id), move);
    }
    report_waiver(act.waived, first.side, play);
}

void report_waiver(const std::string& waived, Side side, Play& play) {
    if (!waived.empty()) {
        play.report({.text = "The host allows it, though " + waived, .audience = own_audience(side)});
    }
}

Result<SetPoints> check(const State& state, const SetPoints& order) {
    return state.turn.acting && find_battalion(state, *state.turn.acting) ? Result<SetPoints>(order)
                                                                          : refuse("no card has turned");
}

Value resolve(State& state, const SetPoints& order, Play& play) {
    const Battalion& battalion = *find_battalion(state, *state.turn.acting);
    state.turn.points = order.points;
    play.report(
        {.text = fmt::format("The host gives {} {}", battalion.name, counted(order.points, "command point")),
         .audience = audience_of(state, battalion)});
    return {};
}

Result<EndTurn> check(const State& state, const EndTurn& order) {
    if (state.result) {
        return refuse("the battle is over");
    }
    return order.anyway || cards_left(state).empty() ? Result<EndTurn>(order)
                                                     : refuse("not every card has turned");
}

Value resolve(State& state, const EndTurn& /*order*/, Play& play) {
    play.report({.text = state.table.smoke.empty() ? "The turn ends" : "The turn ends, and the smoke lifts",
                 .audience = Audience::all()});
    turn_fires(state, play);
    for (Element& element : state.elements) {
        element.acts = 0;
    }
    for (Battalion& battalion : state.battalions) {
        for (Company& company : battalion.companies) {
            company.shelled = false;
        }
    }
    forget_unused_moves(state);
    if (const auto result = state.turn.number > 0 ? result_at_end_of_turn(state) : std::nullopt) {
        end_battle(state, *result, play);
    } else if (state.turn.number > 0) {
        open_turn(state, play);
    }
    return {};
}

} // namespace sandtable::battalion
