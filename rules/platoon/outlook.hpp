#pragma once

#include "rules/platoon/tables.hpp"

namespace sandtable::platoon {

// The platoon leader's state of mind, as a cell of a grid.

inline constexpr int outlook_rows = 15;
inline constexpr int outlook_columns = 5;

/// Each from 1. The words repeat, so only the place will do.
struct Cell {
    int row = 1;
    int column = 1;

    static void fields(auto field) {
        field("row", &Cell::row, {.label = "Row", .required = true, .min = 1, .max = outlook_rows});
        field("column", &Cell::column,
              {.label = "Column", .required = true, .min = 1, .max = outlook_columns});
    }
    bool operator==(const Cell&) const = default;
};

std::string_view word_for(Cell cell);

enum class Way { up, down, left, right, nowhere };

constexpr auto names_of(Way /*tag*/) {
    return names("up", "down", "left", "right", "nowhere");
}

/// A step off the grid is ignored.
Cell stepped(Cell cell, Way way);

/// `points` are a fresh leader's from his first three games; none for a veteran.
Cell roll_first_outlook(const Subject& who, std::optional<int> points, Dice& dice);
int first_outlook_modifier(int points);
int points_for(Outcome outcome);

/// `chosen` is the player's step, should a losing draw roll a 6. Giving ground rolls nothing.
Way roll_outlook_step(const Subject& who, Outcome outcome, Way chosen, Dice& dice);
/// One die of an interview or a carpet parade.
Way roll_dressing_down(const Subject& who, Dice& dice);

/// What a cell does, as the owner has read it from his book.
struct CellEffect : Cell {
    int morale = 0;
    bool relieves = false;

    static void fields(auto field) {
        Cell::fields(field);
        field("morale", &CellEffect::morale, {.min = -6, .max = 6});
        field("relieves", &CellEffect::relieves);
    }
    bool operator==(const CellEffect&) const = default;
};

struct Effect {
    /// On the Force Morale roll.
    int morale = 0;
    bool relieves = false;
    bool is_house = true;
};

Effect effect_of(Cell cell, std::span<const CellEffect> owners);

} // namespace sandtable::platoon
