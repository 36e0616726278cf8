#pragma once

#include "app/cli/command_line.hpp"
#include "app/session/session.hpp"
#include "rules/skirmish/state.hpp"

namespace sandtable {

struct ScriptOptions {
    std::string file = "-";
    std::optional<std::string> open;
    std::optional<std::string> save;
    std::optional<Seed> seed;
};

/// Refuses if any command was refused, having run the rest.
Result<> run_script(const ScriptOptions& options, const Streams& streams);

struct RuleOptions {
    std::string name;
    /// Each is KEY=VALUE.
    std::vector<std::string> settings;
    std::optional<std::vector<int>> dice;
    std::optional<Seed> seed;
    bool odds = false;
    bool json = false;
};

Result<> run_rule(const RuleOptions& options, std::ostream& out);
void list_rules(bool json, std::ostream& out);

struct RenderOptions {
    std::string save;
    std::string output;
    Viewer viewer = Viewer::umpire;
    int width = 1920;
    int height = 1080;
};

Result<> run_render(const RenderOptions& options, std::ostream& errors);

struct SimulateOptions {
    std::string game;
    /// For the brigade game: a ready scenario, or the file of a scenario or a save; and how long a run lasts.
    std::string plan;
    std::optional<int> hours;
    /// By the side that each has in the first game of a pair.
    BySide<skirmish::Level> levels;
    int games = 0;
    /// The index of the first game.
    int first = 0;
    std::optional<Seed> seed;
    /// As many as there are cores, unless given.
    std::optional<int> threads;
    std::optional<std::string> csv;
    std::optional<std::string> map;
    bool keeps_ends = false;
    bool fog = false;
    bool campaigns = false;
    bool json = false;
};

Result<> run_simulate(const SimulateOptions& options, const Streams& streams);
Result<> simulate_brigade(const SimulateOptions& options, const Streams& streams);

struct StoryOptions {
    std::string save;
    std::string output;
};

Result<> run_story(const StoryOptions& options, std::ostream& errors);

struct RecoverOptions {
    std::string save;
    std::string output;
};

Result<> run_recover(const RecoverOptions& options, std::ostream& out);

/// Opens a save, with a warning if it was cut short.
Result<> open_save(Session& session, const std::string& path, std::ostream& errors);

} // namespace sandtable
