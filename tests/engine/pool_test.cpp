#include "engine/dice/pool_text.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/host.hpp"

#include <random>

namespace sandtable {
namespace {

TEST_CASE("Rolls are read as people write them", "[pool]") {
    const std::vector<std::pair<std::string_view, std::vector<std::string_view>>> spellings{
        {"d6", {"D6", "1d6", "a d6", "die", "one die", "roll a dice", "W6"}},
        {"2d6",
         {"2D6", "2 d6", "2xD6", "2 x d6", "two d6", "2d6s", "2 dice", "2W6", "2 six-sided dice",
          "Roll 2D6."}},
        {"d100", {"D%", "d00", "percentile"}},
        {"3d8-2", {" 3 d 8 - 2 ", "3d8−2", "3d8 minus 2", "3d8-3+1"}},
        {"d3+3", {"3+D3", "D3 plus 3"}},
        {"d6+d3", {"1d6 + 1d3"}},
        {"d6-d6", {"D6 – D6"}},
        {"d6×10", {"D6x10", "d6 * 10", "d6 times 10"}},
        {"2d6×10+10", {"(2d6+1)x10", "10(2d6+1)"}},
        {"3d6kh2",
         {"3d6k2", "3d6 keep highest 2", "3d6 keep the best two", "best 2 of 3d6", "3d6 drop lowest",
          "3d6dl1", "3d6, discarding the lowest", "3d6 take 2 highest"}},
        {"2d6kl1",
         {"2d6kl", "lowest of 2d6", "2d6 pick the lowest", "2d6 drop highest", "d6 with disadvantage"}},
        {"12d6, 4+",
         {"12 dice, 4+", "12 dice at 4+", "12d6 on 4s", "12d6>=4", "12d6 ≥ 4", "12d6>3", "12d6 hitting on 4+",
          "4+ on 12d6", "12d6 4 or more", "12d6 needing 4", "12d6 @ 4+", "12 dice 4+ to hit", "12d6 vs 4",
          "twelve dice at least 4"}},
        {"3d6, 3-", {"3d6<=3", "3d6 3 or less", "3d6<4", "3d6 under 4", "3d6 at most 3"}},
        {"4d6+1, 5+", {"4d6+1 5+"}},
        {"2d6, total 7+", {"2d6 7+", "2d6>=7", "2d6 vs 7", "total of 2d6 7 or more"}},
        {"2d6, total 8-", {"2d6 8-", "2d6 total 8 or under"}},
        {"6d6, 4+, reroll 1s", {"6d6 4+ re-roll ones", "6d6r1 4+", "6d6 4+ rerolling 1's", "6d6 rr1, 4+"}},
        {"6d6, 4+, reroll 1s and 2s", {"6d6 4+ reroll 1s, 2s", "6d6 reroll 2 and 1, 4+"}},
        {"6d6, 4+, reroll misses",
         {"6 dice at 4+, re-roll misses", "6d6 4+ reroll failed hits", "6d6 4+ reroll fails"}},
        {"6d6!, 4+", {"6d6! 4+", "6d6 4+ exploding 6s", "6d6 4+, sixes explode", "6d6 exploding 4+"}},
        {"2dAv", {"2 average dice", "2dav", "2 D avg"}},
        {"d66", {"D66"}},
        {"direction", {"direction die"}},
        {"2d6, scatter", {"2d6 + scatter die", "scatter + 2d6"}}};
    for (const auto& [plain, others] : spellings) {
        const Pool pool = parse_pool(plain).value();
        CHECK(to_text(pool) == plain);
        for (const std::string_view other : others) {
            CAPTURE(other, testing::reason_of(parse_pool(other)));
            CHECK(parse_pool(other).map([](const Pool& read) { return to_text(read); }).value_or("") ==
                  plain);
        }
    }
}

TEST_CASE("A roll that makes no sense, or is past a limit, is refused with the cause", "[pool]") {
    const auto [text, cause] =
        GENERATE(table<std::string_view, std::string_view>({{"", "not a roll"},
                                                            {"6", "not a roll"},
                                                            {"0d6", "from 1 to 200"},
                                                            {"150d6+51d4", "not 201"},
                                                            {"d1", "2 to 1000 sides"},
                                                            {"200d100", "5000"},
                                                            {"2d6+", "'+' is not understood"},
                                                            {"2d6 4", "'4' is not understood"},
                                                            {"2d6kh3", "keep 3 of 2"},
                                                            {"d6/2", "divided"},
                                                            {"3d6 reroll misses", "what is needed"},
                                                            {"d6 exploding 5s", "highest face"},
                                                            {"101d6!", "600"},
                                                            {"200d100kh50", "too many"},
                                                            {"3d6 4+ 5+", "only one number"},
                                                            {"d6 reroll 7s", "can show"}}));
    CAPTURE(text);
    CHECK(testing::mentions(testing::reason_of(parse_pool(text)), cause));
}

TEST_CASE("Real dice are taken in the order thrown", "[pool]") {
    const auto [text, faces, result] =
        GENERATE(table<std::string_view, std::vector<int>, int>({{"3d6kl2+1", {6, 1, 3}, 5},
                                                                 {"3d6 4+ reroll 1s", {1, 5, 1, 1, 4}, 2},
                                                                 {"2d6!+d4", {6, 6, 1, 6, 2, 3}, 24},
                                                                 {"3d6! 5+", {6, 2, 5, 6, 1}, 3},
                                                                 {"2d6!kh1", {6, 5, 2}, 8},
                                                                 {"2d6 8- reroll fails", {6, 3, 4, 4}, 1},
                                                                 {"2d66", {3, 5, 1, 2}, 47},
                                                                 {"4dAv", {1, 6, 2, 5}, 14},
                                                                 {"d6x10-d4", {4, 3}, 37},
                                                                 {"scatter", {5}, 0},
                                                                 {"scatter", {4, 11}, 11}}));
    CAPTURE(text);
    TypedDice dice(faces);
    CHECK(roll_pool(parse_pool(text).value(), dice).result == result);
    CHECK(dice.verdict());
}

TEST_CASE("A roll is explained in words", "[pool]") {
    CHECK(explanation_of(parse_pool("2d6 7+").value()) ==
          "Roll 2 d6. Add them up. A total of 7 or more passes.");
    CHECK(explanation_of(parse_pool("2d6 6+ reroll 1s").value()) ==
          "Roll 2 d6. Roll 1s again, once. Count the dice that score 6 or more.");
}

TEST_CASE("The odds of a big pool are exact", "[pool]") {
    CHECK(mean_of(pool_odds(parse_pool("100d6 keep the best 10").value())) ==
          Approx(59.963589).margin(5e-7).epsilon(0));
    CHECK(mean_of(pool_odds(parse_pool("200d6").value())) == Approx(700));
    CHECK(mean_of(pool_odds(parse_pool("60d6 4+ reroll misses").value())) == Approx(45));
}

Pool small_pool(std::mt19937& luck) {
    const auto below = [&](unsigned count) { return static_cast<int>(luck() % count); };
    Pool pool{.modifier = below(3) - 1};
    const bool explodes = below(5) == 0;
    for (int dice = 1 + below(explodes ? 2 : 4); dice > 0; dice -= pool.handfuls.back().count) {
        Handful& handful = pool.handfuls.emplace_back(
            Handful{.count = 1 + below(dice), .sides = 2 + below(2), .explodes = explodes && below(3) > 0});
        if (below(8) == 0 && handful.count == 1 && pool.handfuls.size() == 1 && !explodes) {
            handful = {.kind = below(2) == 0 ? Handful::Kind::average : Handful::Kind::d66};
        }
        handful.keep = below(2) == 0 ? std::nullopt
                                     : std::optional(Handful::Keep{1 + below(handful.count), below(2) == 0});
        handful.times = std::array{1, 1, 1, 1, 3, -1}.at(below(6));
    }
    if (below(3) > 0) {
        pool.needed = {1 + below(5), below(2) == 0, below(2) == 0};
        pool.rerolls_misses =
            below(3) == 0 && pool.dice() < 3 && !explodes && pool.handfuls.front().kind != Handful::Kind::d66;
    }
    pool.rerolled = below(4) == 0 ? std::vector{1 + below(2)} : std::vector<int>();
    return pool;
}

TEST_CASE("The quick odds are those of trying every way that the dice can fall", "[pool][property]") {
    std::mt19937 luck(Catch::rngSeed());
    for (int tried = 0; tried < 400;) {
        const Pool pool = small_pool(luck);
        if (!check_pool(pool)) {
            continue;
        }
        ++tried;
        CAPTURE(to_text(pool));
        REQUIRE(parse_pool(to_text(pool)).value_or(Pool()) == pool);
        const Odds<int> plain = odds_of([&](Dice& dice) { return roll_pool(pool, dice).result; });
        Odds<int> quick = pool_odds(pool);
        REQUIRE(quick.size() == plain.size());
        REQUIRE(std::ranges::all_of(
            plain, [&](const auto& each) { return std::abs(quick[each.first] - each.second) < 1e-11; }));
    }
}

} // namespace
} // namespace sandtable
