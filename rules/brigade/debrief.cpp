#include "rules/brigade/debrief.hpp"

namespace sandtable::brigade {
namespace {

void rewind(State& state, const Trace& trace) {
    if (Belt* belt = find_numbered(state.wire, trace.belt.value_or(0))) {
        belt->stage = static_cast<Wire>(std::min(trace.damage, static_cast<int>(Wire::destroyed)));
    } else if (!trace.id) {
        return;
    } else if (Unit* unit = find_piece(state.units, *trace.id)) {
        unit->at = trace.at;
        unit->facing = trace.facing;
        unit->lost = trace.damage;
        unit->status = trace.status;
    } else if (Work* work = find_piece(state.works, *trace.id)) {
        work->hits = trace.damage;
    } else if (Objective* objective = find_piece(state.objectives, *trace.id)) {
        objective->taken = trace.damage > 0 ? std::optional(trace.time) : std::nullopt;
    }
}

} // namespace

Tracer::Tracer(State& state) : state_(state) {
    for (std::size_t index = 0; index < state.traces.size(); ++index) {
        latest_[{state.traces[index].id, state.traces[index].belt}] = index;
    }
}

void Tracer::trace() {
    const Time now = state_.now;
    for (const Unit& unit : state_.units) {
        keep({now, unit.id, {}, unit.at, unit.facing, unit.lost, unit.status});
    }
    for (const Work& work : state_.works) {
        keep({.time = now, .id = work.id, .damage = work.hits});
    }
    for (const Objective& objective : state_.objectives) {
        keep({.time = now, .id = objective.id, .damage = objective.taken ? 1 : 0});
    }
    for (const Belt& belt : state_.wire) {
        keep({.time = now, .belt = belt.number, .damage = static_cast<int>(belt.stage)});
    }
}

void Tracer::keep(Trace trace) {
    const auto [latest, is_new] = latest_.try_emplace({trace.id, trace.belt}, state_.traces.size());
    if (!is_new) {
        const Trace& last = state_.traces[latest->second];
        if (std::tie(last.at, last.facing, last.damage, last.status) ==
            std::tie(trace.at, trace.facing, trace.damage, trace.status)) {
            return;
        }
        latest->second = state_.traces.size();
    }
    state_.traces.push_back(std::move(trace));
}

State as_it_stood(const State& state, Time time) {
    State then = state;
    then.now = time;
    std::map<std::pair<std::optional<PieceId>, std::optional<int>>, const Trace*> latest;
    for (const Trace& trace : state.traces) {
        if (trace.time <= time) {
            latest[{trace.id, trace.belt}] = &trace;
        }
    }
    const auto came_later = [&](const Piece& piece) { return !latest.contains({piece.id, std::nullopt}); };
    std::erase_if(then.units, came_later);
    std::erase_if(then.works, came_later);
    for (const auto& [subject, trace] : latest) {
        rewind(then, *trace);
    }
    for (Unit& unit : then.units) {
        unit.march = {};
        unit.pinned = unit.doings.at_uncut_wire = false;
        unit.delay = {};
        unit.posture = Posture::manning;
    }
    for (Line& line : then.lines) {
        line.cut = false;
    }
    std::erase_if(then.messages, [&](const Message& message) { return message.sent > time; });
    for (Message& message : then.messages) {
        if (message.ended > time) {
            message.fate = Fate::on_its_way;
            message.ended.reset();
        }
    }
    return then;
}

std::vector<const Message*> in_tray(const State& state, const PieceId& hq) {
    std::vector<const Message*> tray;
    for (const Message& message : state.messages) {
        if (message.to == hq && message.fate == Fate::delivered) {
            tray.push_back(&message);
        }
    }
    std::ranges::stable_sort(tray, {}, &Message::ended);
    return tray;
}

std::vector<const Message*> never_told(const State& state, const PieceId& hq) {
    std::vector<const Message*> untold;
    for (const Message& message : state.messages) {
        if (message.fate != Fate::delivered &&
            (message.to == hq || (message.drafted && is_at_or_below(state, message.to, hq)))) {
            untold.push_back(&message);
        }
    }
    return untold;
}

} // namespace sandtable::brigade
