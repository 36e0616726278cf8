#pragma once

#include "app/paper/rosters/roster.hpp"
#include "app/shell/games.hpp"

namespace sandtable::testing {

/// For a file that needs nothing said about it.
inline Result<rosters::Intake> intake_of(const View& view, std::string_view bytes, std::optional<Side> side) {
    const GamePapers& game = descriptor_of(view);
    const rosters::Columns columns = rosters::columns_for(game, view);
    return rosters::open_roster(bytes, std::nullopt, columns).and_then([&](const rosters::RosterFile& file) {
        return rosters::intake_of(game, view, file, rosters::layout_of(file, columns), side);
    });
}

} // namespace sandtable::testing
