#pragma once

#include "app/cli/bench/sample_game.hpp"

#include <ostream>

namespace sandtable::bench {

/// One measurement, for a process of its own.
struct Probe {
    enum class Job {
        make_game,
        bare_window,
        first_frame,
        launch,
        relaunch,
        frames,
        play,
        save,
        open,
        undo,
        roster,
        commands
    };

    Job job = Job::make_game;
    /// The save that `make_game` writes, and the others start from.
    std::string save;
    GameSize size;
    /// How many frames, moves or undos to time.
    int repeats = 1;
    /// The name of one, and its size, in place of the sample game.
    std::optional<std::string> workload;
    int workload_size = 1;

    static void fields(auto field) {
        field("job", &Probe::job, {.required = true});
        field("save", &Probe::save, {.required = true});
        field("size", &Probe::size);
        field("repeats", &Probe::repeats, {.min = 1, .max = 1e6});
        field("workload", &Probe::workload);
        field("workload_size", &Probe::workload_size, {.min = 1, .max = max_pieces});
    }
};

constexpr auto names_of(Probe::Job /*tag*/) {
    return names("make-game", "bare-window", "first-frame", "launch", "relaunch", "frames", "play", "save",
                 "open", "undo", "roster", "commands");
}

/// It is called once, before anything is taken down again.
using Answer = std::function<void(Value figures)>;

/// For the jobs from `bare_window` to `frames`. They use a 1920 × 1080 window on no display.
Result<> probe_window(const Probe& probe, const Answer& answer);
/// For the others. They give `seconds` of processor time, which leaves out waiting for the disk.
Result<> probe_game(const Probe& probe, const Answer& answer);

/// Reads a probe from a file, and answers with a line of JSON.
Result<> run_probe(const Path& order, std::ostream& out);

} // namespace sandtable::bench
