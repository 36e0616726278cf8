#include "rules/battalion/discipline.hpp"
#include "rules/battalion/due.hpp"
#include "rules/battalion/roll_call.hpp"
#include "rules/battalion/victory.hpp"

namespace sandtable::battalion {
namespace {

/// Where it is making for is its own side's secret, even when all of it can be seen.
Battalion known_battalion(const Battalion& battalion, Elements elements, Viewer viewer) {
    if (!audience_of(battalion, elements).includes(viewer)) {
        return {{.name = battalion.name}, battalion.id, battalion.side, {}, {}, battalion.must_deploy};
    }
    Battalion known = battalion;
    if (!own_audience(battalion.side).includes(viewer)) {
        known.objectives.clear();
        known.regiment.clear();
    }
    return known;
}

} // namespace

void add_known(State& known, const State& state, Viewer viewer) {
    const auto is_own = [&](const auto& each) { return own_audience(each.side).includes(viewer); };
    std::ranges::copy_if(state.regiments, std::back_inserter(known.regiments), is_own);
    std::ranges::copy_if(state.batteries, std::back_inserter(known.batteries), is_own);
    for (Element& element : known.elements) {
        if (element.formation && !is_own(element)) {
            element.orders = Element().orders;
            element.armour = 0;
        }
    }
    const RollCall roll(state);
    for (const Battalion& battalion : state.battalions) {
        if (aware_of(battalion, roll.of(battalion)).includes(viewer)) {
            known.battalions.push_back(known_battalion(battalion, roll.of(battalion), viewer));
        }
    }
    for (const StandingFire& fire : state.fires) {
        known.fires.emplace_back(fire).battery = is_own(fire) ? fire.battery : std::nullopt;
    }
    known.caught = caught_among(state.caught, known.elements);
    known.turn.number = state.turn.number;
    std::ranges::copy_if(state.turn.deck, std::back_inserter(known.turn.deck),
                         [&](const PieceId& id) { return find_battalion(known, id) != nullptr; });
    if (const Battalion* acting = state.turn.acting ? find_battalion(known, *state.turn.acting) : nullptr) {
        known.turn.acting = acting->id;
        known.turn.points = acting->companies.empty() ? 0 : state.turn.points;
    }
    if (state.ambushed && !elements_of(known, *state.ambushed).empty()) {
        known.ambushed = state.ambushed;
    }
    known.deploys_next = state.deploys_next;
    known.result = state.result;
    known.plays_on = state.plays_on;
    known.fielded = viewer == Viewer::umpire ? state.fielded : BySide<int>();
    known.open_objectives =
        state.options.open_objectives || state.result ? objectives_in(state) : std::vector<Point>();
    known.floor = viewer == Viewer::umpire ? Floor() : floor_in(state);
    known.whereabouts.freeze();
}

Value shown_status(const State& state) {
    Value status = Value::Object();
    const auto show = [&](std::string_view key, const auto& list) {
        if (!list.empty()) {
            status.set(key, encode(list));
        }
    };
    show("regiments", state.regiments);
    show("battalions", state.battalions);
    show("batteries", state.batteries);
    show("fires", state.fires);
    show("caught", state.caught);
    show("tests", tests_due(state));
    show("objectives", holds_in(state));
    if (state.result) {
        status.set("result", encode(*state.result));
    }
    return state.turn.number > 0 ? status.set("turn", encode(state.turn)) : status;
}

} // namespace sandtable::battalion
