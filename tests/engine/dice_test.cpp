#include "engine/dice/odds.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/host.hpp"

namespace sandtable::testing {
namespace {

std::vector<int> ten_faces(std::uint64_t seed, int sides, int drawn = 0) {
    SeededDice dice(Seed(seed), drawn);
    for (int count = 0; count < 10; ++count) {
        dice.roll({"test", sides});
    }
    return dice.faces();
}

TEST_CASE("A seed gives the same dice on every platform", "[dice]") {
    // SplitMix64 from a mixed seed. A change here changes how every saved game goes on.
    CHECK(ten_faces(1, 6) == std::vector<int>{1, 4, 2, 1, 6, 1, 1, 1, 2, 1});
    CHECK(ten_faces(1984, 100) == std::vector<int>{79, 38, 19, 30, 84, 56, 44, 51, 90, 67});
    CHECK(ten_faces(1984, 100, 9).front() == ten_faces(1984, 100).back());
}

TEST_CASE("Seeded dice are fair", "[dice]") {
    SeededDice dice(Seed(7));
    std::map<int, int> counts;
    for (int count = 0; count < 20'000; ++count) {
        ++counts[dice.roll({"", 20})];
    }
    double chi_squared = 0;
    for (int face = 1; face <= 20; ++face) {
        chi_squared += (counts[face] - 1000) * (counts[face] - 1000) / 1000.0;
    }
    CHECK(counts.size() == 20);
    // The 99.9th percentile for 19 degrees of freedom.
    CHECK(chi_squared < 43.8);
}

TEST_CASE("Typed dice must be exactly those needed", "[dice]") {
    const auto verdict = [](const std::vector<int>& faces) {
        TypedDice dice(faces);
        dice.roll({"first", 6});
        dice.roll({"second", 10});
        return reason_of(dice.verdict());
    };
    CHECK(verdict({6, 10}) == "accepted");
    CHECK(mentions(verdict({6}), "a d10 for second"));
    CHECK(mentions(verdict({7, 1}), "cannot show 7"));
    CHECK(mentions(verdict({1, -1}), "cannot show -1"));
    CHECK(mentions(verdict({1, 1, 1}), "3 given, 2 needed"));

    CHECK(parse_faces("4, 6 10").value() == std::vector{4, 6, 10});
    CHECK(mentions(reason_of(parse_faces("4,6x")), "'6x'"));
}

TEST_CASE("A kept die goes once to its rule and subject whatever its label", "[dice]") {
    const Subject able("a", "Able");
    const Subject baker("b", "Baker");
    const std::vector<Roll> kept{
        {able.under("hit"), 6, 1}, {baker.under("hit"), 6, 2}, {baker.under("hit"), 6, 3}};
    SeededDice rest{Seed(1)};
    KeptDice dice(kept, rest);
    CHECK(dice.roll({baker.under("hit"), 6}) == 2);
    CHECK(dice.roll({Subject("b", "Barker").under("hit", "to hit"), 6}) == 3);
    CHECK(rest.drawn() == 0);
    dice.roll({able.under("hit"), 8});
    dice.roll({able.under("wound"), 6});
    dice.roll({baker.under("hit"), 6});
    CHECK(rest.drawn() == 3);
}

TEST_CASE("Odds follow a rule whose later dice depend on earlier ones", "[dice]") {
    const auto odds_with = [](const std::vector<int>& bands) {
        return encode_odds(odds_of([&](Dice& dice) {
            return dice.roll({"hit", 10, bands}) <= 2 ? dice.roll({"loss", 4}) / 2 + 1 : 0;
        }));
    };
    // Bands only save work, even those that are empty or lie past the die's top.
    for (const auto& bands : std::vector<std::vector<int>>{{}, {2}, {0, 2, 2, 7, 15}}) {
        CHECK(odds_with(bands) == Like("{'0':0.8,'1':0.05,'2':0.1,'3':0.05}"));
    }
    CHECK(encode_odds(odds_of([](Dice&) { return true; })) == json("{'true':1}"));
}

TEST_CASE("A percentage claims certainty only when it is certain", "[dice]") {
    const std::vector<std::pair<double, std::string_view>> rows{
        {0, "0%"}, {0.004, "<1%"}, {1.0 / 6, "17%"}, {0.285, "29%"}, {0.996, ">99%"}, {1 - 1e-15, "100%"}};
    for (const auto& [chance, text] : rows) {
        CHECK(percent(chance) == text);
    }
}

} // namespace
} // namespace sandtable::testing
