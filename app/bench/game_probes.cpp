#include "app/bench/probes.hpp"
#include "app/tools/desk.hpp"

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
void read_sheet(Session& session) {
    Settings settings;
    const Desk desk(session, settings);
}

Result<> say(Session& session, std::string_view verb) {
    return session.run(Value().set("do", verb)).map([&](const Value&) { read_sheet(session); });
}

} // namespace

Result<> probe_game(const Probe& probe, const Answer& answer) {
    using Job = Probe::Job;
    const Path save = path_from(probe.save);
    const Path copy = Path(save) += ".copy";
    Session session(Seed(1));
    const auto open = [&] {
        return session.open(save).map([&](Session::Condition) { read_sheet(session); });
    };
    if (probe.job == Job::make_game) {
        return play_sample_game(session, probe.size).and_then([&] { return session.keep_in(save); }).map([&] {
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
        return keep().and_then([&] {
            if (probe.job == Job::undo) {
                return time_repeats(
                    answer, probe.repeats, [&] { return say(session, "undo"); },
                    [&] { return say(session, "redo"); });
            }
            return time_repeats(answer, probe.repeats, [&] {
                return play_sample_move(session, probe.size).map([&] { read_sheet(session); });
            });
        });
    });
}

} // namespace sandtable::bench
