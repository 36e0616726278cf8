#include "rules/table/portraits.hpp"

#include "engine/data/checksum.hpp"
#include "engine/data/text.hpp"
#include "engine/picture/raster.hpp"

#include <set>

namespace sandtable {
namespace {

/// The number of the portrait with that picture, which is added if it is new.
Result<int> portrait_number(Table& table, const PictureFile& picture) {
    const auto header = read_picture_header(picture.bytes());
    if (!header) {
        return refused(header);
    }
    if (std::max(header->width, header->height) > most_portrait_pixels) {
        return refuse("a piece's picture is at most {} pixels a side", most_portrait_pixels);
    }
    if (const auto known = std::ranges::find(table.portraits, picture, &Portrait::picture);
        known != table.portraits.end()) {
        return known->number;
    }
    // Counting them would tell a side that some piece it cannot see has one.
    constexpr std::uint32_t most_numbers = 100'000'000;
    auto number = static_cast<int>(checksum_of(picture.bytes()) % most_numbers) + 1;
    while (std::ranges::count(table.portraits, number, &Portrait::number) > 0) {
        ++number;
    }
    table.portraits.push_back({number, picture});
    return number;
}

} // namespace

Result<> carry_out(Game& game, const Portray& portray, Play& play) {
    if (portray.ids.empty()) {
        return refuse("'ids' is empty");
    }
    std::optional<int> number;
    if (portray.picture) {
        const auto found = portrait_number(game.table(), *portray.picture);
        if (!found) {
            return refused(found);
        }
        number = *found;
    }
    for (const PieceId& id : portray.ids) {
        const auto piece = require_piece(game, id);
        if (!piece) {
            return refused(piece);
        }
        game.find(id)->portrait = number;
        play.report_about(
            id.text, {.text = (*piece)->label() + (number ? " is given a picture" : " loses its picture"),
                      .audience = (*piece)->audience()});
    }
    drop_unused_portraits(game);
    if (game.table().portraits.size() > most_portraits) {
        return refuse("a table has {} different pictures at most", most_portraits);
    }
    return {};
}

const Portrait* portrait_of(const Table& table, const Piece& piece) {
    const auto found = std::ranges::find(table.portraits, piece.portrait.value_or(0), &Portrait::number);
    return found == table.portraits.end() ? nullptr : &*found;
}

void drop_unused_portraits(Game& game) {
    if (game.table().portraits.empty()) {
        return;
    }
    std::set<int> carried;
    for (const Piece* piece : game.pieces()) {
        carried.insert(piece->portrait.value_or(0));
    }
    std::erase_if(game.table().portraits,
                  [&](const Portrait& portrait) { return !carried.contains(portrait.number); });
}

} // namespace sandtable
