#include "engine/data/text.hpp"
#include "rules/platoon/characters.hpp"
#include "rules/platoon/medals.hpp"
#include "rules/platoon/outlook.hpp"
#include "rules/platoon/tables.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/host.hpp"

namespace sandtable::platoon {
namespace {

/// What a roll gives for dice that must be exactly those that it wants.
template <class Rolling>
auto with_dice(const std::vector<int>& faces, Rolling roll) {
    TypedDice dice(faces);
    auto result = roll(dice);
    REQUIRE(testing::reason_of(dice.verdict()) == "accepted");
    return result;
}

/// What each face of a d6 gives, with spaces between.
template <class Rolling>
std::string by_face(Rolling roll) {
    std::vector<std::string> results;
    for (int face = 1; face <= 6; ++face) {
        results.push_back(fmt::format("{}", with_dice({face}, roll)));
    }
    return joined(results, " ");
}

TEST_CASE("Every column of the casualty table, and past its end", "[platoon]") {
    constexpr std::array lost{0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9};
    constexpr std::array miss{1, 1, 2, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5};
    constexpr std::array back{0, 0, 0, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5};
    for (int killed = 1; killed <= 19; ++killed) {
        const Casualties split = split_casualties(killed, 0);
        CAPTURE(killed);
        CHECK(std::tie(split.lost, split.miss_next, split.back) ==
              std::tie(lost[killed - 1], miss[killed - 1], back[killed - 1]));
    }
    CHECK(split_casualties(9, 3).lost == 3);
    CHECK(split_casualties(9, 3).back == 4);
    CHECK(split_casualties(2, 5).back == 2);
}

TEST_CASE("A losing draw needs half as many kills again, and at least one", "[platoon]") {
    CHECK(outcome_of_losing(6, 4) == Outcome::losing_draw);
    CHECK(outcome_of_losing(7, 5) == Outcome::loss);
    CHECK(outcome_of_losing(1, 0) == Outcome::losing_draw);
    CHECK(outcome_of_losing(0, 0) == Outcome::loss);
}

TEST_CASE("Turn limits and calls follow the ladder's length", "[platoon]") {
    CHECK(std::array{turn_limit_for(4), turn_limit_for(7), turn_limit_for(11)} == std::array{7, 11, 17});
    CHECK(std::array{calls_for(4, true), calls_for(5, true), calls_for(8, true), calls_for(9, false),
                     calls_for(9, true)} == std::array{0, 1, 1, 1, 2});
}

TEST_CASE("Every cell of the two tables of opinion", "[platoon]") {
    const auto co = [](Outcome outcome) {
        return by_face([&](Dice& dice) { return roll_co_opinion("Red", outcome, dice).value; });
    };
    CHECK(co(Outcome::victory) == "1 1 1 1 2 2");
    CHECK(co(Outcome::draw) == "-1 0 0 0 0 1");
    CHECK(co(Outcome::losing_draw) == "-1 0 0 0 1 1");
    CHECK(co(Outcome::loss) == "-1 -1 -1 -1 -1 -2");
    CHECK(co(Outcome::approved) == "0 0 0 0 0 1");
    CHECK(co(Outcome::hasty) == "-1 -1 -1 0 0 0");
    const auto men = [](Grievance line) {
        return by_face([&](Dice& dice) { return roll_mens_opinion("Red", line, dice).value; });
    };
    CHECK(men(Grievance::more_dead) == "-1 -1 -1 -1 -1 -2");
    CHECK(men(Grievance::fewer_dead) == "0 0 1 1 1 1");
    CHECK(men(Grievance::nco_lost) == "0 0 -1 -1 -1 -2");
    CHECK(men(Grievance::many_dead) == "-1 -1 -1 -2 -2 -2");
    CHECK(men(Grievance::few_dead) == "0 1 1 1 1 2");
    CHECK(grievances(5, 4, true) ==
          std::vector{Grievance::more_dead, Grievance::nco_lost, Grievance::many_dead});
    CHECK(grievances(2, 3, false) == std::vector{Grievance::fewer_dead, Grievance::few_dead});
    CHECK(grievances(3, 3, false).empty());
    CHECK(grievances(4, 4, false).empty());
}

TEST_CASE("What each rating of opinion does", "[platoon]") {
    // From, to; support, medal roll, replacements, the CO's Force Morale; the men's, initiatives, inches.
    constexpr int no_medals = 99;
    const std::vector<std::array<int, 9>> bands{{9, 11, 3, 3, 2, 0, 3, 4, 12},
                                                {6, 8, 2, 1, 1, 0, 2, 3, 12},
                                                {3, 5, 1, 0, 0, 0, 1, 3, 9},
                                                {-2, 2, 0, 0, 0, 0, 0, 3, 9},
                                                {-5, -3, -1, 0, 0, 0, -1, 3, 9},
                                                {-8, -6, -1, -2, -1, 0, -2, 3, 6},
                                                {-11, -9, -2, no_medals, -1, -1, -3, 2, 6}};
    for (const std::array<int, 9>& band : bands) {
        for (int rating = band[0]; rating <= band[1]; ++rating) {
            const Favour favour = favour_at(rating);
            const Powers powers = powers_of(Man{.rank = Rank::senior}, rating);
            CAPTURE(rating);
            CHECK(std::array{band[0], band[1], favour.support, favour.medals.value_or(no_medals),
                             favour.replacements, favour.morale, morale_from_men(rating), powers.initiatives,
                             powers.inches} == band);
        }
    }
    CHECK(morale_from_men(12) == 3);
    CHECK(powers_of(Man{.rank = Rank::junior}, 0) == Powers{2, 6});
    CHECK(powers_of(Man{.rank = Rank::junior, .accepted = false}, 0) == Powers{1, 3});
    CHECK(powers_of(Man{.rank = Rank::senior, .accepted = false}, 0) == Powers{2, 6});
}

TEST_CASE("Force Morale and replacements", "[platoon]") {
    const auto morale = [](int modifier) {
        return by_face([&](Dice& dice) { return roll_force_morale("Red", modifier, dice).value; });
    };
    CHECK(morale(0) == "8 8 9 9 10 11");
    CHECK(morale(3) == "9 10 11 11 11 11");
    CHECK(morale(-3) == "8 8 8 8 8 9");
    const auto men = [](Call call) {
        return by_face([&](Dice& dice) { return roll_replacements("Red", call, dice).value; });
    };
    CHECK(men({12, 1, 2, 12}) == "7 8 9 10 11 12");
    CHECK(men({12, 6, 2, 12}) == "11 12 12 12 12 12");
    CHECK(men({12, 0, 5, 12}) == "3 4 5 6 7 8");
    // (2 − 7) ÷ 2 rounds down to −3, and the CO takes off one more.
    CHECK(men({2, -7, 2, 2}) == "0 0 0 0 1 2");
}

TEST_CASE("Every cell of succession, acceptance and captivity", "[platoon]") {
    const auto successor = [](Vacancy vacancy, bool medal) {
        return by_face(
            [&](Dice& dice) { return name_of(roll_succession("Red", vacancy, medal, dice).successor); });
    };
    CHECK(successor(Vacancy::only_senior, false) ==
          "new-officer new-officer nco-sent nco-sent nco-sent junior-promoted");
    CHECK(successor(Vacancy::only_senior, true) ==
          "new-officer nco-sent nco-sent nco-sent junior-promoted junior-promoted");
    CHECK(successor(Vacancy::officer, true) == "new-officer nobody nobody nobody nobody nobody");
    CHECK(successor(Vacancy::senior_nco, false) ==
          "nco-sent nobody nobody nobody junior-promoted junior-promoted");
    CHECK(successor(Vacancy::senior_nco, true) ==
          "nobody nobody nobody junior-promoted junior-promoted junior-promoted");
    CHECK(by_face([](Dice& dice) { return roll_acceptance("Red", dice); }) ==
          "false false true true true true");
    CHECK(by_face([](Dice& dice) { return name_of(roll_captivity("Red", dice)); }) ==
          "gone gone gone gone held escapes");
}

TEST_CASE("Every cell of the outlook grid, and its house value", "[platoon]") {
    const std::array<std::pair<std::string_view, int>, outlook_rows> rows{
        {{"Merciless Ruthless Impatient Arrogant Uncontrollable", 0},
         {"Contempt Arrogant Power Heroic Violent", 2},
         {"Self-righteous Pride Pride Superior Brutish", 2},
         {"Spiteful Reckless Exhilarated Brave Wild", 1},
         {"Bitter Aggressive Confident Popular Loud", 1},
         {"Anger Energetic Affable Sociable Gregarious", 0},
         {"Annoyed Short-tempered Happy Secure Assured", 0},
         {"Self-pity Sad Content Cheerful Merry", 0},
         {"Uncertain Concerned Thoughtful Relaxed Droll", 0},
         {"Insecure Confusion Retiring Worried Guarded", 0},
         {"Shame Shock Introverted Irritable Prickly", -1},
         {"Afraid Bitter Weak Cautious Remorseful", -1},
         {"Dread Jealous Disgust Regretful Malevolent", -2},
         {"Exhaustion Tired Rage Vindictive Misery", -2},
         {"Exhaustion Exhaustion Exhaustion Grief Stupor", 0}}};
    for (int row = 1; row <= outlook_rows; ++row) {
        for (int column = 1; column <= outlook_columns; ++column) {
            const Effect effect = effect_of({row, column}, {});
            CAPTURE(row, column);
            CHECK(word_for({row, column}) == split(rows[row - 1].first, " ")[column - 1]);
            CHECK(effect.relieves == (row == 15));
            CHECK((effect.relieves || effect.morale == rows[row - 1].second));
        }
    }
}

TEST_CASE("A first outlook, and every step from it", "[platoon]") {
    const auto first = [](std::optional<int> points) {
        return by_face([&](Dice& dice) { return word_for(roll_first_outlook("Red", points, dice)); });
    };
    CHECK(first(std::nullopt) == "Thoughtful Relaxed Content Cheerful Happy Secure");
    CHECK(first(0) == "Retiring Worried Thoughtful Relaxed Content Cheerful");
    CHECK(first(9) == "Content Cheerful Happy Secure Affable Sociable");
    for (int points = 0; points <= 9; ++points) {
        CHECK(first_outlook_modifier(points) == std::array{-2, -1, -1, 0, 0, 1, 1, 1, 1, 2}[points]);
    }
    const auto way = [](Outcome outcome) {
        return by_face(
            [&](Dice& dice) { return name_of(roll_outlook_step("Red", outcome, Way::right, dice)); });
    };
    CHECK(way(Outcome::victory) == "nowhere nowhere up up up right");
    CHECK(way(Outcome::draw) == "nowhere nowhere nowhere nowhere left down");
    CHECK(way(Outcome::loss) == "nowhere nowhere down down down left");
    CHECK(way(Outcome::losing_draw) == "nowhere nowhere nowhere nowhere nowhere right");
    CHECK(by_face([](Dice& dice) { return name_of(roll_dressing_down("Red", dice)); }) ==
          "down down down left left left");
    CHECK(stepped({1, 5}, Way::up) == Cell{1, 5});
    CHECK(stepped({1, 5}, Way::right) == Cell{1, 5});
    CHECK(stepped({1, 5}, Way::down) == Cell{2, 5});
}

TEST_CASE("Every ladder of medals, its first die, and the decision", "[platoon]") {
    const auto check_ladder = [](Nation nation, bool officer, std::string_view first,
                                 std::string_view medals) {
        CHECK(by_face([&](Dice& dice) { return roll_citation("Red", nation, officer, 0, {}, dice).step; }) ==
              first);
        CHECK(joined(medal_ladder(nation, officer)) == medals);
    };
    check_ladder(
        Nation::british, true, "0 0 0 0 0 1",
        "Mention in Despatches, Military Medal, Military Cross, Military Cross and bar, Victoria Cross");
    check_ladder(Nation::british, false, "0 0 0 0 0 1",
                 "Mention in Despatches, Military Medal, Military Medal and bar, Distinguished Conduct "
                 "Medal, Victoria Cross");
    check_ladder(Nation::german, true, "0 0 0 0 0 1",
                 "Iron Cross II, Iron Cross I, German Cross, German Cross and bar, Knight's Cross");
    check_ladder(Nation::german, false, "0 0 0 0 0 0",
                 "Iron Cross II, Iron Cross I, Iron Cross I and bar, German Cross, German Cross and bar, "
                 "Knight's Cross");
    constexpr std::string_view us =
        "Soldier's Medal, Bronze Star, Silver Star, DSM, DSC, DSC and bar, Medal of Honor";
    check_ladder(Nation::us, true, "0 0 0 0 1 2", us);
    check_ladder(Nation::us, false, "0 0 0 0 1 1", us);
    check_ladder(
        Nation::soviet, true, "0 0 0 0 0 1",
        "Red Star, Patriotic War, Alexander Nevsky, Glory, Red Banner, Lenin, Hero of the Soviet Union");
    check_ladder(Nation::soviet, false, "0 0 0 0 0 0",
                 "Red Star, Patriotic War, Glory, Red Banner, Lenin, Hero of the Soviet Union");

    const auto soviet = [](const std::vector<int>& faces, int extra, const std::vector<Medal>& held) {
        return medal_ladder(Nation::soviet, false)[with_dice(faces, [&](Dice& dice) {
            return roll_citation("Red", Nation::soviet, false, extra, held, dice).step;
        })];
    };
    CHECK(soviet({2, 6, 6, 4, 6}, extra_dice_for(Feat::stormed_mg), {}) == "Red Banner");
    CHECK(soviet({2, 1, 6}, 1, {{"Red Star"}}) == "Patriotic War");
    CHECK(soviet({2, 6, 6, 6, 6, 6, 6, 6}, 7, {}) == "Hero of the Soviet Union");
    const auto decision = [](bool same_turn, int modifier) {
        return by_face([&](Dice& dice) { return name_of(roll_decision("Red", same_turn, modifier, dice)); });
    };
    CHECK(decision(true, 1) == "wait wait wait wait as-asked as-asked");
    CHECK(decision(false, 0) == "wait wait lower lower as-asked higher");
    CHECK(decision(false, -2) == "wait wait wait wait lower lower");
}

TEST_CASE("Every background's effect on age and opinion", "[platoon]") {
    // For 2d6 from 2 to 12: the age that threes give, and then the CO's and the men's opinion if either
    // moves.
    const auto column = [](Nation nation, bool officer) {
        std::vector<std::string> cells;
        for (int total = 2; total <= 12; ++total) {
            std::vector<int> faces(12, 3);
            faces[0] = total / 2;
            faces[1] = total - total / 2;
            TypedDice dice(faces);
            const Character rolled = roll_portrait("Red", nation, officer, dice).character;
            cells.push_back(rolled.co == 0 && rolled.men == 0
                                ? std::to_string(rolled.age)
                                : fmt::format("{}/{}/{}", rolled.age, rolled.co, rolled.men));
        }
        return joined(cells, " ");
    };
    CHECK(column(Nation::british, true) == "27/1/0 27/1/0 23 25 20 23/1/0 23 36/0/1 36/0/1 27 23/-1/0");
    CHECK(column(Nation::british, false) == "25 25 25 25 27 25 25 25 25 25 36");
    CHECK(column(Nation::german, true) == "29 23 30/0/1 30/0/1 20 20 23 27 23/0/-1 23/1/0 23/1/0");
    CHECK(column(Nation::german, false) == "25 30 25 22 22 22 22 25 25 25 36");
    CHECK(column(Nation::us, true) == "27/1/0 27 25 25 23 23 23 30/0/1 23 23 23");
    CHECK(column(Nation::us, false) == "25 25 25 25 25 25 25 25 25 36 25");
    CHECK(column(Nation::soviet, true) == "23 23/1/0 23/0/1 23/0/1 23/0/1 23 23 23 23/-1/0 23/-1/0 29");
    CHECK(column(Nation::soviet, false) == "25 25 25 25 25 25 25 25 25 25 30");
}

} // namespace

} // namespace sandtable::platoon
