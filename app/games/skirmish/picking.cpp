#include "app/games/skirmish/picking.hpp"

#include "rules/skirmish/action_factors.hpp"
#include "rules/skirmish/fire.hpp"

namespace sandtable::skirmish {
namespace {

const Man* next_of(const std::vector<const Man*>& men, const Man* from) {
    const auto found = std::ranges::find(men, from);
    if (found != men.end() && found + 1 != men.end()) {
        return *(found + 1);
    }
    return men.empty() ? nullptr : men.front();
}

} // namespace

void pick(ToolContext& context, const Man& man, bool adds) {
    std::vector<PieceId>& ids = context.selection.ids;
    std::erase_if(ids, [&](const PieceId& id) {
        const Man* other = man_in(context.view(), id);
        return !adds || !other || other->side != man.side;
    });
    if (std::erase(ids, man.id) == 0) {
        ids.push_back(man.id);
    }
}

void pick_within(ToolContext& context, const Box& box) {
    const State& state = state_in(context.seat);
    context.selection.ids.clear();
    for (const Man& man : state.men) {
        if (man.side == state.battle.acting && !man.is_dead() && box.contains(man.at)) {
            context.selection.ids.push_back(man.id);
        }
    }
}

const Man* next_to_act(const State& state, const Man* from) {
    std::vector<const Man*> men;
    for (const Man& man : state.men) {
        if (acting_man(state, man.id)) {
            men.push_back(&man);
        }
    }
    return next_of(men, from);
}

const Man* next_target(const State& state, const Man& firer, const Man* from) {
    const auto shot_at = [&](const Man* man) { return check(state, Fire{firer.id, man->id}); };
    std::vector<const Man*> men;
    for (const Man& man : state.men) {
        if (are_enemies(man.side, firer.side) && shot_at(&man)) {
            men.push_back(&man);
        }
    }
    if (!bars_measuring(state)) {
        std::ranges::stable_sort(men, std::greater(),
                                 [&](const Man* man) { return shot_at(man)->sum.chance; });
    }
    return next_of(men, from);
}

} // namespace sandtable::skirmish
