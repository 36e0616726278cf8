#pragma once

#include "engine/terrain/sight.hpp"
#include "rules/table/piece.hpp"

namespace sandtable {

/// The options that every game has. A game's own extend them.
struct TableOptions : SightRules {
    bool operator==(const TableOptions&) const = default;
};

/// The part of the state that every game has.
struct Table {
    std::string title;
    /// What a scenario tells the players to try.
    std::string briefing;
    Battlefield map;
    std::vector<Token> tokens;
    std::vector<Area> smoke;

    static void fields(auto field) {
        field("title", &Table::title, {.longest = 200});
        field("briefing", &Table::briefing, {.longest = 2000});
        field("map", &Table::map, {.required = true});
        field("tokens", &Table::tokens, {.longest = max_pieces});
        field("smoke", &Table::smoke);
    }
    bool operator==(const Table&) const = default;
};

/// Built up from nothing, so that a field added to the table is secret until it is named here.
Table known_part(const Table& table, Viewer viewer);

template <class PieceType>
std::vector<PieceType> known_part(const std::vector<PieceType>& pieces, Viewer viewer) {
    std::vector<PieceType> known;
    std::ranges::copy_if(pieces, std::back_inserter(known),
                         [&](const Piece& piece) { return piece.audience().includes(viewer); });
    return known;
}

template <class State>
Outlook outlook_of(const State& state) {
    return {state.table.map.index(), state.table.smoke, static_cast<const SightRules&>(state.options)};
}

} // namespace sandtable
