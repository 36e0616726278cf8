#include "app/games/platoon/descriptor.hpp"

#include "app/games/platoon/diary.hpp"
#include "app/games/platoon/phone.hpp"
#include "app/games/platoon/reference.hpp"
#include "app/games/platoon/roster.hpp"
#include "rules/platoon/state.hpp"

namespace sandtable::platoon {
namespace {

void describe_papers(GamePapers& game) {
    game.piece_types = rosters::types_in<State>;
    game.roster = rosters::platoons_of;
    // It takes platoons and loose figures alike, and tells them apart by their columns.
    game.roster_reader = [](const View& /*view*/) {
        return std::optional(rosters::Reader{
            rosters::platoon_columns(), rosters::draft_platoons, {"team", "section", "number"}});
    };
    game.story = [](const View& view) {
        return has_diary(view) ? std::optional(diary_html(view)) : std::nullopt;
    };
    game.charts = reference_charts;
}

GameDescriptor described() {
    GameDescriptor game;
    game.name = State::name;
    game.phone = phone_pages();
    game.shopfront = {"A campaign's book-keeper", "For two, with the core rulebook", "ladder"};
    describe_screen(game);
    describe_papers(game);
    return game;
}

} // namespace

const GameDescriptor& descriptor() {
    static const GameDescriptor game = described();
    return game;
}

} // namespace sandtable::platoon
