#pragma once

#include "app/paper/rosters/columns.hpp"
#include "app/paper/rosters/roster.hpp"

namespace sandtable::rosters {

/// One of a game's types of piece, as its field list describes it.
struct PieceType {
    std::span<const std::string_view> kinds;
    /// A position is two of them, x and y.
    Columns columns;
    Value usual;
};

/// The game's main type first, and tokens last.
std::vector<PieceType> piece_types(const GamePapers& game, const View& view);
/// Null for a kind that none has.
const PieceType* type_of(std::span<const PieceType> types, std::string_view kind);

/// The fields of `place` as a roster's values.
Value with_x_and_y(Value fields);

Columns first_columns(std::span<const std::string_view> kinds, const Map& map);

template <class T>
constexpr bool fits_a_cell = NamedEnum<T> || std::is_same_v<T, PieceId> || requires { Codec<T>::input; };
template <class T>
constexpr bool fits_a_cell<std::optional<T>> = fits_a_cell<T>;

template <class Type>
PieceType type_for(const Map& map) {
    const Type usual{};
    const auto& kinds = enum_names<typename Type::Kind>;
    PieceType type{kinds, first_columns(kinds, map), encode(usual)};
    for_each_field<Type>([&](std::string_view key, auto member, const About& about) {
        using Member = std::remove_cvref_t<decltype(usual.*member)>;
        if constexpr (fits_a_cell<Member>) {
            const FormField control = detail::control_for(usual.*member);
            // The fog works out afresh who is unseen.
            if (control.input != Input::point && key != "unseen" &&
                std::ranges::count(type.columns, key, &Column::key) == 0) {
                type.columns.push_back({key,
                                        control.input,
                                        about,
                                        control.choices,
                                        {},
                                        std::is_convertible_v<Member, std::optional<PieceId>>});
            }
        }
    });
    return type;
}

template <class State>
std::vector<PieceType> types_in(const Map& map) {
    std::vector<PieceType> types;
    State::rosters([&]<class Type, class Owner>(std::vector<Type> Owner::* /*roster*/) {
        types.push_back(type_for<Type>(map));
    });
    return types;
}

} // namespace sandtable::rosters
