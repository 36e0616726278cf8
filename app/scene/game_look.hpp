#pragma once

#include "app/scene/scene.hpp"
#include "engine/dice/shown_die.hpp"
#include "rules/table/battle_result.hpp"
#include "rules/table/units.hpp"
#include "rules/table/view.hpp"

namespace sandtable {

/// A figure that the players want to see at a glance.
struct Counter {
    Side side = Side::neutral;
    std::string text;
    /// It is true of the whole side, in fog too.
    bool announced = false;
    /// A track is drawn after the words: so many steps filled, and so many empty.
    int filled = 0;
    int empty = 0;
    /// Drawn after the words.
    std::vector<ShownDie> dice;
    /// Its side is to act, and it stands out.
    bool is_up = false;

    bool operator==(const Counter&) const = default;
};

/// Words that fill the public screen in place of the table: a clock, or a message.
struct Placard {
    std::string heading;
    std::string body;
    std::string footing;

    bool operator==(const Placard&) const = default;
};

/// News for the whole room, in large type over the table: a briefing, or a result.
struct Bulletin {
    std::string heading;
    /// Whose news it is, for its colour.
    Side side = Side::neutral;
    std::string lead;
    /// The first line of each is its title.
    BySide<std::vector<std::string>> columns;

    bool operator==(const Bulletin&) const = default;
};

Bulletin bulletin_of(const BattleResult& result);

/// Something that the place tool offers.
struct Preset {
    std::string label;
    /// The fields of `place`, but for id, side, position and facing.
    Value fields;
    /// For one that is a whole unit of so many figures.
    std::optional<int> figures;

    bool operator==(const Preset&) const = default;
};

/// How one game looks: the first part of its descriptor.
struct GameLook {
    std::string_view name;
    void (*add_pieces)(Scene& scene, const View& view) = nullptr;
    /// `add_pieces` draws the tokens too.
    bool draws_tokens = false;
    std::vector<Counter> (*counters)(const View& view) = nullptr;
    /// For the public view; none if the table is to be shown.
    std::optional<Placard> (*placard)(const View& view) = nullptr;
    std::optional<Bulletin> (*bulletin)(const View& view) = nullptr;
    std::vector<Preset> presets;
    /// The public caption follows every step, as the players roll most of the dice themselves.
    bool captions_every_step = false;
};

/// In fog, an enemy's counter says that it is only of what is seen.
std::vector<Counter> counters_of(const GameLook& game, const View& view);

/// None but in the public view.
std::optional<Placard> placard_of(const GameLook& game, const View& view);

/// The table and its pieces, with no tool in use.
Scene scene_of(const GameLook& game, const View& view, Units units);

} // namespace sandtable
