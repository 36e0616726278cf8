#pragma once

#include "rules/table/game.hpp"

namespace sandtable {

/// Portraits are held by the graphics card whole, so a larger picture is shrunk before it gets here.
inline constexpr int most_portrait_pixels = 1024;

struct Portray {
    static constexpr std::string_view name = "portray";
    std::vector<PieceId> ids;
    /// None takes theirs away.
    std::optional<PictureFile> picture;

    static void fields(auto field) {
        field("ids", &Portray::ids, {.required = true, .longest = max_pieces});
        field("picture", &Portray::picture);
    }
};

Result<> carry_out(Game& game, const Portray& portray, Play& play);

/// Null if the piece has none.
const Portrait* portrait_of(const Table& table, const Piece& piece);

/// This is also what keeps a hidden piece's picture out of a view.
void drop_unused_portraits(Game& game);

} // namespace sandtable
