#include "engine/terrain/landscape.hpp"

#include "engine/data/text.hpp"
#include "engine/terrain/generator/appraisal.hpp"
#include "engine/terrain/generator/dealing.hpp"
#include "engine/terrain/generator/front.hpp"
#include "engine/terrain/generator/screening.hpp"
#include <algorithm>
#include <cmath>
#include <limits>

namespace sandtable {
namespace {

constexpr std::string_view first_word = "generated";

/// Both halves are dealt alike, but where things fall decides the fight: so judge it, and deal again.
Map best_table(generator::Lots& lots, const Landscape& order, Point size, double (*fault_in)(const Map&)) {
    // A large table costs more to deal, and its luck evens out.
    const int most_drafts = std::clamp(static_cast<int>(150'000 / (size.x * size.y)), 3, 40);
    const generator::Recipe recipe = generator::recipe_for(order.country);
    Map best;
    double least = std::numeric_limits<double>::infinity();
    for (int count = 0; count < most_drafts && least > 0; ++count) {
        Map table = generator::dealt_table(lots, recipe, size, order.density);
        if (const double fault = fault_in(table); fault < least) {
            least = fault;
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
    return is_ground ? generator::drafted_front(lots, size, order.density)
                     : best_table(lots, order, size, generator::unfairness_of);
}

Map generated_table(Seed seed) {
    using enum Country;
    static const std::vector with_cover{farmland, bocage, village, ruins, oasis};
    generator::Lots lots(seed);
    const Landscape order{.country = lots.one_of(with_cover), .density = Density::dense};
    Map table = best_table(lots, order, {32, 44}, generator::shortfall_of);
    generator::add_screens(lots, table);
    // It is dealt from top to bottom, and fought along a screen's longer side.
    table.size = {table.size.y, table.size.x};
    table.features.edit_each([&](Feature& feature) {
        for (Point& point : feature.points) {
            point = generator::rounded({table.size.x - point.y, point.x});
        }
    });
    return table;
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
