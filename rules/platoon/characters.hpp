#pragma once

#include "engine/dice/dice.hpp"
#include "rules/platoon/roster.hpp"
#include "rules/table/purpose.hpp"

namespace sandtable::platoon {

struct Portrait {
    Character character;
    std::string initials;
    std::string working;
};

/// A man is known to the dice by his side and his number.
Subject man_as_subject(Side side, int man, std::string name);

Portrait roll_portrait(const Subject& who, Nation nation, bool officer, Dice& dice);

/// Gives him a character and a name, unless he has them. Gives the dice's working.
std::string make_character(Platoon& platoon, Man& man, Side side, Dice& dice);

/// Gives a surname to each man who has none. It rolls no dice: they follow on from the leaders'.
void name_every_man(Platoon& platoon);

/// "24, lanky, from Scotland. A farmhand, awake before any sentry."
std::string portrait_of(const Character& character);

} // namespace sandtable::platoon
