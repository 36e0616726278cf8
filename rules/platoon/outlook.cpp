#include "rules/platoon/outlook.hpp"

namespace sandtable::platoon {

std::string_view word_for(Cell cell) {
    // clang-format off
    constexpr std::array<std::array<std::string_view, outlook_columns>, outlook_rows> grid{{
        {"Merciless",      "Ruthless",       "Impatient",   "Arrogant",   "Uncontrollable"},
        {"Contempt",       "Arrogant",       "Power",       "Heroic",     "Violent"},
        {"Self-righteous", "Pride",          "Pride",       "Superior",   "Brutish"},
        {"Spiteful",       "Reckless",       "Exhilarated", "Brave",      "Wild"},
        {"Bitter",         "Aggressive",     "Confident",   "Popular",    "Loud"},
        {"Anger",          "Energetic",      "Affable",     "Sociable",   "Gregarious"},
        {"Annoyed",        "Short-tempered", "Happy",       "Secure",     "Assured"},
        {"Self-pity",      "Sad",            "Content",     "Cheerful",   "Merry"},
        {"Uncertain",      "Concerned",      "Thoughtful",  "Relaxed",    "Droll"},
        {"Insecure",       "Confusion",      "Retiring",    "Worried",    "Guarded"},
        {"Shame",          "Shock",          "Introverted", "Irritable",  "Prickly"},
        {"Afraid",         "Bitter",         "Weak",        "Cautious",   "Remorseful"},
        {"Dread",          "Jealous",        "Disgust",     "Regretful",  "Malevolent"},
        {"Exhaustion",     "Tired",          "Rage",        "Vindictive", "Misery"},
        {"Exhaustion",     "Exhaustion",     "Exhaustion",  "Grief",      "Stupor"}}};
    // clang-format on
    return grid[cell.row - 1][cell.column - 1];
}

Cell stepped(Cell cell, Way way) {
    const Cell step = row_for(std::array<Cell, 5>{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {0, 0}}}, way);
    return {std::clamp(cell.row + step.row, 1, outlook_rows),
            std::clamp(cell.column + step.column, 1, outlook_columns)};
}

Cell roll_first_outlook(const Subject& who, std::optional<int> points, Dice& dice) {
    // The starting cells are numbered from −1 to 8, two to a row, upwards from Retiring.
    const int from_lowest =
        dice.roll({who.under("first-outlook")}) + (points ? first_outlook_modifier(*points) : 0) + 1;
    return {10 - from_lowest / 2, 3 + from_lowest % 2};
}

int first_outlook_modifier(int points) {
    constexpr std::array modifiers{-2, -1, -1, 0, 0, 1, 1, 1, 1, 2};
    return modifiers[std::clamp(points, 0, 9)];
}

int points_for(Outcome outcome) {
    return row_for(std::array{3, 1, 1, 0, 0, 0}, outcome);
}

Way roll_outlook_step(const Subject& who, Outcome outcome, Way chosen, Dice& dice) {
    using enum Way;
    if (outcome >= Outcome::approved) {
        return nowhere;
    }
    // clang-format off
    const std::array<std::array<Way, 6>, 4> table{{
        {nowhere, nowhere, up,      up,      up,      right},
        {nowhere, nowhere, nowhere, nowhere, left,    down},
        {nowhere, nowhere, nowhere, nowhere, nowhere, chosen},
        {nowhere, nowhere, down,    down,    down,    left}}};
    // clang-format on
    return table[static_cast<std::size_t>(outcome)][dice.roll({who.under("outlook")}) - 1];
}

Way roll_dressing_down(const Subject& who, Dice& dice) {
    return dice.roll({who.under("before-the-co", "before the CO"), 6, {3}}) <= 3 ? Way::down : Way::left;
}

Effect effect_of(Cell cell, std::span<const CellEffect> owners) {
    for (const CellEffect& own : owners) {
        if (static_cast<const Cell&>(own) == cell) {
            return {own.morale, own.relieves, false};
        }
    }
    constexpr std::array<int, outlook_rows> by_row{0, 2, 2, 1, 1, 0, 0, 0, 0, 0, -1, -1, -2, -2, -2};
    return {by_row[cell.row - 1], cell.row == outlook_rows};
}

} // namespace sandtable::platoon
