#pragma once

#include "app/cli/command_line.hpp"
#include "app/host/session.hpp"
#include "app/host/simulation.hpp"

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

Result<> run_simulate(const SimulateOptions& options, const Streams& streams);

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

} // namespace sandtable
