#include "engine/data/text.hpp"
#include "rules/battalion/discipline_die.hpp"
#include "rules/battalion/hit_and_extra.hpp"
#include "rules/battalion/observation.hpp"
#include "tests/support/catch.hpp"

namespace sandtable::battalion {
namespace {

using Kind = Element::Kind;

template <class Items, class Cell>
std::string cells(const Items& items, Cell cell) {
    std::vector<std::string> all;
    all.reserve(items.size());
    for (const auto& item : items) {
        all.push_back(fmt::format("{}", cell(item)));
    }
    return joined(all, " ");
}

TEST_CASE("Every cell of the table of extra hits, at both ends of each band", "[battalion]") {
    const std::vector<Guns> columns{{.calibre = 79},
                                    {.calibre = 80},
                                    {.calibre = 124},
                                    {.calibre = 125},
                                    {.calibre = 159},
                                    {.calibre = 160},
                                    {.aircraft = Aircraft::mg},
                                    {.aircraft = Aircraft::cannon},
                                    {.aircraft = Aircraft::bomb}};
    const auto row = [&](Kind kind, int armour) {
        return cells(columns, [&](const Guns& guns) { return extra_hits(Element{{}, kind, armour}, guns); });
    };
    CHECK(row(Kind::men, 0) == "1 2 2 2 2 2 2 2 2");
    CHECK(row(Kind::softskin, 0) == "2 2 2 3 3 3 2 2 3");
    CHECK(row(Kind::gun, 0) == "2 2 2 2 2 2 2 2 2");
    CHECK(row(Kind::afv, GENERATE(1, 3)) == "1 1 1 2 2 2 0 2 2");
    CHECK(row(Kind::afv, GENERATE(4, 6)) == "0 1 1 2 2 2 0 2 2");
    CHECK(row(Kind::afv, 7) == "0 0 0 1 1 2 0 1 1");
}

TEST_CASE("The extra die is the largest that applies, and stops at its ladder's ends", "[battalion]") {
    const auto by_cover = [](Element target) {
        return cells(std::array{Cover::open, Cover::hasty, Cover::prepared, Cover::fortified},
                     [&](Cover cover) {
                         target.cover = cover;
                         return extra_die(target, {.calibre = 74}, 1).sides;
                     });
    };
    CHECK(by_cover({{}, Kind::men}) == "6 10 16 20");
    CHECK(by_cover({{}, Kind::softskin}) == "6 10 16 20");
    CHECK(by_cover({{}, Kind::gun}) == "10 10 16 20");
    CHECK(by_cover({{}, Kind::afv, 2, true}) == "16 16 16 20");
    CHECK(by_cover({{}, Kind::afv, 2}) == "20 20 20 20");

    const Element tank{{}, Kind::afv, 5};
    CHECK(cells(std::array{74, 75, 139, 140, 159, 160},
                [&](int mm) { return extra_die(tank, {.calibre = mm}, 1).sides; }) == "20 16 16 12 12 10");
    CHECK(cells(std::array{Grade::unmilitary, Grade::poor, Grade::green, Grade::experienced, Grade::veteran},
                [](Grade grade) { return extra_die({}, {.calibre = 50, .gunners = grade}, 1).sides; }) ==
          "12 12 10 6 4");
    CHECK(extra_die({}, {.calibre = 203, .gunners = Grade::veteran}, 3).sides == 2);
    // The steps are added first: +3 and −3 leave a d20, where stopping at the top on the way would leave a
    // d10.
    CHECK(extra_die(tank, {.calibre = 203, .gunners = Grade::poor}, 1).sides == 20);
    CHECK(extra_die(tank, {.weapon = Weapon::heavy, .aircraft = Aircraft::bomb}, 1).sides == 20);
}

TEST_CASE("Every cell of the table of identification", "[battalion]") {
    const auto row = [](Eyes eyes) {
        return cells(std::array{0, 1, 2, 3, 4, 5}, [&](int column) {
            return name_of(spotting_band(eyes, static_cast<Quarry>(column % 3), column > 2));
        });
    };
    CHECK(row(Eyes::foot) == "inf-move close contact hvy-weapons firefight inf-move");
    CHECK(row(Eyes::vehicle) == "close contact contact firefight inf-move close");
    CHECK(row(Eyes::recce) == "firefight inf-move close tank hvy-weapons firefight");
}

TEST_CASE("The command die for every grade, to both ends of its ladder", "[battalion]") {
    Options options;
    const auto row = [&](Grade grade) {
        return cells(std::array{0, 1, 2, 3, 4, 5, 6, 7, 8, 9},
                     [&](int companies) { return name_of(command_die(grade, companies, options)); });
    };
    CHECK(row(Grade::unmilitary) == "d1 d1 d2 d3 d4 d6 d8 d10 d12 d12+1");
    CHECK(row(Grade::poor) == "d1 d2 d3 d4 d6 d8 d10 d12 d12+1 d16");
    CHECK(row(Grade::green) == "d2 d3 d4 d6 d8 d10 d12 d12+1 d16 d16+1");
    CHECK(row(Grade::experienced) == "d3 d4 d6 d8 d10 d12 d12+1 d16 d16+1 d20");
    CHECK(row(Grade::veteran) == "d4 d6 d8 d10 d12 d12+1 d16 d16+1 d20 d20");
    options.one_step_down = true;
    CHECK(row(Grade::unmilitary).starts_with("d2 d2 d2 d3"));

    const auto points = [](CommandDie die) {
        return cells(std::array{1, 2, 3, 4, 5, 6}, [&](int face) {
            TypedDice dice(std::array{face});
            return points_of(die, roll_die(die, {}, dice));
        });
    };
    CHECK(points(CommandDie::d1) == "0 0 0 1 1 1");
    CHECK(points(CommandDie::d2) == "1 1 1 2 2 2");
    CHECK(points(CommandDie::d6) == "2 2 3 4 5 6");
    CHECK(points(CommandDie::d12_1) == "2 3 4 5 6 7");
}

TEST_CASE("Every step of a discipline die, and what failing each die means", "[battalion]") {
    const auto die = [](Circumstances is) { return name_of(Trial{CommandDie::d8, 2, is}.die()); };
    constexpr Cover hasty = Cover::hasty;
    CHECK(cells(std::array{Cover::open, hasty, Cover::prepared, Cover::fortified},
                [&](Cover cover) { return die({cover}); }) == "d6 d10 d12 d12+1");
    for (const std::string_view up : {"with_hq", "assault", "stubborn", "aggressive"}) {
        CHECK(die(*decode<Circumstances>(Value().set(up, true))) == "d8");
    }
    CHECK(die({.cover = hasty, .alone = true}) == "d8");
    CHECK(die({.cover = hasty, .shelled = true}) == "d8");
    CHECK(die({.cover = hasty, .brittle = true}) == "d6");
    CHECK(die({.cover = hasty, .helpless = true}) == "d6");
    CHECK(die({.cover = Cover::prepared, .helpless = true}) == "d10");
    CHECK(die({hasty, Damage::hit}) == "d8");
    CHECK(die({hasty, Damage::pinned}) == "d6");
    CHECK(die({.damage = Damage::pinned, .alone = true, .brittle = true, .shelled = true}) == "d1");

    Options full;
    full.full_discipline = true;
    const auto failures = [&](bool is_stuck) {
        return cells(std::array{3, 4, 5, 6, 7, 8, 11}, [&](int rung) {
            return name_of(Trial{static_cast<CommandDie>(rung),
                                 1,
                                 {.with_hq = true, .cannot_hide = is_stuck, .cannot_fall_back = is_stuck}}
                               .failure(full));
        });
    };
    CHECK(failures(false) == "disperses falls-back falls-back hides hides hides hides");
    CHECK(failures(true) == "disperses disperses disperses falls-back falls-back hides hides");
    CHECK(Trial{CommandDie::d20}.failure(Options()) == Conduct::disperses);
}

} // namespace

} // namespace sandtable::battalion
