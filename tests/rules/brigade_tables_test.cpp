#include "engine/dice/odds.hpp"
#include "rules/brigade/grid_reference.hpp"
#include "rules/brigade/tables.hpp"
#include "tests/support/brigade.hpp"

namespace sandtable::brigade {
namespace {

using namespace testing;

/// What a rule gives on exactly these dice.
auto on_dice(const std::vector<int>& faces, auto rule) {
    TypedDice dice(faces);
    const auto outcome = rule(dice);
    REQUIRE(reason_of(dice.verdict()) == "accepted");
    return outcome;
}

TEST_CASE("Every cell of the weight of fire table", "[brigade]") {
    const std::vector<std::pair<Firer, std::string>> rows{
        {Firer::rifle_platoon, "1000"}, {Firer::mg, "2100"},    {Firer::mg_barrage, "1100"},
        {Firer::mortar, "1100"},        {Firer::field, "2110"}, {Firer::heavy, "2310"},
        {Firer::very_heavy, "3321"},    {Firer::tank, "1110"},  {Firer::interdicting, "1000"}};
    for (const auto& [firer, cells] : rows) {
        std::string found;
        for (const Cover cover : {Cover::open, Cover::parapet, Cover::strongpoint, Cover::dugout}) {
            found += std::to_string(weight_of_fire(firer, cover));
        }
        CAPTURE(name_of(firer));
        CHECK(found == cells);
    }
}

TEST_CASE("Every cell of the brigade movement table", "[brigade]") {
    const std::vector<std::pair<Going, double>> rows{
        {{}, 250},
        {{.through_wire = true}, 250},
        {{.under_fire = true}, 125},
        {{.under_fire = true, .through_wire = true}, 100},
        {{.gait = Gait::empty_trenches}, 400},
        {{.gait = Gait::crowded_trenches}, 100},
        {{.won_melee = true}, 100},
        {{.is_tank = true}, 150},
        {{.is_tank = true, .under_fire = true, .through_wire = true}, 150}};
    for (auto [going, rate] : rows) {
        CHECK(rate_of(going).units() == rate);
        going.rough = true;
        CHECK(rate_of(going).units() == rate / 2);
        going.night = true;
        CHECK(rate_of(going).units() == rate / 4);
        going.rough = false;
        CHECK(rate_of(going).units() == rate / 2);
    }
}

TEST_CASE("Wire delays a die for each level, and two under fire", "[brigade]") {
    for (const auto& row :
         {std::pair(Wire::uncut, 3), {Wire::gapped, 2}, {Wire::well_gapped, 1}, {Wire::destroyed, 0}}) {
        for (const bool under_fire : {false, true}) {
            const int count = row.second * (under_fire ? 2 : 1);
            const auto roll = [&](Dice& dice) {
                return roll_wire_delay({}, row.first, under_fire, dice).count();
            };
            CHECK(on_dice(std::vector(count, 4), roll) == 4 * count);
        }
    }
}

TEST_CASE("The chance of a pin, for each weight of fire and modifier", "[brigade]") {
    const int wof = GENERATE(range(0, 8));
    for (int lost = 0; lost < 4; ++lost) {
        for (const bool near : {false, true}) {
            const int faces = wof == 0 ? 0 : std::clamp(wof + lost - (near ? 1 : 0), 0, 6);
            CAPTURE(wof, lost, near);
            CHECK(odds_of([&](Dice& dice) { return roll_pin({}, wof, lost, near, dice).succeeds(); })[true] ==
                  Approx(faces / 6.0));
        }
    }
}

TEST_CASE("Every melee factor", "[brigade]") {
    using enum MeleeFactor;
    const std::vector<std::pair<std::vector<MeleeFactor>, int>> rows{{{}, 0},
                                                                     {{outnumbered}, -2},
                                                                     {{outnumbered_2to1}, -3},
                                                                     {{outnumbered, outnumbered_2to1}, -3},
                                                                     {{tank}, 4},
                                                                     {{tank, tank}, 4},
                                                                     {{dugout}, -3},
                                                                     {{no_bombs}, -2},
                                                                     {{elite}, 2},
                                                                     {{raw}, -3},
                                                                     {{tank, raw, no_bombs}, -1}};
    for (const auto& row : rows) {
        CHECK(on_dice({3}, [&](Dice& dice) { return roll_melee({}, row.first, dice).total; }) ==
              3 + row.second);
    }
}

TEST_CASE("Every morale factor and result", "[brigade]") {
    using enum MoraleFactor;
    const std::vector<std::pair<std::vector<MoraleFactor>, int>> rows{
        {{}, 0},     {{brilliant}, 2},         {{good}, 1},   {{weak}, -1}, {{veteran}, 1},
        {{raw}, -2}, {{quarter_strength}, -2}, {{hungry}, -2}};
    for (const auto& row : rows) {
        CHECK(on_dice({3}, [&](Dice& dice) { return roll_morale({}, row.first, dice).total; }) ==
              3 + row.second);
    }
    std::string results;
    for (int score = 0; score <= 7; ++score) {
        results += name_of(morale_for(score)).front();
    }
    CHECK(results == "rrrhhccc");
}

TEST_CASE("Every face of a tank's start and of a contingency's delay", "[brigade]") {
    using enum TankStart;
    const std::array outcomes{breaks_down_on_the_way,
                              breaks_down_on_the_way,
                              breaks_down_on_the_start_line,
                              breaks_down_on_the_start_line,
                              starts,
                              starts};
    for (int face = 1; face <= 6; ++face) {
        CHECK(on_dice({face}, [](Dice& dice) { return roll_tank_start({}, dice); }) == outcomes.at(face - 1));
    }
    for (const auto& [face, minutes] : {std::pair(1, 10), {2, 15}, {3, 20}}) {
        CHECK(on_dice({face}, [](Dice& dice) { return roll_contingency_delay({}, dice).count(); }) ==
              minutes);
    }
}

TEST_CASE("Every row of the digging table", "[brigade]") {
    using enum Earthwork;
    constexpr int month = 720;
    const std::vector<std::tuple<Earthwork, Beginning, double, int, int>> rows{
        {tunnel, Beginning::scratch, 150, month, 0},
        {quiet_tunnel, Beginning::scratch, 25, month, 0},
        {russian_sap, Beginning::scratch, 200, month, 0},
        {dugout, Beginning::scratch, 0, 48, 1},
        {fire_trench, Beginning::scratch, 100, 48, 4},
        {fire_trench, Beginning::sap, 100, 36, 4},
        {fire_trench, Beginning::communication_trench, 100, 24, 4},
        {communication_trench, Beginning::scratch, 100, 24, 4},
        {communication_trench, Beginning::sap, 100, 8, 4},
        {strongpoint, Beginning::scratch, 0, 3, 1}};
    for (const auto& [work, from, length, hours, platoons] : rows) {
        CAPTURE(name_of(work), name_of(from));
        CHECK(time_to_dig(work, from, metres(length)).count() == 60 * hours);
        CHECK(platoons_to_dig(work) == platoons);
    }
}

TEST_CASE("Times are read as people write them", "[brigade]") {
    for (const std::string_view text : {"19:30", "19.30", "1930", "19h30", " 7:30 PM "}) {
        CHECK(to_text(parse_time(text).value()) == "19:30");
    }
    CHECK(to_text(parse_time("12 am day 2").value()) == "00:00 day 2");
    for (const std::string_view text : {"", "24:00", "7:5", "7:60", "13 pm", "7:30 day 0", "dawn"}) {
        CAPTURE(text);
        CHECK_FALSE(parse_time(text).has_value());
    }
}

TEST_CASE("A grid reference names a square and its quarter", "[brigade]") {
    const Map map{.size = {3000, 2500}};
    CHECK(grid_reference(map, {0, 0}) == "A1a");
    CHECK(grid_reference(map, {1760, 1510}) == "D4b");
    CHECK(grid_reference(map, {3000, 2500}) == "F5d");
    CHECK(square_name(26, 0) == "AA1");
}

} // namespace
} // namespace sandtable::brigade
