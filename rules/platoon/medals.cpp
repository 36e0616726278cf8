#include "rules/platoon/medals.hpp"

#include <fmt/ranges.h>

namespace sandtable::platoon {
namespace {

struct Ladder {
    std::vector<std::string_view> medals;
    /// The step that each face of the first d6 gives.
    std::array<int, 6> first;
};

const Ladder& ladder_for(Nation nation, bool officer) {
    // For each nation, an NCO's and then an officer's.
    static const std::array<std::array<Ladder, 2>, 4> ladders{{
        {{{{"Mention in Despatches", "Military Medal", "Military Medal and bar",
            "Distinguished Conduct Medal", "Victoria Cross"},
           {0, 0, 0, 0, 0, 1}},
          {{"Mention in Despatches", "Military Medal", "Military Cross", "Military Cross and bar",
            "Victoria Cross"},
           {0, 0, 0, 0, 0, 1}}}},
        {{{{"Iron Cross II", "Iron Cross I", "Iron Cross I and bar", "German Cross", "German Cross and bar",
            "Knight's Cross"},
           {0, 0, 0, 0, 0, 0}},
          {{"Iron Cross II", "Iron Cross I", "German Cross", "German Cross and bar", "Knight's Cross"},
           {0, 0, 0, 0, 0, 1}}}},
        {{{{"Soldier's Medal", "Bronze Star", "Silver Star", "DSM", "DSC", "DSC and bar", "Medal of Honor"},
           {0, 0, 0, 0, 1, 1}},
          {{"Soldier's Medal", "Bronze Star", "Silver Star", "DSM", "DSC", "DSC and bar", "Medal of Honor"},
           {0, 0, 0, 0, 1, 2}}}},
        {{{{"Red Star", "Patriotic War", "Glory", "Red Banner", "Lenin", "Hero of the Soviet Union"},
           {0, 0, 0, 0, 0, 0}},
          {{"Red Star", "Patriotic War", "Alexander Nevsky", "Glory", "Red Banner", "Lenin",
            "Hero of the Soviet Union"},
           {0, 0, 0, 0, 0, 1}}}},
    }};
    return row_for(ladders, nation)[officer ? 1 : 0];
}

} // namespace

std::span<const std::string_view> medal_ladder(Nation nation, bool officer) {
    return ladder_for(nation, officer).medals;
}

int extra_dice_for(Feat feat) {
    return row_for(std::array{4, 3, 2, 2, 2, 1, 1, 1}, feat);
}

std::string_view wording_of(Feat feat) {
    return row_for(names("storming a tripod MG", "destroying armour by hand",
                         "winning alone with a support weapon", "beating a stronger defender hand to hand",
                         "rescuing a senior leader", "rescuing a junior leader", "escaping",
                         "a deed that both players agree on"),
                   feat);
}

Citation roll_citation(const Subject& who, Nation nation, bool officer, int extra,
                       std::span<const Medal> held, Dice& dice) {
    const Ladder& ladder = ladder_for(nation, officer);
    const int die = dice.roll({who.under("the-medal")});
    const int first = ladder.first[die - 1];
    const bool holds_it = std::ranges::count(held, ladder.medals[first], &Medal::name) > 0;
    std::vector<int> faces(extra + (holds_it ? 1 : 0));
    std::ranges::generate(faces, [&] { return dice.roll({who.under("a-step-up-on-a-6"), 6, {5}}); });
    Citation citation{std::min(first + static_cast<int>(std::ranges::count(faces, 6)),
                               static_cast<int>(ladder.medals.size()) - 1),
                      fmt::format("d6 {}: {}", die, ladder.medals[first])};
    if (!faces.empty()) {
        citation.working += fmt::format(
            "; then one award higher for each 6 on the extra dice, which rolled {}{}", fmt::join(faces, ", "),
            holds_it ? " (one more die, as he already has that medal)" : "");
    }
    return citation;
}

Decision roll_decision(const Subject& who, bool same_turn, int modifier, Dice& dice) {
    const int score = dice.roll({who.under("the-decision")}) + modifier;
    if (same_turn) {
        return score >= 6 ? Decision::as_asked : Decision::wait;
    }
    using enum Decision;
    return std::array{wait, wait, lower, lower, as_asked, higher}[std::clamp(score, 1, 6) - 1];
}

} // namespace sandtable::platoon
