#include "rules/battalion/turn.hpp"

#include "engine/data/text.hpp"
#include "rules/battalion/command_die.hpp"
#include "rules/battalion/planning.hpp"
#include "rules/battalion/standing_fire.hpp"

namespace sandtable::battalion {
namespace {

void open_turn(State& state, Play& play) {
    state.turn = {.number = state.turn.number + 1};
    std::ranges::transform(state.battalions, std::back_inserter(state.turn.deck), &Battalion::id);
    play.report({.text = fmt::format("Turn {} begins", state.turn.number), .audience = Audience::all()});
}

Result<> check_begun(const State& state) {
    return state.turn.number > 0 ? Result<>() : refuse("the game has not been begun");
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
        play.events.back().working = {"the host waives routes and objectives"};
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
            const bool is_mounted = std::ranges::all_of(elements, &Element::is_vehicle);
            Activation activation{
                order, {}, state.options.inf_move * (is_mounted ? state.options.vehicle_moves : 1)};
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

Value resolve(State& state, const Activation& activation, Play& play) {
    const Activate& order = activation.order;
    Battalion& battalion = *find_battalion(state, order.battalion);
    spend_point(state, battalion);
    Audience audience = Audience::all();
    for (const PieceId& id : activation.elements) {
        Element& element = *find_piece(state.elements, id);
        element.acts = std::min(99, element.acts + 1);
        audience = audience & element.audience();
    }
    if (order.company > 0) {
        battalion.companies[order.company - 1].conduct.reset();
    }
    play.report({.text = fmt::format("{} is activated{}", called(state, order),
                                     order.anyway ? ", by the host's ruling" : ""),
                 .audience = audience});
    return Value()
        .set("elements", encode(activation.elements))
        .set("move", encode(activation.move))
        .set("points", state.turn.points);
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
    if (state.turn.number > 0) {
        open_turn(state, play);
    }
    return {};
}

} // namespace sandtable::battalion
