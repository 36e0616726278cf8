#include "app/cli/bench/sample_game.hpp"

#include "app/host/library.hpp"
#include "rules/table/editing.hpp"

#include <cmath>

namespace sandtable::bench {
namespace {

std::string sample_id(int index) {
    return fmt::format("E{}", index + 1);
}

Value sample_element(int index) {
    const Point at = scattered(index, 0.5);
    return Value()
        .set("id", sample_id(index))
        .set("side", encode(at.x < sample_table.x / 2 ? Side::red : Side::blue))
        .set("kind", index % 5 == 0 ? "afv" : "men")
        .set("at", encode(at))
        .set("facing", index % 7 * 10)
        .set("base", encode(Shape::rect(inches(1.6), inches(1))));
}

} // namespace

Point scattered(int index, double start) {
    // These two irrational steps spread any number of points evenly.
    const Point spread(std::fmod(index * 0.7548776662 + start, 1),
                       std::fmod(index * 0.5698402910 + start, 1));
    return glm::round((Point(2) + spread * (sample_table - 4.0)) * 100.0) / 100.0;
}

Feature sample_feature(int index, int count) {
    constexpr std::array kinds{Terrain::hedge, Terrain::building, Terrain::wall, Terrain::woods};
    const Terrain kind = kinds[index % kinds.size()];
    const Point at = scattered(index, 0.13);
    const Point along = heading(Angle(index * 47.0)) * std::min(1.2, 14 / std::sqrt(count));
    const Point across(-along.y, along.x);
    if (kind == Terrain::hedge || kind == Terrain::wall) {
        return {kind, {at - along, at + along}};
    }
    return {kind, {at - along, at - across, at + along, at + across}};
}

Result<> play_sample_game(Session& session, const GameSize& size) {
    Map map{.name = "Bench", .size = sample_table};
    for (int index = 0; index < size.features; ++index) {
        map.features.push_back(sample_feature(index, size.features));
    }
    std::vector<Value> setup{options_command(Value().set("fog", size.fog))};
    setup.reserve(size.pieces + 1);
    for (int index = 0; index < size.pieces; ++index) {
        setup.push_back(place_command(sample_element(index)));
    }
    Result<> played = session.run(command_of(NewGame{.game = "battalion", .table = map}))
                          .and_then([&](const Value&) { return session.run(as_one_step(std::move(setup))); })
                          .map([](const Value&) {});
    for (int step = 1; played && step < size.steps; ++step) {
        played = play_sample_move(session, size);
    }
    return played;
}

Result<> play_sample_move(Session& session, const GameSize& size) {
    const auto step = static_cast<int>(session.cursor());
    const int index = step * 37 % size.pieces;
    const Point to = scattered(index, 0.5) + heading(Angle(step * 73.0));
    return session.run(command_of(Move{{sample_id(index)}, to})).map([](const Value&) {});
}

} // namespace sandtable::bench
