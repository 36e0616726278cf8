#pragma once

#include "engine/dice/dice.hpp"
#include "engine/terrain/map.hpp"

namespace sandtable {

// Tables of any size, made up from a seed.

enum class Country {
    farmland,
    bocage,
    village,
    ruins,
    heath,
    hill,
    river,
    steppe,
    desert,
    pass,
    oasis,
    trenches,
    front
};

constexpr auto names_of(Country /*tag*/) {
    return names("farmland", "bocage", "village", "ruins", "heath", "hill", "river", "steppe", "desert",
                 "pass", "oasis", "trenches", "front");
}

/// The front is a sector of the Western Front, for the 1916 game. The rest are tables.
constexpr MapUnit unit_of(Country country) {
    return country == Country::front ? MapUnit::metres : MapUnit::inches;
}

enum class Density { sparse, normal, dense };

constexpr auto names_of(Density /*tag*/) {
    return names("sparse", "normal", "dense");
}

struct Landscape {
    Country country = Country::farmland;
    /// 72 × 48 inches, or 3000 × 2500 metres, unless given.
    std::optional<Point> size;
    Density density = Density::normal;
    Seed seed{1};

    bool operator==(const Landscape&) const = default;
};

/// For sides that come on from the top and bottom edges. It depends on the order alone, on every platform.
Result<Map> generated_map(const Landscape& order);

/// A dense one for two patrols, 44 × 32, in a country that the seed picks. Its left and right ends are out of
/// each other's sight.
Map generated_table(Seed seed);

/// What stands for the name of a map: "generated village 72x48 dense 17".
std::string map_name_for(const Landscape& order);
bool names_a_landscape(std::string_view name);
/// After the first, its words may come in any order, and any may be left out.
Result<Landscape> parse_landscape(std::string_view name);

} // namespace sandtable
