#pragma once

#include "rules/table/game.hpp"

// The ready maps and scenarios, and the `new` command that starts a game from them or from a file.

namespace sandtable {

/// The content of an embedded file; empty if there is none of that name.
std::string_view asset(std::string_view name);
/// The names in one folder of the embedded files, without the folder.
std::vector<std::string_view> assets_in(std::string_view folder);

struct Scenario {
    std::string title;
    std::string game;
    std::string map;
    /// On the first screen: in place of the game's name, and one line below.
    std::string heading;
    std::string summary;
    std::string briefing;
    /// A ready scenario whose setup comes before this one's.
    std::optional<std::string> after;
    /// Commands that lay the table. They cannot be undone, and roll no dice.
    std::vector<Value> setup;

    static void fields(auto field) {
        field("title", &Scenario::title, {.required = true, .longest = 200});
        field("game", &Scenario::game, {.required = true});
        field("map", &Scenario::map, {.required = true});
        field("heading", &Scenario::heading, {.longest = 200});
        field("summary", &Scenario::summary, {.longest = 200});
        field("briefing", &Scenario::briefing, {.longest = 2000});
        field("after", &Scenario::after);
        field("setup", &Scenario::setup);
    }
};

/// By the name of a ready one, or else the path of a file.
Result<Map> load_map(std::string_view name);
Result<Scenario> load_scenario(std::string_view name);

/// A command may give its `map`, or a campaign's `plan`, by name. The game gets, and the save keeps, the
/// thing itself.
Result<> look_up_names(Value& command);

struct NewGame {
    static constexpr std::string_view name = "new";
    std::optional<std::string> game;
    std::optional<Point> size;
    std::optional<std::string> map;
    std::optional<std::string> scenario;

    static void fields(auto field) {
        field("game", &NewGame::game);
        field("size", &NewGame::size, table_size_limits);
        field("map", &NewGame::map);
        field("scenario", &NewGame::scenario);
    }
};

Result<std::unique_ptr<Game>> set_up(const NewGame& order);

} // namespace sandtable
