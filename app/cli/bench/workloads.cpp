#include "app/cli/bench/workloads.hpp"

#include "app/host/library.hpp"
#include "engine/data/text.hpp"
#include "rules/table/by_side.hpp"
#include "rules/table/editing.hpp"
#include "rules/table/scenery.hpp"

namespace sandtable::bench {
namespace {

using Commands = std::vector<Value>;

Value terrain_command(const Feature& feature) {
    return Value().set("do", "terrain").merge(encode(feature));
}

/// Battalions of ten elements face one another along a front, which grows with their number.
Commands concealed_armies(int elements) {
    constexpr double frontage = 24;
    const int abreast = std::max(1, elements / 20);
    Commands commands{command_of(NewGame{.game = "battalion", .size = Point(frontage * abreast, 48)})};
    for (int place = 0; place < abreast; ++place) {
        for (const Side side : both_sides) {
            const bool is_red = side == Side::red;
            commands.push_back(Value()
                                   .set("do", "raise")
                                   .set("side", encode(side))
                                   .set("at", encode(Point(frontage * (place + 0.5), is_red ? 34 : 14)))
                                   .set("facing", is_red ? 0 : 180)
                                   .set("showing", is_red ? "deployed" : "concealed"));
        }
    }
    return commands;
}

/// It ends near enough to identify Blue's HQs, and too far from their companies.
Commands red_advances(const View& start, int /*elements*/) {
    Commands moves;
    for (const Piece* piece : start.pieces()) {
        if (piece->side == Side::red) {
            moves.push_back(command_of(Move{piece->id, piece->at - Point(0, 16)}));
        }
    }
    return {as_one_step(std::move(moves))};
}

Commands bare_table(int /*size*/) {
    return {command_of(NewGame{.game = "free", .size = sample_table})};
}

/// Red has the west half of the table and Blue the east, and neither is within an inch of the middle.
Value place_tokens(int pieces) {
    Commands places;
    for (int index = 0; index < pieces; ++index) {
        const Point at = scattered(index, 0.5);
        const bool is_west = at.x < sample_table.x / 2;
        places.push_back(place_command(Value()
                                           .set("id", fmt::format("T{}", index + 1))
                                           .set("side", encode(is_west ? Side::red : Side::blue))
                                           .set("kind", "token")
                                           .set("at", encode(at + Point(is_west ? -1 : 1, 0)))));
    }
    return as_one_step(std::move(places));
}

Commands crowded_table(int pieces) {
    Commands commands = bare_table(pieces);
    commands.push_back(place_tokens(pieces));
    return commands;
}

/// Ranks of five, in blocks of ten all over the table. The sides take the blocks in turn.
Commands ranked_table(int pieces, bool are_units) {
    Commands steps;
    Value::List figures;
    for (int index = 0; index < pieces; ++index) {
        const auto [block, place] = std::div(index, 10);
        const auto [row, column] = std::div(block, 8);
        const auto [rank, file] = std::div(place, 5);
        const Value id = fmt::format("T{}", index + 1);
        Value figure =
            Value()
                .set("id", id)
                .set("side", encode(block % 2 == 0 ? Side::red : Side::blue))
                .set("kind", "token")
                .set("at", encode(Point(2 + 8.8 * column + 1.4 * file, 2.5 + 6.6 * row + 1.4 * rank)));
        steps.push_back(place_command(are_units ? figure.set("look", "soldier") : figure));
        figures.push_back(id);
        if (are_units && place == 9) {
            steps.push_back(Value()
                                .set("do", "unit")
                                .set("name", fmt::format("Squad {}", block + 1))
                                .set("figures", std::exchange(figures, {})));
            for (const char* counter : {"Pins", "Order"}) {
                steps.push_back(Value().set("do", "counter").set("id", id).set("counter", counter));
            }
        }
    }
    Commands commands = bare_table(pieces);
    commands.push_back(as_one_step(std::move(steps)));
    return commands;
}

Commands walled_table(int pieces) {
    Commands commands = crowded_table(pieces);
    const double middle = sample_table.x / 2;
    commands.push_back(terrain_command({Terrain::wall, {{middle, 0}, {middle, sample_table.y}}}));
    return commands;
}

Commands smoky_walled_table(int pieces) {
    constexpr int clouds = 10;
    Commands commands = walled_table(pieces);
    for (int cloud = 0; cloud < clouds; ++cloud) {
        const Point at = sample_table * Point(0.5, (cloud + 0.5) / clouds);
        commands.push_back(command_of(LaySmoke{{Shape::round(inches(4)), at, {}}}));
    }
    return commands;
}

Commands draw_features(int features) {
    Commands commands;
    commands.reserve(features);
    for (int index = 0; index < features; ++index) {
        commands.push_back(terrain_command(sample_feature(index, features)));
    }
    return commands;
}

Commands drawn_table(int features) {
    Commands commands = bare_table(features);
    std::ranges::move(draw_features(features), std::back_inserter(commands));
    return commands;
}

Commands fog_on(const View& /*start*/, int /*pieces*/) {
    return {options_command(Value().set("fog", true))};
}

Commands placing(const View& /*start*/, int pieces) {
    return {place_tokens(pieces)};
}

Commands showing(const View& /*start*/, int /*pieces*/) {
    return {Value().set("do", "show")};
}

Commands drawing(const View& /*start*/, int features) {
    return draw_features(features);
}

} // namespace

std::span<const Workload> workloads() {
    using Job = Probe::Job;
    static constexpr std::array all{
        Workload{"moving on a concealed army", 160, concealed_armies, Job::commands, red_advances},
        Workload{"fog behind a wall", 2000, walled_table, Job::commands, fog_on},
        Workload{"fog behind a wall and smoke", 200, smoky_walled_table, Job::commands, fog_on},
        Workload{"placing pieces in one step", 2000, bare_table, Job::commands, placing},
        Workload{"their roster", 2000, crowded_table, Job::roster},
        Workload{"showing them", 2000, crowded_table, Job::commands, showing},
        Workload{"drawing features", 500, bare_table, Job::commands, drawing},
        Workload{"opening that save", 500, drawn_table, Job::open},
        Workload{plain_tokens, 500, [](int pieces) { return ranked_table(pieces, false); }, Job::frames},
        Workload{figures_in_units, 500, [](int pieces) { return ranked_table(pieces, true); }, Job::frames},
    };
    return all;
}

Result<Workload> workload_named(std::string_view name) {
    const auto found = std::ranges::find(workloads(), name, &Workload::name);
    return found == workloads().end() ? refuse("there is no workload {}", in_quotes(name))
                                      : Result<Workload>(*found);
}

} // namespace sandtable::bench
