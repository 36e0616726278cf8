#include "rules/battalion/one_die.hpp"

#include "engine/data/text.hpp"

namespace sandtable::battalion {
namespace {

/// Hits on unprotected, protected and tough elements.
using Cell = std::array<int, 3>;

struct Row {
    int die;
    std::array<Cell, 4> bands;
};

// Field and medium guns do less on 8–15 than on 4–7. That is as printed.
// clang-format off
//                         die     2–3        4–7        8–15       16+
constexpr Row light       { 4, {{{1, 0, 0}, {2, 1, 0}                      }}};
constexpr Row light_field { 8, {{{1, 1, 0}, {2, 1, 0}, {3, 1, 1}           }}};
constexpr Row field       {12, {{{1, 1, 0}, {3, 1, 1}, {2, 1, 1}           }}};
constexpr Row medium      {16, {{{2, 1, 1}, {4, 2, 1}, {3, 2, 1}, {4, 3, 2}}}};
constexpr Row heavy       {20, {{{2, 2, 1}, {3, 2, 1}, {4, 3, 2}, {6, 4, 2}}}};
// clang-format on

/// The last three are the light, medium and heavy mortars.
constexpr std::array one_die_table{light, light_field, field, medium, heavy, light, light_field, field};

Protection from_armour(const Element& element) {
    if (element.kind != Element::Kind::afv) {
        return Protection::unprotected;
    }
    if (element.armour >= 3 && !element.open_top) {
        return Protection::tough;
    }
    return element.armour >= 1 || element.open_top ? Protection::protected_ : Protection::unprotected;
}

Protection from_cover(Cover cover) {
    return row_for(
        std::array{Protection::unprotected, Protection::protected_, Protection::tough, Protection::tough},
        cover);
}

} // namespace

int die_of(Weapon weapon) {
    return row_for(one_die_table, weapon).die;
}

Protection protection_of(const Element& element, const Options& options) {
    const auto [worse, better] = std::minmax({from_armour(element), from_cover(element.cover)});
    return options.best_protection_counts || worse == Protection::unprotected ? better : worse;
}

bool is_immune(const Element& element) {
    return element.cover == Cover::fortified && element.orders == Orders::ambush;
}

std::vector<int> shelling_columns(const Options& options) {
    return {1, 3, options.seven_reads_low ? 7 : 6, 15};
}

int hits_in_column(Weapon weapon, std::size_t column, Protection protection) {
    return column == 0 ? 0 : row_for(row_for(one_die_table, weapon).bands[column - 1], protection);
}

Shelling shell(Weapon weapon, Protection protection, const Subject& who, const Options& options, Dice& dice) {
    const Die die{{"shelling", who.id, who.name}, die_of(weapon), shelling_columns(options)};
    const int face = dice.roll(die);
    const auto band = static_cast<std::size_t>(std::ranges::lower_bound(die.bands, face) - die.bands.begin());
    return {face, hits_in_column(weapon, band, protection), names("1", "2–3", "4–6", "8–15", "16+")[band]};
}

std::string shelling_working(Weapon weapon, Protection protection, Shelling shelling) {
    return fmt::format("{} d{}: {}, column {}{}, {}", spoken(name_of(weapon)), die_of(weapon), shelling.face,
                       shelling.column, shelling.face == 7 ? " (our reading)" : "", name_of(protection));
}

} // namespace sandtable::battalion
