#include "engine/data/text.hpp"
#include "rules/skirmish/chronicle.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/host.hpp"

#include <set>

namespace sandtable::skirmish {
namespace {

using namespace testing;
using Lines = std::vector<std::string>;

/// Ids are names here, to keep the reports readable.
Man man(const std::string& name, Side side, int before, int after, Rank rank = Rank::private_soldier) {
    Man made;
    made.id = {name};
    made.name = name;
    made.side = side;
    made.rank = rank;
    made.tally.starting_ce = before;
    made.ce = after;
    return made;
}

Casualty hit(int turn, const std::string& by, const std::string& at, int loss, Cause cause = Cause::bullet) {
    return {turn, {at}, cause, by.empty() ? std::nullopt : std::optional(PieceId{by}), loss};
}

Casualty kill(int turn, const std::string& by, const std::string& at, int loss, Cause cause = Cause::bullet) {
    Casualty casualty = hit(turn, by, at, loss, cause);
    casualty.fatal = true;
    return casualty;
}

Campaign raised() {
    const auto platoon = [](const Lines& names) {
        Platoon made;
        for (const std::string& name : names) {
            made.men.push_back({.id = {name}, .name = name});
        }
        return made;
    };
    return {.platoons = {platoon({"Hale", "Kemp", "Lowe", "Nash"}), platoon({"Dorn", "Falk", "Graf"})}};
}

/// Adds a report, and brings the rosters up to date with it.
void fight(Campaign& campaign, Report report) {
    for (const Side side : both_sides) {
        for (Soldier& soldier : campaign.platoons[side].men) {
            const Man* fought = find_piece(report.men, soldier.id);
            soldier.ce = fought ? fought->ce : soldier.ce;
            report.ce[side] += soldier.ce;
        }
    }
    campaign.battles.push_back(std::move(report));
}

Campaign two_battles() {
    Campaign campaign = raised();
    fight(campaign, {.map = Map{.name = "The mill"},
                     .men = {man("Kemp", Side::red, 100, 0), man("Hale", Side::red, 100, 64, Rank::sergeant),
                             man("Lowe", Side::red, 100, 0), man("Dorn", Side::blue, 100, 70),
                             man("Falk", Side::blue, 100, 84)},
                     .casualties = {hit(2, "Hale", "Dorn", 30), hit(3, "Dorn", "Hale", 36, Cause::grenade),
                                    kill(3, "Dorn", "Lowe", 100, Cause::grenade),
                                    hit(3, "Dorn", "Falk", 16, Cause::grenade), hit(3, "Falk", "Kemp", 96),
                                    kill(4, "", "Kemp", 2, Cause::bleeding)},
                     .turns = 4,
                     .verdict = {Side::blue, Ending::broke}});
    fight(campaign, {.map = Map{.name = "Abbey"},
                     .men = {man("Hale", Side::red, 64, 64), man("Dorn", Side::blue, 70, 0),
                             man("Falk", Side::blue, 84, 84)},
                     .casualties = {kill(1, "Hale", "Dorn", 70)},
                     .turns = 1,
                     .verdict = {Side::red, Ending::lost_nerve}});
    return campaign;
}

Lines citations(const std::vector<Honour>& honours) {
    Lines lines;
    for (const Honour& honour : honours) {
        lines.push_back(honour.service.soldier.name + ": " + honour.citation);
    }
    return lines;
}

/// The chapter of a first battle between Hale and Dorn, who are on the table unhurt unless `men` is given.
std::string told(std::vector<Casualty> casualties,
                 std::vector<Man> men = {man("Hale", Side::red, 100, 100),
                                         man("Dorn", Side::blue, 100, 100)}) {
    Campaign campaign = raised();
    fight(campaign, {.men = std::move(men), .casualties = std::move(casualties), .turns = 3});
    return joined(chapter_of(campaign, 0).paragraphs, "\n");
}

TEST_CASE("A platoon's CE is charted from its full strength", "[chronicle]") {
    CHECK(ce_history(raised(), Side::red) == std::vector{400});
    CHECK(ce_history(two_battles(), Side::red) == std::vector{400, 164, 164});
    CHECK(ce_history(two_battles(), Side::blue) == std::vector{300, 254, 184});
}

TEST_CASE("A man's service counts harm to the enemy alone, and bleeding is no wound", "[chronicle]") {
    const auto figures = [](Side side) {
        std::vector<std::vector<int>> rows;
        for (const Service& each : service_of(two_battles(), side)) {
            rows.push_back({each.battles, each.wounds, each.hits, each.kills, each.ce_inflicted,
                            each.fell_in.value_or(0)});
        }
        return rows;
    };
    using Rows = std::vector<std::vector<int>>;
    CHECK(figures(Side::red) ==
          Rows{{2, 1, 2, 1, 100, 0}, {1, 1, 0, 0, 0, 1}, {1, 1, 0, 0, 0, 1}, {0, 0, 0, 0, 0, 0}});
    CHECK(figures(Side::blue) == Rows{{2, 2, 2, 1, 136, 2}, {2, 1, 1, 0, 96, 0}, {0, 0, 0, 0, 0, 0}});
}

TEST_CASE("The fallen are listed as they fell, and the roster has the last word", "[chronicle]") {
    Campaign campaign = two_battles();
    CHECK(citations(the_fallen(campaign, Side::red)) ==
          Lines{"Lowe: Killed by Dorn's grenade in battle 1, at The mill.",
                "Kemp: Bled to death in battle 1, at The mill."});
    CHECK(citations(the_fallen(campaign, Side::blue)) == Lines{"Dorn: Shot by Hale in battle 2, at Abbey."});

    campaign.platoons.red.men[0].ce = 0;
    campaign.platoons.red.men[2].ce = 50;
    CHECK(citations(the_fallen(campaign, Side::red)) ==
          Lines{"Kemp: Bled to death in battle 1, at The mill.", "Hale: Died away from the fighting."});
}

TEST_CASE("The distinguished are those who cost the enemy most", "[chronicle]") {
    CHECK(citations(the_distinguished(two_battles(), Side::blue)) ==
          Lines{"Dorn: Two hits for 136 CE in two battles, killing one man; fell in battle 2.",
                "Falk: One hit for 96 CE in two battles; wounded once."});
    CHECK(the_distinguished(raised(), Side::red).empty());
}

TEST_CASE("A chapter tells who went out, what befell them and how it ended", "[chronicle]") {
    const Chapter chapter = chapter_of(two_battles(), 0);
    CHECK(chapter.title == "Battle 1: The mill");
    CHECK(chapter.outcome == "Blue holds the field after 4 turns");
    CHECK(
        chapter.paragraphs ==
        Lines{"Hale led out Kemp and Lowe for Red. Dorn and Falk went out for Blue.",
              "Red drew first blood in the second turn, when Hale hit Dorn. In the next turn, Dorn's grenade "
              "killed Lowe and wounded Hale and Falk. Falk was on Dorn's own side. In the fourth turn, Kemp, "
              "last hit by Falk, bled to death. Along the way there was one other wound. Dorn did the most "
              "harm, with two hits for 136 CE.",
              "After four turns Red's patrol broke, and Blue held the field. Red lost 236 of its 300 CE, "
              "with Kemp and Lowe dead. The day cost Blue 46 CE, though none of its men died."});
}

TEST_CASE("The winners stay on, with their wounds", "[chronicle]") {
    CHECK(chapter_of(two_battles(), 1).paragraphs.front() ==
          "There was no rest for the last battle's winners: Dorn and Falk stayed out for Blue. Both were "
          "already "
          "hurt, with Dorn as low as 70 CE. Red sent out one man, Hale. Hale was already hurt, and began at "
          "64 CE.");
}

TEST_CASE("A battle with no wounds, or with no men, is still told", "[chronicle]") {
    CHECK(mentions(told({}), "Nobody was hit on either side."));
    CHECK(mentions(told({}), "Blue lost nothing. Red came away without loss."));
    CHECK(mentions(told({}, {}), "The report names nobody for Red."));
    Campaign campaign = raised();
    fight(campaign, {.turns = 1});
    CHECK(chapter_of(campaign, 0).title == "Battle 1");
    CHECK(chapter_of(campaign, 0).outcome == "Red holds the field after 1 turn");
}

TEST_CASE("Odd casualties are told for what they are", "[chronicle]") {
    const std::vector<std::pair<Casualty, std::string_view>> rows{
        {hit(2, "gone", "Hale", 20), "when Hale was shot and wounded."},
        {kill(2, "Hale", "gone", 100), "when Hale killed an unknown man outright."},
        {hit(2, "gone", "Hale", 20, Cause::grenade), "when a grenade wounded Hale."},
        {hit(2, "", "Hale", 20, Cause::grenade), "when a dropped grenade wounded Hale."},
        {hit(2, "Hale", "Hale", 20, Cause::grenade), "when Hale's grenade wounded Hale himself."},
        {hit(2, "Kemp", "Hale", 5), "when Kemp grazed Hale. Hale was hit by his own side."},
        {kill(2, "", "Hale", 2, Cause::bleeding), "\nIn the second turn, Hale bled to death.\n"},
        {kill(2, "Hale", "Falk", 100), "Blue lost 100 CE, with Falk dead."}};
    for (const auto& [casualty, words] : rows) {
        const std::string text = told({casualty});
        CAPTURE(text, words);
        CHECK(mentions(text, words));
    }
}

TEST_CASE("A man whom the host placed is told apart from the platoon, whatever his name", "[chronicle]") {
    const std::string text = told({hit(1, "{0}{", "Hale", 30)},
                                  {man("Hale", Side::red, 100, 70), man("Guide", Side::red, 100, 100),
                                   man("{0}{", Side::blue, 100, 100)});
    CAPTURE(text);
    CHECK(mentions(text, "Red sent out one man, Hale. Guide joined from outside the platoon."));
    CHECK(mentions(text, "{0}{, from outside the platoon, fought for Blue."));
    CHECK(mentions(text, "when {0}{ hit Hale."));
}

TEST_CASE("The same facts eight times over are not told the same way twice", "[chronicle]") {
    Campaign campaign = two_battles();
    campaign.battles.assign(8, Report(campaign.battles.front()));
    std::set<Lines> tellings;
    for (std::size_t battle = 0; battle < campaign.battles.size(); ++battle) {
        tellings.insert(chapter_of(campaign, battle).paragraphs);
    }
    CHECK(tellings.size() == 8);
}

} // namespace
} // namespace sandtable::skirmish
