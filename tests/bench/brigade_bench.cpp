#include "app/host/session.hpp"
#include "rules/brigade/slice.hpp"

#include <benchmark/benchmark.h>

namespace sandtable::brigade {
namespace {

Session session_with(std::string_view scenario) {
    Session session(Seed(1));
    session.run(Value().set("do", "new").set("scenario", scenario)).value();
    return session;
}

/// Adds the whole of one battle to another, moved east and with ids of its own.
void add_beside(State& whole, Map& map, const State& part, int copy) {
    const Point east(copy * part.table.map->size.x, 0);
    const auto rename = [&](auto& id) {
        if constexpr (requires { id.text; }) {
            id.text += fmt::format("#{}", copy);
        } else if (id) {
            id->text += fmt::format("#{}", copy);
        }
    };
    const auto shift = [&](std::vector<Point>& points) {
        std::ranges::for_each(points, [&](Point& point) { point += east; });
    };
    const auto add = [&](auto list, auto adjust) {
        for (auto item : part.*list) {
            adjust(item);
            (whole.*list).push_back(std::move(item));
        }
    };
    const auto move = [&](Piece& piece) {
        rename(piece.id);
        piece.at += east;
    };
    add(&State::works, move);
    add(&State::objectives, move);
    add(&State::hqs, [&](Hq& hq) {
        move(hq);
        rename(hq.parent);
    });
    add(&State::units, [&](Unit& unit) {
        move(unit);
        rename(unit.hq);
        rename(unit.counter_battery);
        shift(unit.march.route);
    });
    add(&State::wire, [&](Belt& belt) {
        belt = {next_number(whole.wire), belt.side, belt.from + east, belt.to + east, belt.stage};
    });
    add(&State::lines, [&](Line& line) {
        rename(line.from);
        rename(line.to);
    });
    add(&State::shoots, [&](Shoot& shoot) {
        shoot.number = next_number(whole.shoots);
        rename(shoot.by);
        shoot.at += east;
    });
    for (Feature feature : part.table.map->features) {
        shift(feature.points);
        map.features.push_back(std::move(feature));
    }
}

/// That many of the ready brigade attack side by side, with the wire cut and the battle begun.
State attacks_abreast(int count) {
    Session session = session_with("brigade-attack");
    session.run(Value().set("do", "begin")).value();
    const State one = session.view(Viewer::umpire).as<State>();
    State whole{.options = one.options, .now = one.now, .begun = one.begun};
    Map map{.size = one.table.map->size * Point(count, 1), .unit = MapUnit::metres};
    for (int copy = 0; copy < count; ++copy) {
        add_beside(whole, map, one, copy);
    }
    whole.table.map = std::move(map);
    return whole;
}

/// The first two hours, which hold nearly all of the fighting.
void slices(benchmark::State& timer) {
    constexpr int count = 24;
    const State start = attacks_abreast(static_cast<int>(timer.range(0)));
    SeededDice dice(Seed(1));
    while (timer.KeepRunningBatch(count)) {
        State state = start;
        Play play{dice};
        Umpire umpire(state, play);
        for (int slice = 0; slice < count; ++slice) {
            play_slice(umpire);
        }
    }
    timer.counters["units"] = static_cast<double>(start.units.size());
}

/// As the window runs it: one step, with its log, its traces and its patches.
void a_divisions_day(benchmark::State& timer) {
    Session session = session_with("division-attack");
    while (timer.KeepRunning()) {
        session.run(Value().set("do", "advance").set("minutes", 720)).value();
        session.run(Value().set("do", "undo")).value();
    }
}

BENCHMARK(slices)->Arg(1)->Arg(2)->Arg(5)->Arg(10)->Unit(benchmark::kMillisecond);
BENCHMARK(a_divisions_day)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace sandtable::brigade

BENCHMARK_MAIN();
