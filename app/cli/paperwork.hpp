#pragma once

#include "app/cli/subcommands.hpp"
#include "app/paper/printouts/job.hpp"

namespace sandtable {

struct PrintOptions {
    std::string save;
    std::string output;
    Viewer viewer = Viewer::umpire;
    printouts::PrintJob order;
};

Result<> run_print(const PrintOptions& options, std::ostream& errors);

struct RosterOptions {
    std::string save;
    /// Standard output, if none.
    std::optional<std::string> output;
    Viewer viewer = Viewer::umpire;
};

Result<> run_roster(const RosterOptions& options, const Streams& streams);

struct RosterImport {
    std::string file;
    /// The game that takes it, as one more step.
    std::string save;
    /// Starts that game on a bare table, if the save is a new one.
    std::optional<std::string> game;
    std::optional<Side> side;
    std::optional<std::string> encoding;
};

Result<> run_roster_import(const RosterImport& options, const Streams& streams);

} // namespace sandtable
