#include "engine/terrain/landscape.hpp"

#include "engine/data/text.hpp"
#include "engine/terrain/generator/appraisal.hpp"
#include "engine/terrain/generator/front.hpp"
#include "engine/terrain/generator/recipes.hpp"
#include <algorithm>
#include <cmath>

namespace sandtable {
namespace {

constexpr std::string_view first_word = "generated";
constexpr int most_landscape_drafts = 8;
/// Of the ground that gives shelter in each half.
constexpr double even_enough = 0.02;

/// Both halves are dealt alike, but where things fall decides the fight: so judge it, and deal again.
Map fairest_table(generator::Lots& lots, const Landscape& order, Point size) {
    Map best;
    double least = 1;
    for (int count = 0; count < most_landscape_drafts && least > even_enough; ++count) {
        Map table = generator::drafted_landscape(lots, order.country, size, order.density);
        if (const double unevenness = generator::unevenness_of(table); unevenness <= least) {
            least = unevenness;
            best = std::move(table);
        }
    }
    return best;
}

std::optional<Point> size_in(std::string_view word) {
    const auto sides = split(word, "xX");
    const auto width = sides.size() == 2 ? parse_number(sides[0]) : std::nullopt;
    const auto depth = width ? parse_number(sides[1]) : std::nullopt;
    return depth ? std::optional(Point(*width, *depth)) : std::nullopt;
}

} // namespace

Result<Map> generated_map(const Landscape& order) {
    const bool is_ground = unit_of(order.country) == MapUnit::metres;
    const Point size = order.size.value_or(is_ground ? Point(3000, 2500) : Point(72, 48));
    const auto [least, most] = is_ground ? std::pair(1500, 10'000) : std::pair(24, 360);
    if (!Box{Point(least), Point(most)}.contains(size)) {
        return refuse("a generated map's sides must be from {} to {} {}", least, most,
                      name_of(unit_of(order.country)));
    }
    // So that one seed does not give every country the same roads.
    generator::Lots lots(Seed(order.seed.bits() * 101 + static_cast<std::uint64_t>(order.country)));
    return is_ground ? generator::drafted_front(lots, size, order.density) : fairest_table(lots, order, size);
}

std::string map_name_for(const Landscape& order) {
    return fmt::format("{} {}{} {} {}", first_word, name_of(order.country),
                       order.size ? fmt::format(" {}x{}", order.size->x, order.size->y) : "",
                       name_of(order.density), order.seed.bits());
}

bool names_a_landscape(std::string_view name) {
    const auto words = split(name, " ");
    return !words.empty() && same_name(words.front(), first_word) && !name.ends_with(".json");
}

Result<Landscape> parse_landscape(std::string_view name) {
    Landscape order;
    const auto words = split(name, " ");
    for (std::size_t index = 1; index < words.size(); ++index) {
        const std::string_view word = words[index];
        const double number = parse_number(word).value_or(-1);
        if (const auto country = decode<Country>(word)) {
            order.country = *country;
        } else if (const auto density = decode<Density>(word)) {
            order.density = *density;
        } else if (const auto size = size_in(word)) {
            order.size = size;
        } else if (number >= 0 && number == std::floor(number) &&
                   number <= static_cast<double>(Seed::largest)) {
            order.seed = Seed(static_cast<std::uint64_t>(number));
        } else {
            return refuse("{} is not a country ({}), a density ({}), a size such as 72x48, or a seed",
                          in_quotes(word), joined(enum_names<Country>), joined(enum_names<Density>));
        }
    }
    return order;
}

} // namespace sandtable
