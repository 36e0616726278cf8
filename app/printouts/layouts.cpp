#include "app/printouts/layouts.hpp"

namespace sandtable::printouts {

const std::vector<Layout>& layouts() {
    constexpr std::string_view weights = "wof=1|2|3|4|5|6|8|10";
    static const std::vector<Layout> all{
        {"skirmish.hit", {"range=1|2|3|4|6|8|10|12|15|20|25|30|40"}, "weapon"},
        {"skirmish.hit", {"weapon", "rounds=1|2|3|5"}, "target", {"range=6"}},
        {"skirmish.wound", {"ce=100|75|50|25"}, "loss=5|15|30"},
        {"skirmish.blast", {}, "distance=0|0.5|1|1.5|2|2.5|3|3.5|4|4.5"},
        {"skirmish.break", {}, "ce=300|350|400|450|500|550|600"},
        {"skirmish.nerve", {"left=500|475|450|425|400|375|350"}, "leader", {"ce=600"}, "chance"},

        {"platoon.casualties",
         {"killed=1|2|3|4|5|6|7|8|9|10|12|14"},
         "morale_lead=0|1|2|3|4|5|6",
         {},
         "lost"},
        {"platoon.casualties",
         {"killed=1|2|3|4|5|6|7|8|9|10|12|14"},
         "morale_lead=0|1|2|3|4|5|6",
         {},
         "miss_next"},
        {"platoon.outlook", {"result"}},
        {"platoon.medal", {"nation", "rank"}, "", {"extra=0"}},
        {"platoon.replacements", {"lost=4|8|12|16"}, "", {"opinion=0"}},
        {"platoon.morale", {"modifier=-3|-2|-1|0|1|2|3"}},
        {"platoon.duration", {}, "rungs=3|4|5|6|7|8|9|10|11|12"},

        {"battalion.extra", {"calibre=50|75|105|122|150|203"}, "target", {}, "die"},
        {"battalion.extra", {"calibre=50|75|105|122|150|203"}, "cover", {"target=men"}, "die"},
        {"battalion.command", {"grade"}, "companies=1|2|3|4|5", {}, "die"},
        {"battalion.spot", {"observer", "patrol"}, "target"},
        {"battalion.discipline", {"grade"}, "lost=1|2|3"},

        {"brigade.pin", {weights}, "boxes_lost=0|1|2"},
        {"brigade.hit", {weights}, "buried"},
        {"brigade.move", {"gait", "under_fire"}, "rough"},
        {"brigade.melee", {"a=|outnumbered|outnumbered-2to1|tank|dugout|no-bombs|elite|raw"}},
        {"brigade.morale", {"factors=|brilliant|good|weak|veteran|raw|quarter-strength|hungry"}},
    };
    return all;
}

} // namespace sandtable::printouts
