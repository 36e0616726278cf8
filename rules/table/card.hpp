#pragma once

#include "engine/data/codec.hpp"
#include "engine/data/text.hpp"
#include <algorithm>

namespace sandtable {

// What is written down about a unit.

inline constexpr std::size_t most_stats = 60;
inline constexpr std::size_t longest_stat_name = 60;
inline constexpr std::size_t longest_stat = 400;
inline constexpr std::size_t most_profiles = 60;
inline constexpr std::size_t longest_notes = 20'000;
inline constexpr int most_figures = 200;

struct Stat {
    std::string name;
    /// As it was written: 6", 4+, Heavy.
    std::string value;

    bool operator==(const Stat&) const = default;
};

/// Values by name, in the order given. Names are compared as people type them.
struct Stats {
    std::vector<Stat> all;

    const std::string* find(std::string_view name) const;
    void set(std::string_view name, std::string value);
    void erase(std::string_view name);
    /// With the other's values in place of its own, where it has any.
    Stats under(const Stats& other) const;
    bool operator==(const Stats&) const = default;
};

/// An object of texts or numbers.
template <>
struct Codec<Stats> {
    static Value write(const Stats& stats);
    static Stats read(const Value& value, const About& about);
};

/// "Range 24", Shots 1".
std::string to_text(const Stats& stats);
/// The other way round. A name ends at a colon, or else at its last space.
Result<Stats> parse_stats(std::string_view text);

/// A weapon, or a figure that differs from the rest.
struct Profile {
    static constexpr bool is_terse = true;

    std::string name;
    /// How many of the figures have it, if not all.
    std::optional<int> count;
    Stats stats;

    static void fields(auto field) {
        field("name", &Profile::name, {.required = true, .longest = 200});
        field("count", &Profile::count, {.min = 1, .max = 10'000});
        field("stats", &Profile::stats);
    }
    bool operator==(const Profile&) const = default;
};

struct Card {
    static constexpr bool is_terse = true;

    Stats stats;
    std::vector<Profile> others;
    std::vector<Profile> weapons;
    /// For its own side and their allies.
    std::string notes;
    std::optional<double> points;

    /// With whatever the other has in place of its own.
    Card under(const Card& other) const;

    static void fields(auto field) {
        field("stats", &Card::stats);
        field("others", &Card::others, {.longest = most_profiles});
        field("weapons", &Card::weapons, {.longest = most_profiles});
        field("notes", &Card::notes, {.longest = longest_notes});
        field("points", &Card::points, {.min = -1e6, .max = 1e6});
    }
    bool operator==(const Card&) const = default;
};

/// The first of some things that has that name, as people type it; null if none has.
template <class Things>
auto* find_named(Things& things, std::string_view name) {
    const auto found =
        std::ranges::find_if(things, [&](const auto& each) { return same_name(each.name, name); });
    return found == std::ranges::end(things) ? nullptr : &*found;
}

template <class Things>
std::vector<std::string_view> names_in(const Things& things) {
    std::vector<std::string_view> all;
    std::ranges::transform(things, std::back_inserter(all),
                           [](const auto& each) { return std::string_view(each.name); });
    return all;
}

} // namespace sandtable
