#include "app/games/brigade/descriptor.hpp"

#include "app/games/brigade/paperwork.hpp"
#include "app/games/brigade/phone.hpp"
#include "rules/brigade/grid_reference.hpp"
#include "rules/brigade/state.hpp"

namespace sandtable::brigade {
namespace {

/// A trench map shows the wire, but not where it has been cut.
Value wire_as_laid(const View& view) {
    std::vector<Belt> belts = view.as<State>().wire;
    std::ranges::for_each(belts, [](Belt& belt) { belt = {belt.number, belt.side, belt.from, belt.to}; });
    return Value().set("wire", encode(belts));
}

/// A side in 1916 has its forces as the battle began. Written out as they are, those would read as the
/// present.
bool is_stale_column(const View& view, std::string_view key) {
    if (view.viewer() == Viewer::umpire) {
        return false;
    }
    const auto lasting = names("name", "side", "kind", "id", "echelon", "parent", "gun");
    return key == "counter_battery" || (view.as<State>().begun && std::ranges::count(lasting, key) == 0);
}

void describe_papers(GamePapers& game) {
    game.piece_types = rosters::types_in<State>;
    game.is_out_of_date = is_stale_column;
    game.kept_on_a_clean_map = wire_as_laid;
    game.grid_reference = grid_reference;
    game.templates = zone_templates;
    game.charts = reference_charts;
    game.add_packs = add_packs;
}

GameDescriptor described() {
    GameDescriptor game;
    game.name = State::name;
    game.phone = phone_pages();
    game.shopfront = {"Plans and lost messages", "Solo, or teams with an umpire", "brigade-attack"};
    describe_screen(game);
    describe_papers(game);
    game.simulator = simulator();
    return game;
}

} // namespace

const GameDescriptor& descriptor() {
    static const GameDescriptor game = described();
    return game;
}

} // namespace sandtable::brigade
