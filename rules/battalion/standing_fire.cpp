#include "rules/battalion/standing_fire.hpp"

#include "engine/data/text.hpp"
#include "rules/battalion/strike.hpp"

namespace sandtable::battalion {
namespace {

std::string_view noun_of(MissionKind kind) {
    return kind == MissionKind::barrage ? "a barrage" : "harassing fire";
}

/// The base at the end, the track of its centre and the tracks of its corners.
bool sweeps(const Element& element, Point from, const Footprint& beaten, bool any_touch) {
    const auto track = [&](Point end) { return footprint_of(Segment{end + from - element.at, end}); };
    const Footprint base = any_touch ? element.footprint() : footprint_of(element.at);
    return touches(beaten, base) || touches(beaten, track(element.at)) ||
           std::ranges::any_of(
               base.core, [&](Point corner) { return touches(beaten, track(corner).grown(base.radius)); });
}

} // namespace

void catch_crossing(State& state, const Element& element, Point from, Play& play) {
    for (const StandingFire& fire : state.fires) {
        if (!sweeps(element, from, fire.area.footprint(), state.options.any_touch_counts)) {
            continue;
        }
        state.caught.push_back({element.id, fire.guns, fire.kind});
        Battalion* formation =
            element.formation && element.battalion ? find_battalion(state, *element.battalion) : nullptr;
        if (formation) {
            formation->must_deploy = true;
        }
        play.report({.text = fmt::format("{} is caught by {}{}", element.label(), noun_of(fire.kind),
                                         formation ? ", and must deploy" : ""),
                     .audience = element.audience()});
    }
}

void share_marker_crossings(State& state, const PieceId& battalion, std::span<const Element> deployed) {
    const Element* marker = hq_of(state, battalion);
    for (const Caught& caught : std::vector(state.caught)) {
        for (const Element& element : caught.id == marker->id ? deployed : std::span<const Element>()) {
            state.caught.push_back({element.id, caught.guns, caught.kind});
        }
    }
}

bool is_crossing_due(const State& state) {
    return !state.caught.empty() && std::ranges::none_of(state.battalions, [&](const Battalion& battalion) {
        return battalion.must_deploy && std::ranges::count(state.caught, battalion.id, &Caught::id) > 0;
    });
}

void keep_fires(State& state) {
    std::vector<Area>& smoke = state.table.smoke;
    std::erase_if(state.fires, [&](const StandingFire& fire) {
        return fire.kind != MissionKind::barrage && std::ranges::count(smoke, fire.area) == 0;
    });
    for (const StandingFire& fire : state.fires) {
        if (std::ranges::count(smoke, fire.area) == 0) {
            smoke.push_back(fire.area);
        }
    }
}

void turn_fires(State& state, Play& play) {
    state.table.smoke.clear();
    for (Battery& battery : state.batteries) {
        battery.requests = 0;
    }
    std::erase_if(state.fires, [&](const StandingFire& fire) {
        Battery* battery = fire.battery ? find_named(state.batteries, fire.side, *fire.battery) : nullptr;
        if (fire.kind != MissionKind::barrage || !battery) {
            return fire.kind != MissionKind::barrage;
        }
        const bool stops = battery->ammunition == 0;
        battery->ammunition -= stops ? 0 : 1;
        battery->requests += stops ? 0 : 1;
        play.report({.text = stops ? "No ammunition is left for the barrage by " + battery->name
                                   : fmt::format("The barrage by {} goes on, with {} left", battery->name,
                                                 counted(battery->ammunition, "mission")),
                     .working = {"a barrage spends a mission in each turn (house rule)"},
                     .audience = own_audience(fire.side)});
        return stops;
    });
}

Result<Crossing> check(const State& state, const Crossing& order) {
    if (state.caught.empty()) {
        return refuse("nothing has been caught by a barrage or by harassing fire");
    }
    return order.waive || is_crossing_due(state) ? Result<Crossing>(order)
                                                 : refuse("the formation that was caught must deploy first");
}

Value resolve(State& state, const Crossing& order, Play& play) {
    std::map<std::string, int> taken;
    for (const Caught& caught : std::exchange(state.caught, {})) {
        const Element* element = find_piece(state.elements, caught.id);
        if (element && order.waive) {
            play.report({.text = fmt::format("The host rules that {} went round", element->label()),
                         .audience = element->audience()});
        } else if (element) {
            std::vector<std::string> working{fmt::format("crossing {}", noun_of(caught.kind))};
            const int hits =
                Strike{*element, caught.kind, state.options}.hits({&caught.guns, 1}, play.dice, &working);
            play.report(take_hits(state, caught.id, hits, std::move(working), true));
            taken[caught.id.text] += hits;
        }
    }
    Value::Object hits;
    for (const auto& [id, count] : taken) {
        hits.push_back({id, count});
    }
    return Value().set("hits", std::move(hits));
}

Odds<int> hit_odds(const State& state, const Element& element, const Caught& caught) {
    const Strike strike{element, caught.kind, state.options};
    return odds_of([&](Dice& dice) { return strike.hits({&caught.guns, 1}, dice); });
}

Result<LiftFire> check(const State& state, const LiftFire& order) {
    return order.number <= std::ssize(state.fires)
               ? Result<LiftFire>(order)
               : refuse("there is no barrage or harassing fire {}", order.number);
}

Value resolve(State& state, const LiftFire& order, Play& play) {
    const StandingFire fire = state.fires[order.number - 1];
    state.fires.erase(state.fires.begin() + order.number - 1);
    std::erase(state.table.smoke, fire.area);
    play.report(
        {.text = capitalised(fmt::format("{} lifts", noun_of(fire.kind))), .audience = Audience::all()});
    return {};
}

} // namespace sandtable::battalion
