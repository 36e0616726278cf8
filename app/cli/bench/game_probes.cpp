#include "app/cli/bench/workloads.hpp"
#include "app/paper/rosters/roster.hpp"
#include "app/shell/games.hpp"
#include "app/ui/seat/screen_seat.hpp"

#include <ctime>

namespace sandtable::bench {
namespace {

/// Answers with the time of one repeat, not counting what comes between them.
Result<> time_repeats(const Answer& answer, int repeats, const std::function<Result<>()>& job,
                      const std::function<Result<>()>& between = {}) {
    std::clock_t spent = 0;
    Result<> done;
    for (int repeat = 0; done && repeat < repeats; ++repeat) {
        const std::clock_t began = std::clock();
        done = job();
        spent += std::clock() - began;
        done = between ? done.and_then(between) : done;
    }
    return done.map(
        [&] { answer(Value().set("seconds", static_cast<double>(spent) / CLOCKS_PER_SEC / repeats)); });
}

/// As the window does after every step.
void read_feed(Session& session) {
    const Settings settings;
    const ScreenSeat seat(session, settings);
}

Result<> say(Session& session, std::string_view verb) {
    return session.run(Value().set("do", verb)).map([&](const Value&) { read_feed(session); });
}

Result<> run_each(Session& session, std::vector<Value> commands, const std::function<void()>& after_each) {
    for (Value& command : commands) {
        if (const auto reply = session.run(std::move(command)); !reply) {
            return refused(reply);
        }
        after_each();
    }
    return {};
}

Result<> make_game(Session& session, const Probe& probe) {
    if (!probe.workload) {
        return play_sample_game(session, probe.size);
    }
    return workload_named(*probe.workload).and_then([&](const Workload& workload) {
        return run_each(session, workload.setup(probe.workload_size), [] {});
    });
}

Result<> time_roster(const Session& session, const Answer& answer) {
    return time_repeats(answer, 1, [&]() -> Result<> {
        const bool is_empty =
            rosters::roster_text(descriptor_of(session.game_name()), session.view(Viewer::umpire), ',')
                .empty();
        return is_empty ? refuse("the roster is empty") : Result<>();
    });
}

Result<> time_commands(Session& session, const Probe& probe, const Answer& answer) {
    return workload_named(probe.workload.value_or("")).and_then([&](const Workload& workload) -> Result<> {
        if (!workload.commands) {
            return refuse("{} has no commands to time", workload.name);
        }
        std::vector<Value> commands = workload.commands(session.view(Viewer::umpire), probe.workload_size);
        return time_repeats(
            answer, 1, [&] { return run_each(session, std::move(commands), [&] { read_feed(session); }); });
    });
}

} // namespace

Result<> probe_game(const Probe& probe, const Answer& answer) {
    using Job = Probe::Job;
    const Path save = path_from(probe.save);
    const Path copy = Path(save) += ".copy";
    Session session(Seed(1));
    const auto open = [&] { return session.open(save).map([&](Session::Condition) { read_feed(session); }); };
    if (probe.job == Job::make_game) {
        return make_game(session, probe).and_then([&] { return session.keep_in(save); }).map([&] {
            answer({});
        });
    }
    if (probe.job == Job::open) {
        return time_repeats(answer, 1, open);
    }
    std::error_code ignored;
    std::filesystem::remove(copy, ignored);
    return open().and_then([&] {
        const auto keep = [&] { return session.keep_in(copy); };
        if (probe.job == Job::save) {
            return time_repeats(answer, 1, keep);
        }
        if (probe.job == Job::roster) {
            return time_roster(session, answer);
        }
        return keep().and_then([&] {
            if (probe.job == Job::commands) {
                return time_commands(session, probe, answer);
            }
            if (probe.job == Job::undo) {
                return time_repeats(
                    answer, probe.repeats, [&] { return say(session, "undo"); },
                    [&] { return say(session, "redo"); });
            }
            return time_repeats(answer, probe.repeats, [&] {
                return play_sample_move(session, probe.size).map([&] { read_feed(session); });
            });
        });
    });
}

} // namespace sandtable::bench
