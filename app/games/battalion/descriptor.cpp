#include "app/games/battalion/descriptor.hpp"

#include "app/games/battalion/phone.hpp"
#include "app/games/battalion/reference.hpp"
#include "app/games/battalion/roster.hpp"
#include "rules/battalion/state.hpp"

namespace sandtable::battalion {
namespace {

void describe_papers(GamePapers& game) {
    game.piece_types = rosters::types_in<State>;
    game.roster = rosters::battalions_of;
    game.roster_reader = [](const View& view) {
        return std::optional(rosters::Reader{rosters::battalion_columns(view), rosters::draft_battalions});
    };
    game.charts = reference_charts;
}

GameDescriptor described() {
    GameDescriptor game;
    game.name = State::name;
    game.phone = phone_pages();
    game.shopfront = {"Hidden forces and artillery", "For two, with or without an umpire",
                      "meeting-engagement"};
    describe_screen(game);
    describe_papers(game);
    return game;
}

} // namespace

const GameDescriptor& descriptor() {
    static const GameDescriptor game = described();
    return game;
}

} // namespace sandtable::battalion
