#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <string_view>
#include <type_traits>

// A struct lists its fields once, and reading, writing, differences and forms all follow from that:
//
//     static void fields(auto field) { field("ce", &Man::ce, {.label = "CE", .min = 0, .max = 100}); }
//
// An enum lists its names in order, in a function `names_of` beside it.

namespace sandtable {

/// Whose value a rule is. Players must be able to tell the author's from ours.
enum class Origin { printed, reconstructed, house };

/// The kinds of control that a form has.
enum class Input { flag, whole, number, length, text, choice, point, shape };

/// What a field allows, and how a form shows it.
struct About {
    /// A field with no label is left out of forms.
    std::string_view label;
    bool required = false;
    double min = -1e9;
    double max = 1e9;
    /// The most items in a list, or bytes in a text.
    std::size_t longest = 100'000;
    Origin origin = Origin::printed;
    /// It takes an enum's rarer values too: see `usual_choices`.
    bool any_choice = false;

    /// Each of a list's items has the list's own range.
    constexpr About of_items() const { return {.min = min, .max = max, .any_choice = any_choice}; }
};

template <class Visit>
struct FieldVisitor {
    Visit& visit;

    template <class Member>
    void operator()(std::string_view key, Member member, const About& about = {}) const {
        visit(key, member, about);
    }
};

template <class T>
concept HasFields = requires(FieldVisitor<int> visitor) { T::fields(visitor); };

/// Written without its blank fields, which must be what they default to.
template <class T>
concept IsTerse = T::is_terse;

/// Calls `visit(key, pointer to member, about)` for each field.
template <HasFields T, class Visit>
void for_each_field(Visit visit) {
    T::fields(FieldVisitor<Visit>{visit});
}

template <class... Text>
constexpr auto names(Text... text) {
    return std::array<std::string_view, sizeof...(Text)>{text...};
}

template <class T>
concept NamedEnum = std::is_enum_v<T> && requires(T value) { names_of(value); };

template <NamedEnum Enum>
inline constexpr auto enum_names = names_of(Enum{});

/// So many of an enum's first values are all that a field takes, unless it says otherwise.
template <NamedEnum Enum>
inline constexpr std::size_t usual_choices = enum_names<Enum>.size();

template <NamedEnum Enum>
constexpr std::span<const std::string_view> choices_for(const About& about) {
    return std::span(enum_names<Enum>)
        .first(about.any_choice ? enum_names<Enum>.size() : usual_choices<Enum>);
}

template <NamedEnum Enum>
constexpr std::string_view name_of(Enum value) {
    return enum_names<Enum>[static_cast<std::size_t>(value)];
}

/// The row of a table that has one row for each value of an enum.
template <class Row, std::size_t Rows, NamedEnum Enum>
constexpr const Row& row_for(const std::array<Row, Rows>& table, Enum value) {
    static_assert(Rows == enum_names<Enum>.size());
    return table[static_cast<std::size_t>(value)];
}

} // namespace sandtable
