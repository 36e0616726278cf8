#include "engine/data/text.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/host.hpp"
#include "tests/support/scratch_folder.hpp"

namespace sandtable::testing {
namespace {

Outcome try_out(const std::string& plan, std::string_view flags, const Path& csv = {}) {
    std::vector<std::string> arguments{"simulate", "brigade", plan};
    for (const std::string_view word : split(flags, " ")) {
        arguments.emplace_back(word);
    }
    if (!csv.empty()) {
        arguments.insert(arguments.end(), {"--csv", to_text(csv)});
    }
    return run_program(arguments);
}

TEST_CASE("A brigade run depends only on the seed and its index", "[simulate][brigade]") {
    const ScratchFolder folder;
    const auto rows = [&](std::string_view flags) {
        REQUIRE(try_out("brigade-attack", flags, folder / "runs.csv").status == 0);
        return content_of(folder / "runs.csv");
    };
    const std::string all = rows("--games 4 --seed 3 --threads 1");
    REQUIRE(split(all, "\n").size() == 5);
    CHECK(rows("--games 4 --seed 3 --threads 3") == all);
    CHECK(rows("--games 4 --seed 4") != all);
    const std::string last = rows("--games 1 --first 3 --seed 3");
    CHECK(split(last, "\n").back() == split(all, "\n").back());
}

TEST_CASE("A plan is simulated from a save or a scenario file", "[simulate][brigade]") {
    const ScratchFolder folder;
    Host host("brigade");
    host.run("new", "'game':'brigade'");
    host.place("near", "red", "objective", {500, 1000});
    host.place("far", "red", "objective", {2500, 1000});
    host.place("a", "red", "company", {500, 2000});
    host.run("order", "'id':'a','kind':'advance','march':{'route':[[500,1000]],'start':'08:30'}");
    REQUIRE(host.session.keep_in(folder / "plan"));
    const std::string save = to_text(folder / "plan");
    CHECK(json(try_out(save, "--games 3 --json").out) ==
          Like("{'games':3,'until':'10:30','objectives':{'near':{'taken':{'runs':3,'share':1}},'far':{'held':"
               "{'runs':0}}},"
               "'losses':{'red':{'boxes':4,'mean_lost':0}}}"));
    CHECK(mentions(try_out(save, "--games 3 --hours 1").out, "near: taken in 0% (95% interval 0–56%)"));
    CHECK(mentions(try_out(save, "--games 1", folder / "plan").errors, "will not overwrite"));

    const auto scenario_after = [&](std::string_view first) {
        write_file(
            folder / "plan.json",
            fmt::format(
                R"({{"sandtable":"scenario","version":1,"title":"T","game":"brigade","map":"spur","after":"{}"}})",
                first));
        return to_text(folder / "plan.json");
    };
    CHECK(try_out(scenario_after("brigadier"), "--games 1 --seed 1").out ==
          try_out("brigade-attack", "--games 1 --seed 1").out);
    CHECK(mentions(try_out(scenario_after("plan.json"), "--games 1").errors, "'after' must be one of"));
}

TEST_CASE("Simulating a brigade plan tells wrong usage from a refusal", "[simulate][brigade]") {
    const std::vector<std::tuple<std::string, std::string_view, int, std::string_view>> rows{
        {"--json", "--games 1", 2, "PLAN"},
        {"brigade-attack", "--games 1 --red strong", 2, "only for skirmish"},
        {"brigade-attack", "--games 1 --hours 0", 2, "--hours"},
        {"verdun", "--games 1", 1, "brigade-attack"},
        {"battle", "--games 1", 1, "for the skirmish game"}};
    for (const auto& [plan, flags, status, words] : rows) {
        const Outcome outcome = try_out(plan, flags);
        CAPTURE(plan, flags, outcome.errors);
        CHECK(outcome.status == status);
        CHECK(mentions(outcome.errors, words));
    }
}

} // namespace
} // namespace sandtable::testing
