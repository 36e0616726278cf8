#include "app/paper/rosters/piece_types.hpp"

#include "app/paper/game_papers.hpp"
#include "engine/data/text.hpp"

#include <algorithm>

namespace sandtable::rosters {

Columns first_columns(std::span<const std::string_view> kinds, const Map& map) {
    const Box reach = reach_of(map);
    return {{"name", Input::text, {.longest = 200}},
            {"side", Input::choice, {}, enum_names<Side>},
            {"kind", Input::choice, {}, kinds},
            {"id", Input::text, {.longest = 200}},
            {"x", Input::length, {.min = reach.min.x, .max = reach.max.x}},
            {"y", Input::length, {.min = reach.min.y, .max = reach.max.y}},
            {"facing", Input::number, {.min = -360, .max = 360}}};
}

std::vector<PieceType> piece_types(const GamePapers& game, const View& view) {
    std::vector<PieceType> types = game.piece_types ? game.piece_types(view.map()) : std::vector<PieceType>();
    // Troops have more to be said of them than markers have.
    std::ranges::stable_sort(types, std::greater(),
                             [](const PieceType& type) { return type.columns.size(); });
    types.push_back(type_for<Token>(view.map()));
    for (PieceType& type : types) {
        for (Column& column : type.columns) {
            column.units = {own_unit(view.map().unit), view.table_options().ground_scale, view.map().unit};
            column.choices = column.key == "side" ? view.side_names() : column.choices;
        }
    }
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
