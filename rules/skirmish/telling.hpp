#pragma once

#include "rules/skirmish/platoon.hpp"

#include <initializer_list>

// What the parts of the chronicle share: who was who in a report, and turns of phrase.

namespace sandtable::skirmish::telling {

/// Someone whom a report mentions. The host may since have taken him off the table.
struct Person {
    std::string name = "an unknown man";
    Side side = Side::neutral;
    bool is_known = false;
};

Person person_in(const Campaign& campaign, const Report& report, const std::optional<PieceId>& id);

/// "Dorn's grenade", "a dropped grenade", or just "a grenade" if the thrower is unknown.
std::string grenade_of(const Campaign& campaign, const Report& report, const Casualty& casualty);

/// "Hale, Kemp and Lowe".
std::string listed(std::span<const std::string> items);
/// "three"; in figures past twelve.
std::string in_words(int number);
/// "one turn", "three turns".
std::string counted_in_words(int count, std::string_view one, std::string_view many);
/// "once", "twice", "three times".
std::string times(int count);

/// One of several wordings, taken in rotation so that neighbours differ and a story always reads the same.
template <class... Facts>
std::string worded(std::size_t rotation, std::initializer_list<std::string_view> wordings,
                   const Facts&... facts) {
    return fmt::format(fmt::runtime(std::data(wordings)[rotation % wordings.size()]), facts...);
}

/// The paragraphs between the setting out and the end. `battle` counts from 0.
std::vector<std::string> the_fighting(const Campaign& campaign, std::size_t battle);

} // namespace sandtable::skirmish::telling
