#pragma once

#include "rules/table/piece.hpp"

namespace sandtable {

/// A labelled dropdown of pieces. True if the player has picked another. `nobody` names a last choice that
/// empties `id`.
bool piece_row(std::string_view label, std::span<const Piece* const> pieces, std::optional<PieceId>& id,
               std::string_view nobody = {});

template <class Pieces, class Wanted>
std::vector<const Piece*> pieces_where(const Pieces& pieces, Wanted is_wanted) {
    std::vector<const Piece*> found;
    for (const auto& piece : pieces) {
        if (is_wanted(piece)) {
            found.push_back(&piece);
        }
    }
    return found;
}

} // namespace sandtable
