#include "rules/table/piece_index.hpp"

namespace sandtable {

std::optional<PiecePlace> PieceIndex::find(const PieceId& id, const Walk& walk) const {
    constexpr int searches_before_indexing = 24;
    const std::lock_guard lock(asking_);
    if (!places_ && ++searches_ > searches_before_indexing) {
        walk([&places = places_.emplace()](const Piece& piece, PiecePlace place) {
            places.emplace(piece.id.text, place);
            return false;
        });
    }
    std::optional<PiecePlace> found;
    if (!places_) {
        walk([&](const Piece& piece, PiecePlace place) {
            found = piece.id == id ? std::optional(place) : std::nullopt;
            return found.has_value();
        });
    } else if (const auto entry = places_->find(id.text); entry != places_->end()) {
        found = entry->second;
    }
    return found;
}

void PieceIndex::note_added(const PieceId& id, PiecePlace place) {
    if (places_) {
        places_->emplace(id.text, place);
    }
}

void PieceIndex::forget() {
    places_.reset();
    searches_ = 0;
}

} // namespace sandtable
