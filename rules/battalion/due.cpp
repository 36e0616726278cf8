#include "rules/battalion/due.hpp"

#include "engine/data/text.hpp"
#include "rules/battalion/deployment.hpp"
#include "rules/battalion/standing_fire.hpp"
#include "rules/battalion/turn.hpp"

namespace sandtable::battalion {

Due due_in(const State& state) {
    using enum Due::Kind;
    if (state.result) {
        return {};
    }
    const auto owner_of = [&](const PieceId& id) {
        const Battalion* battalion = find_battalion(state, id);
        return battalion ? battalion->side : Side::neutral;
    };
    if (is_crossing_due(state)) {
        const Element* first = find_piece(state.elements, state.caught.front().id);
        return {crossing,
                {},
                counted(static_cast<int>(state.caught.size()), "crossing") + " to roll for",
                first ? first->side : Side::neutral};
    }
    for (const Unit& unit : tests_due(state)) {
        if (!elements_of(state, unit).empty()) {
            return {test, unit, called(state, unit) + " must test", owner_of(unit.battalion)};
        }
    }
    if (state.ambushed) {
        return {ambush,
                {*state.ambushed},
                called(state, *state.ambushed) + " is ambushed",
                owner_of(state.ambushed->battalion)};
    }
    if (needs_roll_off(state)) {
        return {roll_off, {}, "Both sides must deploy"};
    }
    for (const Battalion& battalion : state.battalions) {
        if (battalion.must_deploy && state.deploys_next != enemy_of(battalion.side)) {
            return {deployment,
                    {{battalion.id}},
                    fmt::format("{}'s {} must deploy", title_of(battalion.side), battalion.name),
                    battalion.side};
        }
    }
    const auto mover = std::ranges::find_if(state.battalions, &Battalion::free_move);
    return mover == state.battalions.end()
               ? Due()
               : Due{free_move, {{mover->id}}, mover->name + "'s HQ may move", mover->side};
}

Floor floor_in(const State& state) {
    if (state.turn.number == 0) {
        return {};
    }
    if (state.result) {
        return {.next = Floor::Next::over};
    }
    if (const Due due = due_in(state); due.kind != Due::Kind::nothing) {
        return {due.side, Floor::Next::settling, due.kind};
    }
    const Battalion* acting = state.turn.acting ? find_battalion(state, *state.turn.acting) : nullptr;
    return {acting ? acting->side : Side::neutral,
            cards_left(state).empty() ? Floor::Next::end_of_turn : Floor::Next::card};
}

Floor floor_in(const View& view) {
    return view.viewer() == Viewer::umpire ? floor_in(view.as<State>()) : view.as<State>().floor;
}

} // namespace sandtable::battalion
