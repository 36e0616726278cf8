#include "engine/data/text.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/host.hpp"
#include "tests/support/scratch_folder.hpp"

namespace sandtable::testing {
namespace {

Outcome simulate(std::string_view line, const Path& csv = {}) {
    const auto words = split(line, " ");
    std::vector<std::string> arguments{"simulate"};
    arguments.insert(arguments.end(), words.begin(), words.end());
    if (!csv.empty()) {
        arguments.insert(arguments.end(), {"--csv", to_text(csv)});
    }
    return run_program(std::move(arguments));
}

const std::string usual = "skirmish --red greedy --blue random --seed 1000 ";

TEST_CASE("Simulate counts the wins of each level, whichever side it played", "[simulate]") {
    const Outcome outcome = simulate(usual + "--games 4 --json");
    CHECK(outcome.status == 0);
    CHECK(outcome.errors.empty());
    const Value reply = json(outcome.out);
    CHECK(reply == Like("{'games':4,'red':4,'blue':0,'unfinished':0,'seed':1000}"));
    const Value& greedy = reply["players"]["red"];
    CHECK(greedy == Like("{'level':'greedy','share':1}"));
    CHECK(*greedy["interval"].list()->front().number() == Approx(0.5101).margin(1e-4));
    CHECK(*greedy["worst_phase_seconds"].number() >= *greedy["mean_phase_seconds"].number());

    CHECK(mentions(simulate(usual + "--games 4").out,
                   "greedy (--red) won 4: 100.0% (95% interval 51.0–100.0%)"));
}

TEST_CASE("A game depends only on the seed and its index", "[simulate]") {
    const ScratchFolder folder;
    const auto rows = [&](const std::string& more) {
        REQUIRE(simulate(usual + more, folder / "games.csv").status == 0);
        const std::string csv = content_of(folder / "games.csv");
        const auto lines = split(csv, "\n");
        CHECK(lines.front().starts_with("game,table,"));
        return std::vector<std::string>(lines.begin() + 1, lines.end());
    };
    const auto all = rows("--games 6 --threads 1");
    REQUIRE(all.size() == 6);
    CHECK(rows("--games 6 --threads 3") == all);
    CHECK(rows("--games 3 --first 3") == std::vector(all.begin() + 3, all.end()));

    const auto field = [&](std::size_t game, std::size_t column) { return split(all[game], ",")[column]; };
    CHECK(field(0, 1) == field(1, 1));
    CHECK(field(0, 1) != field(2, 1));
    CHECK(field(0, 4) == "false");
    CHECK(field(1, 4) == "true");
}

TEST_CASE("Simulate plays in fog, and whole campaigns", "[simulate]") {
    const Value plain = json(simulate(usual + "--games 4 --json").out);
    for (const std::string flag : {"--fog", "--campaign"}) {
        const Value reply = json(simulate(fmt::format("{}--games 4 --json {}", usual, flag)).out);
        CHECK(reply == Like("{'games':4,'unfinished':0}"));
        CHECK(std::pair(reply["mean_turns"], reply["endings"]) !=
              std::pair(plain["mean_turns"], plain["endings"]));
    }
}

TEST_CASE("Players who keep their ends play other games, unless the ends are alike", "[simulate]") {
    const ScratchFolder folder;
    const auto games_on = [&](std::string_view features, std::string_view more) {
        write_file(
            folder / "map.json",
            fmt::format(R"({{"sandtable":"map","version":1,"size":[24,24],"features":[{}]}})", features));
        const Outcome outcome = simulate(
            fmt::format("skirmish --red greedy --blue greedy --seed 1 --games 8 --map {} --csv {} {}",
                        to_text(folder / "map.json"), to_text(folder / "games.csv"), more));
        CAPTURE(outcome.errors);
        REQUIRE(outcome.status == 0);
        return content_of(folder / "games.csv");
    };
    constexpr std::string_view wall = R"({"kind":"wall","points":[[0,16],[16,16]]})";
    CHECK(games_on("", "") == games_on("", "--keep-ends"));
    CHECK(games_on(wall, "") != games_on(wall, "--keep-ends"));
    CHECK(mentions(simulate(usual + "--games 2 --map nowhere").errors, "nowhere"));
}

TEST_CASE("Simulate tells wrong usage from a refusal, before it plays", "[simulate]") {
    const ScratchFolder folder;
    const std::vector<std::tuple<std::string, Path, int, std::string_view>> rows{
        {"skirmish --red greedy --games 2", {}, 2, "--blue"},
        {"skirmish --red clever --blue greedy --games 2", {}, 2, "random, greedy, strong"},
        {usual, {}, 2, "--games"},
        {usual + "--games 0", {}, 2, "from 1"},
        {usual + "--games 2.5", {}, 2, "whole number"},
        {usual + "--games 2 --threads 0", {}, 2, "--threads"},
        {usual + "--games 2 --first=-1", {}, 2, "--first"},
        {"chess --red greedy --blue greedy --games 2", {}, 1, "'chess'"},
        {usual + "--games 1000000", folder / "missing/games.csv", 1, "games.csv"}};
    for (const auto& [line, csv, status, words] : rows) {
        const Outcome outcome = simulate(line, csv);
        INFO(line << ": " << outcome.errors);
        CHECK(outcome.status == status);
        CHECK(mentions(outcome.errors, words));
        CHECK(outcome.out.empty());
    }
}

} // namespace
} // namespace sandtable::testing
