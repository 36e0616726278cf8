#include "app/shell/games.hpp"

#include "app/games/battalion/descriptor.hpp"
#include "app/games/brigade/descriptor.hpp"
#include "app/games/free/descriptor.hpp"
#include "app/games/platoon/descriptor.hpp"
#include "app/games/skirmish/descriptor.hpp"
#include "engine/data/text.hpp"

namespace sandtable {

std::span<const GameDescriptor* const> game_descriptors() {
    static const std::array all{&skirmish::descriptor(), &platoon::descriptor(), &battalion::descriptor(),
                                &brigade::descriptor(), &free_table::descriptor()};
    return all;
}

const GameDescriptor& descriptor_of(std::string_view game) {
    const auto found = std::ranges::find_if(
        game_descriptors(), [&](const GameDescriptor* each) { return same_name(each->name, game); });
    return found == game_descriptors().end() ? free_table::descriptor() : **found;
}

} // namespace sandtable
