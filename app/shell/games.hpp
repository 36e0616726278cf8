#pragma once

#include "app/ui/game_descriptor.hpp"

namespace sandtable {

/// The one list of the games that the program has.
std::span<const GameDescriptor* const> game_descriptors();

/// A game that has rules but no descriptor yet is shown and played as the free table is.
const GameDescriptor& descriptor_of(std::string_view game);
inline const GameDescriptor& descriptor_of(const View& view) {
    return descriptor_of(view.game());
}

} // namespace sandtable
