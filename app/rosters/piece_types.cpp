#include "app/rosters/piece_types.hpp"

#include "engine/data/text.hpp"
#include "rules/battalion/state.hpp"
#include "rules/brigade/state.hpp"
#include "rules/platoon/state.hpp"
#include "rules/skirmish/state.hpp"
#include <algorithm>

namespace sandtable::rosters {
namespace {

template <class T>
constexpr bool fits_a_cell = NamedEnum<T> || std::is_same_v<T, PieceId> || requires { Codec<T>::input; };
template <class T>
constexpr bool fits_a_cell<std::optional<T>> = fits_a_cell<T>;

Columns first_columns(std::span<const std::string_view> kinds, const Map& map) {
    const Box reach = reach_of(map);
    return {{"name", Input::text, {.longest = 200}},
            {"side", Input::choice, {}, enum_names<Side>},
            {"kind", Input::choice, {}, kinds},
            {"id", Input::text, {.longest = 200}},
            {"x", Input::number, {.min = reach.min.x, .max = reach.max.x}},
            {"y", Input::number, {.min = reach.min.y, .max = reach.max.y}},
            {"facing", Input::number, {.min = -360, .max = 360}}};
}

template <class Type>
PieceType type_for(const Map& map) {
    const Type usual{};
    const auto& kinds = enum_names<typename Type::Kind>;
    PieceType type{kinds, first_columns(kinds, map), encode(usual)};
    for_each_field<Type>([&](std::string_view key, auto member, const About& about) {
        if constexpr (fits_a_cell<std::remove_cvref_t<decltype(usual.*member)>>) {
            const FormField control = detail::control_for(usual.*member);
            // The fog works out afresh who is unseen.
            if (control.input != Input::point && key != "unseen" &&
                std::ranges::count(type.columns, key, &Column::key) == 0) {
                type.columns.push_back({key, control.input, about, control.choices});
            }
        }
    });
    return type;
}

template <class State>
void add_types(std::vector<PieceType>& types, const View& view) {
    if (view.game() == State::name) {
        State::rosters([&]<class Type, class Owner>(std::vector<Type> Owner::* /*roster*/) {
            types.push_back(type_for<Type>(view.map()));
        });
    }
}

} // namespace

std::vector<PieceType> piece_types(const View& view) {
    std::vector<PieceType> types;
    add_types<skirmish::State>(types, view);
    add_types<platoon::State>(types, view);
    add_types<battalion::State>(types, view);
    add_types<brigade::State>(types, view);
    // Troops have more to be said of them than markers have.
    std::ranges::stable_sort(types, std::greater(),
                             [](const PieceType& type) { return type.columns.size(); });
    types.push_back(type_for<Token>(view.map()));
    return types;
}

const PieceType* type_of(std::span<const PieceType> types, std::string_view kind) {
    const auto found = std::ranges::find_if(types, [&](const PieceType& type) {
        return std::ranges::any_of(type.kinds, [&](std::string_view each) { return same_name(each, kind); });
    });
    return found == types.end() ? nullptr : &*found;
}

Value with_x_and_y(Value fields) {
    const Point at = decode<Point>(fields.take("at")).value_or(Point());
    return fields.set("x", at.x).set("y", at.y);
}

} // namespace sandtable::rosters
