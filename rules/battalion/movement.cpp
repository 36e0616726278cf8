#include "rules/battalion/movement.hpp"

#include "engine/data/text.hpp"
#include "rules/table/formation.hpp"
#include <set>

namespace sandtable::battalion {
namespace {

/// One element's part in a march.
struct Leg {
    const Element* element = nullptr;
    Point to{};

    Length length() const { return distance(element->at, to); }
};

const Battalion* battalion_of(const State& state, const Element& element) {
    return element.battalion ? find_battalion(state, *element.battalion) : nullptr;
}

Result<std::vector<Leg>> legs_of(const State& state, std::span<const Move> moves) {
    std::vector<Leg> legs;
    std::set<PieceId> named;
    for (const Move& move : moves) {
        const auto element =
            check_point(*state.table.map, move.to).and_then([&] { return require_element(state, move.id); });
        if (!element || !named.insert(move.id).second) {
            return element ? refuse("{} is given two moves", (*element)->label()) : refused(element);
        }
        legs.push_back({*element, move.to});
    }
    return legs.empty() ? refuse("'moves' is empty") : Result<std::vector<Leg>>(legs);
}

bool is_change_of_front(std::span<const Leg> legs) {
    constexpr Length slack = inches(0.01);
    Point centre{};
    Point shift{};
    for (const Leg& leg : legs) {
        centre += leg.element->at / static_cast<double>(legs.size());
        shift += (leg.to - leg.element->at) / static_cast<double>(legs.size());
    }
    const Element& first = *legs.front().element;
    return distance(shift, Point()) < slack && std::ranges::all_of(legs, [&](const Leg& leg) {
               const Length change = distance(centre, leg.to) - distance(centre, leg.element->at);
               return leg.element->battalion == first.battalion && leg.element->company == first.company &&
                      std::abs(change.units()) < slack.units();
           });
}

/// Adds the activation that the leg needs, if it may have one and it has not been added already.
Result<> check_allowance(const State& state, const Leg& leg, bool may_activate, March& march) {
    const Element& element = *leg.element;
    Length allowed = element.move_left.value_or(Length());
    if (within(leg.length(), allowed)) {
        return {};
    }
    const CompanyId company{*element.battalion, element.company};
    const auto activation =
        check_nothing_due(state).and_then([&] { return check(state, Activate{company}); });
    if (!element.move_left && (!activation || !may_activate)) {
        return activation ? refuse("{} has not been activated", company_called(state, element))
                          : refused(activation);
    }
    if (may_activate && activation && lists(activation->elements, element.id)) {
        allowed = allowed + activation->move;
        if (std::ranges::none_of(march.activations,
                                 [&](const Activation& each) { return each.order == company; })) {
            march.activations.push_back(*activation);
        }
    }
    return within(leg.length(), allowed) ? Result<>()
                                         : refuse("{} can move {}, and that is {}", element.label(),
                                                  to_text(allowed), to_text(leg.length()));
}

Result<> check_pin(const State& state, const Leg& leg) {
    const Element& element = *leg.element;
    const std::vector<const Element*> enemies = is_pinned(element, state.options)
                                                    ? known_enemies(state, element.side)
                                                    : std::vector<const Element*>();
    const auto nearest_to = [&](Point at) {
        const auto away = [&](const Element* enemy) { return distance(at, enemy->at); };
        return away(std::ranges::min(enemies, {}, away));
    };
    return enemies.empty() || within(nearest_to(element.at), nearest_to(leg.to))
               ? Result<>()
               : refuse("{} is pinned, and can go no nearer to the enemy", element.label());
}

/// One that its HQ has left behind may close up, and one that has failed a test goes where it must.
Result<> check_command_distance(const State& state, const Leg& leg, std::span<const Leg> legs) {
    const Element& element = *leg.element;
    const Battalion& battalion = *battalion_of(state, element);
    const Element* hq = hq_of(state, battalion.id);
    if (!hq || element.company == 0 ||
        (element.company <= std::ssize(battalion.companies) &&
         battalion.companies[element.company - 1].conduct)) {
        return {};
    }
    const auto hq_leg = std::ranges::find(legs, hq, &Leg::element);
    const Length away = distance(hq_leg == legs.end() ? hq->at : hq_leg->to, leg.to);
    const Length limit = state.options.command_distance(battalion.orders);
    return within(away, std::max(limit, distance(hq->at, element.at)))
               ? Result<>()
               : refuse("{} would be {} from its HQ, and command distance is {}", element.label(),
                        to_text(away), to_text(limit));
}

Result<March> march_of(const State& state, const Advance& order, bool may_activate) {
    return legs_of(state, order.moves).and_then([&](const std::vector<Leg>& legs) -> Result<March> {
        March march{.moves = order.moves, .is_change_of_front = is_change_of_front(legs)};
        for (const Leg& leg : legs) {
            if (!has_limits(state) || march.is_change_of_front || !battalion_of(state, *leg.element)) {
                continue;
            }
            const Result<> allowed = check_allowance(state, leg, may_activate, march)
                                         .and_then([&] { return check_pin(state, leg); })
                                         .and_then([&] { return check_command_distance(state, leg, legs); });
            if (!allowed && !order.anyway) {
                return refused(allowed);
            }
            march.waived = allowed || !march.waived.empty() ? march.waived : allowed.error().reason;
        }
        return march;
    });
}

/// One line for those of a company whom the same people can see. In fog that may change as they go.
void report_moves(const State& state, const March& march, Play& play) {
    std::vector<std::vector<Leg>> parties;
    const std::vector<Leg> legs = legs_of(state, march.moves).value();
    for (const Leg& leg : legs) {
        const auto party = std::ranges::find_if(parties, [&](const std::vector<Leg>& each) {
            const Element& first = *each.front().element;
            return !state.options.fog && first.battalion && first.battalion == leg.element->battalion &&
                   first.company == leg.element->company && first.audience() == leg.element->audience();
        });
        (party == parties.end() ? parties.emplace_back() : *party).push_back(leg);
    }
    for (const std::vector<Leg>& party : parties) {
        const Element& first = *party.front().element;
        const std::string who = party.size() > 1 ? company_called(state, first) : first.label();
        const Length farthest = std::ranges::max(party, {}, &Leg::length).length();
        play.report_about(first.id.text, {.text = is_change_of_front(party)
                                                      ? who + " turns"
                                                      : fmt::format("{} moves {}", who, to_text(farthest)),
                                          .audience = first.audience()});
    }
}

} // namespace

bool MoveElement::replaces_shared(const State& state, const Value& fields) {
    const std::string* id = has_limits(state) ? fields["id"].text() : nullptr;
    const Element* element = id ? find_piece(state.elements, {*id}) : nullptr;
    return !fields["anyway"].is_null() || (element && element->battalion);
}

Result<March> check(const State& state, const Advance& order) {
    return march_of(state, order, true);
}

Result<March> check(const State& state, const MoveElement& order) {
    return march_of(state, {{order}, order.anyway}, false);
}

Value resolve(State& state, const March& march, Play& play) {
    report_moves(state, march, play);
    for (const Activation& activation : march.activations) {
        activate(state, activation);
    }
    for (const Move& move : march.moves) {
        Element& element = *find_piece(state.elements, move.id);
        use_up_move(element, march.is_change_of_front ? Length() : distance(element.at, move.to));
        element.at = move.to;
        element.facing = move.facing.value_or(element.facing);
    }
    report_waiver(march.waived, find_piece(state.elements, march.moves.front().id)->side, play);
    return {};
}

Length next_move_of(const State& state, const Element& element) {
    // What is left after a drag that stopped just short is not worth a drag of its own.
    const Length left = element.move_left.value_or(Length());
    return left >= state.options.contact ? left : left + move_of(state, company_of(state, element));
}

std::optional<Advance> advance_on_objective(const State& state, const CompanyId& company) {
    const std::vector<const Element*> elements = elements_of(state, company);
    const std::vector<Point>& objectives = find_battalion(state, company.battalion)->objectives;
    if (elements.empty() || objectives.empty()) {
        return std::nullopt;
    }
    const std::vector<const Piece*> group(elements.begin(), elements.end());
    const Point centre = centre_of(group);
    const Point objective = std::ranges::min(objectives, {}, [&](Point at) { return distance(at, centre); });
    const Length to_go = distance(centre, objective) - state.options.close / 2;
    for (Length step = std::min(to_go, next_move_of(state, *elements.front())); step >= state.options.contact;
         step = step - state.options.contact) {
        if (Advance order{shifted(group, heading(bearing(centre, objective)) * step.units())};
            check(state, order)) {
            return order;
        }
    }
    return std::nullopt;
}

} // namespace sandtable::battalion
