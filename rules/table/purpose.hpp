#pragma once

#include "engine/dice/dice.hpp"
#include "rules/table/by_side.hpp"

namespace sandtable {

inline Subject subject_of(const Piece& piece) {
    return {piece.id.text, piece.label()};
}

inline Subject subject_of(Side side) {
    return {std::string(title_of(side)), std::string(title_of(side))};
}

/// Labelled "Red's nerve".
inline Purpose purpose_for(Side side, std::string rule, std::string_view words) {
    return {std::move(rule), subject_of(side).id, fmt::format("{}'s {}", title_of(side), words)};
}

} // namespace sandtable
