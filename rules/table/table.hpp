#pragma once

#include "engine/terrain/sight.hpp"
#include "rules/table/marks.hpp"

namespace sandtable {

/// The options that every game has. A game's own extend them.
struct TableOptions : SightRules {
    /// The N of 1:N.
    double ground_scale = 100;
    bool fog = false;

    static void fields(auto field) {
        field("fog", &TableOptions::fog, {.label = "Fog: a side knows only what it sees"});
        field("ground_scale", &TableOptions::ground_scale,
              {.label = "Ground scale 1:", .min = 1, .max = 1e7});
        SightRules::fields(field);
    }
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
    std::vector<Mark> marks;

    static void fields(auto field) {
        field("title", &Table::title, {.longest = 200});
        field("briefing", &Table::briefing, {.longest = 2000});
        field("map", &Table::map, {.required = true});
        field("tokens", &Table::tokens, {.longest = max_pieces});
        field("smoke", &Table::smoke);
        field("marks", &Table::marks, {.longest = most_marks});
    }
    bool operator==(const Table&) const = default;
};

/// Built up from nothing, so that a field added to the table is secret until it is named here.
Table known_part(const Table& table, Viewer viewer);

template <class PieceType>
std::vector<PieceType> known_part(const std::vector<PieceType>& pieces, Viewer viewer) {
    std::vector<PieceType> known;
    for (const PieceType& piece : pieces) {
        if (piece.audience().includes(viewer)) {
            known.push_back(piece);
            // That a man has been seen would tell his side that someone is watching.
            known.back().unseen = viewer == Viewer::umpire ? piece.unseen : std::nullopt;
        }
    }
    return known;
}

template <class State>
Outlook outlook_of(const State& state) {
    Outlook outlook{state.table.map.index(), state.table.smoke,
                    static_cast<const SightRules&>(state.options)};
    if constexpr (requires { state.options.smoke_height; }) {
        outlook.smoke_height = state.options.smoke_height;
    }
    return outlook;
}

} // namespace sandtable
