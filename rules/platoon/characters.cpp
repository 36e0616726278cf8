#include "rules/platoon/characters.hpp"

#include "rules/platoon/backgrounds.hpp"

namespace sandtable::platoon {
namespace {

int roll_two(const Purpose& purpose, Dice& dice) {
    const int first = dice.roll({purpose});
    return first + dice.roll({purpose});
}

int roll_age(const Subject& who, const Background& background, bool as_officer, Dice& dice) {
    const Purpose purpose = who.under("age");
    const int thrown =
        background.path == Background::Path::young ? dice.roll({purpose}) : roll_two(purpose, dice);
    const int score = std::clamp(thrown + background.age, 2, 12);
    if (as_officer || score <= 8) {
        return (as_officer ? 17 : 19) + score;
    }
    return 27 + 6 * (score - 9) + dice.roll({purpose});
}

/// The die gives a run of letters; `pick` chooses among those that begin a name.
char roll_initial(const Subject& who, std::size_t pick, Dice& dice) {
    const std::string_view run =
        names("ABCD", "EFGH", "IJKL", "MNOP", "RST", "VW")[dice.roll({who.under("an-initial")}) - 1];
    return run[pick % run.size()];
}

/// The first from `start` on that the fewest in the platoon have.
std::string spare_surname(const Platoon& platoon, std::size_t start) {
    const std::span<const std::string_view> surnames = surnames_of(platoon.nation);
    // A stride with no factor in common with the list's length visits every name, and not in alphabetical
    // order.
    constexpr std::size_t stride = 17;
    std::pair<std::ptrdiff_t, std::string_view> best{std::ssize(platoon.men) + 1, {}};
    for (std::size_t tried = 0; tried < surnames.size() && best.first > 0; ++tried) {
        const std::string_view surname = surnames[(start + tried * stride) % surnames.size()];
        const auto bearers =
            std::ranges::count_if(platoon.men, [&](const Man& man) { return man.name.ends_with(surname); });
        best = bearers < best.first ? std::pair(bearers, surname) : best;
    }
    return std::string(best.second);
}

} // namespace

Subject man_as_subject(Side side, int man, std::string name) {
    return {fmt::format("{} {}", title_of(side), man), std::move(name)};
}

Portrait roll_portrait(const Subject& who, Nation nation, bool officer, Dice& dice) {
    using Path = Background::Path;
    const int past = roll_two(who.under("background"), dice);
    const Background& background = background_for(nation, officer, past);
    Character character{
        .background = std::string(background.line), .co = background.co, .men = background.men};
    if (background.path == Path::from_the_ranks || background.path == Path::schooled) {
        character.background += fmt::format(
            " {}", background_for(nation, false, roll_two(who.under("background-in-the-ranks"), dice)).line);
    }
    character.age = roll_age(who, background, officer && background.path != Path::from_the_ranks, dice);
    character.home = regions_of(nation)[dice.roll({who.under("home")}) - 1];
    const char first = roll_initial(who, past, dice);
    const char second = roll_initial(who, character.age, dice);
    const int build = roll_two(who.under("build"), dice);
    character.build =
        names("thin", "small and fierce", "bookish", "stocky", "of average build", "of average build",
              "of average build", "lanky", "strapping", "huge", "fat")[build - 2];
    return {std::move(character), fmt::format("{}. {}.", first, second),
            fmt::format("background 2d6 {}, build 2d6 {}", past, build)};
}

std::string make_character(Platoon& platoon, Man& man, Side side, Dice& dice) {
    if (man.character) {
        return portrait_of(*man.character);
    }
    const std::size_t before = dice.rolls().size();
    const Subject who =
        man_as_subject(side, man.number, fmt::format("{}'s man {}", title_of(side), man.number));
    Portrait portrait = roll_portrait(who, platoon.nation, man.officer, dice);
    // The surname follows from the dice already thrown, so that real ones need no odd die for it.
    std::size_t start = 0;
    for (const Roll& roll : std::span(dice.rolls()).subspan(before)) {
        start = start * 7 + roll.face;
    }
    if (man.name.find(' ') == std::string::npos) {
        man.name = fmt::format("{} {}", portrait.initials,
                               man.name.empty() ? spare_surname(platoon, start % 1000) : man.name);
    }
    man.character = std::move(portrait.character);
    return portrait_of(*man.character);
}

void name_every_man(Platoon& platoon) {
    std::size_t start = 0;
    for (Man& man : platoon.men) {
        man.name = man.name.empty() ? spare_surname(platoon, start + man.number) : man.name;
        start += man.character ? man.character->age : 0;
    }
}

std::string portrait_of(const Character& character) {
    return fmt::format("Aged {}, {}, from {}. {}", character.age, character.build, character.home,
                       character.background);
}

} // namespace sandtable::platoon
