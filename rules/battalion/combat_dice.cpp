#include "rules/battalion/combat_dice.hpp"

#include "engine/dice/odds.hpp"

namespace sandtable::battalion {

int needed_against(Protection protection, const Options& options) {
    return row_for(std::array{options.unprotected_needs, options.protected_needs, options.tough_needs},
                   protection);
}

bool is_heavy(const Element& element) {
    return element.kind == Element::Kind::gun || (element.kind == Element::Kind::afv && !element.open_top);
}

Band reach_of_fire(const Element& firer) {
    if (!is_heavy(firer)) {
        return Band::firefight;
    }
    return firer.kind == Element::Kind::gun ? Band::hvy_weapons : Band::tank;
}

SteppedDie FireFactors::stepping() const {
    return {die_of(grade),
            {{"at close range", range == Range::close ? 1 : 0},
             {"beyond firefight range", range == Range::beyond ? -1 : 0},
             {"a gun or a tank", heavy ? 1 : 0},
             {"from hiding", surprise ? 1 : 0},
             {"pinned", pinned ? -2 : 0}}};
}

SteppedDie AssaultFactors::stepping() const {
    return {
        die_of(grade),
        {{"more elements", elements - 1},
         {"assault troops", assault_troops ? 1 : 0},
         {damage == Damage::pinned ? "the target is pinned" : "the target is hit", static_cast<int>(damage)},
         {"its friends close by", -supports}}};
}

Attempt::Outcome Attempt::roll(const Purpose& purpose, Dice& dice) const {
    const DieRoll rolled = roll_die(die.die(), purpose, dice);
    return {rolled.total >= needs, fmt::format("{}{}, needing {}", die.steps.empty() ? "" : die.text() + ": ",
                                               to_text(die.die(), rolled), needs)};
}

double Attempt::chance() const {
    return odds_of([&](Dice& dice) { return roll({}, dice).succeeds; })[true];
}

} // namespace sandtable::battalion
