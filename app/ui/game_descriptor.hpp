#pragma once

#include "app/host/simulation.hpp"
#include "app/ui/tools/common_tools.hpp"
#include "app/ui/tools/turn_bar.hpp"
#include "app/web/game_phone.hpp"

namespace sandtable {

/// A line of the sheet of keys.
struct Shortcut {
    std::string_view keys;
    std::string_view action;
};

/// How a game's pieces make up units, for the Place tool.
struct Mustering {
    /// Offered before the game's usual presets.
    std::vector<Preset> (*presets)(const View& view) = nullptr;
    /// The command that makes one unit of pieces just placed from that preset.
    Value (*form_unit)(const View& view, const Preset& preset, std::span<const PieceId> ids,
                       bool is_secret) = nullptr;
};

/// How the first screen shows a game.
struct Shopfront {
    std::string_view what;
    std::string_view players;
    /// The ready one that is pictured, and listed first.
    std::string_view scenario;
};

/// All that the shared code is told of one game. A lower layer is given only its own part of it.
struct GameDescriptor : GamePhone {
    Shopfront shopfront;
    std::vector<std::unique_ptr<Tool> (*)()> tools;
    /// In place of the usual one.
    std::unique_ptr<Tool> (*select_tool)() = nullptr;
    /// Turns some moves into the game's own order, which is one line in the log. Anything else stays as it
    /// is.
    Value (*as_order)(const View& view, const Value& command) = nullptr;
    Mustering mustering;
    std::unique_ptr<TurnBar> (*turn_bar)() = nullptr;
    std::span<const Shortcut> shortcuts;
    /// For a generated table, if it is not the size of the game's bare one.
    std::optional<Point> generated_size;
    std::optional<Simulator> simulator;
};

template <class State>
void take_rule_files(GameDescriptor& game, std::string_view starter) {
    game.rule_file = [](const View& view) -> const std::optional<RuleFile>& {
        return view.as<State>().rules;
    };
    game.rule_play = {
        [](const View& view, const PieceId& figure) { return combatant_of(view.as<State>(), figure); },
        [](const View& view, const rule_file::Attack& order) { return check(view.as<State>(), order); },
        starter};
}

/// The tools for playing: the game's own, and those that every game has.
Tools tools_for(const GameDescriptor& game);

} // namespace sandtable
