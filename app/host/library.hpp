#pragma once

#include "engine/data/files.hpp"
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
    /// In place of `map`: a game's whole state, as the window saves it.
    Value start;

    static void fields(auto field) {
        field("title", &Scenario::title, {.required = true, .longest = 200});
        field("game", &Scenario::game, {.required = true});
        field("map", &Scenario::map);
        field("heading", &Scenario::heading, {.longest = 200});
        field("summary", &Scenario::summary, {.longest = 200});
        field("briefing", &Scenario::briefing, {.longest = 2000});
        field("after", &Scenario::after);
        field("setup", &Scenario::setup);
        field("start", &Scenario::start);
    }
};

/// By the name of a ready one, or else the path of a file.
Result<Map> load_map(std::string_view name);
Result<Scenario> load_scenario(std::string_view name);
std::string scenario_text(const Scenario& scenario);

/// A command may give its `map`, or a campaign's `plan`, by name. The game gets, and the save keeps, the
/// thing itself.
Result<> look_up_names(Value& command);

struct NewGame {
    static constexpr std::string_view name = "new";
    std::optional<std::string> game;
    std::optional<Point> size;
    std::optional<std::string> map;
    std::optional<std::string> scenario;
    /// A map itself, where `map` gives its name.
    std::optional<Map> table;

    static void fields(auto field) {
        field("game", &NewGame::game);
        field("size", &NewGame::size, table_size_limits);
        field("map", &NewGame::map);
        field("scenario", &NewGame::scenario);
        field("table", &NewGame::table);
    }
};

Result<std::unique_ptr<Game>> set_up(const NewGame& order);

} // namespace sandtable
