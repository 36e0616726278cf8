#include "rules/brigade/messaging.hpp"

#include "engine/data/text.hpp"
#include "rules/brigade/orders.hpp"
#include "rules/brigade/signals.hpp"

namespace sandtable::brigade {
namespace {

Result<> check_means(const State& state, const Piece& from, const Piece& to, const Send& order) {
    const Hq* sender = find_piece(state.hqs, from.id);
    const Unit* battery = find_piece(state.units, to.id);
    if (order.means == Means::telephone && !(sender && battery && battery->off_map)) {
        const auto line =
            std::ranges::find_if(state.lines, [&](const Line& each) { return each.joins(from.id, to.id); });
        if (line == state.lines.end() || line->cut) {
            return refuse("{} from {} to {}",
                          line == state.lines.end() ? "there is no line" : "the line is dead", from.label(),
                          to.label());
        }
    }
    if (order.means == Means::pigeon) {
        const Hq* loft = find_piece(state.hqs, to.id);
        const Hq* keeper =
            sender ? sender : find_piece(state.hqs, find_piece(state.units, from.id)->hq.value_or(from.id));
        if (!loft || loft->parent) {
            return refuse("a pigeon flies only to its loft, at the highest HQ");
        }
        if (!keeper || keeper->pigeons == 0) {
            return refuse("{} has no pigeons", from.label());
        }
        if (order.text.size() > longest_pigeon_text) {
            return refuse("a pigeon carries {} letters at most, and this is {}", longest_pigeon_text,
                          order.text.size());
        }
    }
    const bool is_load = order.order && order.order->kind == Order::Kind::supply;
    return is_load && order.means.value_or(Means::runner) != Means::runner
               ? refuse("supplies go on foot, as a runner does")
               : Result<>();
}

Result<const Message*> require_message(const State& state, int number) {
    const Message* message = find_numbered(state.messages, number);
    return message ? Result<const Message*>(message) : refuse("there is no message numbered {}", number);
}

const Message* slip_held(const State& state, const Release& order) {
    const std::vector<const Message*> held = to_hand_over(state, order.hq);
    const auto found = std::ranges::find_if(held, [&](const Message* message) {
        return message->slip.text == order.slip && state.options.has_umpire(message->side);
    });
    return found == held.end() ? nullptr : *found;
}

void hand_over(State& state, Message& message, Play& play) {
    message.handed_over = true;
    if (state.options.has_umpire(message.side)) {
        play.report(arrival_of(message, state.now));
    }
}

} // namespace

Result<Send> check(const State& state, const Send& order) {
    const auto from = require_correspondent(state, order.from);
    const auto to = require_correspondent(state, order.to);
    if (!from || !to) {
        return refused(from ? to : from);
    }
    if ((*from)->side != (*to)->side) {
        return refuse("{} and {} are not on the same side", (*from)->label(), (*to)->label());
    }
    if (trimmed(order.text).empty() && !order.order) {
        return refuse("the message has neither words nor an order");
    }
    return check_means(state, **from, **to, order)
        .and_then([&] {
            return order.order
                       ? check_order(state, (*to)->side, find_piece(state.units, order.to), *order.order)
                       : Result<>();
        })
        .map([&] { return order; });
}

Value resolve(State& state, const Send& order, Play& play) {
    Umpire umpire(state, play);
    const Piece& from = *umpire.correspondent(order.from);
    const Piece& to = *umpire.correspondent(order.to);
    Message message = addressed(
        state, from, to,
        trimmed(order.text).empty() ? order_text(state, umpire.survey, to.side, *order.order) : order.text);
    message.order = order.order;
    message.means = order.means.value_or(best_means(umpire, from, to, order.order));
    if (message.means == Means::pigeon) {
        --umpire.hq(umpire.hq(from.id) ? from.id : umpire.unit(from.id)->hq)->pigeons;
    }
    const Hq* sender = umpire.hq(from.id);
    play.report({.text = fmt::format("{}  {} writes to {}, by {}", clock_face(state.now), from.label(),
                                     to.label(), name_of(message.means)),
                 .working = {message.slip.text},
                 .audience = sender && sender->played && message.means != Means::hand
                                 ? own_audience(from.side)
                                 : Audience(),
                 .reader = from.id.text});
    const Means means = message.means;
    return Value().set("number", dispatch(umpire, std::move(message))).set("means", encode(means));
}

Result<AmendMessage> check(const State& state, const AmendMessage& order) {
    return require_message(state, order.number).and_then([&](const Message* message) -> Result<AmendMessage> {
        if (order.fate && (message->fate == Fate::delivered || order.fate == Fate::on_its_way)) {
            return refuse("only a message that has not arrived can be ruled delivered or lost");
        }
        return order.fate || order.text ? Result<AmendMessage>(order)
                                        : refuse("give a new 'text' or a 'fate'");
    });
}

Value resolve(State& state, const AmendMessage& order, Play& play) {
    Umpire umpire(state, play);
    Message& message = *find_numbered(state.messages, order.number);
    if (order.text) {
        umpire.note(fmt::format("The umpire rewrites message {}", order.number),
                    {"it was: " + message.slip.text, "it is now: " + *order.text});
        message.slip.text = *order.text;
        message.slip.about.reset();
        message.slip.companies.reset();
    }
    if (order.fate) {
        umpire.note(
            fmt::format("The umpire rules that message {} is {}", order.number, name_of(*order.fate)));
        message.fate = *order.fate;
        message.ended = state.now;
    }
    if (order.fate == Fate::delivered) {
        deliver(umpire, &message - state.messages.data());
    }
    return {};
}

Result<HandOver> check(const State& state, const HandOver& order) {
    return to_hand_over(state, order.hq).empty() ? refuse("there are no new slips") : Result<HandOver>(order);
}

Value resolve(State& state, const HandOver& order, Play& play) {
    Value::List numbers;
    for (const Message* message : to_hand_over(state, order.hq)) {
        hand_over(state, state.messages[message - state.messages.data()], play);
        numbers.emplace_back(message->number);
    }
    play.report({.text = fmt::format("{}  The umpire hands over {}", clock_face(state.now),
                                     counted(static_cast<int>(numbers.size()), "slip"))});
    return Value().set("numbers", std::move(numbers));
}

Result<Release> check(const State& state, const Release& order) {
    if (order.text && trimmed(*order.text).empty()) {
        return refuse("a slip needs some words");
    }
    return slip_held(state, order) ? Result<Release>(order) : refuse("no umpire is holding such a slip");
}

Value resolve(State& state, const Release& order, Play& play) {
    Message& message = state.messages[slip_held(state, order) - state.messages.data()];
    if (order.text.value_or(order.slip) != order.slip) {
        play.report({.text = fmt::format("{}  {}'s umpire rewords a slip for {}", clock_face(state.now),
                                         title_of(message.side), message.slip.to),
                     .working = {"it was: " + order.slip},
                     .audience = own_audience(message.side)});
        message.slip.text = *order.text;
        message.slip.about.reset();
        message.slip.companies.reset();
    }
    hand_over(state, message, play);
    return {};
}

std::vector<const Message*> to_hand_over(const State& state, const std::optional<PieceId>& hq) {
    std::vector<const Message*> fresh = read_by_players(state);
    std::erase_if(fresh, [&](const Message* message) {
        return message->handed_over || message->to != hq.value_or(message->to);
    });
    std::ranges::stable_sort(fresh, {}, &Message::to);
    return fresh;
}

Result<ShowToRoom> check(const State& state, const ShowToRoom& order) {
    if (order.shows != Screen::slip) {
        return order;
    }
    return require_message(state, order.number.value_or(0)).and_then([&](const Message* message) {
        return message->fate == Fate::delivered ? Result<ShowToRoom>(order)
                                                : refuse("message {} has not arrived", message->number);
    });
}

Value resolve(State& state, const ShowToRoom& order, Play& play) {
    const bool was_map = state.screen == Screen::map || state.under_slip;
    state.under_slip = order.shows == Screen::slip && was_map ? std::optional(Screen::map) : std::nullopt;
    state.screen = order.shows;
    state.posted = order.shows == Screen::slip
                       ? std::optional(find_numbered(state.messages, *order.number)->slip)
                       : std::nullopt;
    play.report({.text = fmt::format("The public screen shows the {}", name_of(order.shows))});
    return {};
}

std::vector<const Message*> read_by_players(const State& state) {
    std::vector<const Message*> read;
    for (const Message& message : state.messages) {
        if (const Hq* hq = message.fate == Fate::delivered ? find_piece(state.hqs, message.to) : nullptr;
            hq && hq->played) {
            read.push_back(&message);
        }
    }
    std::ranges::stable_sort(read, {}, &Message::ended);
    return read;
}

} // namespace sandtable::brigade
