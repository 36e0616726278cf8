#include "rules/brigade/signals.hpp"

#include "rules/brigade/orders.hpp"
#include "rules/brigade/reports.hpp"

namespace sandtable::brigade {
namespace {

/// HQs whose parents go round in a ring must not pass one report about for ever.
constexpr int most_relays = 8;

Purpose purpose_of(const Message& message, std::string_view rule) {
    const std::string name = fmt::format("message {}", message.number);
    return Subject(name, name).under(rule);
}

void lose(Umpire& umpire, Message& message, std::string_view how, std::string working) {
    message.fate = Fate::lost;
    message.ended = umpire.state.now;
    umpire.note(fmt::format("Message {} to {} is lost: {}", message.number, message.slip.to, how),
                {std::move(working)});
}

void pass_on(Umpire& umpire, const Hq& from, const Piece& to, Message message) {
    message.from = from.id;
    message.to = to.id;
    message.slip.to = to.label();
    message.means = best_means(umpire, from, to, message.order);
    message.at = from.at;
    message.handed_over = false;
    ++message.relays;
    dispatch(umpire, std::move(message));
}

/// Each subordinate keeps its place in the line: its route is the order's, shifted by where it stands among
/// them.
void pass_down(Umpire& umpire, const Hq& hq, const Message& message) {
    std::vector<const Piece*> subordinates;
    for (const Unit& unit : umpire.state.units) {
        if (unit.hq == hq.id && is_concerned(unit, *message.order)) {
            subordinates.push_back(&unit);
        }
    }
    for (const Hq& below : umpire.state.hqs) {
        if (below.parent == hq.id) {
            subordinates.push_back(&below);
        }
    }
    double middle = 0;
    for (const Piece* each : subordinates) {
        middle += each->at.x / static_cast<double>(subordinates.size());
    }
    for (const Piece* each : subordinates) {
        Message copy = message;
        if (copy.order->march) {
            shift_route(*umpire.state.table.map, *copy.order->march, each->at.x - middle);
        }
        pass_on(umpire, hq, *each, std::move(copy));
    }
}

/// Whatever players write in their own words, a reader who is no player tells them how he stands.
bool wants_an_answer(Umpire& umpire, const Message& message) {
    const Hq* writer = umpire.hq(message.from);
    const Hq* reader = umpire.hq(message.to);
    if (reader && reader->played) {
        return false;
    }
    return message.order
               ? message.order->kind == Order::Kind::report
               : !message.drafted && writer && writer->played && umpire.state.options.quiet_limit > Minutes();
}

/// Whether he has got there.
bool travel(Umpire& umpire, const FireMap& fire, Message& message, Point goal) {
    const bool is_exposed =
        message.means == Means::runner && !umpire.survey.is_within_lines(message.at, message.side);
    const int wof = is_exposed ? fire.on(footprint_of(message.at), message.side, Cover::open).wof() : 0;
    if (const Test test = roll_at_or_under(purpose_of(message, "the-runner"), wof, umpire.play.dice);
        test.succeeds()) {
        lose(umpire, message, "the runner is hit", to_text(test));
        return false;
    }
    if (message.delay > Minutes()) {
        message.delay -= std::min(message.delay, slice_length);
        return false;
    }
    const Length on_foot = is_exposed ? runner_in_the_open : runner_in_trenches;
    return step_towards(message.at, goal, message.means == Means::pigeon ? pigeon_flight : on_foot);
}

} // namespace

Message addressed(const State& state, const Piece& from, const Piece& to, std::string text) {
    return {.side = to.side,
            .from = from.id,
            .to = to.id,
            .slip = {from.label(), to.label(), state.now, std::move(text)},
            .at = from.at};
}

Means best_means(Umpire& umpire, const Piece& from, const Piece& to, const std::optional<Order>& order) {
    if (order && order->kind == Order::Kind::supply) {
        return Means::runner;
    }
    const Line* line = umpire.line_between(from.id, to.id);
    const Unit* battery = umpire.unit(to.id);
    return (line && !line->cut) || (battery && battery->off_map && umpire.hq(from.id)) ? Means::telephone
                                                                                       : Means::runner;
}

int dispatch(Umpire& umpire, Message message) {
    std::vector<Message>& messages = umpire.state.messages;
    const int number = static_cast<int>(messages.size()) + 1;
    message.number = number;
    message.sent = umpire.state.now;
    message.fate = Fate::on_its_way;
    message.ended.reset();
    if (Hq* sender = umpire.hq(message.from); sender && sender->parent == message.to) {
        sender->last_report = umpire.state.now;
    }
    Message& sent = messages.emplace_back(std::move(message));
    const Means means = sent.means;
    const bool goes_astray = means != Means::telephone && means != Means::hand &&
                             rolls_a_one(purpose_of(sent, "going-astray"), umpire.play.dice);
    if (means == Means::runner) {
        sent.delay = goes_astray ? time_lost_astray : Minutes();
    } else if (goes_astray) {
        lose(umpire, sent, means == Means::pigeon ? "the pigeon never comes home" : "the flare is not seen",
             "a 1 on a d6");
    } else if (means != Means::pigeon) {
        deliver(umpire, messages.size() - 1);
    }
    return number;
}

void carry_messages(Umpire& umpire, const FireMap& fire, std::size_t count) {
    for (std::size_t index = 0; index < count; ++index) {
        Message& message = umpire.state.messages[index];
        if (message.fate != Fate::on_its_way) {
            continue;
        }
        const Piece* reader = umpire.correspondent(message.to);
        if (const Unit* unit = umpire.unit(message.to); !reader || (unit && !unit->is_in_action())) {
            lose(umpire, message, "there is nobody to take it", "its reader is out of action");
        } else if (travel(umpire, fire, message, reader->at)) {
            deliver(umpire, index);
        }
    }
}

Event arrival_of(const Message& message, Time now) {
    return {.text = fmt::format("{}  Message for {}, from {}", clock_face(now), message.slip.to,
                                message.slip.from),
            .working = {message.slip.text},
            .audience = own_audience(message.side),
            .reader = message.to.text};
}

void deliver(Umpire& umpire, std::size_t index) {
    Message& arrived = umpire.state.messages[index];
    arrived.fate = Fate::delivered;
    arrived.ended = umpire.state.now;
    arrived.slip.receipts.push_back({arrived.means, arrived.slip.to, umpire.state.now});
    // Passing it on adds to the list, so this is a copy.
    const Message message = arrived;
    const Hq* hq = umpire.hq(message.to);
    if (hq && hq->played) {
        umpire.is_needed = umpire.rings[hq->side] = true;
        Event arrival = arrival_of(message, umpire.state.now);
        arrival.reader = umpire.state.options.has_umpire(hq->side) ? "" : arrival.reader;
        umpire.play.report(std::move(arrival));
    }
    if (wants_an_answer(umpire, message)) {
        report_situation(umpire, message.to);
    }
    if (message.order && (!hq || message.order->is_for_the_guns())) {
        obey(umpire, umpire.unit(message.to), *message.order);
    } else if (!hq || message.relays >= most_relays) {
        return;
    } else if (message.order && !hq->played) {
        pass_down(umpire, *hq, message);
    } else if (const Hq* above = umpire.hq(hq->parent);
               above && message.drafted && !message.routine && (!hq->played || message.urgent)) {
        pass_on(umpire, *hq, *above, message);
    }
}

} // namespace sandtable::brigade
