#pragma once

#include "engine/picture/picture_file.hpp"
#include "engine/terrain/sight.hpp"
#include "rules/table/factions.hpp"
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

/// What a side knows of the enemy's pieces at present: all of them, those in sight, or none.
enum class Fog { none, by_sight, blind };

inline constexpr std::size_t most_portraits = 200;

/// A player's own picture, kept once however many pieces carry it.
struct Portrait {
    int number = 1;
    PictureFile picture;

    static void fields(auto field) {
        field("number", &Portrait::number, {.required = true, .min = 1});
        field("picture", &Portrait::picture, {.required = true});
    }
    bool operator==(const Portrait&) const = default;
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
    std::vector<Portrait> portraits;
    /// Red and Blue, if empty.
    std::vector<Faction> sides;

    static void fields(auto field) {
        field("title", &Table::title, {.longest = 200});
        field("briefing", &Table::briefing, {.longest = 2000});
        field("map", &Table::map, {.required = true});
        field("tokens", &Table::tokens, {.longest = max_pieces});
        field("smoke", &Table::smoke);
        field("marks", &Table::marks, {.longest = most_marks});
        field("portraits", &Table::portraits, {.longest = most_portraits});
        field("sides", &Table::sides, {.longest = six_sides.size()});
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
bool has_piece(const State& state, const PieceId& id) {
    bool has = find_piece(state.table.tokens, id);
    State::rosters([&](auto roster) { has = has || find_piece(state.*roster, id); });
    return has;
}

/// The id that is wanted, with as many primes as make it no piece's.
template <class State>
PieceId unused_id(const State& state, std::string wanted) {
    PieceId id{std::move(wanted)};
    while (has_piece(state, id)) {
        id.text += '\'';
    }
    return id;
}

template <class State>
SightConditions sight_conditions_of(const State& state) {
    SightConditions conditions{state.table.map.index(), state.table.smoke,
                               static_cast<const SightRules&>(state.options)};
    if constexpr (requires { state.options.smoke_height; }) {
        conditions.smoke_height = state.options.smoke_height;
    }
    if constexpr (std::derived_from<decltype(State::options), ThicketRules>) {
        conditions.thickets = state.options;
        conditions.lying = places_lain_in(state);
    }
    return conditions;
}

} // namespace sandtable
