#include "app/games/platoon/descriptor.hpp"

#include "app/games/platoon/diary.hpp"
#include "app/games/platoon/reference.hpp"
#include "app/games/platoon/roster.hpp"
#include "rules/platoon/state.hpp"

namespace sandtable::platoon {
namespace {

/// The platoon game takes platoons and loose figures alike, and tells them apart by their headings.
bool is_of_platoons(const View& view, std::string_view bytes) {
    using namespace rosters;
    const auto listing = listing_from(bytes, platoon_columns());
    return listing
               ? std::ranges::any_of(listing->lines,
                                     [](const rosters::Line& line) {
                                         return line.cells["team"].text() || line.cells["section"].text() ||
                                                line.cells["number"].text();
                                     })
               : !platoons_of(view).empty();
}

void describe_papers(GamePapers& game) {
    game.piece_types = rosters::types_in<State>;
    game.roster = rosters::platoons_of;
    game.roster_reader = [](const View& view, std::string_view bytes) {
        return is_of_platoons(view, bytes)
                   ? std::optional(rosters::Reader{rosters::platoon_columns(), rosters::draft_platoons})
                   : std::nullopt;
    };
    game.story = [](const View& view) {
        return has_diary(view) ? std::optional(diary_html(view)) : std::nullopt;
    };
    game.charts = reference_charts;
}

GameDescriptor described() {
    GameDescriptor game;
    game.name = State::name;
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
