#include "app/games/free/descriptor.hpp"

#include "app/games/free/phone.hpp"
#include "app/games/free/roster.hpp"
#include "app/games/free/screen.hpp"
#include "app/ui/tools/common_tools.hpp"
#include "rules/free/fighting.hpp"
#include "rules/free/units.hpp"
#include "rules/table/formation.hpp"

namespace sandtable::free_table {
namespace {

Preset token(std::string label, Shape base, std::optional<Look> look = std::nullopt) {
    Value fields = Value().set("kind", "token").set("base", encode(base));
    return {std::move(label), look ? fields.set("look", encode(*look)) : fields};
}

std::vector<Preset> usual_presets() {
    const auto rect = [](double width, double depth) { return Shape::rect(inches(width), inches(depth)); };
    return {token("Figure", Shape::round(inches(1)), Look::soldier),
            token("Large figure", Shape::round(inches(2)), Look::soldier),
            token("Horseman", Shape::oval(inches(1.1), inches(2)), Look::horseman),
            token("Stand", rect(2, 1), Look::foot),
            token("Regiment", rect(5, 2), Look::foot),
            token("Cavalry", rect(4, 2), Look::cavalry),
            token("Vehicle", rect(2, 4), Look::tank),
            token("Lorry", rect(2, 4), Look::lorry),
            token("Gun", rect(2, 2.4), Look::gun),
            token("Ship", rect(2, 5), Look::ship),
            token("Plain token", Shape::round(inches(1)))};
}

std::vector<Preset> units_in_the_file(const View& view) {
    std::vector<Preset> presets;
    if (const rule_file::Ruleset* rules = rules_in(view.as<State>().rules)) {
        for (const rule_file::UnitType& type : rules->units) {
            presets.emplace_back(token(type.name, type.base, type.look)).figures = type.figures;
        }
    }
    return presets;
}

Value form_unit(const View& view, const Preset& preset, std::span<const PieceId> ids, bool is_secret) {
    const std::string name =
        next_name(view.as<State>(), preset.figures ? preset.label : "Unit", ids.front(), is_secret);
    return command_of(FormUnit{{ids.begin(), ids.end()}, name, preset.figures ? preset.label : ""});
}

/// Loose tokens keep their own lines in the log.
Value as_manoeuvre(const View& view, const Value& command) {
    const Manoeuvre order{moves_in(command)};
    return std::ranges::any_of(
               order.moves, [&](const Move& move) { return unit_with(view.as<State>(), move.id) != nullptr; })
               ? command_of(order)
               : command;
}

constexpr std::array<Shortcut, 5> shortcuts{{{"1 to 9", "Put a counter on the unit"},
                                             {"Shift+1 to 9", "Take one off"},
                                             {"G", "Make the selection a unit"},
                                             {"Space", "Draw from the bag"},
                                             {"Shift+Space", "Next phase or turn"}}};

GameDescriptor described() {
    GameDescriptor game;
    game.name = State::name;
    game.phone = phone_pages();
    game.shopfront = {"Any rules that you own", "For two to six", "squads"};
    game.add_pieces = add_units;
    game.draws_tokens = true;
    game.counters = tracks_for_the_room;
    game.bulletin = result_for_the_room;
    game.captions_every_step = true;
    game.presets = usual_presets();
    game.roster = units_of;
    game.roster_reader = [](const View& view) {
        return std::optional(rosters::Reader{.columns = rosters::piece_columns(descriptor(), view),
                                             .draft = draft_units,
                                             .keeps_cards = true});
    };
    game.tools = {make_attack_tool, make_forces_tool, make_game_tool};
    game.select_tool = make_unit_tool;
    game.as_order = as_manoeuvre;
    game.mustering = {units_in_the_file, form_unit};
    take_rule_files<State>(game, "starter");
    game.turn_bar = make_turn_strip;
    game.shortcuts = shortcuts;
    return game;
}

} // namespace

const GameDescriptor& descriptor() {
    static const GameDescriptor game = described();
    return game;
}

} // namespace sandtable::free_table
