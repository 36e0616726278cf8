#include "rules/brigade/secrecy.hpp"

namespace sandtable::brigade {
namespace {

template <class Item>
std::vector<Item> own_part(const std::vector<Item>& items, Side side) {
    std::vector<Item> own;
    std::ranges::copy_if(items, std::back_inserter(own), [&](const Item& item) { return item.side == side; });
    for (Item& item : own) {
        item.unseen.reset();
    }
    return own;
}

Dispositions known_dispositions(const Dispositions& all, Side side) {
    Dispositions known{own_part(all.units, side), own_part(all.works, side), own_part(all.hqs, side),
                       own_part(all.objectives, side)};
    const auto own_hq = [&](const std::optional<PieceId>& id) {
        return id && find_piece(known.hqs, *id) ? id : std::nullopt;
    };
    for (Hq& hq : known.hqs) {
        hq.parent = own_hq(hq.parent);
    }
    for (Unit& unit : known.units) {
        unit.hq = own_hq(unit.hq);
        unit.counter_battery =
            unit.counter_battery ? std::optional(PieceId{"the enemy's guns"}) : std::nullopt;
    }
    for (const Belt& belt : all.wire) {
        known.wire.push_back(
            {belt.number, belt.side, belt.from, belt.to, belt.side == side ? belt.stage : Wire::uncut});
    }
    std::ranges::copy_if(all.lines, std::back_inserter(known.lines),
                         [&](const Line& line) { return own_hq(line.from) && own_hq(line.to); });
    std::ranges::copy_if(all.shoots, std::back_inserter(known.shoots),
                         [&](const Shoot& shoot) { return find_piece(known.units, shoot.by); });
    return known;
}

Slip as_written(Slip slip) {
    slip.receipts.clear();
    return slip;
}

std::vector<Message> known_messages(const State& state, Side side) {
    const auto has_players = [&](const PieceId& id) {
        const Hq* hq = find_piece(state.hqs, id);
        return hq && hq->played && hq->side == side;
    };
    std::vector<Message> known;
    for (const Message& message : state.messages) {
        const bool is_in = message.fate == Fate::delivered && has_players(message.to);
        const bool is_out = !message.drafted && message.relays == 0 && message.means != Means::hand &&
                            has_players(message.from);
        if (message.side == side && (is_in || is_out)) {
            // Who fired a flare is not known, and a slip's own heading says who wrote it.
            known.push_back({.side = side,
                             .from = is_out ? message.from : message.to,
                             .to = message.to,
                             .means = message.means,
                             .slip = is_in ? message.slip : as_written(message.slip),
                             .drafted = !is_out,
                             .handed_over = message.handed_over && state.options.has_umpire(side),
                             .sent = is_out ? message.sent : *message.ended,
                             .fate = is_in ? Fate::delivered : Fate::on_its_way,
                             .ended = is_in ? message.ended : std::nullopt});
        }
    }
    std::ranges::stable_sort(known, {}, &Message::sent);
    return known;
}

} // namespace

void add_known(State& known, const State& state, Viewer viewer) {
    if (viewer == Viewer::umpire || (viewer == Viewer::everyone && state.screen == Screen::truth)) {
        known = state;
        return;
    }
    known.table.map = state.paper_map.value_or(state.table.map);
    known.now = state.now;
    known.begun = state.begun;
    known.result = state.result;
    if (viewer == Viewer::everyone) {
        known.screen = state.screen;
        known.posted = state.posted;
        return;
    }
    const Side side = viewer == Viewer::red ? Side::red : Side::blue;
    static_cast<Dispositions&>(known) = known_dispositions(state.begun ? state.opening : state, side);
    for (Hq& hq : known.hqs) {
        const Hq* present = find_piece(state.hqs, hq.id);
        hq.played = present && present->played;
    }
    known.messages = known_messages(state, side);
    known.table.briefing = side == Side::red ? state.table.briefing : "";
}

void keep_known_at(State& known, const PieceId& hq) {
    std::erase_if(known.messages, [&](const Message& message) {
        const bool is_held = known.options.has_umpire(message.side) && !message.handed_over;
        // One that it did not write itself is given as from its reader.
        return message.to == hq ? is_held || (message.from != hq && message.fate != Fate::delivered)
                                : message.from != hq;
    });
    for (Message& message : known.messages) {
        if (message.to != hq) {
            message.slip = as_written(message.slip);
            message.fate = Fate::on_its_way;
            message.ended.reset();
            message.handed_over = false;
        }
    }
    for (Hq& other : known.hqs) {
        other.briefing = other.id == hq ? other.briefing : std::nullopt;
    }
}

Value shown_status(const State& state) {
    Value status = Value()
                       .set("now", encode(state.now))
                       .set("begun", state.begun.has_value())
                       .set("shoots", encode(state.shoots))
                       .set("wire", encode(state.wire))
                       .set("lines", encode(state.lines))
                       .set("messages", encode(state.messages));
    if (state.result) {
        status.set("result", encode(*state.result));
    }
    return state.posted ? status.set("posted", encode(*state.posted)) : status;
}

} // namespace sandtable::brigade
