#pragma once

#include "rules/battalion/state.hpp"

// The one-die artillery table.

namespace sandtable::battalion {

enum class Protection { unprotected, protected_, tough };

constexpr auto names_of(Protection /*tag*/) {
    return names("unprotected", "protected", "tough");
}

int die_of(Weapon weapon);

Protection protection_of(const Element& element, const Options& options);

/// In a fortification on ambush orders: it takes no hits and rolls no die.
bool is_immune(const Element& element);

/// The highest face of each of the table's columns but the last. The first is a 1, which does nothing.
std::vector<int> shelling_columns(const Options& options);
int hits_in_column(Weapon weapon, std::size_t column, Protection protection);

struct Shelling {
    int face = 0;
    int hits = 0;
    /// The heading of the table's column that the face falls in.
    std::string_view column;
};

Shelling shell(Weapon weapon, Protection protection, const Subject& who, const Options& options, Dice& dice);

/// "field d12: 9, column 8–15, protected".
std::string shelling_working(Weapon weapon, Protection protection, Shelling shelling);

} // namespace sandtable::battalion
