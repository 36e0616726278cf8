#pragma once

#include "app/rosters/roster.hpp"

namespace sandtable::rosters {

// How each kind of roster becomes commands.

struct Order {
    std::size_t row = 0;
    Value command;
};

struct Draft {
    std::vector<Order> orders;
    std::string summary;
};

inline const Column side_column{"side", Input::choice, {}, enum_names<Side>};

/// Every column that a piece of the game can have.
Columns piece_columns(const View& view);
/// A row whose id is on the table changes that piece, and any other adds one.
Result<Draft> draft_pieces(const View& view, const Listing& listing, Side side);

/// The battalion game's: pieces, where an HQ's row also describes its battalion.
Columns battalion_columns(const View& view);
std::vector<Group> battalions_of(const View& view);
Result<Draft> draft_battalions(const View& view, const Listing& listing, Side side);

/// A skirmish campaign's two platoons. Their strength is fixed, so a roster changes names and CE.
Columns soldier_columns();
std::vector<Group> soldiers_of(const View& view);
Result<Draft> draft_soldiers(const View& view, const Listing& listing, Side side);

/// The platoon game's. A roster replaces a platoon until its campaign is under way, and then only renames.
Columns platoon_columns();
std::vector<Group> platoons_of(const View& view);
Result<Draft> draft_platoons(const View& view, const Listing& listing, Side side);

/// One of a row's values, which `values_of` has already checked.
template <class T>
T value_or(const Value& value, T otherwise) {
    return value.is_null() ? otherwise : decode<T>(value).value_or(otherwise);
}

} // namespace sandtable::rosters
