#include "rules/platoon/backgrounds.hpp"

namespace sandtable::platoon {
namespace {

using enum Background::Path;

// clang-format off
const std::vector<Background>& table_for(Nation nation, bool officer) {
    // For each nation, the NCOs' and then the officers'.
    static const std::array<std::array<std::vector<Background>, 2>, 4> tables{{
        {{{{2, "Grew up in a travelling circus, and can put up a tent in a gale."},
           {3, "Came from the colonies to join, and has not been warm since."},
           {4, "Waited at table in a seaside hotel, and misses nothing."},
           {5, "A garage mechanic who listens to every engine that passes."},
           {6, "A regular, who was soldiering before it was popular.", 2},
           {7, "A farmhand, awake before any sentry."},
           {8, "Stood at a factory bench from the week that he left school."},
           {9, "A clerk, whose ammunition returns always add up."},
           {10, "Sold brushes from door to door, and can still get into anywhere."},
           {11, "An artist, who fills the backs of message pads with faces."},
           {12, "A miner, who fought in Spain and does not talk of it.", 4}},
          {{3, "Has a small title and a large, leaking house.", 4, 1},
           {4, "Raised in the colonies, and finds the mess a puzzle."},
           {5, "A civil servant, who wrote his own release from the ministry.", 2},
           {6, "Was captain of cricket this time last year.", 0, 0, 0, young},
           {7, "The fourth of his family in the regiment.", 0, 1},
           {8, "Was in trade, and is the only officer who understands the stores."},
           {10, "Commissioned from the ranks.", 4, 0, 1, from_the_ranks},
           {11, "A schoolmaster, who still corrects the spelling in reports.", 4},
           {12, "An outsider whom everyone likes, but for the colonel.", 0, -1}}}},
        {{{{2, "Played in a dance band, and keeps a mouth organ in his gas-mask tin."},
           {3, "A docker, who carries two ammunition boxes to another man's one.", 3},
           {4, "A gamekeeper, who sees tracks where others see mud."},
           {6, "A city boy, not long out of the youth movement.", 0, 0, 0, young},
           {8, "A farm boy, who had never been on a train before his call-up.", 0, 0, 0, young},
           {9, "An insurance clerk, who knows the odds."},
           {10, "A waiter, with a little of four languages."},
           {11, "A party man, in whose hearing the others are careful."},
           {12, "An old soldier, who has outlasted three company commanders.", 4}},
          {{2, "A teacher, who marches with a book of verse in his pack.", 6},
           {3, "A landowner's son, who judges every field by its drainage."},
           {5, "Commissioned from the ranks.", 3, 0, 1, from_the_ranks},
           {7, "Went from the classroom to the cadet school.", 0, 0, 0, young},
           {8, "His father's medals hung over the dinner table."},
           {9, "An engineer, who would rather build the bridge than hold it.", 4},
           {10, "A party official, who reads the men's letters with interest.", 0, 0, -1},
           {12, "An aristocrat, whose name opens doors at regiment.", 0, 1}}}},
        {{{{2, "Raced cars on dirt tracks, and is not allowed near the jeep."},
           {3, "A telephone lineman, at home up any pole."},
           {4, "Drove trucks across the country, and can sleep anywhere."},
           {6, "A farmhand, who finds the army's hours easy."},
           {8, "Kept the counter of a hardware store."},
           {9, "A salesman, who has traded his way to the best boots in the company."},
           {10, "Put up steel forty floors above the street."},
           {11, "A regular, who joined for the three meals a day.", 4},
           {12, "Made moonshine, and is suspected of making it still."}},
          {{2, "A professor, who has lectured on the ground that he now fights over.", 4, 1},
           {3, "A police detective, who doubts every report.", 4},
           {5, "A broker, who knows when to get out.", 2},
           {7, "A farmer's son, and the first of his family to go to college."},
           {8, "Picked out for officer school.", 0, 0, 0, schooled},
           {9, "Commissioned from the ranks.", 3, 0, 1, from_the_ranks},
           {11, "A preacher's son, who has never been heard to swear."},
           {12, "An actor, who has played a lieutenant before."}}}},
        {{{{2, "A bookbinder, who mends the platoon's boots."},
           {3, "A clerk in a district office, who can make a form say anything."},
           {6, "Worked on a collective farm, and has been hungry before."},
           {8, "A factory hand, whose works has been moved beyond the Urals."},
           {9, "A mechanic from a tractor station."},
           {10, "A shopkeeper's son, who says that his father was a peasant."},
           {11, "A musician, whose accordion travels on the ration cart."},
           {12, "Ran away from a seminary, and prays when he thinks that nobody sees.", 3}},
          {{2, "A librarian, who knows which books are no longer to be asked for."},
           {3, "A factory foreman, who always beat his quota.", 0, 1},
           {6, "A farm foreman, who feeds his men first.", 0, 0, 1},
           {9, "A student, with two years of his course still to go."},
           {11, "An official in disgrace, who has this one chance.", 0, -1},
           {12, "A professor in disgrace, who is safer at the front.", 6}}}},
    }};
    return row_for(tables, nation)[officer ? 1 : 0];
}
// clang-format on

} // namespace

const Background& background_for(Nation nation, bool officer, int two_dice) {
    return *std::ranges::lower_bound(table_for(nation, officer), two_dice, {}, &Background::up_to);
}

std::span<const std::string_view> regions_of(Nation nation) {
    static constexpr std::array regions{
        names("the South East", "the Midlands", "Wales or the South West", "the North", "Scotland",
              "Ireland"),
        names("Prussia", "Saxony", "the Rhineland", "the north coast", "Bavaria", "Austria"),
        names("New England", "the Atlantic seaboard", "the South", "the Midwest", "the Plains", "the West"),
        names("Moscow", "the north", "Ukraine", "the Volga", "the Urals", "Siberia")};
    return row_for(regions, nation);
}

std::span<const std::string_view> surnames_of(Nation nation) {
    // clang-format off
    static constexpr std::array surnames{
        names("Abbott", "Ainsley", "Barlow", "Bevan", "Birch", "Cartwright", "Cope", "Dawes", "Doyle", "Ellery",
              "Fenwick", "Frost", "Garrod", "Gilchrist", "Hale", "Hobday", "Ingram", "Jessop", "Kerr", "Lacey",
              "Lomax", "Maddock", "Munro", "Naylor", "Nugent", "Oakes", "Parry", "Platt", "Quill", "Radley",
              "Rees", "Sadler", "Stott", "Tasker", "Thorne", "Upton", "Vickery", "Warde", "Whitlow", "Yates"),
        names("Adler", "Arndt", "Behrens", "Brandt", "Conrad", "Dietz", "Dorn", "Ebert", "Engel", "Falk",
              "Fiedler", "Gerlach", "Götz", "Haas", "Heller", "Imhof", "Jäger", "Kessler", "Kranz", "Lenz",
              "Lorenz", "Mertens", "Moser", "Nagel", "Oster", "Pohl", "Rauch", "Reuter", "Sauer", "Seidel",
              "Stark", "Thiele", "Ulrich", "Vogt", "Voss", "Weidner", "Wendt", "Winkler", "Zander", "Ziegler"),
        names("Alvarez", "Baxter", "Boone", "Callahan", "Carver", "DeLuca", "Dietrich", "Eberly", "Farley", "Foss",
              "Gaines", "Greco", "Harlan", "Holt", "Iverson", "Jansen", "Kowalski", "Kramer", "Larkin", "Levy",
              "Malone", "Mercer", "Novak", "Olsen", "Ortega", "Pruitt", "Quinlan", "Rafferty", "Rossi", "Sayre",
              "Sloane", "Tate", "Thibodeau", "Underhill", "Vance", "Walcott", "Weiss", "Whitaker", "Yoder", "Zielinski"),
        names("Abramov", "Belov", "Bondar", "Chernov", "Danilov", "Drozd", "Egorov", "Fomin", "Frolov", "Gavrilov",
              "Gromov", "Ilyin", "Isaev", "Kalinin", "Karpov", "Koval", "Lazarev", "Lebedev", "Maslov", "Melnik",
              "Mironov", "Nazarov", "Nikitin", "Orlov", "Osipov", "Panin", "Petrenko", "Rodin", "Rybak", "Safin",
              "Sokolov", "Tarasov", "Titov", "Usov", "Vinogradov", "Volkov", "Yakovlev", "Yusupov", "Zaitsev", "Zuev")};
    // clang-format on
    return row_for(surnames, nation);
}

} // namespace sandtable::platoon
