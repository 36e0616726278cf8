#include "rules/skirmish/state.hpp"

#include "engine/data/text.hpp"

namespace sandtable::skirmish {

int magazine_of(Weapon weapon, const Options& options) {
    return row_for(std::array{10, options.smg_magazine, options.revolver_magazine}, weapon);
}

Strength strength_of(const State& state, Side side) {
    Strength strength;
    for (const Man& man : state.men) {
        if (man.side == side && !man.is_dead()) {
            ++strength.men;
            strength.ce += man.ce;
        }
    }
    return strength;
}

Result<const Man*> living_man(const State& state, const PieceId& id) {
    const Man* man = find_piece(state.men, id);
    if (!man) {
        return refuse("there is no man {}", in_quotes(id.text));
    }
    if (man->is_dead()) {
        return refuse("{} is dead", man->label());
    }
    return man;
}

Result<const Man*> able_man(const State& state, const PieceId& id) {
    auto man = living_man(state, id);
    if (man && (*man)->is_down()) {
        return refuse("{} is knocked down and must rise first", (*man)->label());
    }
    return man;
}

void settle(State& state, Play& play) {
    for (Man& man : state.men) {
        const int magazine = magazine_of(man.weapon, state.options);
        if (man.rounds_loaded() > magazine) {
            play.report_about(man.id.text,
                              {.text = fmt::format("{}'s {} holds only {}", man.label(), name_of(man.weapon),
                                                   counted(magazine, "round")),
                               .audience = man.audience()});
        }
        man.loaded = std::min(man.loaded.value_or(magazine), magazine);
    }
}

} // namespace sandtable::skirmish
