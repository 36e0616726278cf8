#pragma once

#include "rules/table/piece.hpp"

namespace sandtable {

/// How a die's purpose names a piece. A correction finds dice by their purpose, and two pieces may share a
/// name, so the id is always part of it.
inline std::string named_for_dice(const Piece& piece) {
    return piece.name.empty() ? piece.id.text : fmt::format("{} ({})", piece.name, piece.id.text);
}

} // namespace sandtable
